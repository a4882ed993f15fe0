"""The card emojis' images, and their substitution in text."""

import io

import discord
import pytest
from PIL import Image

from bot.ui.card_emojis import (
    CARDS_BY_EMOJI_NAME,
    set_emoji_ids,
    substitute_in_content,
    substitute_in_embeds,
    substitute_in_layout,
)
from bot.ui.images import palette
from bot.ui.images.emojis import render_emoji_png
from bot.ui.markdown import MAX_NAME_LENGTH, escape_markdown, sanitize_name
from bot.ui.payload import FilePayload, build_image, build_text_display
from game import Card

EMOJI_ID = 10**18
ACE, TEN = f"<:card_As:{EMOJI_ID}>", f"<:card_Td:{EMOJI_ID}>"


@pytest.fixture(autouse=True)
def emoji_ids():
    set_emoji_ids(dict.fromkeys(CARDS_BY_EMOJI_NAME, EMOJI_ID))


@pytest.mark.parametrize("code", ["Ah", "Td", "Qs", "2c"])
def test_emoji_fills_its_square_and_has_its_suit_color(code):
    card = Card.parse(code)
    image = Image.open(io.BytesIO(render_emoji_png(card)))
    assert image.size == (128, 128)
    assert image.getbbox() == (0, 0, 128, 128)
    assert image.getpixel((94, 94)) == (*palette.SUIT_COLORS[card.suit.value], 255)


def test_cards_become_emojis():
    assert substitute_in_content(escape_markdown("Board: A♠ 10♦ · Pot 20")) == f"Board: {ACE} {TEN} · Pot 20"


def test_cards_are_text_while_one_emoji_is_missing():
    set_emoji_ids(dict.fromkeys(CARDS_BY_EMOJI_NAME.keys() - {"card_2c"}, EMOJI_ID))
    assert substitute_in_content("`A♠`") == "`A♠`"


@pytest.mark.parametrize("text", ["```\n`A♠`\n```", "`blinds` A♠ `timer`", "`A♠ wins`", "\\`A♠\\`"])
def test_code_blocks_and_other_code_spans_are_unchanged(text):
    assert substitute_in_content(f"{text} `A♠`") == f"{text} {ACE}"


@pytest.mark.parametrize(
    "name", ["A♠", "A♠ 10♦", "`A♠`", "A♠\ufe0f", "A\u200b♠", "A🏆♠", "x" * (MAX_NAME_LENGTH - 3) + " A♠", "```", "\\"]
)
def test_a_name_stays_text_beside_a_card(name):
    sanitized_name = sanitize_name(name)
    text = substitute_in_content(escape_markdown(f"{sanitized_name} shows 10♦"))
    assert text == f"{escape_markdown(sanitized_name)} shows {TEN}"
    assert text.count("<:card_") == 1
    assert len(sanitized_name) <= MAX_NAME_LENGTH
    assert sanitize_name(sanitized_name) == sanitized_name


def test_content_keeps_text_only_if_emojis_exceed_its_limit():
    padding = "x" * (2_000 - len(ACE))
    assert substitute_in_content(f"{padding}`A♠`") == padding + ACE
    assert substitute_in_content(f"x{padding}`A♠`") == f"x{padding}`A♠`"


def test_embed_is_copied_and_each_field_has_its_own_limit():
    long_value = "`A♠`".ljust(1_020, "x")
    embed = (
        discord.Embed(description="`A♠`").add_field(name="Flop", value="`10♦`").add_field(name="Log", value=long_value)
    )
    [result] = substitute_in_embeds([embed])
    assert result.description == ACE
    assert [field.value for field in result.fields] == [TEN, long_value]
    assert embed.fields[0].value == "`10♦`"


def test_embeds_share_one_limit():
    embeds = [discord.Embed(description="`A♠`".ljust(2_980, "x"))] * 2
    assert [ACE in embed.description for embed in substitute_in_embeds(embeds)] == [True, False]


def test_layout_has_emojis_only_in_text_displays():
    image = build_image(FilePayload("table.png", b"", "`A♠`"))
    row = {"type": 1, "components": [{"type": 2, "label": "`A♠`"}]}
    container = {"type": 17, "components": [build_text_display("`A♠`"), image, row]}
    assert substitute_in_layout([container]) == [{"type": 17, "components": [build_text_display(ACE), image, row]}]
    assert container["components"][0]["content"] == "`A♠`"


def test_text_displays_share_one_limit():
    text_display = build_text_display("`A♠`".ljust(1_980, "x"))
    first, container = substitute_in_layout([text_display, {"type": 17, "components": [text_display]}])
    assert ACE in first["content"]
    assert container["components"] == [text_display]
