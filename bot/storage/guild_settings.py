"""The settings that a guild's managers configure with `/setup`."""

from collections.abc import Mapping
from typing import Any, NamedTuple

from sqlalchemy import Connection, select

from bot.storage.engines import upsert_row
from bot.storage.schema import guild_settings
from game.modes import DEFAULT_BLINDS, DEFAULT_MODE
from game.table.bank import STARTING_BANKROLL
from game.table.game_format import TableOptions
from game.table.timing import DEFAULT_TURN_SECONDS


class GuildSettings(NamedTuple):
    """A guild's settings. Each field is a column of `schema.guild_settings`."""

    timezone: str = "UTC"
    organisers: int | None = None  # a role id
    mode: str = DEFAULT_MODE
    blinds: str = DEFAULT_BLINDS
    timer: int = DEFAULT_TURN_SECONDS
    bankroll: int = STARTING_BANKROLL
    daily: int = 2_000  # the limit of /daily; 0 disables it
    dms: bool = True
    language: str | None = None  # None uses the guild's locale in Discord

    @property
    def default_options(self) -> TableOptions:
        return TableOptions(blinds=self.blinds, timer=self.timer)


def get_settings(connection: Connection, guild_id: int) -> GuildSettings:
    row = connection.execute(select(guild_settings).filter_by(guild_id=guild_id)).mappings().first()
    return GuildSettings(**{name: row[name] for name in GuildSettings._fields if row and row[name] is not None})


def get_overrides(connection: Connection, setting: str) -> dict[int, Any]:
    """Return the value of `setting` by guild id, for the guilds that have configured it."""
    column = guild_settings.c[setting]
    rows = connection.execute(select(guild_settings.c.guild_id, column).where(column.is_not(None)))
    return {row.guild_id: row[1] for row in rows}


def update_settings(connection: Connection, guild_id: int, changes: Mapping[str, object]) -> GuildSettings:
    """Store `changes` and return the guild's settings. A value of None restores the default."""
    if changes:
        upsert_row(connection, guild_settings, changes, guild_id=guild_id)
    return get_settings(connection, guild_id)
