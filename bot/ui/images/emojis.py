"""The images of the card emojis, which Discord shows at about 22 pixels."""

import io

from PIL import Image, ImageDraw

from bot.ui.images import palette
from bot.ui.images.fonts import load_font
from bot.ui.images.sprites import build_suit_polygons
from game import Card

EMOJI_SIZE = 128
_SCALE = 3  # the supersampling factor; the lengths below are in pixels of the result
_CORNER_RADIUS, _BORDER_WIDTH = 18, 3  # the border separates the card from a light theme's background
_FONT_SIZE, _RANK_LEFT, _RANK_BASELINE, _RANK_CENTER_X, _MAX_RANK_WIDTH = 104, 9, 78, 38, 62
_SUIT_CENTER, _SUIT_RADIUS = 94, 26


def render_emoji_png(card: Card) -> bytes:
    """Render `card` as a square, with its rank at the top left and its suit at the bottom right."""
    size, color = EMOJI_SIZE * _SCALE, palette.SUIT_COLORS[card.suit.value]
    image = Image.new("RGBA", (size, size))
    draw = ImageDraw.Draw(image)
    draw.rounded_rectangle(
        (0, 0, size - 1, size - 1), _CORNER_RADIUS * _SCALE, palette.WHITE, palette.MUTED, _BORDER_WIDTH * _SCALE
    )
    rank_mask = _draw_rank_mask(card.symbol)
    image.paste(color, (max(_RANK_LEFT * _SCALE, _RANK_CENTER_X * _SCALE - rank_mask.width // 2), 0), rank_mask)
    center, radius = _SUIT_CENTER * _SCALE, _SUIT_RADIUS * _SCALE
    for shape in build_suit_polygons(card.suit):
        draw.polygon([(center + x * radius, center + y * radius) for x, y in shape], color)
    file = io.BytesIO()
    image.reduce(_SCALE).save(file, "PNG")
    return file.getvalue()


def _draw_rank_mask(symbol: str) -> Image.Image:
    """Return the coverage of `symbol`, condensed to `_MAX_RANK_WIDTH` so that a 10 is as tall as the other ranks."""
    size = EMOJI_SIZE * _SCALE
    mask = Image.new("L", (2 * size, size))
    ImageDraw.Draw(mask).text((size, _RANK_BASELINE * _SCALE), symbol, 255, load_font(_FONT_SIZE * _SCALE), anchor="ms")
    left, _, right, _ = mask.getbbox() or (0, 0, size, size)
    return mask.crop((left, 0, right, size)).resize((min(right - left, _MAX_RANK_WIDTH * _SCALE), size))
