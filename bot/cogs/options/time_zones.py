"""Looks up IANA time zones by name or city. `EST` and `GMT+1` are excluded: they ignore daylight saving time."""

from functools import cache
from importlib.resources import files

from game.errors import Refusal
from game.text import format_alternatives


def parse_time_zone(text: str) -> str:
    """Return the zone that `text` names, such as `Europe/London` for `london`. Raises `Refusal` unless it is unique."""
    query = _normalize_name(text)
    for names in (_load_current_zones(), _load_all_zones()):
        matches = [name for name in names if query in (_normalize_name(name), _get_city(name))]
        if len(matches) == 1:
            return matches[0]
        if matches:
            raise Refusal("That could be {zones}; pick one.", zones=format_alternatives(matches))
    raise Refusal(
        "I do not know that time zone, and names like GMT and CET ignore daylight saving time; "
        "type a large city in yours, like London or New York."
    )


def search_time_zones(text: str) -> list[str]:
    """Return the zones that contain `text`, with those whose city starts with it first."""
    query = _normalize_name(text)
    matches = [name for name in _load_current_zones() if query in _normalize_name(name)]
    matches = matches or [name for name in _load_all_zones() if query in _normalize_name(name)]
    return sorted(matches, key=lambda name: not _get_city(name).startswith(query))


def _normalize_name(name: str) -> str:
    return " ".join(name.casefold().replace("_", " ").split())


def _get_city(name: str) -> str:
    return _normalize_name(name.rpartition("/")[2])


@cache
def _load_current_zones() -> list[str]:
    rows = (files("tzdata") / "zoneinfo" / "zone.tab").read_text(encoding="utf-8").splitlines()
    return ["UTC", *sorted(row.split("\t")[2] for row in rows if not row.startswith("#"))]


@cache
def _load_all_zones() -> list[str]:
    """Return zone names including legacy aliases, such as `US/Eastern` and `Asia/Calcutta`."""
    names = (files("tzdata") / "zones").read_text(encoding="utf-8").split()
    return sorted(name for name in names if "/" in name and not name.startswith("Etc/"))
