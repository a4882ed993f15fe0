"""The registry of game modes."""

from collections.abc import Callable
from dataclasses import dataclass, replace
from functools import partial
from typing import Literal

from game.card import Card
from game.modes.blackjack.game_format import BlackjackFormat
from game.modes.blackjack.round import BlackjackRound, BlackjackSnapshot
from game.modes.poker.cash import CashGame
from game.modes.poker.round import PokerRound
from game.modes.poker.snapshot import PokerSnapshot
from game.modes.poker.variants import deal_poker
from game.modes.showdown import FreePlay, ShowdownRound, ShowdownSnapshot
from game.table.dealing import deal_in_packets, deal_twice_around
from game.table.game_format import GameFormat, TableOptions
from game.table.round import Round, RoundSetup
from game.text import Text
from game.tournament.formats import SitAndGo, TournamentTableFormat
from game.tournament.tournament import Tournament

RoundSnapshot = ShowdownSnapshot | PokerSnapshot | BlackjackSnapshot
Layout = Literal["poker", "rows", "blackjack"]
_ROUND, _HAND = Text("Round"), Text("Hand")


@dataclass(frozen=True, slots=True)
class Mode:
    name: str
    title: Text
    summary: Text
    format_class: type[GameFormat[Tournament]]
    create_round: Callable[[RoundSetup], Round[RoundSnapshot]]
    deal_cards: Callable[[RoundSetup, tuple[Card, ...]], RoundSetup] = deal_in_packets
    deck_count: int = 1
    round_noun: Text = _ROUND
    min_seats: int = 2
    max_seats: int = 9
    layout: Layout = "poker"
    option_names: tuple[str, ...] = ()  # the supported fields of `TableOptions`
    has_private_cards: bool = True
    allows_computers: bool = True

    @property
    def has_decisions(self) -> bool:
        return "timer" in self.option_names


def _create_cash_mode(variant: str, title: Text, summary: Text) -> Mode:
    option_names = ("blinds", "buy_in", "timer", "ante", "straddle", "twice")
    deal_cards = partial(deal_poker, variant=variant)
    return Mode(variant, title, summary, CashGame, PokerRound, deal_cards, round_noun=_HAND, option_names=option_names)


MODES = {
    mode.name: mode
    for mode in (
        Mode(
            "showdown",
            Text("Showdown"),
            Text("Two cards each, five on the board. The best poker hand wins."),
            FreePlay,
            ShowdownRound,
        ),
        Mode(
            "pairs",
            Text("Pairs"),
            Text("Two cards each, five on the board. The highest pair with a card of your own wins."),
            FreePlay,
            partial(ShowdownRound, match_size=2),
        ),
        Mode(
            "triplets",
            Text("Triplets"),
            Text("Three cards each, five on the board. The highest triplet with a card of your own wins."),
            FreePlay,
            partial(ShowdownRound, match_size=3),
            partial(deal_in_packets, hole_card_count=3),
        ),
        Mode(
            "seven",
            Text("Seven cards"),
            Text("Seven cards each. The best poker hand wins."),
            FreePlay,
            ShowdownRound,
            partial(deal_in_packets, hole_card_count=7, board_size=0),
            min_seats=1,
            max_seats=7,
            layout="rows",
        ),
        _create_cash_mode(
            "holdem",
            Text("No-limit hold'em"),
            Text("A Texas hold'em cash game. The buy-in leaves your bankroll, and your stack returns to it."),
        ),
        Mode(
            "tournament",
            Text("Tournament"),
            Text("No-limit hold'em with rising blinds, until one player has every chip."),
            SitAndGo,
            PokerRound,
            deal_poker,
            round_noun=_HAND,
            option_names=("buy_in", "speed", "timer"),
        ),
        _create_cash_mode(
            "omaha",
            Text("Pot-limit Omaha"),
            Text("A cash game with four cards each, of which exactly two play. Bets go up to the pot."),
        ),
        Mode(
            "blackjack",
            Text("Blackjack"),
            Text("Get closer to 21 than the dealer, who stands on every 17. Blackjack pays 3:2."),
            BlackjackFormat,
            BlackjackRound,
            deal_twice_around,
            deck_count=6,
            min_seats=1,
            max_seats=7,
            layout="blackjack",
            option_names=("timer",),
            has_private_cards=False,
            allows_computers=False,
        ),
    )
}
DEFAULT_MODE = "showdown"
DEFAULT_BLINDS = f"{CashGame.small_blind}/{CashGame.big_blind}"
# Not in `MODES`, because only a multi-table tournament opens such a table.
MULTI_TABLE_MODE = replace(MODES["tournament"], name="event", format_class=TournamentTableFormat)


def get_mode(name: str) -> Mode:
    """Return the mode called `name`. Raises `ValueError` if there is none."""
    if name == MULTI_TABLE_MODE.name:
        return MULTI_TABLE_MODE
    if name not in MODES:
        raise ValueError(f"{name!r} is not a mode; the modes are {', '.join(MODES)}.")
    return MODES[name]


def get_cash_buy_in(options: TableOptions) -> int:
    return CashGame.from_options(options).buy_in
