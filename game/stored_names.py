"""Declares the names that serialized JSON uses, apart from Python's.

tests/storage/stored_names.txt lists every stored key, tag and enum value, so a rename cannot change a format.
"""

from collections.abc import Callable
from dataclasses import dataclass

STORED_TAGS: dict[type, str] = {}


@dataclass(frozen=True, slots=True)
class StoredAs:
    """The JSON key of a dataclass field, as in `state_id: Annotated[int, StoredAs("turn")]`.

    A field without one is stored under its Python name.
    """

    key: str


def stored_tag[T](tag: str) -> Callable[[type[T]], type[T]]:
    """Return a class decorator that sets the JSON tag of a member of a stored union."""

    def register_tag(cls: type[T]) -> type[T]:
        STORED_TAGS[cls] = tag
        return cls

    return register_tag
