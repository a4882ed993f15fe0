"""The poker layouts: an oval table, and one row per player for hands with too many cards for the oval."""

from typing import NamedTuple

from bot.ui.images import palette, sprites
from bot.ui.images.avatars import AvatarImages
from bot.ui.images.canvas import (
    CARD_GAP,
    LABEL_HEIGHT,
    NAMEPLATE_HEIGHT,
    NAMEPLATE_WIDTH,
    WIDTH,
    Align,
    Canvas,
    abbreviate_amount,
    is_out_of_round,
)
from game.table.game_format import SeatStatus
from game.text import Text, join_with_dots
from game.views.models import HandView, SeatView, TableView, format_seat_status

_CENTER_X = WIDTH // 2
_MIN_CARD_WIDTH_BESIDE_AVATAR = 56  # with narrower cards, the avatar is omitted
_ROW_CARD_WIDTH = 73
_ROW_HEIGHT = sprites.get_card_height(_ROW_CARD_WIDTH) + 12
_FIRST_ROW_Y = LABEL_HEIGHT + 56


class _SeatPosition(NamedTuple):
    x: int
    y: int  # of the nameplate; the avatar and the cards are directly above it
    label_x: int
    label_y: int
    align: Align = "center"


class _TableLayout(NamedTuple):
    height: int
    board_y: int
    board_card_width: int
    seat_width: int
    avatar_size: int
    card_width: int
    positions: list[_SeatPosition]  # clockwise from the bottom


def _add_second_board(layout: _TableLayout) -> _TableLayout:
    """Return `layout` made taller in the middle, to fit a second board."""
    offset = _get_board_spacing(layout)
    positions = [
        p._replace(y=p.y + offset, label_y=p.label_y + offset) if p.y > layout.board_y else p for p in layout.positions
    ]
    return layout._replace(height=layout.height + offset, positions=positions)


def _get_board_spacing(layout: _TableLayout) -> int:
    return sprites.get_card_height(layout.board_card_width) + LABEL_HEIGHT + 24


def _build_layout(seat_count: int) -> _TableLayout:
    """Place up to six seats along the top and bottom. For more, a taller table also has two on each side."""
    if seat_count <= 6:
        top_count = {1: 0, 3: 2}.get(seat_count, seat_count // 2)
        row_counts = seat_count - top_count, top_count
        bottom, top = (_space_evenly(count, 294 if count == 3 else 380) for count in row_counts)
        positions = [_SeatPosition(x, 702, x, 524) for x in bottom[::-1]] + [_SeatPosition(x, 128, x, 214) for x in top]
        return _TableLayout(790, 338, 122, 280, 100, 86, positions)
    top_count = (seat_count - 4) // 2
    edge = NAMEPLATE_WIDTH + 10
    left = [_SeatPosition(112, 514, edge, 532, "left"), _SeatPosition(112, 316, edge, 274, "left")]
    right = [_SeatPosition(WIDTH - p.x, p.y, WIDTH - edge, p.label_y, "right") for p in reversed(left)]
    bottom_row = [_SeatPosition(x, 762, x, 606) for x in _space_evenly(seat_count - 4 - top_count, 244)]
    top_row = [_SeatPosition(x, 110, x, 196) for x in _space_evenly(top_count, 232)]
    return _TableLayout(850, 394, 87, NAMEPLATE_WIDTH, 80, 70, bottom_row[::-1] + left + top_row + right)


def _space_evenly(count: int, step: int) -> list[int]:
    return [_CENTER_X + step * (2 * index - count + 1) // 2 for index in range(count)]


def draw_poker_table(view: TableView, avatars: AvatarImages) -> Canvas:
    layout = _build_layout(len(view.seats))
    board_width = 5 * (layout.board_card_width + CARD_GAP)
    if len(view.seats) > 6 and any(len(hand.cards) > 3 for seat in view.seats for hand in seat.hands):
        layout = layout._replace(board_card_width=72)  # keeps the board distinct from the side seats' cards
    if view.second_board.cards:
        layout = _add_second_board(layout)
    background = sprites.draw_empty_table(WIDTH, layout.height, 290, (14, 60))
    canvas = Canvas(background, view.seats, avatars, view.highlighted_cards)
    canvas.draw_cards(view.board, _CENTER_X, layout.board_y, layout.board_card_width, slot_count=5)
    label_y = layout.board_y - LABEL_HEIGHT - 10
    if view.second_board.cards:
        step = _get_board_spacing(layout)
        canvas.draw_cards(view.second_board, _CENTER_X, layout.board_y + step, layout.board_card_width)
        for board, y in ((view.board, label_y), (view.second_board, label_y + step)):
            canvas.draw_label(board.label, _CENTER_X, y, palette.GOLD, max_width=board_width)
    elif view.banner:
        color = palette.GOLD if view.result else palette.WHITE
        canvas.draw_label(view.banner, _CENTER_X, label_y, color, max_width=board_width)
    elif view.pot:
        text, chip_stack = Text("Pot {n}", n=view.pot), sprites.draw_chip_stack(view.pot, view.big_blind)
        canvas.draw_label(text, _CENTER_X, label_y, palette.WHITE, chip_stack=chip_stack, max_width=board_width)
    for seat, position in zip(view.seats, layout.positions, strict=True):
        hand = seat.hands[0] if seat.hands else None
        _draw_avatar_and_cards(canvas, layout, seat, hand, position)
        _draw_nameplate_and_label(canvas, layout, seat, hand, position, view.big_blind)
    return canvas


def _draw_avatar_and_cards(
    canvas: Canvas, layout: _TableLayout, seat: SeatView, hand: HandView | None, position: _SeatPosition
) -> None:
    bottom, avatar_size = position.y - 2, layout.avatar_size
    if hand is None:
        canvas.draw_seat_avatar(seat, hand, position.x, bottom - avatar_size, avatar_size)
        return
    cards_width, count = layout.seat_width - avatar_size - CARD_GAP, len(hand.cards) + hand.hidden_count
    if not hand.cards or cards_width // count - CARD_GAP >= _MIN_CARD_WIDTH_BESIDE_AVATAR:
        avatar_x = position.x - (layout.seat_width - avatar_size) // 2
        canvas.draw_seat_avatar(seat, hand, avatar_x, bottom - avatar_size, avatar_size)
    else:
        cards_width = layout.seat_width
    x = position.x + (layout.seat_width - cards_width) // 2
    if hand.cards:
        width = min(layout.card_width, (cards_width + CARD_GAP) // count - CARD_GAP)
        canvas.draw_cards(hand, x, bottom - sprites.get_card_height(width), width, is_dimmed=is_out_of_round(seat))
    else:
        backs = sprites.draw_hidden_hand(count, avatar_size * 3 // 4, cards_width - 8)
        canvas.place_sprite(backs, x, bottom - backs.indexes.height)


def _draw_nameplate_and_label(
    canvas: Canvas, layout: _TableLayout, seat: SeatView, hand: HandView | None, position: _SeatPosition, big_blind: int
) -> None:
    chips_or_caption = abbreviate_amount(seat.chips, max_digits=8) if seat.chips else seat.caption
    caption = chips_or_caption or format_seat_status(seat) or join_with_dots("" if seat.chips is None else 0)
    canvas.draw_nameplate(seat, hand, position.x, position.y, layout.seat_width, caption)

    chip_stack, color = None, palette.GOLD if hand and hand.is_winner else palette.WHITE
    if hand and hand.bet:
        text, chip_stack = abbreviate_amount(hand.bet, max_digits=6), sprites.draw_chip_stack(hand.bet, big_blind)
    elif hand and hand.label:
        text = hand.label
    elif is_out_of_round(seat) and chips_or_caption and seat.status is not SeatStatus.FOLDED:
        text = format_seat_status(seat)  # a folded seat is only dimmed
    else:
        return
    x, y = position.label_x, position.label_y
    canvas.draw_label(text, x, y, color, chip_stack=chip_stack, align=position.align, max_width=layout.seat_width)


def draw_player_rows(view: TableView, avatars: AvatarImages) -> Canvas:
    background = sprites.draw_empty_table(WIDTH, _FIRST_ROW_Y + _ROW_HEIGHT * len(view.seats) + 32, 60)
    canvas = Canvas(background, view.seats, avatars, view.highlighted_cards)
    color = palette.GOLD if view.result else palette.WHITE
    canvas.draw_label(view.banner or view.stage, WIDTH // 2, 44, color, max_width=760)
    for index, seat in enumerate(view.seats):
        y, hand = _FIRST_ROW_Y + index * _ROW_HEIGHT, seat.hands[0] if seat.hands else None
        caption = (hand.label or seat.caption) if hand else format_seat_status(seat)
        canvas.draw_nameplate_with_avatar(seat, hand, 178, y + (_ROW_HEIGHT - 12 - NAMEPLATE_HEIGHT) // 2, caption)
        canvas.draw_cards(hand or HandView(), 594, y, _ROW_CARD_WIDTH, slot_count=7)
    return canvas
