"""Upgrade steps from each version of stored JSON to the next.

A step uses only JSON, never the current classes or rules, so its result is the same in every later release.
"""

import json
from collections.abc import Callable
from contextlib import suppress
from typing import Any

from game.serialization.codec import DECODE_ERRORS

type JsonObject = dict[str, Any]
type UpgradeSteps = dict[int, Callable[[JsonObject], JsonObject]]  # keyed by source version


def get_current_version(steps: UpgradeSteps) -> int:
    return max(steps, default=0) + 1


def upgrade_document(document: JsonObject, steps: UpgradeSteps) -> JsonObject:
    """Upgrade `document` to the current version, without its "version" key. Raises `ValueError` if that is unknown."""
    version = document.get("version", 1)
    if version not in (*steps, get_current_version(steps)):
        raise ValueError(f"version {version!r} is not one of 1 to {get_current_version(steps)}")
    for source_version in range(version, get_current_version(steps)):
        document = steps[source_version](document)
    document.pop("version", None)
    return document


def _wrap_legacy_view(view: JsonObject) -> JsonObject:
    return {"json": json.dumps(view)}


def _upgrade_table_v1(document: JsonObject) -> JsonObject:
    table, game_format = document["table"], document["house"]
    summary, was_idle = table.pop("farewell"), table.pop("why_ended")
    table["closed"], table["quoted_farewell"] = summary is not None, summary and _wrap_legacy_view(summary)
    table["ending"] = ("idle" if was_idle else "asked") if table["ending"] else None
    document["last_result"] = table.pop("last_result")
    if "shoe" in game_format:
        table["shoe"] = game_format.pop("shoe")
    if "button" in game_format:
        game_format["blinds"] = _build_blinds_from_v1(game_format.pop("button"), table["seats"]["players"])
    if document["mode"] == "tournament":
        document["house"] = {
            "event": _build_tournament_from_v1(game_format, table, document["round"] is not None),
            "level": game_format["level"] + 1,
        }
    with suppress(*DECODE_ERRORS):  # the round is absent, or is corrupt and will be voided
        _deal_v1_deck(document["round"]["setup"], document["mode"])
    return document


def _upgrade_table_v2(document: JsonObject) -> JsonObject:
    """Version 2 stored neither a table's creator, nor when its stakes or its game last changed."""
    table = document["table"]
    table["creator_id"] = table["seats"]["host_id"]
    if document["house"].get("changes") or not table["rounds_dealt"]:
        table["stakes_turn"] = table["turn"]
    return document


def _build_tournament_from_v1(game_format: JsonObject, table: JsonObject, is_in_hand: bool) -> JsonObject:
    """In version 1 a tournament had one table, every starting stack was 1,500, and `has_moved` was not recorded."""
    has_started = table["rounds_dealt"] > 0
    finishes_by_id = {finish["player_id"]: finish for finish in game_format["finishes"]}
    table_number = int(has_started)
    entrants = {
        player_id: {"id": player_id, "name": finish["name"], "entries": 1, "is_in": False, "table": 1}
        for player_id, finish in finishes_by_id.items()
    }
    for player in table["seats"]["players"]:
        if player["id"] not in finishes_by_id:
            common_fields = {name: player[name] for name in ("id", "name", "username", "computer", "seat", "away")}
            entrants[player["id"]] = {**common_fields, "stack": player["chips"], "entries": 1, "table": table_number}
    for entrant in entrants.values():
        entrant["has_moved"] = has_started
    tables = {"1": {"blinds": game_format["blinds"], "in_hand": is_in_hand}} if has_started else {}
    finishes = [
        {name: finish[name] for name in ("player_id", "name", "place", "prize")} for finish in finishes_by_id.values()
    ]
    return {
        "terms": {"entry": game_format["entry"], "speed": game_format["speed"]},
        "stage": "over" if table["closed"] else "closed" if has_started else "registering",
        "contenders": entrants,
        "seating": {"tables": tables, "opened": len(tables)},
        "places": {"prizes": game_format["prizes"], "finishes": finishes},
        "clock": {"played": table["timing"]["played"]},
        "given_up": sum(1_500 - entrant.get("stack", 0) for entrant in entrants.values()),
        "practice": table["practice"],
    }


def _build_blinds_from_v1(button: JsonObject, players: list[JsonObject]) -> JsonObject:
    """Version 1 stored the button's seat and the big blind's id, and its seat numbers were unbounded."""
    button_index = sum(player["seat"] <= button["seat"] for player in players) - 1
    for index, player in enumerate(players):
        player["seat"] = index * 9 // len(players)
    if button["big_blind_id"] is None or not players:
        return {}
    ids = [player["id"] for player in players]
    if button["big_blind_id"] in ids:
        big_index = ids.index(button["big_blind_id"])
    else:  # the big blind has left: substitute the previous player, so that the next one posts
        big_index = (button_index + 1) % len(players)
    positions = {"small": players[big_index - 1], "big": players[big_index]}
    return {name: [player["seat"], player["id"]] for name, player in positions.items()}


def _deal_v1_deck(setup: JsonObject, mode: str) -> None:
    """Distribute the whole deck that version 1 stored in `setup`, in that version's dealing order."""
    deck, participants = setup.pop("deck"), setup["entrants"]
    cards = [deck[index : index + 2] for index in range(0, len(deck), 2)]
    if mode == "blackjack":
        packets = [cards[seat] + cards[len(participants) + 1 + seat] for seat in range(len(participants) + 1)]
    else:
        hole_card_count, board_size = {"triplets": (3, 5), "seven": (7, 0)}.get(mode, (2, 5))
        sizes = [hole_card_count] * len(participants) + [board_size]
        packets = ["".join(cards[hole_card_count * seat :][:size]) for seat, size in enumerate(sizes)]
    for participant, packet in zip(participants, packets, strict=False):
        participant.append(packet)
    setup["board"], setup["stub"] = packets[-1], deck[sum(map(len, packets)) :]


def _upgrade_result_v1(view: JsonObject) -> JsonObject:
    return {"mode": "", "number": view["page"], "round": {"QuotedView": _wrap_legacy_view(view)}}


def _upgrade_hand_v1(document: JsonObject) -> JsonObject:
    for seat in document["seats"]:
        seat["stack"] = seat.pop("finishing_stack")
    return {
        "hand": {"seats": document["seats"], "min_bet": document["min_bet"]},
        "actions": document["actions"],
        "quoted": {name: document[name] for name in ("title", "story", "result")},
    }


TABLE_UPGRADES: UpgradeSteps = {1: _upgrade_table_v1, 2: _upgrade_table_v2}
RESULT_UPGRADES: UpgradeSteps = {1: _upgrade_result_v1}
HAND_UPGRADES: UpgradeSteps = {1: _upgrade_hand_v1}
SCHEDULED_TOURNAMENT_UPGRADES: UpgradeSteps = {}  # a change to `Tournament` also needs a table step, for sit-and-gos
