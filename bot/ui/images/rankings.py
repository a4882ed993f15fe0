"""The hand rankings image: each category, best first, with an example."""

from collections.abc import Sequence
from typing import NamedTuple

from bot.ui.images import palette, sprites
from bot.ui.images.canvas import CARD_GAP, WIDTH, Canvas
from game import Card
from game.text import Text

_CARD_WIDTH = 76
_ROW_HEIGHT = sprites.get_card_height(_CARD_WIDTH) + 10


class RankingExample(NamedTuple):
    name: Text
    cards: tuple[Card, ...]
    significant_card_count: int  # the leading cards that make the hand; the others are dimmed


def draw_rankings(examples: Sequence[RankingExample]) -> Canvas:
    canvas = Canvas(sprites.draw_empty_table(WIDTH, _ROW_HEIGHT * len(examples) + 82, 60))
    for row, example in enumerate(examples):
        y = 46 + row * _ROW_HEIGHT
        canvas.place_sprite(sprites.draw_rounded_rectangle(390, 80, 18, palette.NAMEPLATE), 243, y + 12)
        canvas.draw_text(str(row + 1), 42, palette.NAMEPLATE, palette.GOLD, 84, y + 28, 48)
        canvas.draw_text(str(example.name), 42, palette.NAMEPLATE, palette.WHITE, 268, y + 28, 310)
        for index, card in enumerate(example.cards):
            face = sprites.draw_card_face(card, _CARD_WIDTH, is_dimmed=index >= example.significant_card_count)
            canvas.place_sprite(face, 494 + index * (_CARD_WIDTH + CARD_GAP), y)
    return canvas
