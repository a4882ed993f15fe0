"""Each member's preferences in a guild, and their DM channel."""

from typing import Literal, NamedTuple

from sqlalchemy import Connection, delete, select

from bot.storage import guild_settings
from bot.storage.engines import upsert_row
from bot.storage.schema import dm_channels, preferences

PingTiming = Literal["now", "half", "never"]


class Preferences(NamedTuple):
    """Whether a member gets their cards by DM, and when they are pinged on their turn."""

    dms: bool = True
    pings: PingTiming = "half"


def get_preferences(connection: Connection, guild_id: int, member_ids: list[int]) -> dict[int, Preferences]:
    defaults = Preferences(dms=guild_settings.get_settings(connection, guild_id).dms)
    query = select(preferences).filter_by(guild_id=guild_id).where(preferences.c.member_id.in_(member_ids))
    configured = {
        row.member_id: Preferences(defaults.dms if row.dms is None else row.dms, row.pings or defaults.pings)
        for row in connection.execute(query)
    }
    return dict.fromkeys(member_ids, defaults) | configured


def update_preferences(
    connection: Connection, guild_id: int, member_id: int, dms: bool | None, pings: PingTiming | None
) -> Preferences:
    """Store `dms` and `pings`, each unless it is None, and return the member's preferences."""
    if changes := {name: value for name, value in (("dms", dms), ("pings", pings)) if value is not None}:
        upsert_row(connection, preferences, changes, guild_id=guild_id, member_id=member_id)
    return get_preferences(connection, guild_id, [member_id])[member_id]


def get_dm_channel_ids(connection: Connection, member_ids: list[int]) -> dict[int, int]:
    rows = connection.execute(select(dm_channels).where(dm_channels.c.member_id.in_(member_ids)))
    return {row.member_id: row.channel_id for row in rows}


def save_dm_channel(connection: Connection, member_id: int, channel_id: int) -> None:
    """Store the channel so that it is opened only once: Discord may flag a bot that opens many for spam."""
    upsert_row(connection, dm_channels, {"channel_id": channel_id}, member_id=member_id)


def delete_dm_channel(connection: Connection, member_id: int) -> None:
    connection.execute(delete(dm_channels).where(dm_channels.c.member_id == member_id))
