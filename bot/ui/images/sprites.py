"""The sprites that images are composed from. Each is supersampled for antialiasing, and cached."""

import math
from functools import lru_cache
from typing import NamedTuple

from PIL import Image, ImageDraw

from bot.ui.images import palette
from bot.ui.images.fonts import load_font
from bot.ui.images.palette import Color
from game import Card, Suit

_SCALE = 3  # the supersampling factor
CHIP_STACK_HEIGHT = 48
_CHIP_WIDTH, _COLUMN_STEP, _CHIP_FACE_HEIGHT, _CHIP_THICKNESS = 36, 25, 17, 6
_RED, _BLUE, _PURPLE, _GOLD = palette.CHIP_COLORS
# One entry for each doubling of the amount, from half a big blind: each column's chip count and color.
_CHIP_STACKS = (
    ((1, _RED),),
    ((2, _RED),),
    ((4, _RED),),
    ((5, _RED), (2, _BLUE)),
    ((6, _BLUE), (4, _RED)),
    ((5, _PURPLE), (6, _BLUE), (2, _RED)),
    ((6, _PURPLE), (6, _BLUE), (4, _RED)),
    ((5, _GOLD), (6, _PURPLE), (5, _BLUE)),
    ((6, _GOLD), (6, _PURPLE), (6, _GOLD)),
)
_DEFAULT_BET_UNIT = 10  # replaces the big blind at a table without blinds

type Points = list[tuple[float, float]]


class Sprite(NamedTuple):
    """An image of palette indexes, and the mask of its opaque pixels."""

    indexes: Image.Image
    mask: Image.Image


class _SpriteBuilder:
    """A supersampled rounded rectangle to draw on. Its edge blends into `matte`, the expected surrounding color."""

    def __init__(self, width: int, height: int, radius: float, fill: Color, matte: Color = palette.BACKGROUND) -> None:
        self.width, self.height, self._radius = width * _SCALE, height * _SCALE, radius * _SCALE
        self._image = Image.new("RGB", (self.width, self.height), matte)
        self.draw = ImageDraw.Draw(self._image)
        self.fill_inset(1, fill)

    def fill_inset(self, distance: float, fill: Color) -> None:
        distance *= _SCALE
        box = (distance, distance, self.width - 1 - distance, self.height - 1 - distance)
        self.draw.rounded_rectangle(box, max(self._radius - distance, _SCALE * 3), fill)

    def to_indexes(self) -> Image.Image:
        return palette.quantize_image(self._image.reduce(_SCALE))

    def to_sprite(self) -> Sprite:
        mask = Image.new("1", (self.width // _SCALE, self.height // _SCALE))
        ImageDraw.Draw(mask).rounded_rectangle((0, 0, mask.width - 1, mask.height - 1), self._radius / _SCALE, 1)
        return Sprite(self.to_indexes(), mask)


def get_card_height(width: int) -> int:
    """Return the height for `width`. A narrow card is proportionally taller, so that its rank stays legible."""
    return round(max(width * 1.38, width * 0.7 + 50))


@lru_cache(maxsize=1024)
def draw_card_face(card: Card, width: int, *, is_highlighted: bool = False, is_dimmed: bool = False) -> Sprite:
    background = palette.DIM_CARD_FACE if is_dimmed else palette.WHITE
    foreground = (palette.DIM_SUIT_COLORS if is_dimmed else palette.SUIT_COLORS)[card.suit.value]
    builder = _SpriteBuilder(width, get_card_height(width), width / 8, palette.GOLD if is_highlighted else background)
    if is_highlighted:
        builder.fill_inset(max(5, width / 14), background)
    _draw_rank_and_suit(builder, card, foreground)
    return builder.to_sprite()


def _draw_rank_and_suit(builder: _SpriteBuilder, card: Card, color: Color) -> None:
    width, height = builder.width, builder.height
    size = min(height * 0.54, width * (0.92 if len(card.symbol) == 1 else 0.76))
    builder.draw.text((width / 2, height * 0.265 + size / 3), card.symbol, color, load_font(round(size)), anchor="ms")
    radius = min(height * 0.18, width * 0.32)
    for shape in build_suit_polygons(card.suit):
        builder.draw.polygon([(width / 2 + x * radius, height * 0.755 + y * radius) for x, y in shape], color)


@lru_cache(maxsize=16)
def draw_card_back(width: int) -> Sprite:
    builder = _SpriteBuilder(width, get_card_height(width), width / 8, palette.WHITE)
    builder.fill_inset(width / 16, palette.CARD_BACK)
    [diamond] = build_suit_polygons(Suit.DIAMONDS)
    for size, fill in ((0.36, palette.CARD_BACK_LINE), (0.2, palette.CARD_BACK)):
        x, y, radius = builder.width / 2, builder.height / 2, builder.width * size
        builder.draw.polygon([(x + dx * radius, y + dy * radius) for dx, dy in diamond], fill)
    return builder.to_sprite()


@lru_cache(maxsize=16)
def draw_hidden_hand(count: int, width: int, max_width: int) -> Sprite:
    """Draw `count` overlapping face-down cards within `max_width`."""
    back = draw_card_back(width)
    step = min(width * 2 // 3, (max_width - width) // max(count - 1, 1))
    size = width + step * (count - 1), back.indexes.height
    hand = Sprite(Image.new("L", size), Image.new("1", size))
    for index in range(count):
        hand.indexes.paste(back.indexes, (index * step, 0), back.mask)
        hand.mask.paste(back.mask, (index * step, 0), back.mask)
    return hand


@lru_cache(maxsize=256)
def draw_rounded_rectangle(
    width: int, height: int, radius: int, fill: Color, matte: Color = palette.BACKGROUND
) -> Sprite:
    """Draw the background of a nameplate, a label or an empty card slot."""
    return _SpriteBuilder(width, height, radius, fill, matte).to_sprite()


@lru_cache(maxsize=32)
def draw_avatar_frame(size: int, ring_color: Color) -> tuple[Sprite, Image.Image]:
    """Return the ring around an avatar, and the mask of its interior."""
    builder = _SpriteBuilder(size, size, size / 2, ring_color)
    builder.fill_inset(4, palette.BACKGROUND)
    inner_mask = Image.new("1", (size - 10, size - 10))
    ImageDraw.Draw(inner_mask).ellipse((0, 0, size - 11, size - 11), 1)
    return builder.to_sprite(), inner_mask


@lru_cache(maxsize=4)
def draw_dealer_button(plate_color: Color) -> Sprite:
    is_light = plate_color in (palette.WHITE, palette.GOLD)
    fill, color = (palette.BACKGROUND, palette.WHITE) if is_light else (palette.WHITE, palette.BACKGROUND)
    builder = _SpriteBuilder(36, 36, 18, fill, plate_color)
    builder.draw.text((builder.width * 0.52, builder.height / 2), "D", color, load_font(28 * _SCALE), anchor="mm")
    return builder.to_sprite()


@lru_cache(maxsize=1)
def draw_crown() -> Sprite:
    builder = _SpriteBuilder(88, 56, 0, palette.FELT, palette.FELT)
    outline = ((12, 54), (4, 14), (27, 32), (44, 4), (61, 32), (84, 14), (76, 54))
    builder.draw.polygon([(x * _SCALE, y * _SCALE) for x, y in outline], palette.GOLD)
    return builder.to_sprite()


@lru_cache(maxsize=16)
def draw_empty_table(width: int, height: int, radius: int, margin: tuple[int, int] = (6, 6)) -> Image.Image:
    """Draw the rail and the felt, inset by the horizontal and vertical `margin`."""
    builder = _SpriteBuilder(width - 2 * margin[0], height - 2 * margin[1], radius, palette.RAIL_EDGE)
    for distance, fill in ((4, palette.RAIL), (20, palette.FELT_SHADE), (26, palette.FELT_EDGE)):
        builder.fill_inset(distance, fill)
    builder.fill_inset(64 if radius > 100 else 26, palette.FELT)
    shape = builder.to_indexes()
    image = Image.new("L", (width, height), shape.getpixel((0, 0)))
    image.paste(shape, margin)
    return image


def build_suit_polygons(suit: Suit) -> list[Points]:
    """Return polygons within -1 to 1 on both axes. Text fonts have poor suit glyphs, or none."""
    angles = [step * math.tau / 72 for step in range(72)]
    stem = [(0.0, 0.0), (0.1, 0.62), (0.36, 1.0), (-0.36, 1.0), (-0.1, 0.62)]
    if suit is Suit.DIAMONDS:
        return [[(0.0, -1.08), (0.84, 0.0), (0.0, 1.08), (-0.84, 0.0)]]
    if suit is Suit.CLUBS:
        circles = ((0.0, -0.55, 0.46), (-0.54, 0.2, 0.46), (0.54, 0.2, 0.46), (0.0, 0.0, 0.25))
        return [stem, *([(x + r * math.cos(a), y + r * math.sin(a)) for a in angles] for x, y, r in circles)]
    heart = [[(x + 0.52 * math.cos(angle), -0.45 + 0.52 * math.sin(angle)) for angle in angles] for x in (-0.48, 0.48)]
    heart.append([(-0.89, -0.13), (0.0, -0.5), (0.89, -0.13), (0.0, 1.0)])
    if suit is Suit.HEARTS:
        return heart
    return [stem, *([(x * 0.95, -y * 0.87 - 0.2) for x, y in shape] for shape in heart)]


def draw_chip_stack(amount: int, big_blind: int) -> Sprite:
    """Draw a stack of chips whose size and colors depend on `amount` relative to `big_blind`."""
    return _draw_chip_stack(min((amount // (big_blind or _DEFAULT_BET_UNIT)).bit_length(), len(_CHIP_STACKS) - 1))


@lru_cache(maxsize=len(_CHIP_STACKS))
def _draw_chip_stack(size_index: int) -> Sprite:
    columns = _CHIP_STACKS[size_index]
    size = (_CHIP_WIDTH + _COLUMN_STEP * (len(columns) - 1)) * _SCALE, CHIP_STACK_HEIGHT * _SCALE
    image = Image.new("RGBA", size, (*palette.BACKGROUND, 0))
    draw = ImageDraw.Draw(image)
    max_count = max(count for count, _ in columns)
    bottom = (CHIP_STACK_HEIGHT + _CHIP_FACE_HEIGHT + _CHIP_THICKNESS * (max_count - 1)) // 2 - 2
    for column, (count, color) in enumerate(columns):
        left, right = column * _COLUMN_STEP * _SCALE, (column * _COLUMN_STEP + _CHIP_WIDTH) * _SCALE - 1
        for chip_index in range(count):
            top = (bottom - _CHIP_FACE_HEIGHT - chip_index * _CHIP_THICKNESS + 2) * _SCALE
            edge = (left, top, right, top + _CHIP_FACE_HEIGHT * _SCALE)
            draw.ellipse(edge, color)
            for start in (35, 80, 125):
                draw.pieslice(edge, start, start + 20, palette.WHITE)
            draw.ellipse(edge, outline=palette.BACKGROUND, width=_SCALE)
        face = (left, top - 2 * _SCALE, right, top + (_CHIP_FACE_HEIGHT - 4) * _SCALE)
        draw.ellipse(face, color, palette.BACKGROUND, _SCALE)
        ring = (face[0] + 8 * _SCALE, face[1] + 4 * _SCALE, face[2] - 8 * _SCALE, face[3] - 4 * _SCALE)
        draw.ellipse(ring, outline=palette.WHITE, width=_SCALE + 1)
    mask = image.getchannel("A").reduce(_SCALE).convert("1", dither=Image.Dither.NONE)
    return Sprite(palette.quantize_image(image.convert("RGB").reduce(_SCALE)), mask)
