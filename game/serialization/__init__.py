"""Versioned JSON for tables, tournaments, results and hands. An active round is stored as its setup and actions."""

import json
from collections.abc import Iterable
from dataclasses import dataclass, fields
from typing import Any

from game.engine.snapshot import TableSnapshot
from game.engine.table_state import PersistedTableFields
from game.engine.transitions import void_round
from game.histories.record import HandRecord
from game.poker_game import PokerGame
from game.serialization.codec import DECODE_ERRORS, decode_value, encode_value
from game.serialization.upgrades import (
    HAND_UPGRADES,
    RESULT_UPGRADES,
    SCHEDULED_TOURNAMENT_UPGRADES,
    TABLE_UPGRADES,
    JsonObject,
    UpgradeSteps,
    get_current_version,
    upgrade_document,
)
from game.table.bank import Bank
from game.table.round import Action, RoundSetup
from game.tournament.schedule import ScheduledTournament
from game.tournament.tournament import Tournament

_dump_json = json.JSONEncoder(separators=(",", ":"), check_circular=False).encode


class CorruptSaveError(ValueError):
    """The text is not a valid save of any version that this release supports."""


@dataclass(slots=True)
class _StoredRound:
    setup: RoundSetup
    actions: list[Action]


def serialize_table(game: PokerGame) -> str:
    document = {
        "version": get_current_version(TABLE_UPGRADES),
        "mode": game.mode.name,
        "table": encode_value(PersistedTableFields, game),
        "house": encode_value(game.mode.format_class, game.game_format),
        "round": game.round and encode_value(_StoredRound, _StoredRound(game.round.setup, game.round.actions)),
        "last_result": game.last_result and serialize_document(TableSnapshot, game.last_result, RESULT_UPGRADES),
    }
    return _dump_json(document)


def deserialize_table(text: str, bankrolls: Bank | None = None, tournament: Tournament | None = None) -> PokerGame:
    """Load a table from `text`. A table of a multi-table tournament needs `tournament`.

    Raises `CorruptSaveError` if `text` is corrupt. If only its active round is corrupt, that round is voided instead.
    """
    try:
        document = upgrade_document(json.loads(text), TABLE_UPGRADES)
        game = PokerGame((), document["mode"])
        persisted_fields = decode_value(PersistedTableFields, document["table"])
        game.game_format = decode_value(game.mode.format_class, document["house"])
        game.game_format.attach_tournament(tournament)
        if result_data := document["last_result"]:
            game.last_result = deserialize_document(TableSnapshot, result_data, RESULT_UPGRADES)
        round_data = document["round"]
    except DECODE_ERRORS as error:
        raise CorruptSaveError(f"{type(error).__name__}: {error}") from error
    for field in fields(persisted_fields):
        setattr(game, field.name, getattr(persisted_fields, field.name))
    game.bankrolls = bankrolls or Bank()
    if round_data is not None and not _replay_round(game, round_data):
        void_round(game)
    return game


def serialize_scheduled_tournament(scheduled_tournament: ScheduledTournament) -> str:
    return _dump_json(serialize_document(ScheduledTournament, scheduled_tournament, SCHEDULED_TOURNAMENT_UPGRADES))


def deserialize_scheduled_tournament(text: str) -> ScheduledTournament:
    try:
        return deserialize_document(ScheduledTournament, json.loads(text), SCHEDULED_TOURNAMENT_UPGRADES)
    except DECODE_ERRORS as error:
        raise CorruptSaveError(f"{type(error).__name__}: {error}") from error


def serialize_results(results: Iterable[TableSnapshot]) -> str:
    return _dump_json([serialize_document(TableSnapshot, result, RESULT_UPGRADES) for result in results])


def deserialize_results(text: str) -> tuple[TableSnapshot, ...]:
    return tuple(deserialize_document(TableSnapshot, result, RESULT_UPGRADES) for result in json.loads(text))


def serialize_hand(record: HandRecord) -> str:
    return _dump_json(serialize_document(HandRecord, record, HAND_UPGRADES))


def deserialize_hand(text: str, title: str = "") -> HandRecord:
    """Load a hand from `text`. `title` is for version 1, which stored it outside the JSON."""
    document = json.loads(text)
    return deserialize_document(HandRecord, document | {"title": title} if title else document, HAND_UPGRADES)


def serialize_document[T](cls: type[T], value: T, steps: UpgradeSteps) -> JsonObject:
    """Return `value` as JSON data, with the version that follows the last of `steps`."""
    return {"version": get_current_version(steps), **encode_value(cls, value)}


def deserialize_document[T](cls: type[T], data: JsonObject, steps: UpgradeSteps) -> T:
    """Upgrade `data` from its version, and decode it. Raises one of `DECODE_ERRORS` if it is corrupt."""
    return decode_value(cls, upgrade_document(data, steps))


def _replay_round(game: PokerGame, data: Any) -> bool:
    """Rebuild `game.round` from `data`, and return whether it is a valid unfinished round."""
    try:
        stored_round = decode_value(_StoredRound, data)
        game.round = game.mode.create_round(stored_round.setup)
        for action in stored_round.actions:
            game.round.apply_action(action)
    except DECODE_ERRORS:  # includes `Refusal`, for a stored action that is illegal
        return False
    game.deck = game.round.deck
    return not game.round.is_over and game.round.index_by_player_id.keys() <= {player.id for player in game.players}
