"""The view models of a table, and the text conversions that the terminal and the bot share.

A `TableView` holds only face-up cards: a hidden card is a count. No text in a view contains markup.
"""

import re
from collections.abc import Iterable
from dataclasses import dataclass, field, replace
from fractions import Fraction
from typing import Literal, NamedTuple

from game.card import Card, format_cards
from game.modes import Layout
from game.modes.poker.snapshot import HandEvent
from game.parsing import MAX_AMOUNT_LENGTH, parse_amount
from game.table.game_format import LedgerRow, SeatStatus
from game.text import EMPTY_TEXT, Text, get_input_aliases, join_text, join_with_dots

type ButtonStyle = Literal["secondary", "primary", "success", "danger"]

LOBBY_ROUND_NUMBER = 0  # `TableView.round_number` before the first round
CLOSED_ROUND_NUMBER = -1
DEAL = "deal"

_PERCENTAGE_BY_ALIASES = frozendict({Text("pot, full pot"): "100%", Text("half, half pot, ½, ½ pot"): "50%"})
_RELATIVE_AMOUNT_PATTERN = re.compile(r"([0-9]{1,4}(?:[.,][0-9]{1,2})?)([x×%])(?:pot)?")
_SEAT_STATUS_TEXTS = frozendict(
    {
        SeatStatus.NONE: EMPTY_TEXT,
        SeatStatus.HOST: Text("host"),
        SeatStatus.WAITING: Text("waiting"),
        SeatStatus.FOLDED: Text("folded"),
        SeatStatus.ALL_IN: Text("all-in"),
        SeatStatus.AWAY: Text("away"),
        SeatStatus.LEFT: Text("left"),
        SeatStatus.OUT_OF_CHIPS: Text("out of chips"),
        SeatStatus.OUT: Text("out"),
    }
)


class AmountPreset(NamedTuple):
    label: Text
    amount: int


@dataclass(frozen=True, slots=True)
class AmountPrompt:
    title: Text
    min_amount: int
    max_amount: int
    big_blind: int = 0  # the unit of `3bb`; 0 in a game without blinds
    current_bet: int = 0  # the unit of `3x`
    pot: int = 0  # after a call; the unit of `pot` and `50%`
    description: Text = EMPTY_TEXT
    presets: tuple[AmountPreset, ...] = ()  # in ascending order


@dataclass(frozen=True, slots=True)
class ButtonSpec:
    """A button that plays `move` for `amount`, or asks for the amount if it has a `prompt`."""

    move: str
    label: Text
    amount: int = 0
    style: ButtonStyle = "secondary"
    row: int = 0
    prompt: AmountPrompt | None = None
    enabled: bool = True


@dataclass(frozen=True, slots=True)
class HandView:
    """A group of cards: a player's hand, the dealer's hand or a board."""

    cards: tuple[Card, ...] = ()
    hidden_count: int = 0
    description: Text = EMPTY_TEXT  # `pair of Kings, Ace kicker`, `soft 17`
    label: Text = EMPTY_TEXT  # one or two words for the image: `Pair`, `Check`, `63%`
    bet: int = 0
    is_acting: bool = False
    is_winner: bool = False
    used_cards: tuple[Card, ...] = ()  # the cards used, where `TableView.highlighted_cards` is not enough
    net: int | None = None  # set in modes that settle each hand separately


@dataclass(frozen=True, slots=True)
class SeatView:
    player_id: int
    name: str
    hands: tuple[HandView, ...] = ()  # empty if the player folded or was not dealt in
    chips: int | None = None  # the stack; None in modes without one
    status: SeatStatus = SeatStatus.NONE
    caption: Text = EMPTY_TEXT  # rendered under the name if there is no stack: `2 wins`
    has_button: bool = False
    username: str = ""
    insurance: int = 0

    def reveal_cards(self, cards: tuple[Card, ...]) -> SeatView:
        """Return a copy whose only hand is `cards`, face up."""
        hand = self.hands[0] if self.hands else HandView()
        return replace(self, hands=(replace(hand, cards=cards, hidden_count=0),))


@dataclass(frozen=True, slots=True)
class StatusLine:
    """A line of text, followed by a countdown to the Unix time `deadline` if that is set."""

    text: Text
    deadline: float | None = None
    is_urgent: bool = False  # on a turn, it takes precedence over the latest move


@dataclass(frozen=True, slots=True)
class StandingRow:
    """One row of the standings. Tied players have the same `rank`."""

    rank: int
    player_id: int
    name: str
    amount_text: Text = EMPTY_TEXT  # a prize, a net result or points
    username: str = ""


class BettingSeatView(NamedTuple):
    starting_stack: int
    ante: int
    blind: int  # includes a straddle, and a post out of turn
    stack: int
    bet: int  # on the current street
    has_folded: bool


@dataclass(frozen=True, slots=True)
class BettingView:
    """The public betting state of a poker hand at a player's turn."""

    seats: tuple[BettingSeatView, ...]  # from the left of the button; indexed by `actor_index` and `events`
    events: tuple[HandEvent, ...]
    board: tuple[Card, ...]
    pot: int
    big_blind: int
    actor_index: int
    raise_range: tuple[int, int] | None


@dataclass(frozen=True, slots=True)
class TournamentFieldView:
    """The tournament state that ICM needs. Both fields are empty in a cash game."""

    prizes: tuple[int, ...] = ()  # from first place down
    other_stacks: tuple[int, ...] = ()  # of the remaining players who are not in this hand


@dataclass(frozen=True, slots=True)
class TableView:
    """Everything that is public about a table."""

    stage: Text
    seats: tuple[SeatView, ...] = ()
    layout: Layout = "poker"
    board: HandView = HandView()  # in blackjack, the dealer's hand
    second_board: HandView = HandView()  # of a hand that was run twice
    highlighted_cards: tuple[Card, ...] = ()  # of the winning hand
    pot: int = 0
    big_blind: int = 0
    banner: Text = EMPTY_TEXT  # rendered in the middle of the image
    result: Text = EMPTY_TEXT  # the winners and their hands; empty until the round ends
    detail_lines: tuple[Text, ...] = ()  # the latest moves, or the details of the result
    street_moves: tuple[Text, ...] = ()  # the latest moves of one street, oldest first
    round_notes: tuple[Text, ...] = ()  # the `detail_lines` of an unfinished round that are not moves
    title: Text = EMPTY_TEXT
    round_number: int = LOBBY_ROUND_NUMBER
    state_id: int = 0  # changes whenever earlier buttons may have become stale
    actor_id: int | None = None
    action_prompt: Text = EMPTY_TEXT  # `Ann to act, 10 to call`
    status_lines: tuple[StatusLine, ...] = ()  # what the table is waiting for
    buttons: tuple[ButtonSpec, ...] = ()
    reserved_seats: tuple[tuple[int, float], ...] = ()  # (player id, expiry time)
    join_button: ButtonSpec | None = None  # for the messages that offer `reserved_seats`
    assigned_member_ids: tuple[int, ...] = ()  # seated here by a tournament, so they need a notification
    needs_equities: bool = False  # the hands are face up, and `add_equities` has not been applied
    standings: tuple[StandingRow, ...] = ()  # best first; a closed table shows these instead of `seats`
    ledger_rows: tuple[LedgerRow, ...] = ()  # of a closed table; `detail_lines` starts with one line for each
    # For computer players and hints. They are not rendered, so a change in them must not cause a message edit.
    betting: BettingView | None = field(default=None, compare=False)
    tournament_field: TournamentFieldView = field(default=TournamentFieldView(), compare=False)


@dataclass(frozen=True, slots=True)
class PrivateView:
    """One player's cards, which only that player may see."""

    hole_cards: tuple[Card, ...]
    board: tuple[Card, ...]
    best_hand_text: Text
    round_name: Text


def parse_prompt_input(text: str, prompt: AmountPrompt) -> int:
    """Parse an amount. A bet can also be `3x` the bet or blind, or `pot`, `half` or `50%` of the pot.

    Raises `Refusal` if `text` is not an amount within the limits of `prompt`.
    """
    normalized = "".join(text.lower().split()) if len(text) <= MAX_AMOUNT_LENGTH else ""
    percentage_by_alias = {
        alias.replace(" ", ""): percentage
        for aliases, percentage in _PERCENTAGE_BY_ALIASES.items()
        for alias in get_input_aliases(aliases)
    }
    if prompt.pot and (match := _RELATIVE_AMOUNT_PATTERN.fullmatch(percentage_by_alias.get(normalized, normalized))):
        is_percentage = match[2] == "%"
        factor = Fraction(match[1].replace(",", ".")) / (100 if is_percentage else 1)
        if is_percentage or normalized.endswith("pot"):
            text = str(prompt.current_bet + int(factor * prompt.pot))
        else:
            text = str(int(factor * (prompt.current_bet or prompt.big_blind)))
    return parse_amount(text, prompt.min_amount, prompt.max_amount, big_blind=prompt.big_blind)


def format_amounts(amounts: Iterable[tuple[str, Text | int]]) -> Text:
    """Format (name, amount) pairs as `Ann 100 · Bo 10`."""
    return join_with_dots(*(join_text(" ", pair) for pair in amounts))


def format_board_line(view: TableView) -> Text:
    """Return `Board: 8♦ 9♠ 10♥ · Pot 120`, or the dealer's hand."""
    cards = format_cards(view.board.cards)
    line = Text("Dealer: {cards}", cards=cards) if view.layout == "blackjack" else Text("Board: {cards}", cards=cards)
    if view.second_board.cards:
        second_cards = format_cards(view.second_board.cards)
        line = Text("First board: {first} · Second board: {second}", first=cards, second=second_cards)
    if view.board.hidden_count:
        line = Text("{cards} and one face down", cards=line)
    pot = Text("Pot {n}", n=view.pot) if view.pot else ""
    return join_with_dots(line if cards else "", view.board.description, pot)


def format_seat_status(seat: SeatView) -> Text:
    if seat.status is SeatStatus.INSURED:
        return Text("insured for {n}", n=seat.insurance)
    return _SEAT_STATUS_TEXTS[seat.status]


def format_seat_details(seat: SeatView) -> Text:
    """Describe `seat` without its name: `990 · bet 10 · button`."""
    hands = join_text(" | ", map(_format_hand_details, seat.hands))
    return join_with_dots(seat.chips or "", hands, format_seat_status(seat), Text("button") if seat.has_button else "")


def _format_hand_details(hand: HandView) -> Text:
    return join_with_dots(format_cards(hand.cards), hand.description, Text("bet {n}", n=hand.bet) if hand.bet else "")
