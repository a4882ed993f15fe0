"""Composition of cards, avatars, nameplates and labels into an indexed-color image, and its PNG encoding."""

import io
from collections.abc import Collection, Sequence
from functools import lru_cache
from typing import Literal

from PIL import Image

from bot.ui.images import palette, sprites
from bot.ui.images.avatars import AVATAR_SIZE, AvatarImages, create_initials_avatar, dim_palette
from bot.ui.images.fonts import MAX_NAME_WIDTH, render_text_line, shorten_names
from bot.ui.images.palette import Color
from game import Card
from game.table.game_format import SeatStatus
from game.text import Text, join_with_dots
from game.views.models import HandView, SeatView, StandingRow

WIDTH = 900
NAMEPLATE_WIDTH = MAX_NAME_WIDTH + 16  # the minimum
NAMEPLATE_HEIGHT = 80
LABEL_HEIGHT = sprites.CHIP_STACK_HEIGHT
CARD_GAP = 4
_PNG_COMPRESS_LEVEL = 2  # level 1 saves a sixth of the time, but makes a table a third larger

type Align = Literal["left", "center", "right"]


def is_out_of_round(seat: SeatView) -> bool:
    """Return whether `seat` has folded, or has no hand and a status that explains why."""
    return seat.status is SeatStatus.FOLDED or not (seat.hands or seat.status in (SeatStatus.NONE, SeatStatus.HOST))


def capitalize_text(text: Text) -> str:
    string = str(text)
    return string[:1].upper() + string[1:]


def abbreviate_amount(amount: int, max_digits: int) -> Text:
    """Format `amount`, rounded down to a form like `12.3M` if it has more than `max_digits` digits."""
    if amount < 10**max_digits:
        return join_with_dots(amount)
    if amount < 10**9:
        return Text("{n}M", n=f"{amount // 10**5 / 10:g}")
    return Text("{n}B", n=f"{amount // 10**8 / 10:g}")


def encode_indexed_png(image: Image.Image, palette_bytes: bytes) -> bytes:
    """Encode `image`, whose pixels are indexes into `palette_bytes`. Converts `image` to mode P in place."""
    image.putpalette(palette_bytes)
    file = io.BytesIO()
    image.save(file, "PNG", compress_level=_PNG_COMPRESS_LEVEL)
    return file.getvalue()


class Canvas:
    """An image of palette indexes. In the drawing methods, `x` is an element's center and `y` its top edge."""

    def __init__(
        self,
        background: Image.Image,
        players: Sequence[SeatView | StandingRow] = (),
        avatars: AvatarImages | None = None,
        highlighted_cards: Collection[Card] = (),
    ) -> None:
        self.image = background.copy()  # `background` may be cached
        self.palette_bytes = palette.RGB_BYTES  # each avatar's colors are appended
        self.names = shorten_names(players)
        self._avatars, self._highlighted = avatars or {}, frozenset(highlighted_cards)
        self._palette_offsets: dict[int, int] = {}  # by player id, as a player may have several hands

    def encode_png(self) -> bytes:
        return encode_indexed_png(self.image, self.palette_bytes)

    def place_sprite(self, sprite: sprites.Sprite, x: int, y: int) -> None:
        """Paste a sprite that must not overlap another. Overlays, such as text, are pasted directly instead."""
        self.image.paste(sprite.indexes, (x - sprite.indexes.width // 2, y), sprite.mask)

    def draw_text(self, text: str, size: int, background: Color, foreground: Color, x: int, y: int, width: int) -> None:
        rendered = render_text_line(text, size, background, foreground, width)
        self.image.paste(rendered, (x - rendered.width // 2, y))

    def draw_cards(
        self, hand: HandView, x: int, y: int, width: int, *, slot_count: int = 0, is_dimmed: bool = False
    ) -> None:
        """Draw a row of the face-up cards, then the hidden cards, then empty slots up to `slot_count`."""
        undimmed = hand.used_cards or self._highlighted or hand.cards
        row = [
            sprites.draw_card_face(
                card,
                width,
                is_highlighted=card in self._highlighted and card in undimmed,
                is_dimmed=is_dimmed or card not in undimmed,
            )
            for card in hand.cards
        ]
        row += [sprites.draw_card_back(width)] * hand.hidden_count
        if len(row) < slot_count:
            height = sprites.get_card_height(width)
            empty_slot = sprites.draw_rounded_rectangle(width, height, width // 8, palette.FELT_SHADE, palette.FELT)
            row += [empty_slot] * (slot_count - len(row))
        step = width + CARD_GAP
        for index, sprite in enumerate(row):
            self.place_sprite(sprite, x + index * step - (len(row) - 1) * step // 2, y)

    def draw_avatar(
        self, player_id: int, x: int, y: int, size: int, ring_color: Color, *, is_dimmed: bool = False
    ) -> None:
        self.place_sprite(self._get_avatar_sprite(player_id, size, ring_color, is_dimmed=is_dimmed), x, y)

    def draw_seat_avatar(self, seat: SeatView, hand: HandView | None, x: int, y: int, size: int) -> None:
        ring_color = _get_nameplate_colors(seat, hand)[0]
        self.draw_avatar(seat.player_id, x, y, size, ring_color, is_dimmed=is_out_of_round(seat))

    def draw_nameplate(self, seat: SeatView, hand: HandView | None, x: int, y: int, width: int, caption: Text) -> None:
        """Draw the player's name above `caption`, with the dealer button in the corner."""
        background = _get_nameplate_colors(seat, hand)[0]
        self.place_sprite(sprites.draw_rounded_rectangle(width, NAMEPLATE_HEIGHT, 18, background), x, y)
        self._draw_nameplate_text(seat, hand, x, y, width, caption)

    def draw_nameplate_with_avatar(self, seat: SeatView, hand: HandView | None, x: int, y: int, caption: Text) -> None:
        background = _get_nameplate_colors(seat, hand)[0]
        self.place_sprite(sprites.draw_rounded_rectangle(NAMEPLATE_WIDTH + 62, NAMEPLATE_HEIGHT, 18, background), x, y)
        avatar = self._get_avatar_sprite(seat.player_id, 64, palette.BACKGROUND, is_dimmed=is_out_of_round(seat))
        self.image.paste(avatar.indexes, (x - NAMEPLATE_WIDTH // 2 - 26, y + 8), avatar.mask)
        self._draw_nameplate_text(seat, hand, x + 31, y, NAMEPLATE_WIDTH, caption)

    def draw_label(
        self,
        text: Text,
        x: int,
        y: int,
        foreground: Color,
        *,
        chip_stack: sprites.Sprite | None = None,
        align: Align = "center",
        max_width: int = NAMEPLATE_WIDTH,
    ) -> None:
        """Draw `text` on the felt, at most `max_width` wide including `chip_stack`."""
        stack_width = chip_stack.indexes.width + 2 if chip_stack else 0
        max_label_width = (max_width - stack_width) // 8 * 8  # multiples of 8, to cache few sprites
        rendered = render_text_line(capitalize_text(text), 34, palette.FELT_SHADE, foreground, max_label_width - 16)
        label_width = min((rendered.width + 35) // 8 * 8, max_label_width)
        left = x - {"left": 0, "center": (label_width + stack_width) // 2, "right": label_width + stack_width}[align]
        if chip_stack:
            self.place_sprite(chip_stack, left + chip_stack.indexes.width // 2, y)
        center_x = left + stack_width + label_width // 2
        rectangle = sprites.draw_rounded_rectangle(label_width, 44, 16, palette.FELT_SHADE, palette.FELT)
        self.place_sprite(rectangle, center_x, y + 2)
        self.image.paste(rendered, (center_x - rendered.width // 2, y + 5))

    def _get_avatar_sprite(self, player_id: int, size: int, ring_color: Color, *, is_dimmed: bool) -> sprites.Sprite:
        """Return the player's framed avatar, appending its colors to the palette on first use."""
        avatar = self._avatars.get(player_id) or create_initials_avatar(self.names[player_id], player_id)
        if player_id not in self._palette_offsets:
            self._palette_offsets[player_id] = len(self.palette_bytes) // 3
            self.palette_bytes += dim_palette(avatar.palette_bytes) if is_dimmed else avatar.palette_bytes
        return _draw_framed_avatar(avatar.indexes, self._palette_offsets[player_id], size, ring_color)

    def _draw_nameplate_text(
        self, seat: SeatView, hand: HandView | None, x: int, y: int, width: int, caption: Text
    ) -> None:
        background, name_color, caption_color = _get_nameplate_colors(seat, hand)
        name_y = y + (3 if caption else 20)
        self.draw_text(self.names[seat.player_id], 34, background, name_color, x, name_y, width - 16)
        caption_width = width - 20
        if seat.has_button:
            button = sprites.draw_dealer_button(background)
            self.image.paste(button.indexes, (x + width // 2 - 42, y + 40), button.mask)
            caption_width -= 34
        if caption:
            rendered = render_text_line(capitalize_text(caption), 32, background, caption_color, caption_width)
            max_left = x - width // 2 + 10 + caption_width - rendered.width
            self.image.paste(rendered, (min(x - rendered.width // 2, max_left), y + 40))


@lru_cache(maxsize=1024)
def _draw_framed_avatar(indexes: bytes, palette_offset: int, size: int, ring_color: Color) -> sprites.Sprite:
    frame, inner_mask = sprites.draw_avatar_frame(size, ring_color)
    shifted_indexes = indexes.translate(bytes(range(palette_offset, 256)).ljust(256))
    avatar = Image.frombytes("L", (AVATAR_SIZE, AVATAR_SIZE), shifted_indexes)
    framed, margin = frame.indexes.copy(), (size - inner_mask.width) // 2
    framed.paste(avatar.resize(inner_mask.size, Image.Resampling.NEAREST), (margin, margin), inner_mask)
    return sprites.Sprite(framed, frame.mask)


def _get_nameplate_colors(seat: SeatView, hand: HandView | None) -> tuple[Color, Color, Color]:
    """Return the plate, name and caption colors. The plate is white to act, gold for a winner and dark when out."""
    if is_out_of_round(seat):
        return palette.DIM_NAMEPLATE, palette.MUTED, palette.MUTED
    if hand and (hand.is_winner or hand.is_acting):
        return palette.GOLD if hand.is_winner else palette.WHITE, palette.BACKGROUND, palette.BACKGROUND
    return palette.NAMEPLATE, palette.WHITE, palette.ROSE if seat.status is SeatStatus.ALL_IN else palette.GOLD
