"""The blackjack layout: the dealer at the top, then a grid with one cell per hand, so that splits never overlap."""

from itertools import batched

from bot.ui.images import palette, sprites
from bot.ui.images.avatars import AvatarImages
from bot.ui.images.canvas import (
    CARD_GAP,
    LABEL_HEIGHT,
    NAMEPLATE_HEIGHT,
    WIDTH,
    Canvas,
    abbreviate_amount,
    capitalize_text,
    is_out_of_round,
)
from game.text import Text, format_signed, join_with_dots
from game.views.models import HandView, SeatView, TableView, format_seat_status

_INNER_WIDTH = WIDTH - 42
_MAX_COLUMNS = 3
_MIN_CARD_WIDTH = 50
_GRID_TOP = 272
_CELL_FOOTER_HEIGHT = 4 + NAMEPLATE_HEIGHT + 4 + LABEL_HEIGHT + 16

type _Cell = tuple[SeatView, HandView | None]


def draw_blackjack_table(view: TableView, avatars: AvatarImages) -> Canvas:
    cells: list[_Cell] = [(seat, hand) for seat in view.seats for hand in seat.hands or [None]]
    column_count = 2 if len(cells) == 4 else min(len(cells), _MAX_COLUMNS)
    cell_width, max_card_width = _INNER_WIDTH // column_count, 112 if len(cells) <= 2 else 76
    rows = list(batched(cells, column_count, strict=False))
    heights = [max(_measure_hand_height(hand, cell_width, max_card_width) for _, hand in row) for row in rows]
    image_height = _GRID_TOP + sum(heights) + _CELL_FOOTER_HEIGHT * len(rows) + 28
    canvas = Canvas(sprites.draw_empty_table(WIDTH, image_height, 70), view.seats, avatars)

    dealer_label = join_with_dots(Text("Dealer"), capitalize_text(view.board.label))
    canvas.draw_label(dealer_label, WIDTH // 2, 42, palette.WHITE, max_width=400)
    dealer_card_width = min(104, _INNER_WIDTH // max(len(view.board.cards), 1) - CARD_GAP)
    canvas.draw_cards(view.board, WIDTH // 2, 94, dealer_card_width, slot_count=2)
    y = _GRID_TOP
    for row, height in zip(rows, heights, strict=True):
        y += height
        for column, cell in enumerate(row):
            x = WIDTH // 2 + cell_width * (2 * column - len(row) + 1) // 2
            _draw_cell(canvas, cell, x, y, cell_width, max_card_width)
        y += _CELL_FOOTER_HEIGHT
    return canvas


def _wrap_hand(hand: HandView | None, cell_width: int, max_card_width: int) -> tuple[int, list[HandView]]:
    """Return the card width and the lines of `hand`, which wraps before its cards become too small to read."""
    cards = hand.cards if hand else ()
    usable_width = cell_width - 24  # leaves a gap between adjacent hands
    width = max(_MIN_CARD_WIDTH, min(max_card_width, usable_width // max(len(cards), 1) - CARD_GAP))
    cards_per_line = usable_width // (width + CARD_GAP)
    lines = [HandView(line) for line in batched(cards, cards_per_line, strict=False)]
    return width, lines or [HandView()]


def _measure_hand_height(hand: HandView | None, cell_width: int, max_card_width: int) -> int:
    width, lines = _wrap_hand(hand, cell_width, max_card_width)
    height = len(lines) * (sprites.get_card_height(width) + CARD_GAP) - CARD_GAP
    # At least the height of the largest cards, so that the image keeps its size as a hand grows.
    return max(sprites.get_card_height(max_card_width), height)


def _draw_cell(canvas: Canvas, cell: _Cell, x: int, cards_bottom: int, cell_width: int, max_card_width: int) -> None:
    seat, hand = cell
    width, lines = _wrap_hand(hand, cell_width, max_card_width)
    for index, cards in enumerate(reversed(lines), 1):
        top = cards_bottom + CARD_GAP - index * (sprites.get_card_height(width) + CARD_GAP)
        canvas.draw_cards(cards, x, top, width, slot_count=0 if hand else 2)
    caption = hand.label if hand else format_seat_status(seat) if is_out_of_round(seat) else seat.caption
    canvas.draw_nameplate_with_avatar(seat, hand, x, cards_bottom + 4, caption)
    y = cards_bottom + NAMEPLATE_HEIGHT + 8
    if hand and hand.net is not None:
        color = palette.GOLD if hand.net > 0 else palette.ROSE if hand.net else palette.WHITE
        canvas.draw_label(format_signed(hand.net) if hand.net else Text("Push"), x, y, color)
    elif hand:
        chip_stack = sprites.draw_chip_stack(hand.bet, 0)
        canvas.draw_label(abbreviate_amount(hand.bet, max_digits=6), x, y, palette.WHITE, chip_stack=chip_stack)
