"""Export of a player's hands in PokerStars' text format, which tracking software imports.

Programs parse these strings, so they are not `Text` and are never translated.
"""

import re
import unicodedata
from collections.abc import Iterable, Iterator
from contextlib import suppress

from game.card import Card
from game.errors import Refusal
from game.histories.reconstruction import get_recorded_stakes, reconstruct_hand
from game.histories.record import HandRecord, defer_leaves
from game.modes.poker.snapshot import PokerSeat, PokerSnapshot
from game.ranking.strength import HandCategory, get_hand_category, unpack_card_values

TIME_FORMAT = "%Y/%m/%d %H:%M:%S"
_GAME_NAMES = frozendict({"holdem": "Hold'em No Limit", "omaha": "Omaha Pot Limit"})
_STREET_NAMES = frozendict({3: "Flop", 4: "Turn", 5: "River"})  # by board size
_RUN_PREFIXES = ("FIRST ", "SECOND ")
_RANK_NAMES = ("Ace", "Deuce", "Three", "Four", "Five", "Six", "Seven", "Eight", "Nine", "Ten", "Jack", "Queen", "King")
_ROMAN_NUMERALS = ((100, "C"), (90, "XC"), (50, "L"), (40, "XL"), (10, "X"), (9, "IX"), (5, "V"), (4, "IV"), (1, "I"))
# A name starts a line or follows a colon, where a parser would mistake these for keywords.
_KEYWORD_PATTERN = re.compile(
    "folds|checks|calls|bets|raises|posts|shows|showed|mucks|mucked|collected|folded"
    "|PokerStars|(?:Table|Seat|Dealt|Uncalled|Total|Board|Hand|FIRST|SECOND)$"
)


def format_pokerstars(hands: Iterable[tuple[int, str, HandRecord]], reader_id: int) -> str:
    """Format `hands` as `reader_id` saw them. Each has a unique number and a New York time in `TIME_FORMAT`."""
    hand_texts = []
    for number, timestamp, record in hands:
        with suppress(Refusal):  # skip a hand that does not replay: a tracker would reject it
            *_, poker_round = reconstruct_hand(record)
            lines = _HandWriter(defer_leaves(poker_round).get_snapshot()).generate_lines(reader_id)
            hand_texts.append("\n".join([*_generate_header(number, timestamp, record), *lines, "\n\n\n"]))
    return "".join(hand_texts)


def _generate_header(number: int, timestamp: str, record: HandRecord) -> Iterator[str]:
    stakes, game = get_recorded_stakes(record), _GAME_NAMES[record.hand.variant]
    blinds = f"({stakes.small_blind}/{stakes.big_blind}) - {timestamp} ET"
    if stakes.level:
        tournament_id = timestamp.split()[0].replace("/", "")  # the date, as a record has no tournament id
        entry_fee = 0 if record.is_practice else stakes.buy_in
        yield (
            f"PokerStars Hand #{number}: Tournament #{tournament_id}, {entry_fee}+0 {game}"
            f" - Level {_format_roman(stakes.level)} {blinds}"
        )
        table = f"'{tournament_id} 1' 9-max"
    else:
        yield f"PokerStars Hand #{number}:  {game} {blinds}"
        table = "'Discord' 9-max (Play Money)"
    yield f"Table {table} Seat #{len(record.hand.seats)} is the button"


class _HandWriter:
    """Generates the lines of one hand, after its header."""

    def __init__(self, hand: PokerSnapshot) -> None:
        self.hand, self.names = hand, _sanitize_names(hand.seats)
        self.run_prefixes = _RUN_PREFIXES if hand.second_board else ("",)
        self.bets = [0] * len(hand.seats)  # on this street
        self.fold_streets: dict[int, str] = {}  # by seat index
        blind_seats = [index for index, seat in enumerate(hand.seats) if 0 < seat.blind <= hand.min_bet]
        big_blind_first = blind_seats if len(hand.seats) == 2 else blind_seats[::-1]
        self.blind_names = dict(zip(big_blind_first, ("big blind", "small blind"), strict=False))

    def generate_lines(self, reader_id: int) -> Iterator[str]:
        for index, seat in enumerate(self.hand.seats):
            yield f"Seat {index + 1}: {self.names[index]} ({seat.starting_stack} in chips)"
        yield from self._generate_forced_bets()
        yield "*** HOLE CARDS ***"
        for name, seat in zip(self.names, self.hand.seats, strict=True):
            if seat.player_id == reader_id:
                yield f"Dealt to {name} {_format_cards(seat.hole_cards)}"
        yield from self._generate_actions()
        for run in range(len(self.run_prefixes)):
            yield from self._generate_showdown(run)
        yield from self._generate_summary()

    def _generate_forced_bets(self) -> Iterator[str]:
        seats = self.hand.seats
        stacks = [seat.starting_stack for seat in seats]

        def post_bet(index: int, bet_name: str, chips: int) -> Iterator[str]:
            if paid := min(chips, stacks[index]):
                stacks[index] -= paid
                yield f"{self.names[index]}: posts {bet_name} {paid}{_format_all_in(not stacks[index])}"

        for index, seat in enumerate(seats):
            yield from post_bet(index, "the ante", seat.ante)
        other_indexes = [index for index in range(len(seats)) if index not in self.blind_names]
        for index in [*reversed(self.blind_names), *other_indexes]:
            chips = max(seats[index].blind, seats[index].post)
            self.bets[index] = min(chips, stacks[index])
            bet_name = "big blind" if seats[index].post >= chips else self.blind_names.get(index, "straddle")
            yield from post_bet(index, bet_name, chips)

    def _generate_actions(self) -> Iterator[str]:
        hand, street = self.hand, "before Flop"
        shared_card_count = sum(card in hand.board for card in hand.second_board)
        for kind, index, chips, is_all_in in hand.events:
            name = self.names[index]
            match kind:
                case "board":
                    self.bets, street = [0] * len(hand.seats), f"on the {_STREET_NAMES[chips]}"
                    yield _format_street(self.run_prefixes[0] if chips > shared_card_count else "", hand.board[:chips])
                case "second board":
                    sizes = [size for size in _STREET_NAMES if size > shared_card_count]
                    yield from (_format_street(_RUN_PREFIXES[1], hand.second_board[:size]) for size in sizes)
                case "expose":
                    yield from self._generate_uncalled_bets()
                case "fold" | "leave":
                    self.fold_streets[index] = street
                    yield f"{name}: folds"
                case "check":
                    yield f"{name}: checks"
                case "call":
                    self.bets[index] += chips
                    yield f"{name}: calls {chips}{_format_all_in(is_all_in)}"
                case "bet" | "raise":
                    move = f"bets {chips}" if kind == "bet" else f"raises {chips - max(self.bets)} to {chips}"
                    self.bets[index] = chips
                    yield f"{name}: {move}{_format_all_in(is_all_in)}"
        if not hand.is_exposed:
            yield from self._generate_uncalled_bets()

    def _generate_uncalled_bets(self) -> Iterator[str]:
        for name, seat in zip(self.names, self.hand.seats, strict=True):
            if seat.uncalled_bet:
                yield f"Uncalled bet ({seat.uncalled_bet}) returned to {name}"

    def _generate_showdown(self, run: int) -> Iterator[str]:
        if self.hand.is_exposed:
            yield f"*** {self.run_prefixes[run]}SHOW DOWN ***"
        for name, seat in zip(self.names, self.hand.seats, strict=True):
            if seat.is_shown:
                yield f"{name}: shows {_format_cards(seat.hole_cards)} ({_describe_hand(seat.get_strength(run))})"
        awards = [award for award in self.hand.awards if award.board_index == run]
        for pot_index, award in reversed(list(enumerate(awards))):
            for index, chips in award.shares.items():
                yield f"{self.names[index]} collected {chips} from {_format_pot_name(pot_index, len(awards))}"

    def _generate_summary(self) -> Iterator[str]:
        hand, run_count = self.hand, len(self.run_prefixes)
        amounts = [award.amount for award in hand.awards]
        pots = [sum(amounts[index : index + run_count]) for index in range(0, len(amounts), run_count)]
        parts = [f" {_format_pot_name(index, len(pots)).capitalize()} {chips}." for index, chips in enumerate(pots)]
        yield "*** SUMMARY ***"
        yield f"Total pot {sum(pots)}{''.join(parts) if len(pots) > 1 else ''} | Rake 0"
        if hand.second_board:
            yield "Hand was run twice"
        for run_prefix, board in zip(self.run_prefixes, (hand.board, hand.second_board), strict=False):
            if board:
                yield f"{run_prefix}Board {_format_cards(board)}"
        for index, name in enumerate(self.names):
            button = " (button)" if index == len(hand.seats) - 1 else ""
            blind = f" ({self.blind_names[index]})" if index in self.blind_names else ""
            yield f"Seat {index + 1}: {name}{button}{blind} {self._format_outcome(index)}"

    def _format_outcome(self, index: int) -> str:
        seat = self.hand.seats[index]
        if seat.has_folded:
            paid_only_ante = -seat.net == seat.ante and self.fold_streets[index] == "before Flop"
            return f"folded {self.fold_streets[index]}" + (" (didn't bet)" if paid_only_ante else "")
        if not seat.is_shown:
            return f"collected ({seat.winnings})"
        outcomes = []
        for run in range(len(self.run_prefixes)):
            winnings = sum(award.shares.get(index, 0) for award in self.hand.awards if award.board_index == run)
            result = f"won ({winnings})" if winnings else "lost"
            outcomes.append(f"{result} with {_describe_hand(seat.get_strength(run))}")
        return f"showed {_format_cards(seat.hole_cards)} and {', and '.join(outcomes)}"


def _format_all_in(is_all_in: bool) -> str:
    return " and is all-in" if is_all_in else ""


def _format_cards(cards: tuple[Card, ...]) -> str:
    return f"[{' '.join(card.code for card in cards)}]"


def _format_street(run_prefix: str, board: tuple[Card, ...]) -> str:
    cards = _format_cards(board) if len(board) == 3 else f"{_format_cards(board[:-1])} {_format_cards(board[-1:])}"
    return f"*** {run_prefix}{_STREET_NAMES[len(board)].upper()} *** {cards}"


def _sanitize_names(seats: tuple[PokerSeat, ...]) -> list[str]:
    """Return a unique single-word name of letters and digits for each seat, as the format has no escaping."""
    names: dict[int, str] = {}
    for seat in sorted(seats, key=lambda seat: seat.player_id):  # keeps equal names stable across hands
        filtered = "".join(c if unicodedata.category(c)[0] in "LMN" else " " for c in seat.name)
        name = "_".join(filtered.split()) or f"Player{abs(seat.player_id) % 10_000}"
        name = f"_{name}" if _KEYWORD_PATTERN.match(name) else name
        while name.casefold() in map(str.casefold, names.values()):
            name += "_"
        names[seat.player_id] = name
    return [names[seat.player_id] for seat in seats]


def _format_pot_name(index: int, count: int) -> str:
    if index == 0:
        return "pot" if count == 1 else "main pot"
    return "side pot" if count == 2 else f"side pot-{index}"


def _format_roman(number: int) -> str:
    numeral = ""
    for value, letters in _ROMAN_NUMERALS:
        repeat_count, number = divmod(number, value)
        numeral += letters * repeat_count
    return numeral


def _describe_hand(strength: int) -> str:
    values = unpack_card_values(strength)
    top, second, low = (_RANK_NAMES[(value - 1) % 13] for value in (values[0], values[3], values[0] - 4))
    tops, seconds = (name + ("es" if name == "Six" else "s") for name in (top, second))
    return {
        HandCategory.HIGH_CARD: f"high card {top}",
        HandCategory.PAIR: f"a pair of {tops}",
        HandCategory.TWO_PAIR: f"two pair, {tops} and {seconds}",
        HandCategory.THREE_OF_A_KIND: f"three of a kind, {tops}",
        HandCategory.STRAIGHT: f"a straight, {low} to {top}",
        HandCategory.FLUSH: f"a flush, {top} high",
        HandCategory.FULL_HOUSE: f"a full house, {tops} full of {seconds}",
        HandCategory.FOUR_OF_A_KIND: f"four of a kind, {tops}",
        HandCategory.STRAIGHT_FLUSH: "a Royal Flush" if top == "Ace" else f"a straight flush, {low} to {top}",
    }[get_hand_category(strength)]
