"""Replaces a member's id and name with a pseudonym in stored JSON of any version."""

import json
import re
import secrets
from collections.abc import Collection, Iterator
from dataclasses import dataclass, field, fields
from typing import Any

from game.serialization.codec import decode_value, encode_value
from game.table.seats import make_unique_name
from game.text import Text

FORMER_MEMBER = Text("Former member")
_NAME_KEYS_BY_ID_KEY = frozendict(id="name", player_id="name", organiser_id="organiser")
_LEGACY_TEXT_KEYS = ("story", "result", "lines")  # rendered text in version 1 documents
# The member is removed from these collections, or the bot would wait for the pseudonym or send messages to it.
_MEMBER_REMOVAL_KEYS = (
    "waiters",
    "knocked_out_host",
    "asked_again",
    "dm_channels",
    "dms_closed",
    "told_dms_closed",
    "title_candidate_ids",
    "pending_ids",
)
_NUMBER_PATTERN = r"[+−±]?\d+(?:,\d{3})*"
_VERB_PATTERN = "folds|checks|calls|bets|raises|leaves|shows|wins|share|beats?|finishes|led"
_LEGACY_PATTERNS = (  # (the text before the first name, the text after each name)
    (
        rf"(?:(?:Main pot|Side pot(?: \d+)?|Pot) of {_NUMBER_PATTERN}|Uncalled {_NUMBER_PATTERN} back) to ",
        rf"(?: {_NUMBER_PATTERN})?(?:, | and |$)",
    ),
    ("(?:Net|Score): ", rf" {_NUMBER_PATTERN}(?: · |$)"),
    (r"\d+(?:st|nd|rd|th): ", rf"(?:, {_NUMBER_PATTERN})?$"),
    ("", rf", | and |(?: (?:{_VERB_PATTERN})\b|: bought in |: net |'s insurance )[^;]*(?:; |$)"),
)

type PlayerNames = set[tuple[int, str]]  # (player id, name) pairs


@dataclass(frozen=True, slots=True)
class Pseudonymizer:
    """Replaces `member_id` with `pseudonym_id`, and the member's name with `FORMER_MEMBER`."""

    member_id: int
    # Random, so unrelated to `member_id`, and far below any Discord id.
    pseudonym_id: int = field(default_factory=lambda: 2**40 + secrets.randbelow(2**48))

    def rewrite_json(self, document: str) -> str:
        """Return `document` with the member pseudonymized. Raises `ValueError` if it is not JSON."""
        if str(self.member_id) not in document:
            return document
        data = json.loads(document)
        players = set(_find_players(data))
        name = make_unique_name(str(FORMER_MEMBER), [name for _, name in players])
        return json.dumps(self._rewrite_value(data, name, players), separators=(",", ":"))

    def rewrite_fields(self, instance: Any) -> None:
        """Pseudonymize the serializable dataclass `instance` in place, because running tasks refer to it."""
        cls = type(instance)
        result = decode_value(cls, json.loads(self.rewrite_json(json.dumps(encode_value(cls, instance)))))
        for name in (attribute.name for attribute in fields(instance)):
            if getattr(instance, name) != getattr(result, name):
                setattr(instance, name, getattr(result, name))

    def _rewrite_value(self, data: Any, name: str, players: PlayerNames) -> Any:
        if isinstance(data, list):
            return [self._rewrite_value(item, name, players) for item in data]
        if not isinstance(data, dict):
            return self.pseudonym_id if data == self.member_id else data
        result: dict[str, Any] = {}
        for key, value in data.items():
            if key == "json":  # a legacy view
                result[key] = json.dumps(self._rewrite_value(json.loads(value), name, players))
            elif key == "entrants":  # each is a list that starts with its id and name
                result[key] = [
                    [self.pseudonym_id, name, *row[2:]] if row[0] == self.member_id else row for row in value
                ]
            elif key in _LEGACY_TEXT_KEYS:
                result[key] = self._rewrite_legacy_text(value, name, set(_find_players(data)) or players)
            elif key == str(self.member_id):
                result[str(self.pseudonym_id)] = _replace_name(self._rewrite_value(value, name, players), "name", name)
            else:
                remaining = self._remove_member(value) if key in _MEMBER_REMOVAL_KEYS else value
                result[key] = self._rewrite_value(remaining, name, players)
        for id_key, name_key in _NAME_KEYS_BY_ID_KEY.items():
            if data.get(id_key) == self.member_id:
                result = _replace_name(result, name_key, name)
        return result

    def _remove_member(self, data: Any) -> Any:
        if isinstance(data, list):
            return [item for item in data if item != self.member_id and self._remove_member(item) is not None]
        if not isinstance(data, dict):
            return data
        if self.member_id in (data.get("id"), data.get("player_id")):
            return None
        return {key: value for key, value in data.items() if key != str(self.member_id)}

    def _rewrite_legacy_text(self, text: Any, name: str, players: PlayerNames) -> Any:
        if isinstance(text, list):
            return [self._rewrite_legacy_text(sentence, name, players) for sentence in text]
        old_names = {old_name for player_id, old_name in players if player_id == self.member_id}
        all_names = [player_name for _, player_name in players]
        return replace_name_in_legacy_text(text, old_names, name, all_names) if old_names else text


def _find_players(data: Any) -> Iterator[tuple[int, str]]:
    if isinstance(data, list):
        yield from (*_find_players(item) for item in data)
    elif isinstance(data, dict):
        for key, value in data.items():
            if key in _NAME_KEYS_BY_ID_KEY and _NAME_KEYS_BY_ID_KEY[key] in data:
                yield value, data[_NAME_KEYS_BY_ID_KEY[key]]
            if key == "entrants":
                yield from ((entrant[0], entrant[1]) for entrant in value)
            if key.lstrip("-").isdigit() and isinstance(value, dict) and "name" in value:
                yield int(key), value["name"]
            yield from _find_players(json.loads(value) if key == "json" else value)


def _replace_name(data: Any, key: str, name: str) -> Any:
    if not isinstance(data, dict):
        return data
    return data | {name_key: value for name_key, value in ((key, name), ("username", "")) if name_key in data}


def replace_name_in_legacy_text(
    sentence: str, old_names: Collection[str], new_name: str, other_names: Collection[str]
) -> str:
    """Replace `old_names` with `new_name` in a rendered `sentence` from a version 1 document.

    Names are matched by position, because a member may be called A, 20, Pot or Kings. `other_names` are the other
    players that `sentence` may mention.
    """
    any_name = "|".join(map(re.escape, sorted({*old_names, *other_names}, key=len, reverse=True)))
    for prefix_pattern, suffix_pattern in _LEGACY_PATTERNS:
        if prefix := re.match(prefix_pattern, sentence):
            mention_pattern = re.compile(f"({any_name})({suffix_pattern})")
            rewritten, index = prefix[0], prefix.end()
            while index < len(sentence) and (match := mention_pattern.match(sentence, index)) and match[0]:
                rewritten += (new_name if match[1] in old_names else match[1]) + match[2]
                index = match.end()
            if index == len(sentence):
                return rewritten
    return sentence
