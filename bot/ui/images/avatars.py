"""Player avatars, from a PNG or from initials. Each adds a few colors of its own to an image's palette."""

import io
from collections.abc import Mapping
from functools import lru_cache
from itertools import chain
from typing import NamedTuple

from PIL import Image, ImageDraw, ImageFilter

from bot.ui.images import palette
from bot.ui.images.fonts import load_font

AVATAR_SIZE = 96
_BACKGROUND_COLORS = (
    *((196, 72, 60), (198, 112, 30), (128, 134, 36), (30, 140, 150), (52, 116, 208)),
    *((104, 92, 214), (156, 76, 190), (200, 68, 132), (92, 116, 140)),
)


class AvatarImage(NamedTuple):
    """An avatar as palette indexes, with its own palette."""

    indexes: bytes  # AVATAR_SIZE rows of AVATAR_SIZE indexes into `palette_bytes`
    palette_bytes: bytes  # RGB triples of up to `palette.COLORS_PER_AVATAR` colors


type AvatarImages = Mapping[int, AvatarImage]  # by player id


def decode_avatar(png_bytes: bytes) -> AvatarImage:
    """Resize and quantize an avatar. Raises `OSError` if `png_bytes` is not a PNG."""
    avatar = Image.open(io.BytesIO(png_bytes), formats=["PNG"]).convert("RGBA")
    opaque = Image.new("RGB", avatar.size, palette.NAMEPLATE)
    opaque.paste(avatar, mask=avatar)
    # Removing noise is invisible at this size, and makes every image compress better.
    smoothed = opaque.resize((AVATAR_SIZE, AVATAR_SIZE)).filter(ImageFilter.MedianFilter(3))
    # Quantizing every pixel of a photograph instead of a sample would take thirty times as long.
    sample = smoothed.resize((AVATAR_SIZE // 4, AVATAR_SIZE // 4), Image.Resampling.NEAREST)
    palette_image = sample.quantize(palette.COLORS_PER_AVATAR, kmeans=2)
    quantized = smoothed.quantize(palette=palette_image, dither=Image.Dither.NONE)
    return AvatarImage(quantized.tobytes(), bytes(quantized.getpalette() or ())[: 3 * palette.COLORS_PER_AVATAR])


def create_initials_avatar(name: str, player_id: int) -> AvatarImage:
    first_letters = [word[0] for word in name.split() if word[0].isalnum()] or [next(filter(str.isalnum, name), "?")]
    initials = "".join(first_letters[:1] + first_letters[1:][-1:]).upper()
    return AvatarImage(_render_initials(initials), _build_initials_palette(player_id % len(_BACKGROUND_COLORS)))


@lru_cache(maxsize=1024)
def dim_palette(palette_bytes: bytes) -> bytes:
    """Return `palette_bytes` in dark grays, for a seat that is out of the round."""
    grays = (sum(palette_bytes[start : start + 3]) // 6 for start in range(0, len(palette_bytes), 3))
    return bytes(chain.from_iterable((gray + 16, gray + 19, gray + 26) for gray in grays))


@lru_cache(maxsize=512)
def _render_initials(initials: str) -> bytes:
    coverage = Image.new("L", (AVATAR_SIZE, AVATAR_SIZE))
    size = 56 if len(initials) == 1 else 44
    position = AVATAR_SIZE / 2, AVATAR_SIZE / 2 + size / 3
    ImageDraw.Draw(coverage).text(position, initials, 255, load_font(size), anchor="ms")
    return coverage.point(lambda value: round(value / 255 * palette.BLEND_STEPS)).tobytes()


@lru_cache(maxsize=len(_BACKGROUND_COLORS))
def _build_initials_palette(color_index: int) -> bytes:
    return bytes(chain.from_iterable(palette.list_blends(_BACKGROUND_COLORS[color_index], palette.WHITE)))
