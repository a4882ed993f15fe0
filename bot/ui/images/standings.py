"""Images of results: the standings, and a chart of one player's net chips over time."""

from collections.abc import Sequence
from datetime import UTC, datetime

from babel.dates import format_datetime
from PIL import Image, ImageDraw

from bot.ui.images import palette, sprites
from bot.ui.images.avatars import AvatarImages
from bot.ui.images.canvas import WIDTH, Canvas, capitalize_text
from bot.ui.images.fonts import MIN_FONT_SIZE, load_font
from game.text import Text, format_ordinal, format_signed, get_locale
from game.views.models import StandingRow

MAX_STANDINGS_ROWS = palette.MAX_AVATARS
_PODIUM_BOTTOM, _STEP_WIDTH, _AVATAR_SIZE, _ROW_HEIGHT = 560, 264, 132, 84
# The height and color of each rank's step.
_PODIUM_STEPS = frozendict({1: (260, palette.GOLD), 2: (216, palette.SILVER), 3: (184, palette.BRONZE)})
_CHART_HEIGHT = 440
_SCALE = 2  # the chart's supersampling factor, for a smooth line


def draw_standings(title: Text, rows: Sequence[StandingRow], avatars: AvatarImages) -> Canvas:
    """Draw the first three `rows` on a podium and the rest as a list, up to `MAX_STANDINGS_ROWS` in all."""
    podium_rows, list_rows = rows[:3], rows[3:MAX_STANDINGS_ROWS]
    table = sprites.draw_empty_table(WIDTH, _PODIUM_BOTTOM + 44, 70)
    height = table.height + _ROW_HEIGHT * len(list_rows) + 8 * bool(list_rows)
    background = Image.new("L", (WIDTH, height), table.getpixel((0, 0)))
    background.paste(table)
    canvas = Canvas(background, rows[:MAX_STANDINGS_ROWS], avatars)
    canvas.draw_label(title, WIDTH // 2, 44, palette.WHITE, max_width=760)
    columns = {1: (0,), 2: (1, -1), 3: (0, -2, 2)}[len(podium_rows)]
    for row, column in zip(podium_rows, columns, strict=True):
        _draw_podium_step(canvas, row, WIDTH // 2 + column * (_STEP_WIDTH + 8) // 2)
    for index, row in enumerate(list_rows):
        _draw_list_row(canvas, row, table.height + 4 + index * _ROW_HEIGHT)
    return canvas


def _draw_podium_step(canvas: Canvas, row: StandingRow, x: int) -> None:
    height, color = _PODIUM_STEPS[min(row.rank, 3)]
    top, text_width = _PODIUM_BOTTOM - height, _STEP_WIDTH - 24
    if row.rank == 1:
        canvas.place_sprite(sprites.draw_crown(), x, top - _AVATAR_SIZE - 64)
    canvas.draw_avatar(row.player_id, x, top - _AVATAR_SIZE - 6, _AVATAR_SIZE, color)
    canvas.place_sprite(sprites.draw_rounded_rectangle(_STEP_WIDTH, height, 20, color), x, top)
    y = top + (height - (168 if row.amount_text else 120)) // 2
    canvas.draw_text(str(format_ordinal(row.rank)), 68, color, palette.BACKGROUND, x, y, text_width)
    canvas.draw_text(canvas.names[row.player_id], 42, color, palette.BACKGROUND, x, y + 72, text_width)
    if row.amount_text:
        canvas.draw_text(capitalize_text(row.amount_text), 38, color, palette.BACKGROUND, x, y + 120, text_width)


def _draw_list_row(canvas: Canvas, row: StandingRow, y: int) -> None:
    canvas.draw_avatar(row.player_id, 50, y + 2, 72, palette.NAMEPLATE)
    canvas.place_sprite(sprites.draw_rounded_rectangle(796, _ROW_HEIGHT - 8, 18, palette.NAMEPLATE), 492, y)
    canvas.draw_text(str(format_ordinal(row.rank)), 36, palette.NAMEPLATE, palette.MUTED, 156, y + 17, 100)
    canvas.draw_text(canvas.names[row.player_id], 38, palette.NAMEPLATE, palette.WHITE, WIDTH // 2, y + 16, 340)
    if row.amount_text:
        canvas.draw_text(capitalize_text(row.amount_text), 36, palette.NAMEPLATE, palette.GOLD, 756, y + 17, 240)


def draw_net_chart(curve: Sequence[tuple[float, int]]) -> Image.Image:
    """Plot the (timestamp, net) points of `curve` at equal spacing, so that inactive periods leave no gap."""
    image = Image.new("RGB", (WIDTH * _SCALE, _CHART_HEIGHT * _SCALE), palette.NAMEPLATE)
    draw, font = ImageDraw.Draw(image), load_font(MIN_FONT_SIZE * _SCALE)
    nets = [net for _, net in curve]
    low, high = min(nets), max(nets)
    left = 44 * _SCALE + max(font.getlength(str(format_signed(net))) for net in (low, high))
    right, top, bottom = ((WIDTH - 36) * _SCALE, 88 * _SCALE, (_CHART_HEIGHT - 76) * _SCALE)

    def get_y(net: int) -> float:
        return bottom - (bottom - top) * (net - low) / (high - low or 1)

    draw.text((24 * _SCALE, 20 * _SCALE), str(Text("Net chips")), palette.WHITE, font)
    latest = str(Text("now {net}", net=format_signed(nets[-1])))
    draw.text((right, 20 * _SCALE), latest, palette.GOLD, font, anchor="ra")
    has_zero_line = top + 36 * _SCALE < get_y(0) < bottom - 36 * _SCALE
    for net in (low, high, 0) if has_zero_line else (low, high):
        y, label = get_y(net), str(format_signed(net)) if net else "0"
        draw.line((left, y, right, y), palette.MUTED if net == 0 else (72, 78, 92), 2 * _SCALE)
        draw.text((left - 16 * _SCALE, y), label, palette.MUTED, font, anchor="rm")

    first, last = (datetime.fromtimestamp(curve[end][0], UTC) for end in (0, -1))
    date_format = "d MMM, HH:mm 'UTC'" if (last - first).days < 2 else "d MMM y"
    for timestamp, x, anchor in ((first, left, "ld"), (last, right, "rd")):
        label = format_datetime(timestamp, date_format, locale=get_locale().code)
        draw.text((x, (_CHART_HEIGHT - 16) * _SCALE), label, palette.MUTED, font, anchor=anchor)

    points = [(left + (right - left) * step / (len(nets) - 1), get_y(net)) for step, net in enumerate(nets)]
    draw.line(points, palette.GOLD, 5 * _SCALE, joint="curve")
    draw.circle(points[-1], 9 * _SCALE, palette.GOLD)
    return palette.quantize_image(image.reduce(_SCALE))
