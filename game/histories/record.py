"""The stored record of a finished poker hand."""

from dataclasses import dataclass, field
from typing import Annotated

from game.card import encode_cards
from game.errors import Refusal
from game.modes.poker.round import FOLD, PokerRound
from game.modes.poker.snapshot import PokerSnapshot
from game.stored_names import StoredAs
from game.table.game_format import Stakes
from game.table.round import LEAVE, Action

# PHH has no notation for these two events, so comments mark them.
LEAVE_COMMENT = "left the table"  # on a fold out of turn
CHECK_DOWN_COMMENT = "the table closed, so the hand is checked down"
_PHH_ACTION_BY_EVENT = frozendict(
    {"fold": "f", "leave": f"f # {LEAVE_COMMENT}", "check": "cc", "call": "cc", "bet": "cbr {}", "raise": "cbr {}"}
)


@dataclass(frozen=True, slots=True)
class LegacyText:
    """The rendered text that a version 1 record stored in place of the hand's events and pots."""

    title: str
    log_lines: Annotated[tuple[str, ...], StoredAs("story")]
    result: str


@dataclass(frozen=True, slots=True)
class HandRecord:
    """A finished hand, with what is needed to show, reconstruct and export it."""

    hand: PokerSnapshot
    actions: tuple[str, ...]  # in PHH notation, from the first decision on; contains no unshown card
    mode: str = ""
    stakes: Stakes = field(default_factory=Stakes)
    is_practice: Annotated[bool, StoredAs("practice")] = False
    legacy_text: Annotated[LegacyText | None, StoredAs("quoted")] = None
    round_number: Annotated[int, StoredAs("number")] = 0  # 0 in older records


def format_phh_actions(poker_round: PokerRound) -> tuple[str, ...]:
    """Return the actions of `poker_round` in PHH notation, from the first decision on."""
    hand, actions = defer_leaves(poker_round), list[str]()
    if hand.setup.is_bomb_pot:  # PHH has no bomb pots, so those with chips behind check
        participants_and_antes = zip(hand.setup.participants, hand.setup.antes, strict=True)
        checks = [f"p{n} cc" for n, (player, ante) in enumerate(participants_and_antes, 1) if player.chips > ante]
        actions += checks if len(checks) > 1 else []
    for event in hand.events:
        if event.kind == "board":
            new_cards = hand.board[0 if event.amount == 3 else event.amount - 1 : event.amount]
            actions.append(f"d db {encode_cards(new_cards)}")
        elif event.kind == "close":
            actions.append(f"# {CHECK_DOWN_COMMENT}")
        elif event.kind == "expose":
            shown_seats = [seat for seat in range(hand.betting.seat_count) if hand.is_shown(seat)]
            actions += [f"p{seat + 1} sm {encode_cards(hand.hole_cards[seat])}" for seat in shown_seats]
        elif event.kind != "second board":
            actions.append(f"p{event.seat + 1} {_PHH_ACTION_BY_EVENT[event.kind].format(event.amount)}")
    return tuple(actions)


def defer_leaves(hand: PokerRound) -> PokerRound:
    """Return `hand` with each player who left folding in turn instead, so that other programs can replay it.

    Returns `hand` unchanged if that would alter the result, for example when that player had made the last bet.
    """
    if not any(event.kind == "leave" for event in hand.events):
        return hand
    replayed, left_ids = PokerRound(hand.setup), set()
    try:
        for action in hand.actions:
            if action.move == LEAVE:
                left_ids.add(action.player_id)
            else:
                replayed.apply_action(action)
            while replayed.actor_id is not None and replayed.actor_id in left_ids:
                replayed.apply_action(Action(replayed.actor_id, FOLD))
    except Refusal:
        return hand
    has_same_cards = (replayed.board, replayed.second_board) == (hand.board, hand.second_board)
    if not (replayed.is_over and has_same_cards and replayed.betting.folded == hand.betting.folded):
        return hand
    has_same_nets = all(
        replayed.get_net_chips(player) == hand.get_net_chips(player) for player in hand.index_by_player_id
    )
    return replayed if has_same_nets else hand
