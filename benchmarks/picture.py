"""Times rendering nine seats with avatars, against Pillow only saving the same pixels as an RGB PNG."""

import io
import random

from PIL import Image, ImageFilter

from benchmarks.measure import format_speedup, format_target, measure_medians, print_result
from bot.ui.images import render_table_png
from bot.ui.images.avatars import decode_avatar
from game import deck
from game.views.poker import add_equities
from tests.support.games import choose_random_move, create_table

rng = deck.SYSTEM_RNG = random.Random(1)
views = []
while len(views) < 150:
    game = create_table("holdem", 9, stacks=[rng.randint(300, 3_000) for _ in range(9)])
    game.deal()
    while game.round:
        if game.actor:
            game.act(game.actor.id, *(choose_random_move(game, rng) if rng.random() < 0.25 else ("call", 0)))
        else:
            game.advance()
        views.append(add_equities(game.get_public_view()))

avatars = {}
for member_id in range(1, 10):  # blurred noise, which has about the detail of a photograph
    noise = Image.frombytes("RGB", (128, 128), rng.randbytes(3 * 128**2)).filter(ImageFilter.GaussianBlur(4))
    noise.save(file := io.BytesIO(), "PNG")
    avatars[member_id] = decode_avatar(file.getvalue())

files = []
[cold_seconds] = measure_medians(
    lambda: files.extend(render_table_png(view, avatars) for view in views), repeat_count=1
)
pictures = [Image.open(io.BytesIO(file)).convert("RGB") for file in files]
our_seconds, pillow_seconds = measure_medians(
    lambda: [render_table_png(view, avatars) for view in views],
    lambda: [picture.save(io.BytesIO(), "PNG") for picture in pictures],
    repeat_count=3,
)
ms_per_view, max_size = 1e3 / len(views), max(map(len, files))
print_result(
    "ours, drawn and encoded",
    f"{our_seconds * ms_per_view:.1f} ms",
    f"{cold_seconds * ms_per_view:.1f} ms from empty caches",
)
print_result(
    "Pillow, only saved", f"{pillow_seconds * ms_per_view:.1f} ms", format_speedup(our_seconds, pillow_seconds, 3)
)
print_result(
    f"largest of {len(views)} pictures", f"{max_size / 1e3:.1f} kB", format_target(max_size < 70_000, "under 70 kB")
)
