"""Seasons, their tournaments and their standings. A guild has at most one open season."""

from collections import defaultdict
from collections.abc import Sequence
from itertools import count
from math import fsum
from typing import NamedTuple

from sqlalchemy import Connection, func, insert, select, update

from bot.storage.schema import champions, season_results, season_tournaments, seasons
from bot.storage.standings import lock_standings, snapshot_totals
from game.errors import Refusal
from game.text import Text
from game.tournament.season_points import SeasonResult

NO_SEASON_TEXT = Text("This server has had no season yet; an organiser can open one with /season start.")


class Season(NamedTuple):
    id: int
    name: str
    counted_result_limit: int | None  # how many of each player's best results count; None for all
    started_at: float
    ended_at: float | None


class SeasonTournament(NamedTuple):
    tournament_id: int
    name: str
    finished_at: float


class SeasonStanding(NamedTuple):
    rank: int  # equal points share a rank
    member_id: int
    name: str
    points: float
    tournament_count: int
    win_count: int


class SeasonStandings(NamedTuple):
    season: Season
    tournament_count: int
    rows: list[SeasonStanding]

    @property
    def leaders(self) -> list[SeasonStanding]:
        return [row for row in self.rows if row.rank == 1]


def get_seasons(connection: Connection, guild_id: int) -> list[Season]:
    """Return the guild's seasons, newest first."""
    query = select(*seasons.c[Season._fields]).filter_by(guild_id=guild_id).order_by(seasons.c.id.desc())
    return [Season(*row) for row in connection.execute(query)]


def get_open_season(connection: Connection, guild_id: int) -> Season | None:
    return next((season for season in get_seasons(connection, guild_id) if season.ended_at is None), None)


def start_season(
    connection: Connection, guild_id: int, name: str, counted_result_limit: int | None, now: float
) -> Season:
    """Open a season, numbered if `name` is empty. Raises `Refusal` if one is open or `name` is in use."""
    lock_standings(connection, guild_id, shared=False)
    if open_season := get_open_season(connection, guild_id):
        raise Refusal("{name} is still open; use /season end first.", name=open_season.name)
    used_names = {season.name.casefold() for season in get_seasons(connection, guild_id)}
    if name.casefold() in used_names:
        raise Refusal("There has been a season called {name}; pick another name.", name=name)
    default_names = (str(Text("Season {n}", n=number)) for number in count(len(used_names) + 1))
    name = name or next(candidate for candidate in default_names if candidate.casefold() not in used_names)
    row = {"guild_id": guild_id, "name": name, "counted_result_limit": counted_result_limit, "started_at": now}
    season_id = connection.execute(insert(seasons).returning(seasons.c.id), row).scalar_one()
    snapshot_totals(connection, guild_id, season_id, is_closing=False)
    return Season(season_id, name, counted_result_limit, now, None)


def add_tournament(
    connection: Connection, guild_id: int, tournament_id: int, name: str, results: Sequence[SeasonResult], now: float
) -> None:
    """Add the tournament's `results` to the open season, if there is one."""
    lock_standings(connection, guild_id, shared=True)
    if results and (season := get_open_season(connection, guild_id)):
        key = {"season_id": season.id, "tournament_id": tournament_id}
        connection.execute(insert(season_tournaments), {**key, "name": name, "finished_at": now})
        connection.execute(insert(season_results), [{**key, **result._asdict()} for result in results])


def get_open_season_tournaments(connection: Connection, guild_id: int) -> list[SeasonTournament]:
    """Return the tournaments that count toward the open season, newest first."""
    season = get_open_season(connection, guild_id)
    return _get_counted_tournaments(connection, season) if season else []


def strike_tournament(
    connection: Connection, guild_id: int, id_or_name: str, struck_by: int
) -> tuple[Season, SeasonTournament]:
    """Exclude a tournament from the open season, keeping its rows. `id_or_name` must match exactly one."""
    season = _lock_open_season(connection, guild_id)
    matches = [
        tournament
        for tournament in _get_counted_tournaments(connection, season)
        if id_or_name.casefold() in (str(tournament.tournament_id), tournament.name.casefold())
    ]
    if not matches:
        raise Refusal("That tournament does not count toward {name}; pick one from the list.", name=season.name)
    if len(matches) > 1:
        raise Refusal("{n} nights have that name; pick one from the list.", n=len(matches))
    [tournament] = matches
    key = {"season_id": season.id, "tournament_id": tournament.tournament_id}
    connection.execute(update(season_tournaments).filter_by(**key).values(struck_by=struck_by))
    return season, tournament


def end_season(connection: Connection, guild_id: int, now: float) -> SeasonStandings:
    """Close the open season, record its champions and return its standings. Raises `Refusal` if none is open."""
    season = _lock_open_season(connection, guild_id)
    connection.execute(update(seasons).filter_by(id=season.id).values(ended_at=now))
    snapshot_totals(connection, guild_id, season.id, is_closing=True)
    final_standings = get_season_standings(connection, season._replace(ended_at=now))
    for leader in final_standings.leaders:
        connection.execute(insert(champions).values(guild_id=guild_id, member_id=leader.member_id, season_id=season.id))
    return final_standings


def get_season_standings(connection: Connection, season: Season) -> SeasonStandings:
    result_columns, tournament_columns = season_results.c, season_tournaments.c
    query = (
        select(*result_columns[SeasonResult._fields])
        .join(season_tournaments, tournament_columns.tournament_id == result_columns.tournament_id)
        .where(result_columns.season_id == season.id, tournament_columns.season_id == season.id)
        .where(tournament_columns.struck_by.is_(None))
        .order_by(tournament_columns.finished_at)
    )
    by_player: dict[int, list[SeasonResult]] = defaultdict(list)
    for result in map(SeasonResult._make, connection.execute(query)):
        by_player[result.player_id].append(result)
    unranked = [_build_standing(results, season.counted_result_limit) for results in by_player.values()]
    unranked.sort(key=lambda row: (-row.points, -row.win_count, row.member_id))
    ranks: dict[float, int] = {}
    ranked = [row._replace(rank=ranks.setdefault(row.points, rank)) for rank, row in enumerate(unranked, 1)]
    return SeasonStandings(season, len(_get_counted_tournaments(connection, season)), ranked)


def count_championships(connection: Connection, guild_id: int, member_id: int) -> int:
    query = select(func.count()).select_from(champions).filter_by(guild_id=guild_id, member_id=member_id)
    return connection.execute(query).scalar_one()


def _build_standing(results: list[SeasonResult], result_limit: int | None) -> SeasonStanding:
    # Rounded as displayed, so that players with the same displayed points tie.
    points = round(fsum(sorted((result.points for result in results), reverse=True)[:result_limit]), 2)
    win_count, latest = sum(result.is_win for result in results), results[-1]
    return SeasonStanding(0, latest.player_id, latest.name, points, len(results), win_count)


def _get_counted_tournaments(connection: Connection, season: Season) -> list[SeasonTournament]:
    query = select(*season_tournaments.c[SeasonTournament._fields]).filter_by(season_id=season.id, struck_by=None)
    rows = connection.execute(query.order_by(season_tournaments.c.finished_at.desc()))
    return [SeasonTournament(*row) for row in rows]


def _lock_open_season(connection: Connection, guild_id: int) -> Season:
    lock_standings(connection, guild_id, shared=False)
    if season := get_open_season(connection, guild_id):
        return season
    raise Refusal("No season is open, and one that has ended is final; /season start opens the next.")
