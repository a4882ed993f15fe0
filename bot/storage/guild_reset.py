"""Resets a guild's bankrolls and standings."""

from typing import NamedTuple

from sqlalchemy import Connection, delete, select

from bot.storage import guild_settings, ledger, schema, seasons
from bot.storage.schema import leaderboard_periods, leaderboard_totals, results, standings
from bot.storage.standings import lock_standings
from game.errors import Refusal
from game.text import Text

STALE_RESET_TEXT = Text("That question is out of date, so this press did nothing; /setup reset asks again.")


class ResetPlan(NamedTuple):
    """The reset that a manager confirms. It is valid once, and only while the starting bankroll is unchanged."""

    reset_count: int
    bankroll: int


class ChipsInPlayError(Exception):
    """Chips are in escrow in `channel_ids`. They would be paid out on top of the reset bankrolls."""

    def __init__(self, channel_ids: list[int]) -> None:
        self.channel_ids = channel_ids


def plan_reset(connection: Connection, guild_id: int) -> ResetPlan:
    """Return the plan to confirm. Raises `ChipsInPlayError`, or `Refusal` if a season is open."""
    _require_idle_guild(connection, guild_id)
    return _load_plan(connection, guild_id)


def apply_reset(connection: Connection, guild_id: int, confirmed_plan: ResetPlan, reset_by: int, now: float) -> None:
    """Reset the guild. Raises as `plan_reset` does, or `Refusal` if `confirmed_plan` is stale."""
    # Lock before checking, in the same order as a hand's commit, to exclude concurrent writes. A refusal rolls back.
    ledger.reset_bankrolls(connection, guild_id, confirmed_plan.bankroll, reset_by, now)
    lock_standings(connection, guild_id, shared=False)
    if confirmed_plan != _load_plan(connection, guild_id):
        raise Refusal(STALE_RESET_TEXT)
    _require_idle_guild(connection, guild_id)
    for sql_table in (standings, leaderboard_totals, leaderboard_periods, results):
        connection.execute(delete(sql_table).filter_by(guild_id=guild_id))
    guild_settings.update_settings(connection, guild_id, {"reset_count": confirmed_plan.reset_count + 1})


def _load_plan(connection: Connection, guild_id: int) -> ResetPlan:
    reset_count = connection.scalar(select(schema.guild_settings.c.reset_count).filter_by(guild_id=guild_id))
    return ResetPlan(reset_count or 0, guild_settings.get_settings(connection, guild_id).bankroll)


def _require_idle_guild(connection: Connection, guild_id: int) -> None:
    if channel_ids := ledger.get_escrow_channel_ids(connection, guild_id):
        raise ChipsInPlayError(channel_ids)
    if season := seasons.get_open_season(connection, guild_id):  # its leaderboard is derived from `standings`
        raise Refusal("{name} is still open, so nothing was reset; use /season end first.", name=season.name)
