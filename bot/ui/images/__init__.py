"""PNG images, rendered from views alone. A table renders so quickly that a worker thread would only add latency."""

from collections.abc import Callable, Sequence

from bot.ui.images import blackjack, palette, poker, rankings, sprites, standings
from bot.ui.images.avatars import AvatarImages
from bot.ui.images.canvas import CARD_GAP, WIDTH, Canvas, encode_indexed_png
from game import Card
from game.modes import Layout
from game.text import Text
from game.views.models import HandView, StandingRow, TableView

_RENDERERS_BY_LAYOUT: dict[Layout, Callable[[TableView, AvatarImages], Canvas]] = {
    "poker": poker.draw_poker_table,
    "rows": poker.draw_player_rows,
    "blackjack": blackjack.draw_blackjack_table,
}


def render_table_png(view: TableView, avatars: AvatarImages | None = None) -> bytes:
    return _RENDERERS_BY_LAYOUT[view.layout](view, avatars or {}).encode_png()


def render_standings_png(title: Text, rows: Sequence[StandingRow], avatars: AvatarImages) -> bytes:
    """Render the first `MAX_STANDINGS_ROWS` of `rows`, which must not be empty."""
    return standings.draw_standings(title, rows, avatars).encode_png()


def render_rankings_png(examples: Sequence[rankings.RankingExample]) -> bytes:
    return rankings.draw_rankings(examples).encode_png()


def render_cards_png(cards: tuple[Card, ...]) -> bytes:
    """Render a player's hole cards at a large size."""
    card_width = min(150, (WIDTH - 90) // len(cards) - CARD_GAP)
    width = max(540, len(cards) * (card_width + CARD_GAP) + 90)
    canvas = Canvas(sprites.draw_empty_table(width, sprites.get_card_height(card_width) + 96, 56))
    canvas.draw_cards(HandView(cards), width // 2, 48, card_width)
    return canvas.encode_png()


def render_chart_png(curve: Sequence[tuple[float, int]]) -> bytes:
    return encode_indexed_png(standings.draw_net_chart(curve), palette.RGB_BYTES)
