"""Replaces the cards that `escape_markdown` put in code spans with the application's emojis, as a message is sent.

The emojis belong to the application, so they are process-wide state. Until all 52 are set, nothing is replaced.
"""

import re
from collections.abc import Iterator, Mapping, Sequence
from contextlib import contextmanager
from contextvars import ContextVar
from typing import Any

import discord

from game import Card, Suit

CARDS_BY_EMOJI_NAME = frozendict(
    (f"card_{card.code}", card) for card in (Card(suit, rank) for suit in Suit for rank in range(1, 14))
)
_MAX_CONTENT_LENGTH, _MAX_LAYOUT_LENGTH = 2_000, 4_000
_MAX_EMBEDS_LENGTH, _MAX_DESCRIPTION_LENGTH = 6_000, 4_096
_MAX_FIELD_LENGTHS = frozendict(name=256, value=1_024)
# Code blocks and escaped characters are matched only so that their backticks do not start a code span.
_CODE_PATTERN = re.compile(r"```.*?```|\\.|`([^`]+)`", re.DOTALL)

_markup_by_card_text: dict[str, str] = {}
_is_suppressed = ContextVar("is_card_emoji_suppressed", default=False)


def set_emoji_ids(ids_by_name: Mapping[str, int]) -> None:
    """Use `ids_by_name` from now on if it has every card. Otherwise, cards are text."""
    _markup_by_card_text.clear()
    if CARDS_BY_EMOJI_NAME.keys() <= ids_by_name.keys():
        for name, card in CARDS_BY_EMOJI_NAME.items():
            _markup_by_card_text[str(card)] = f"<:{name}:{ids_by_name[name]}>"


@contextmanager
def suppress_card_emojis() -> Iterator[None]:
    """Keep cards as text in the current task. A DM needs this, as its push notification cannot show an emoji."""
    token = _is_suppressed.set(True)
    try:
        yield
    finally:
        _is_suppressed.reset(token)


def substitute_in_content(content: str | None) -> str | None:
    return content and _substitute_cards(content, _MAX_CONTENT_LENGTH - len(content))


def substitute_in_embeds(embeds: Sequence[discord.Embed]) -> list[discord.Embed]:
    """Return copies of `embeds` with emojis in their descriptions and fields."""
    if not (embeds and _markup_by_card_text):
        return list(embeds)
    budget = _LengthBudget(_MAX_EMBEDS_LENGTH - sum(map(len, embeds)))
    return [_substitute_in_embed(embed, budget) for embed in embeds]


def substitute_in_layout(layout: Sequence[dict[str, Any]]) -> list[dict[str, Any]]:
    """Return a copy of the components in `layout` with emojis in their text displays, at any depth."""
    if not _markup_by_card_text:
        return list(layout)
    return _substitute_in_components(layout, _LengthBudget(_MAX_LAYOUT_LENGTH - _measure_text_length(layout)))


class _LengthBudget:
    """The characters that the texts of one message may still gain."""

    def __init__(self, spare_length: int) -> None:
        self._spare_length = spare_length

    def substitute_cards(self, text: str, max_length: int) -> str:
        result = _substitute_cards(text, min(self._spare_length, max_length - len(text)))
        self._spare_length -= len(result) - len(text)
        return result


def _substitute_cards(text: str, spare_length: int) -> str:
    """Return `text` with emojis, or unchanged if they would add more than `spare_length` characters."""
    if not _markup_by_card_text or "`" not in text or _is_suppressed.get():
        return text
    result = _CODE_PATTERN.sub(_replace_code_span, text)
    return result if len(result) - len(text) <= spare_length else text


def _replace_code_span(match: re.Match[str]) -> str:
    emojis = [_markup_by_card_text.get(word, "") for word in (match[1] or "").split(" ")]
    return " ".join(emojis) if all(emojis) else match[0]


def _substitute_in_embed(embed: discord.Embed, budget: _LengthBudget) -> discord.Embed:
    data: dict[str, Any] = dict(embed.to_dict())
    if "description" in data:
        data["description"] = budget.substitute_cards(data["description"], _MAX_DESCRIPTION_LENGTH)
    if "fields" in data:
        data["fields"] = [
            field | {key: budget.substitute_cards(field[key], limit) for key, limit in _MAX_FIELD_LENGTHS.items()}
            for field in data["fields"]
        ]
    return discord.Embed.from_dict(data)


def _measure_text_length(components: Sequence[dict[str, Any]]) -> int:
    return sum(
        _measure_text_length(component["components"])
        if "components" in component
        else len(component.get("content", ""))
        for component in components
    )


def _substitute_in_components(components: Sequence[dict[str, Any]], budget: _LengthBudget) -> list[dict[str, Any]]:
    results = []
    for component in components:
        if "content" in component:  # only a text display has it
            results.append(component | {"content": budget.substitute_cards(component["content"], _MAX_LAYOUT_LENGTH)})
        elif "components" in component:
            results.append(component | {"components": _substitute_in_components(component["components"], budget)})
        else:
            results.append(component)
    return results
