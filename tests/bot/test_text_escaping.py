"""Escaping and truncation of member-supplied text."""

import re

import pytest

from bot.ui.markdown import escape_markdown, sanitize_name, truncate_lines
from tests.support.components import list_texts


async def test_display_names_are_escaped_and_mention_nobody(harness):
    names = [
        "@everyone",
        "**b** ||s|| `c`",
        "[x](https://a.example)",
        f"<@{harness.ann.id}>",
        "🏆 :trophy:",
        "\u202eevil",
        "# فاطمة",
    ]
    members = [harness.create_member(name) for name in names]
    await harness.start_game(*members)
    await harness.advance_time(6)
    markdown = "\n".join(list_texts(harness.get_table_message().components, include_alt_text=False))
    text = re.sub(r"`[\w♣♠♦♥ ]+[♣♠♦♥]`", "", markdown)  # strips cards
    assert text.count("🏆") == 1
    assert not re.search(r"@everyone|<@\d|https://|(?<!\\)(\|\||`|\[|:trophy:)|\u202e", text)
    assert "\u2068# فاطمة\u2069" in text
    payloads = [
        request.json.get("data", request.json)
        for request in harness.requests
        if request.method != "DELETE" and ("/messages" in request.path or "callback" in request.path)
    ]
    assert {str(message["allowed_mentions"]) for message in payloads} == {"{'parse': []}"}


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("No-limit hold'em · 5/10: all-in | +5", "No-limit hold'em · 5/10: all-in | +5"),
        ("# big\n- list\n1. one\n> quote", "\\# big\n\\- list\n1\\. one\n\\> quote"),
        ("a_b\\ <t:1:R>", "a\\_b\\\\ \\<t\\:1:R>"),
        ("discord.gg/x", "discord.\u200bgg/x"),
    ],
)
def test_escape_markdown_escapes_only_formatting_and_links(text, expected):
    assert escape_markdown(text) == expected


def test_sanitize_name_replaces_invisible_names_and_line_breaks():
    assert sanitize_name("\u200b\u3164", "user7") == "user7"
    assert sanitize_name("🏆", "user7") == "user7"
    assert sanitize_name("A\nB", "user7") == "A B"


def test_truncate_lines_keeps_the_last_line():
    assert truncate_lines(30, ["aaaaa"] * 9 + ["total"]) == "aaaaa\naaaaa\n… and 7 more\ntotal"
