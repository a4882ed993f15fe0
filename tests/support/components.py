"""Reads message components, given as Discord's JSON or as discord.py objects."""

import re

COMPONENTS_V2_FLAG = 1 << 15
_BUTTON, _TEXT_DISPLAY, _MEDIA_GALLERY = 2, 10, 12
_SUITS = {"c": "♣", "s": "♠", "d": "♦", "h": "♥"}


def iterate_components(components):
    """Yield the JSON of every component, at any depth, in display order."""
    for component in components:
        data = component if isinstance(component, dict) else component.to_dict()
        yield data
        yield from iterate_components([*data.get("components", ()), *filter(None, [data.get("accessory")])])


def list_buttons(components):
    return [component for component in iterate_components(components) if component["type"] == _BUTTON]


def list_texts(components, *, include_alt_text=True):
    """Return the content of each text display, and optionally the alt text of each image."""
    texts = []
    for component in iterate_components(components):
        if component["type"] == _TEXT_DISPLAY:
            texts.append(component["content"])
        elif component["type"] == _MEDIA_GALLERY and include_alt_text:
            texts += [item.get("description") or "" for item in component["items"]]
    return texts


def replace_card_emojis(text):
    """Return `text` with each card emoji written like `10♥`."""
    return re.sub(r"<:card_(\w)(\w):\d+>", lambda match: match[1].replace("T", "10") + _SUITS[match[2]], text)


def strip_formatting(text):
    """Return `text` without bold markers, heading and subtext prefixes, card emojis or the backticks around cards."""
    text = re.sub(r"^(-#|#{1,3}) ", "", replace_card_emojis(text), flags=re.MULTILINE)
    return re.sub(r"\*\*|`([\w♣♠♦♥ ]+[♣♠♦♥])`", r"\1", text)
