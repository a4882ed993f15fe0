"""Replays a `HandRecord` to recover what it does not store: the state after each action."""

import re
from collections.abc import Iterator
from dataclasses import replace

from game.card import ALL_CARDS, Card, decode_cards
from game.errors import Refusal
from game.histories.phh import MOVES_BY_VERB
from game.histories.record import CHECK_DOWN_COMMENT, LEAVE_COMMENT, HandRecord
from game.modes.poker.round import CALL, FOLD, RAISE, PokerRound
from game.table.blinds import MAX_RAISES
from game.table.game_format import Stakes
from game.table.round import CHECK_DOWN, DEALER_ID, LEAVE, Action, Participant, RoundSetup
from game.text import Text

_MOVE_BY_EVENT = frozendict({"fold": FOLD, "leave": LEAVE, "check": CALL, "call": CALL, "bet": RAISE, "raise": RAISE})
_UNREPLAYABLE_TEXT = Text("That hand cannot be replayed under today's rules; read it in the text file of /history.")
_LEGACY_STAKES_PATTERN = re.compile(r"(?:level (\d+) · )?(\d+)/(\d+)")


def reconstruct_hand(record: HandRecord) -> Iterator[PokerRound]:
    """Yield one mutable round, first as dealt and then after each action.

    Raises `Refusal` if an action is illegal or the result differs from `record`.
    """
    hand = PokerRound(_build_setup(record))
    yield hand
    try:
        for action in _parse_legacy_actions(record) if record.legacy_text else _generate_actions(record):
            hand.apply_action(action)
            yield hand
    except Refusal:
        raise Refusal(_UNREPLAYABLE_TEXT) from None
    while not hand.is_over and hand.actor_id is None:
        hand.apply_action(hand.get_timeout_action())
        yield hand
    if not hand.is_over or any(hand.get_net_chips(seat.player_id) != seat.net for seat in record.hand.seats):
        raise Refusal(_UNREPLAYABLE_TEXT)
    if tuple(hand.board) != hand.setup.board:  # a placeholder card from the stub was dealt
        raise Refusal(_UNREPLAYABLE_TEXT)


def get_recorded_stakes(record: HandRecord) -> Stakes:
    """Return the stakes of `record`. Version 1 stores them only in its title."""
    match = record.legacy_text and _LEGACY_STAKES_PATTERN.search(record.legacy_text.title.replace(",", ""))
    if not match:
        return record.stakes
    return replace(record.stakes, level=int(match[1] or 0), small_blind=int(match[2]), big_blind=int(match[3]))


def _build_setup(record: HandRecord) -> RoundSetup:
    """Build the setup. Unseen cards pad the stub, as `defer_leaves` can reach streets that were never dealt."""
    hand, seats = record.hand, record.hand.seats
    board = _parse_legacy_board(record) if record.legacy_text else hand.board
    second_run = tuple(card for card in hand.second_board if card not in board)
    dealt_cards = {*board, *second_run, *(card for seat in seats for card in seat.hole_cards)}
    return RoundSetup(
        tuple(Participant(seat.player_id, seat.name, seat.starting_stack, seat.hole_cards) for seat in seats),
        blinds=tuple(seat.blind for seat in seats),
        antes=tuple(seat.ante for seat in seats),
        min_bet=hand.min_bet,
        posts=tuple(seat.post for seat in seats),
        variant=hand.variant,
        is_bomb_pot=hand.is_bomb_pot,
        run_twice_ids=tuple(seat.player_id for seat in seats if hand.runs_twice),
        board=board,
        stub=(*second_run, *(card for card in ALL_CARDS if card not in dealt_cards)),
        max_raises=None if record.legacy_text else MAX_RAISES,
    )


def _generate_actions(record: HandRecord) -> Iterator[Action]:
    for event in record.hand.events:
        if event.kind == "close":
            yield Action(DEALER_ID, CHECK_DOWN)
        elif event.kind in _MOVE_BY_EVENT:
            yield Action(record.hand.seats[event.seat].player_id, _MOVE_BY_EVENT[event.kind], event.amount)


def _parse_legacy_actions(record: HandRecord) -> Iterator[Action]:
    """Yield the actions of a version 1 record, which has PHH notation but no events and no board."""
    for text in record.actions:
        player, verb, *rest = text.split()
        if text.endswith(CHECK_DOWN_COMMENT):
            yield Action(DEALER_ID, CHECK_DOWN)
        elif verb in MOVES_BY_VERB:
            move = LEAVE if text.endswith(LEAVE_COMMENT) else MOVES_BY_VERB[verb]
            player_id = record.hand.seats[int(player[1:]) - 1].player_id
            yield Action(player_id, move, int(rest[0]) if move == RAISE else 0)


def _parse_legacy_board(record: HandRecord) -> tuple[Card, ...]:
    return decode_cards("".join(text.split()[2] for text in record.actions if text.startswith("d db ")))
