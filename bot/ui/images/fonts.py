"""Text in images: the font, cached rendering, and unique player names that fit a nameplate."""

import unicodedata
from collections import Counter
from collections.abc import Sequence
from functools import cache, lru_cache
from importlib.resources import files

from PIL import Image, ImageDraw, ImageFont

from bot.ui.images.palette import Color, build_coverage_table
from game.text import Text
from game.views.models import SeatView, StandingRow

MIN_FONT_SIZE = 28  # a phone scales the 900-pixel image to 360, and this size to 11
MAX_NAME_WIDTH = 200  # the text width of the narrowest nameplate
_NOT_A_CHARACTER = "\U0010ffff"


@cache
def load_font(size: int) -> ImageFont.FreeTypeFont:
    path = files("font_source_sans_pro") / "files" / "SourceSansPro-Bold.ttf"
    return ImageFont.truetype(str(path), size, layout_engine=ImageFont.Layout.BASIC)


@lru_cache(maxsize=4096)
def has_glyph(character: str) -> bool:
    return bytes(load_font(16).getmask(character)) != bytes(load_font(16).getmask(_NOT_A_CHARACTER))


def measure_text_width(text: str, size: int) -> int:
    return sum(len(_render_glyph(character, size, size + 4)) for character in text) // (size + 4)


@lru_cache(maxsize=512)
def render_text_line(text: str, size: int, background: Color, foreground: Color, max_width: int) -> Image.Image:
    """Render `text` as palette indexes. To fit `max_width`, reduce the font size and then truncate."""
    height = size + 4
    max_bytes = max_width * height
    while len(columns := b"".join([_render_glyph(c, size, height) for c in text])) > max_bytes and len(text) > 1:
        if size > MIN_FONT_SIZE:
            size -= 2
        else:
            text = text.removesuffix("…")[:-1].rstrip() + "…"
    indexes = columns.translate(build_coverage_table(background, foreground))
    return Image.frombytes("L", (height, len(columns) // height), indexes).transpose(Image.Transpose.TRANSPOSE)


@lru_cache(maxsize=2048)
def _render_glyph(character: str, size: int, height: int) -> bytes:
    """Return a glyph's coverage in column-major order, so that concatenated glyphs form a word.

    Glyphs are cached because there are too many distinct words to cache.
    """
    left, _, right, _ = load_font(size).getbbox(character, anchor="ls")
    coverage = Image.new("L", (max(1, round(right - left)), height))
    baseline = round(height / 2 + size * 0.33)
    ImageDraw.Draw(coverage).text((-left, baseline), character, 255, load_font(size), anchor="ls")
    return coverage.transpose(Image.Transpose.TRANSPOSE).tobytes()


def shorten_names(players: Sequence[SeatView | StandingRow]) -> dict[int, str]:
    """Map each player id to a unique name that the font can render and that fits `MAX_NAME_WIDTH`."""
    names = _disambiguate_names(tuple((player.name, player.username) for player in players))
    return {player.player_id: name for player, name in zip(players, names, strict=True)}


@lru_cache(maxsize=2048)
def _disambiguate_names(players: tuple[tuple[str, str], ...]) -> tuple[str, ...]:
    """Advance all players whose names collide to their next candidate. The last has a number, so it is unique."""
    queues = [_list_candidates(name, username, number) for number, (name, username) in enumerate(players, 1)]
    while True:
        use_counts = Counter(queue[0].casefold() for queue in queues)
        clashing = [queue for queue in queues if use_counts[queue[0].casefold()] > 1 and len(queue) > 1]
        if not clashing:
            return tuple(queue[0] for queue in queues)
        for queue in clashing:
            del queue[0]


def _list_candidates(name: str, username: str, number: int) -> list[str]:
    name, username = strip_unrenderable(name), strip_unrenderable(username)
    numbered = _truncate(name or username or str(Text("Player")), f" {number}")
    return [*_list_abbreviations(name), *_list_abbreviations(username), numbered]


def _list_abbreviations(name: str) -> list[str]:
    if _fits_nameplate(name):
        return [name] if name else []
    first, *others = name.split()
    without_middle = [_truncate(f"{first} {others[-1]}")] if others else []
    return [*without_middle, _truncate(name), _truncate(name[:-4], name[-4:], force_ellipsis=True)]


def _truncate(text: str, suffix: str = "", *, force_ellipsis: bool = False) -> str:
    if not force_ellipsis and _fits_nameplate(text + suffix):
        return text + suffix
    while not _fits_nameplate(f"{text}…{suffix}"):
        text = text[:-1].rstrip()
    return f"{text}…{suffix}"


def _fits_nameplate(text: str) -> bool:
    return measure_text_width(text, MIN_FONT_SIZE) <= MAX_NAME_WIDTH


def strip_unrenderable(name: str) -> str:
    """Return `name` without its emoji, or an empty string if the font lacks any of its letters."""
    text = unicodedata.normalize("NFKC", name)  # maps styled letters such as 𝓕 to plain ones
    letters = [character for character in text if character.isalnum()]
    if not letters or not all(map(has_glyph, letters)):
        return ""
    return " ".join("".join(c for c in text if c.isprintable() and has_glyph(c)).split())
