"""Export of a player's hands as PHH. It contains only that player's hole cards and those that were shown."""

import json
from collections.abc import Iterable

from game.card import encode_cards
from game.histories.phh import VARIANT_CODES
from game.histories.record import HandRecord
from game.modes.poker.variants import VARIANTS


def format_phhs(hands: Iterable[tuple[int, HandRecord]], reader_id: int) -> str:
    """Return numbered `hands` as the text of a .phhs file for the player `reader_id`."""
    return "\n".join(_format_hand(number, hand, reader_id) for number, hand in hands)


def _format_hand(number: int, record: HandRecord, reader_id: int) -> str:
    seats = record.hand.seats
    posting_order = seats[::-1] if len(seats) == 2 else seats  # heads-up, PHH lists the forced bets in reverse
    hidden = "??" * VARIANTS[record.hand.variant].hole_card_count
    antes = [seat.ante for seat in posting_order]
    deal_actions = [
        f"d dh p{index} {encode_cards(seat.hole_cards) if seat.is_shown or seat.player_id == reader_id else hidden}"
        for index, seat in enumerate(seats, 1)
    ]
    fields = {
        "variant": VARIANT_CODES[record.hand.variant],
        "ante_trimming_status": all(antes) or not any(antes),  # a big-blind ante is dead money
        "antes": antes,
        "blinds_or_straddles": [-seat.post if seat.post > seat.blind else seat.blind for seat in posting_order],
        "min_bet": record.hand.min_bet,
        "starting_stacks": [seat.starting_stack for seat in seats],
        "actions": [*deal_actions, *record.actions],
        "hand": number,
        "players": [seat.name for seat in seats],
        "finishing_stacks": [seat.stack for seat in seats],
    }
    if second_run := [card for card in record.hand.second_board if card not in record.hand.board]:
        fields["_second_run"] = encode_cards(second_run)
    # These JSON values are valid TOML once DEL, the only control character that JSON leaves as is, is escaped.
    lines = (f"{name} = {json.dumps(value, ensure_ascii=False)}\n" for name, value in fields.items())
    return f"[{number}]\n" + "".join(lines).replace("\x7f", "\\u007f")
