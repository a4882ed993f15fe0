"""Player statistics and leaderboards. Only game results count, never grants or top-ups."""

from collections.abc import Sequence
from dataclasses import fields
from functools import cache
from typing import NamedTuple

from sqlalchemy import BigInteger, Connection, Insert, Subquery, case, delete, func, insert, literal, select

from bot.clock import to_epoch_day
from bot.storage import schema
from bot.storage.engines import build_upsert
from bot.storage.schema import MAX_COLUMNS, SUM_COLUMNS, leaderboard_periods, leaderboard_totals, results, standings
from game.table.bank import PARENT_CATEGORIES, GameCategory, StatsDelta

ALL_TIME = 0
PERIOD_DAYS = frozendict(week=7, month=30, all=ALL_TIME)
LEADERBOARD_SIZE = 10
MAX_CHART_RESULTS = 500
_SNAPSHOT_COLUMNS = ("category", "member_id", "name", "net", "hand_count")


class LeaderboardRow(NamedTuple):
    rank: int  # equal values of `net` share a rank
    member_id: int
    name: str
    net: int
    hand_count: int


class PlayerStats(NamedTuple):
    totals: StatsDelta
    net_history: list[tuple[float, int]]  # (timestamp, cumulative net) around each recent gain or loss


def add_stats(connection: Connection, guild_id: int, deltas: Sequence[StatsDelta], now: float) -> None:
    """Add `deltas` to the daily, all-time and period totals of their categories and parent categories."""
    standings_rows, leaderboard_rows, result_rows = [], [], []
    for delta in sorted(deltas, key=lambda delta: delta.player_id):  # a fixed lock order prevents deadlocks
        parent_category = PARENT_CATEGORIES.get(delta.category, delta.category)
        values = {name: getattr(delta, name) for name in ("name", *SUM_COLUMNS, *MAX_COLUMNS)}
        member_key = {"guild_id": guild_id, "member_id": delta.player_id}
        for category in dict.fromkeys((parent_category, delta.category)):
            key = {**member_key, "category": category}
            standings_rows += [{**key, **values, "day": day} for day in (ALL_TIME, to_epoch_day(now))]
            leaderboard_rows += [
                {**key, "days": days, "net": delta.net, "hand_count": delta.hand_count} for days in PERIOD_DAYS.values()
            ]
        if delta.net:
            result_rows.append({**member_key, "category": parent_category, "net": delta.net, "created_at": now})
    if standings_rows:
        lock_standings(connection, guild_id, shared=True)
        connection.execute(_build_standings_upsert(connection.dialect.name), standings_rows)
        connection.execute(_build_leaderboard_upsert(connection.dialect.name), leaderboard_rows)
    if result_rows:
        connection.execute(insert(results), result_rows)


@cache
def _build_standings_upsert(dialect: str) -> Insert:
    statement = build_upsert(dialect, standings)
    old, new = standings.c, statement.excluded
    sums = {name: old[name] + new[name] for name in SUM_COLUMNS}
    maxima = {name: case((new[name] > old[name], new[name]), else_=old[name]) for name in MAX_COLUMNS}
    changes = {"name": new.name, **sums, **maxima}
    return statement.on_conflict_do_update(index_elements=list(standings.primary_key), set_=changes)


@cache
def _build_leaderboard_upsert(dialect: str) -> Insert:
    statement = build_upsert(dialect, leaderboard_totals)
    sums = {name: leaderboard_totals.c[name] + statement.excluded[name] for name in ("net", "hand_count")}
    return statement.on_conflict_do_update(index_elements=list(leaderboard_totals.primary_key), set_=sums)


def get_leaderboard(
    connection: Connection, guild_id: int, category: GameCategory, days: int, viewer_id: int, now: float
) -> list[LeaderboardRow]:
    """Return the top rows for `days`, a value of `PERIOD_DAYS`, and the viewer's row. Needs a write transaction."""
    _refresh_period(connection, guild_id, category, days, to_epoch_day(now) - days + 1 if days else ALL_TIME)
    columns, period = leaderboard_totals.c, {"guild_id": guild_id, "category": category, "days": days}
    name_query = select(standings.c.name).filter_by(
        guild_id=guild_id, category=category, day=ALL_TIME, member_id=columns.member_id
    )
    totals = select(columns.member_id, name_query.scalar_subquery().label("name"), columns.net, columns.hand_count)
    return _get_top_rows(connection, totals.filter_by(**period).subquery(), viewer_id)


def _get_top_rows(connection: Connection, totals: Subquery, viewer_id: int) -> list[LeaderboardRow]:
    """Rank `totals`, which has the other columns of `LeaderboardRow`. Append the viewer's row if it is lower."""
    columns = totals.c
    ordered = select(totals).order_by(columns.net.desc(), columns.hand_count.desc(), columns.member_id.desc())
    top_entries = connection.execute(ordered.limit(LEADERBOARD_SIZE)).all()
    rows = [LeaderboardRow(1 + sum(other.net > entry.net for other in top_entries), *entry) for entry in top_entries]
    viewer_entry = connection.execute(select(totals).filter_by(member_id=viewer_id)).first()
    if viewer_entry and viewer_entry not in top_entries:
        count_ahead = select(func.count()).select_from(totals).where(columns.net > viewer_entry.net)
        rows.append(LeaderboardRow(1 + connection.execute(count_ahead).scalar_one(), *viewer_entry))
    return rows


def _refresh_period(connection: Connection, guild_id: int, category: GameCategory, days: int, start_day: int) -> None:
    """Rebuild the period's totals if `start_day` has changed, which is daily. `add_stats` maintains them in between."""
    period = {"guild_id": guild_id, "category": category, "days": days}
    if connection.scalar(select(leaderboard_periods.c.start_day).filter_by(**period)) == start_day:
        return
    lock_standings(connection, guild_id, shared=False)
    columns = standings.c
    is_in_period = columns.day >= start_day if days else columns.day == start_day
    key_columns = columns.guild_id, columns.category, literal(days), columns.member_id
    sums = (
        select(*key_columns, func.sum(columns.net), func.sum(columns.hand_count))
        .where(columns.guild_id == guild_id, columns.category == category, is_in_period)
        .group_by(columns.guild_id, columns.category, columns.member_id)
    )
    for sql_table in (leaderboard_totals, leaderboard_periods):
        connection.execute(delete(sql_table).filter_by(**period))
    connection.execute(insert(leaderboard_totals).from_select(list(leaderboard_totals.c), sums))
    connection.execute(insert(leaderboard_periods), {**period, "start_day": start_day})


def lock_standings(connection: Connection, guild_id: int, *, shared: bool) -> None:
    """Lock the guild's standings until the transaction ends. SQLite, with its single writer, needs no lock.

    Adding results takes a `shared` lock. Rebuilding a period, or starting or ending a season, takes an exclusive one.
    """
    if connection.dialect.name == "postgresql":
        lock = func.pg_advisory_xact_lock_shared if shared else func.pg_advisory_xact_lock
        connection.execute(select(lock(guild_id)))


def get_player_stats(
    connection: Connection, guild_id: int, member_id: int, category: GameCategory
) -> PlayerStats | None:
    key = {"guild_id": guild_id, "member_id": member_id, "category": category}
    row = connection.execute(select(standings).filter_by(**key, day=ALL_TIME)).mappings().first()
    if row is None:
        return None
    totals = StatsDelta(member_id, **{field.name: row[field.name] for field in fields(StatsDelta)[1:]})
    query = select(results.c.created_at, results.c.net).filter_by(**key).order_by(results.c.id.desc())
    net_history: list[tuple[float, int]] = []
    net = totals.net
    for timestamp, amount in connection.execute(query.limit(MAX_CHART_RESULTS)):
        net_history.append((timestamp, net))
        net -= amount
    if net_history:
        net_history.append((net_history[-1][0], net))
    return PlayerStats(totals, net_history[::-1])


def snapshot_totals(connection: Connection, guild_id: int, season_id: int, *, is_closing: bool) -> None:
    """Copy the guild's all-time totals to `season_snapshots`, at the start of a season or at its end."""
    totals = select(literal(season_id, BigInteger), literal(is_closing), *standings.c[_SNAPSHOT_COLUMNS]).where(
        standings.c.guild_id == guild_id, standings.c.day == ALL_TIME
    )
    column_names = ["season_id", "is_closing", *_SNAPSHOT_COLUMNS]
    connection.execute(insert(schema.season_snapshots).from_select(column_names, totals))


def get_season_leaderboard(
    connection: Connection, guild_id: int, season_id: int, has_ended: bool, category: GameCategory, viewer_id: int
) -> list[LeaderboardRow]:
    """Rank by all-time totals minus the season's opening snapshot, so that a season adds no write to a hand."""
    snapshots = select(*schema.season_snapshots.c[_SNAPSHOT_COLUMNS]).filter_by(season_id=season_id, category=category)
    current = select(*standings.c[_SNAPSHOT_COLUMNS]).filter_by(guild_id=guild_id, category=category, day=ALL_TIME)
    final = (snapshots.filter_by(is_closing=True) if has_ended else current).subquery()
    baseline = schema.season_snapshots.alias()
    net, hand_count = (final.c[name] - func.coalesce(baseline.c[name], 0) for name in ("net", "hand_count"))
    is_baseline = (baseline.c.season_id == season_id) & ~baseline.c.is_closing & (baseline.c.category == category)
    season_totals = (
        select(final.c.member_id, final.c.name, net.label("net"), hand_count.label("hand_count"))
        .outerjoin_from(final, baseline, is_baseline & (baseline.c.member_id == final.c.member_id))
        .where((net != 0) | (hand_count != 0))
    )
    return _get_top_rows(connection, season_totals.subquery(), viewer_id)
