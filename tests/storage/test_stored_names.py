"""Every stored key, tag and enum value matches the checked-in list, so a rename cannot change a format."""

from dataclasses import is_dataclass
from enum import Enum
from pathlib import Path
from types import NoneType
from typing import Literal, Union, get_args, get_origin, get_type_hints

from bot.delivery.outbox import TableOutbox, TournamentOutbox
from game.card import Card
from game.engine.snapshot import TableSnapshot
from game.engine.table_state import PersistedTableFields
from game.histories.record import HandRecord
from game.modes import MODES, MULTI_TABLE_MODE
from game.serialization import _StoredRound
from game.serialization.codec import get_stored_fields
from game.stored_names import STORED_TAGS
from game.tournament.schedule import ScheduledTournament

DOCUMENT_TYPES = {
    "table": PersistedTableFields,
    **{f"house({mode.name})": mode.format_class for mode in (*MODES.values(), MULTI_TABLE_MODE)},
    "round": _StoredRound,
    "result": TableSnapshot,
    "hand": HandRecord,
    "tournament": ScheduledTournament,
    "table_outbox": TableOutbox,
    "tournament_outbox": TournamentOutbox,
}


def list_stored_names(annotation, path, first_paths):
    """Yield `path: type` for each value in the JSON of `annotation`. `first_paths` maps visited classes."""
    origin, arguments = get_origin(annotation), get_args(annotation)
    if origin is Union:
        members = [member for member in arguments if member is not NoneType]
        for member in members:
            tag = f".<{STORED_TAGS[member]}>" if len(members) > 1 else ""
            yield from list_stored_names(member, path + tag, first_paths)
    elif origin is Literal:
        yield f"{path}: {sorted(arguments)}"
    elif origin is not None:
        yield from list_stored_names(arguments[origin is dict], f"{path}[]", first_paths)
    elif issubclass(annotation, Enum):
        yield f"{path}: {sorted(member.value for member in annotation)}"
    elif annotation in first_paths:
        yield f"{path}: as {first_paths[annotation]}"
    elif is_dataclass(annotation) and annotation is not Card:
        first_paths[annotation] = path
        for field in sorted(get_stored_fields(annotation), key=lambda field: field.key):
            yield from list_stored_names(field.annotation, f"{path}.{field.key}", first_paths)
    elif hasattr(annotation, "_fields") and annotation is not Card:
        first_paths[annotation] = path
        for index, member in enumerate(get_type_hints(annotation).values()):
            yield from list_stored_names(member, f"{path}.{index}", first_paths)
    else:
        yield f"{path}: {annotation.__name__}"


def test_stored_names_match_the_checked_in_list():
    """Add a line for a new field. Changing or removing a line needs an upgrade step."""
    first_paths = {}
    actual = [line for path, cls in DOCUMENT_TYPES.items() for line in list_stored_names(cls, path, first_paths)]
    assert actual == Path(__file__).with_name("stored_names.txt").read_text("utf-8").splitlines()
