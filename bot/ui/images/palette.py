"""The fixed palette of every image. The entries after it are reserved for the avatars' colors.

Each sprite is quantized to it once, on first use. An image is then only composed and encoded at one byte per pixel,
which keeps it fast and small.
"""

from functools import cache
from itertools import chain

from PIL import Image

type Color = tuple[int, int, int]

BACKGROUND: Color = (20, 22, 28)
RAIL: Color = (74, 48, 33)
RAIL_EDGE: Color = (116, 79, 52)
FELT: Color = (22, 116, 82)
FELT_EDGE: Color = (17, 98, 69)
FELT_SHADE: Color = (12, 74, 52)
NAMEPLATE: Color = (44, 50, 66)
DIM_NAMEPLATE: Color = (27, 30, 38)
WHITE: Color = (250, 248, 242)
MUTED: Color = (140, 149, 166)
GOLD: Color = (250, 200, 80)
SILVER: Color = (204, 211, 222)
BRONZE: Color = (216, 146, 92)
ROSE: Color = (255, 138, 128)
CARD_BACK: Color = (158, 36, 54)
CARD_BACK_LINE: Color = (196, 74, 88)
DIM_CARD_FACE: Color = (176, 184, 180)
# A four-color deck, in the order of `Suit`: green clubs, black spades, blue diamonds, red hearts.
SUIT_COLORS: tuple[Color, ...] = ((12, 124, 56), BACKGROUND, (18, 92, 212), (210, 28, 42))
DIM_SUIT_COLORS: tuple[Color, ...] = ((22, 90, 50), BACKGROUND, (26, 70, 146), (146, 34, 42))
CHIP_COLORS = (SUIT_COLORS[3], SUIT_COLORS[2], (142, 72, 204), GOLD)

# Each pair of colors that meet at an antialiased edge gets palette entries for its blends.
_ADJACENT_COLORS = (
    *((WHITE, color) for color in SUIT_COLORS),
    *((DIM_CARD_FACE, color) for color in DIM_SUIT_COLORS),
    *((NAMEPLATE, color) for color in (WHITE, MUTED, GOLD, ROSE)),
    *((FELT_SHADE, color) for color in (WHITE, GOLD, ROSE, FELT, RAIL)),
    *((BACKGROUND, other) for other in (GOLD, SILVER, BRONZE, RAIL_EDGE, FELT, CHIP_COLORS[2])),
    (DIM_NAMEPLATE, MUTED),
    (RAIL, RAIL_EDGE),
    (FELT, FELT_EDGE),
    (GOLD, WHITE),
    (CARD_BACK, CARD_BACK_LINE),
    (CARD_BACK, WHITE),
)
BLEND_STEPS = 4
MAX_AVATARS, COLORS_PER_AVATAR = 9, 14


def list_blends(start: Color, end: Color) -> list[Color]:
    """Return the colors from `start` to `end` inclusive, in `BLEND_STEPS` equal steps."""
    fractions = [step / BLEND_STEPS for step in range(BLEND_STEPS + 1)]
    red, green, blue = ([round(a + (b - a) * f) for f in fractions] for a, b in zip(start, end, strict=True))
    return list(zip(red, green, blue, strict=True))


_COLORS = list(dict.fromkeys([*list_blends(start, end) for start, end in _ADJACENT_COLORS]))
RGB_BYTES = bytes(chain.from_iterable(_COLORS))
_PALETTE_IMAGE = Image.new("P", (1, 1))
_PALETTE_IMAGE.putpalette(RGB_BYTES)


@cache
def find_nearest_index(color: Color) -> int:
    """Return the index of the palette entry nearest to `color`."""
    distances = [sum((a - b) ** 2 for a, b in zip(color, entry, strict=True)) for entry in _COLORS]
    return distances.index(min(distances))


@cache
def build_coverage_table(background: Color, foreground: Color) -> bytes:
    """Return a lookup table from a pixel's foreground coverage, 0 to 255, to its palette index."""
    blends = list_blends(background, foreground)
    return bytes(find_nearest_index(blends[round(coverage / 255 * BLEND_STEPS)]) for coverage in range(256))


def quantize_image(image: Image.Image) -> Image.Image:
    """Convert an RGB `image` to a mode L image of palette indexes."""
    indexed = image.quantize(palette=_PALETTE_IMAGE, dither=Image.Dither.NONE)
    return Image.frombytes("L", image.size, indexed.tobytes())
