import io
import itertools
import random
from dataclasses import replace

import pytest
from PIL import Image

from bot.ui.help import HAND_RANKING_EXAMPLES
from bot.ui.images import (
    palette,
    poker,
    render_chart_png,
    render_standings_png,
    render_table_png,
    sprites,
)
from bot.ui.images.avatars import decode_avatar
from bot.ui.images.canvas import Canvas, abbreviate_amount
from bot.ui.images.fonts import MAX_NAME_WIDTH, MIN_FONT_SIZE, measure_text_width, shorten_names
from bot.ui.markdown import escape_markdown
from bot.ui.table import build_table_message
from bot.ui.table_view import build_table_view
from game import Player, best_hand
from game.card import parse_cards
from game.modes import MODES
from game.ranking.strength import get_hand_category
from game.table.game_format import SeatStatus
from game.text import Text, format_signed
from game.views.models import HandView, SeatView, StandingRow, TableView
from game.views.snapshot import build_snapshot_view
from tests.support.components import iterate_components, list_buttons, list_texts
from tests.support.games import choose_random_move, create_table, play_moves

CARDS = tuple(parse_cards("Th Qs 9d Ac 2c 3c 4c 5c 6c 7c 8c Kc"))
LONG_TEXT = Text("Three of a kind, and then some more words than fit")


def create_noise_avatar(seed):
    """Create an avatar of random noise, the worst case for compression."""
    file = io.BytesIO()
    Image.frombytes("RGB", (128, 128), random.Random(seed).randbytes(3 * 128**2)).save(file, "PNG")
    return decode_avatar(file.getvalue())


AVATARS = {member_id: create_noise_avatar(member_id) for member_id in range(1, 10)}


@pytest.fixture
def boxes(monkeypatch):
    """The bounding box of each sprite that `Canvas.place_sprite` places."""
    recorded_boxes, place_sprite = [], Canvas.place_sprite

    def record_box(canvas, sprite, x, y):
        width, height = sprite.indexes.size
        recorded_boxes.append((x - width // 2, y, x - width // 2 + width, y + height))
        place_sprite(canvas, sprite, x, y)

    monkeypatch.setattr(Canvas, "place_sprite", record_box)
    return recorded_boxes


def assert_no_overlap(boxes, file):
    width, height = Image.open(io.BytesIO(file)).size
    assert boxes
    assert [b for b in boxes if b[0] < 0 or b[1] < 0 or b[2] > width or b[3] > height] == []
    pairs = itertools.combinations(boxes, 2)
    assert [(a, b) for a, b in pairs if a[0] < b[2] and b[0] < a[2] and a[1] < b[3] and b[1] < a[3]] == []
    boxes.clear()


@pytest.mark.parametrize(
    ("layout", "max_seats", "hand_sizes"), [("poker", 9, (2, 3, 4)), ("rows", 7, (7,)), ("blackjack", 7, (2, 5, 12))]
)
def test_table_sprites_do_not_overlap(boxes, layout, max_seats, hand_sizes):
    for count, size in itertools.product(range(1, max_seats + 1), hand_sizes):
        hand = HandView(CARDS[:size], label=LONG_TEXT, net=-(10**12))
        seat_variants = [
            {"hands": (hand,)},
            {"hands": (hand,), "status": SeatStatus.FOLDED},
            {"hands": (replace(hand, net=None, bet=999_999),) * (2 if layout == "blackjack" else 1)},
            {"hands": (HandView(hidden_count=size, bet=10**12),)},
            {"status": SeatStatus.OUT_OF_CHIPS},
        ]
        for seat_fields, banner in zip(seat_variants, itertools.cycle((LONG_TEXT, Text("")))):
            seats = tuple(SeatView(n, "W" * 32, chips=10**12, has_button=True, **seat_fields) for n in range(count))
            board = HandView(CARDS if layout == "blackjack" else CARDS[:5], label=LONG_TEXT)
            assert_no_overlap(
                boxes, render_table_png(TableView(LONG_TEXT, seats, layout, board, pot=10**12, banner=banner))
            )


@pytest.mark.parametrize("count", [2, 6, 7, 9])
def test_second_board_is_drawn_without_overlap(boxes, count):
    seats = tuple(SeatView(n, "W" * 32, (HandView(CARDS[:4], label=LONG_TEXT),)) for n in range(count))
    single_board_view = TableView(LONG_TEXT, seats, board=HandView(CARDS[:5], label=LONG_TEXT), banner=LONG_TEXT)
    render_table_png(single_board_view)
    single_board_count = len(boxes)
    boxes.clear()
    file = render_table_png(replace(single_board_view, second_board=HandView(CARDS[5:10], label=LONG_TEXT)))
    assert len(boxes) == single_board_count + 6  # five cards and a label
    assert_no_overlap(boxes, file)


@pytest.mark.parametrize("count", [1, 2, 3, 4, 9, 200])
def test_standings_do_not_overlap_for_any_row_count_or_ties(boxes, count):
    for ranks in (range(1, count + 1), [1] * count):
        rows = [StandingRow(rank, n, "W" * 32, format_signed(10**12)) for n, rank in enumerate(ranks, 1)]
        assert_no_overlap(boxes, render_standings_png(LONG_TEXT, rows, AVATARS))


def test_closed_table_has_standings_image():
    game = create_table("holdem", 3)
    game.deal()
    play_moves(game, "fold, fold")
    game.request_close()
    view = build_table_view(game)
    assert [(p.rank, p.name, str(p.amount_text)) for p in view.standings] == [
        (1, "Cy", "+5"),
        (2, "Ann", "±0"),
        (3, "Bo", "−5"),
    ]
    [image] = build_table_message(1, view).files
    assert "1st Cy +5. 2nd Ann ±0. 3rd Bo −5" in image.alt_text


def test_finished_tournament_has_ranked_standings():
    game = create_table("tournament", 2)
    game.deal()
    game.request_close()
    while game.round:
        play_moves(game, "fold")
    view = build_table_view(game)
    assert [row.rank for row in view.standings] == [1, 2]
    assert all(
        f"{row.name}, {row.amount_text}" in str(line)
        for row, line in zip(view.standings, view.detail_lines, strict=False)
    )


def test_palette_preserves_colors_of_nine_avatars():
    avatars = {}
    for member_id in range(1, 10):
        file = io.BytesIO()
        Image.new("RGB", (128, 128), (member_id, 255, 254)).save(file, "PNG")
        avatars[member_id] = decode_avatar(file.getvalue())
    file = render_table_png(create_table("holdem", 9).get_public_view(), avatars)
    image = Image.open(io.BytesIO(file)).convert("RGB")
    assert {(member_id, 255, 254) for member_id in avatars} <= {color for _, color in image.getcolors()}
    assert len(palette.RGB_BYTES) // 3 + palette.MAX_AVATARS * palette.COLORS_PER_AVATAR <= 256
    assert max(mode.max_seats for mode in MODES.values()) <= palette.MAX_AVATARS


def test_chip_stack_grows_with_bet_in_big_blinds():
    pixel_counts = [sprites.draw_chip_stack(bet, 10).mask.histogram()[255] for bet in (5, 10, 30, 60, 120, 250, 500)]
    assert pixel_counts == sorted(set(pixel_counts))
    assert sprites.draw_chip_stack(3_000, 1_000) == sprites.draw_chip_stack(30, 10)


def test_long_amount_is_abbreviated_and_rounded_down():
    amounts = (999_999, 1_000_000, 12_399_999, 999_999_999, 10**12)
    assert [str(abbreviate_amount(n, max_digits=6)) for n in amounts] == ["999,999", "1M", "12.3M", "999.9M", "1000B"]


def test_escape_markdown_wraps_cards_in_code_to_prevent_emoji():
    assert escape_markdown("Table: A♠ 10♥ · Pot 20") == "Table: `A♠ 10♥` · Pot 20"
    assert escape_markdown("`K♣ *x*") == r"\``K♣` \*x\*"
    assert escape_markdown("ANNA♥") == "ANNA♥"


def test_ranking_examples_cover_each_category_best_first():
    categories = [get_hand_category(best_hand(example.cards).strength) for example in HAND_RANKING_EXAMPLES]
    assert categories == sorted(set(categories), reverse=True)
    assert len(categories) == 9


@pytest.mark.parametrize("mode", MODES)
def test_table_message_fits_discord_limits_from_lobby_to_result(rng, mode):
    for size in range(MODES[mode].min_seats, MODES[mode].max_seats + 1):
        game = create_table(mode, 0)
        for member_id in range(1, size + 1):
            game.join(Player("_" * 31 + str(member_id), id=member_id))
        views = [build_table_view(game)]
        game.deal()
        views.append(build_table_view(game))
        while game.round:
            game.act(game.actor.id, *choose_random_move(game, rng)) if game.actor else game.advance()
        for view in (*views, build_snapshot_view(game.last_result)):
            message = build_table_message(2**63 - 1, view, AVATARS)
            [image] = message.files
            assert Image.open(io.BytesIO(image.data)).width == 900
            assert len(image.data) < 85_000  # with nine avatars of pure noise
            assert all(f"_{member_id}: " in image.alt_text[:1_024] for member_id in range(1, size + 1))
            fallback_text = "".join(list_texts(message.layout_without_files))
            assert all(f"{member_id}**" in fallback_text for member_id in range(1, size + 1))
            for layout in (message.layout, message.layout_without_files):
                assert sum(map(len, list_texts(layout, include_alt_text=False))) <= 4_000
                assert len(list(iterate_components(layout))) <= 40
                ids = [button["custom_id"] for button in list_buttons(layout)]
                assert len(set(ids)) == len(ids) == len(view.buttons)


def test_image_changes_with_each_view_field(rng):
    game = create_table("holdem", 3)
    game.deal()
    view = build_table_view(game)
    first, *others = view.seats
    changes = [{"name": "Zed"}, {"chips": 7}, {"has_button": False}, {"hands": ()}]
    variants = [view, replace(view, pot=99), *(replace(view, seats=(replace(first, **c), *others)) for c in changes)]
    assert len({render_table_png(variant) for variant in variants}) == len(variants)


def test_suits_have_distinct_palette_entries():
    assert len({palette.find_nearest_index(color) for color in palette.SUIT_COLORS}) == 4


@pytest.mark.parametrize(
    ("players", "expected_names"),
    [
        ([("Zoë Ćwik", "z"), ("Gus 🎲", "g"), ("𝓕𝓪𝓷", "f")], ["Zoë Ćwik", "Gus", "Fan"]),
        ([("たけし", "user11"), ("🎲", "")], ["user11", "Player 2"]),
        ([("Maria Eduarda Albuquerque", ""), ("Maria Eduarda Alves", "")], ["Maria Albuqu…", "Maria Alves"]),
        ([("Sam 🎲", "sam1"), ("Sam 🃏", "sam2")], ["sam1", "sam2"]),
        ([("Sam 🎲", ""), ("Sam 🃏", ""), ("Sam 2", "")], ["Sam 1", "Sam 2", "Sam 2 3"]),
        ([("W" * 30 + "1", ""), ("W" * 30 + "2", "")], ["WWW…WWW1", "WWW…WWW2"]),
    ],
)
def test_shortened_names_are_unique_and_appear_in_message_text(players, expected_names):
    seats = tuple(SeatView(n, name, username=username) for n, (name, username) in enumerate(players))
    assert list(shorten_names(seats).values()) == expected_names
    assert all(measure_text_width(name, MIN_FONT_SIZE) <= MAX_NAME_WIDTH for name in expected_names)
    rows = tuple(StandingRow(1, seat.player_id, seat.name, username=seat.username) for seat in seats)
    table_text = "".join(list_texts(build_table_message(1, TableView(LONG_TEXT, seats)).layout))
    standings = build_table_message(1, TableView(LONG_TEXT, standings=rows, round_number=-1))
    standings_text = "".join(list_texts(standings.layout))
    for seat, name in zip(seats, expected_names, strict=True):
        assert name in seat.name or name[:3] == seat.name[:3] or f"{seat.name} is {name}." in table_text
        assert name in seat.name or f"{seat.name} is {name}." in standings_text


@pytest.mark.parametrize("nets", [[0, 5], [0, -(10**12), 10**12, 3]])
def test_chart_has_fixed_size_for_two_points_and_extreme_values(nets):
    file = render_chart_png([(1e9 + step, net) for step, net in enumerate(nets)])
    assert Image.open(io.BytesIO(file)).size == (900, 440)


def test_png_round_trip_preserves_pixels_and_palette():
    canvas = poker.draw_poker_table(create_table("holdem", 9).get_public_view(), AVATARS)
    expected = canvas.image.copy()
    Image.open(io.BytesIO(canvas.encode_png())).verify()
    decoded = Image.open(io.BytesIO(canvas.encode_png()))
    assert decoded.size == expected.size
    assert decoded.tobytes() == expected.tobytes()
    assert bytes(decoded.getpalette()) == canvas.palette_bytes
