"""Formats a tournament's name, tables and blinds, and builds its final standings."""

from collections.abc import Iterator

from game.text import (
    EMPTY_TEXT,
    FormattedNumber,
    Text,
    create_literal,
    format_list,
    format_ordinal,
    join_sentences,
    join_text,
    join_with_dots,
)
from game.tournament.config import FIRST_ANTE_LEVEL
from game.tournament.season_points import calculate_season_results, get_no_points_reason
from game.tournament.seating import Entrant
from game.tournament.state import TournamentEndReason
from game.tournament.tournament import Tournament
from game.views.models import CLOSED_ROUND_NUMBER, StandingRow, TableView

PRACTICE_NOTICE = Text("Practice: no bankroll changed.")
_CANCELLATION_TEXTS: frozendict[TournamentEndReason | None, Text] = frozendict(
    {
        TournamentEndReason.TOO_FEW_ENTRANTS: Text("It had fewer than two entrants."),
        TournamentEndReason.START_MISSED: Text("I was offline at its start, and for over an hour after."),
        TournamentEndReason.EXPIRED: Text("Nobody started it within a day."),
        TournamentEndReason.CHANNEL_UNAVAILABLE: Text("I could not use its channel or its threads."),
    }
)


def format_tournament_name(tournament: Tournament) -> Text:
    return create_literal(tournament.config.name) or Text("Poker night")


def format_table_name(tournament: Tournament, table_number: int) -> Text:
    table = tournament.seating.tables.get(table_number)
    return Text("Final table") if table and table.is_final else Text("Table {n}", n=table_number)


def format_level_blinds(tournament: Tournament, level: int) -> Text:
    big_blind = tournament.get_big_blind(level)
    blinds = Text("{small}/{big}", small=big_blind // 2, big=big_blind)
    has_ante = tournament.config.has_ante and level >= FIRST_ANTE_LEVEL
    return Text("{blinds}, ante {n}", blinds=blinds, n=big_blind) if has_ante else blinds


def format_season_points(points: float) -> Text:
    points = round(points, 2)
    return Text("{n} point", "{n} points", n=FormattedNumber(f"{points:,.2f}") if points % 1 else int(points))


def build_final_standings_view(tournament: Tournament, season_name: str | None = None) -> TableView:
    """Return the results, or why there are none. With `season_name`, each place includes its points."""
    if notice := _explain_cancellation(tournament):
        return TableView(Text("Called off"), detail_lines=(notice,), round_number=CLOSED_ROUND_NUMBER)
    awards_points = bool(season_name) and not get_no_points_reason(tournament)
    points_by_id = {r.player_id: r.points for r in calculate_season_results(tournament)} if awards_points else {}
    rows, lines = [], []
    for finish in sorted(tournament.placements.finishes, key=lambda finish: finish.place):
        prize = join_with_dots(finish.prize) if finish.prize and not tournament.is_practice else EMPTY_TEXT
        rows.append(StandingRow(finish.place, finish.player_id, finish.name, prize))
        player = join_text(", ", (finish.name, prize))
        line = Text("{place}: {player}", place=format_ordinal(finish.place), player=player)
        if awards_points:
            line = join_with_dots(line, _format_earned_points(tournament.entrants[finish.player_id], points_by_id))
        lines.append(line)
    lines += _explain_payouts(tournament)
    leaders = [row.name for row in rows if row.rank == 1]
    names = format_list(leaders)
    if tournament.has_winner:
        result = Text("{names} wins the tournament", "{names} share the tournament", n=len(leaders), names=names)
    else:
        result = Text("{names} led when the tournament ended", names=names)
        if awards_points:
            lines.append(Text("Their season points were split by ICM too, and nobody gets a title."))
    return TableView(
        Text("Final standings"),
        result=result,
        detail_lines=tuple(lines),
        standings=tuple(rows),
        round_number=CLOSED_ROUND_NUMBER,
    )


def _explain_cancellation(tournament: Tournament) -> Text:
    """Return why the ended `tournament` has no standings, or `EMPTY_TEXT` if it has them."""
    if tournament.end_reason is TournamentEndReason.CORRUPT:
        return Text("This tournament's record was damaged. Its prize pool was shared among those still in.")
    if tournament.placements.finishes:
        return EMPTY_TEXT
    reason = _CANCELLATION_TEXTS.get(tournament.end_reason, EMPTY_TEXT)
    return join_sentences(Text("The tournament never started. Every entry was refunded."), reason)


def _explain_payouts(tournament: Tournament) -> Iterator[Text]:
    if tournament.end_reason is TournamentEndReason.INACTIVITY:
        yield Text("Play had stopped for too long.")
    if tournament.is_practice:
        yield PRACTICE_NOTICE
    elif tournament.end_reason is TournamentEndReason.ICM_DEAL:
        yield Text("The remaining players agreed to an ICM chop.")
    elif tournament.end_reason is not TournamentEndReason.WON:
        yield Text("It ended early, so the remaining prizes were split by ICM.")


def _format_earned_points(entrant: Entrant, points_by_id: dict[int, float]) -> Text:
    if entrant.id not in points_by_id:
        return Text("made no move, so no points")
    divisor = Text("(divided by {n} entries)", n=entrant.entry_count) if entrant.entry_count > 1 else EMPTY_TEXT
    return join_sentences(format_season_points(points_by_id[entrant.id]), divisor)
