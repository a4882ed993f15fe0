"""Builds the view of a closed table, which summarizes its session."""

from dataclasses import replace

from game.engine.table_state import TableCloseReason, TableState
from game.table.game_format import LedgerRow
from game.text import Text, format_signed, join_sentences
from game.tournament.state import TournamentStatus
from game.views.legacy_v1 import parse_legacy_view
from game.views.models import CLOSED_ROUND_NUMBER, StandingRow, TableView
from game.views.snapshot import format_score_lines
from game.views.tournament import PRACTICE_NOTICE, build_final_standings_view

_CLOSED_VIEW = TableView(Text("Table closed"), round_number=CLOSED_ROUND_NUMBER)


def build_closing_summary(table: TableState) -> TableView:
    # In these two cases the stored state is unavailable, so there is nothing to summarize.
    if table.close_reason is TableCloseReason.CORRUPT:
        notice = Text("This table's record was damaged. Its chips are back in their bankrolls.")
        return replace(_CLOSED_VIEW, title=Text("Poker"), detail_lines=(notice,))
    if table.close_reason is TableCloseReason.CLOSED_EXTERNALLY:
        return replace(_CLOSED_VIEW, title=Text("Poker"), detail_lines=(Text("This table was closed elsewhere."),))
    view = parse_legacy_view(table.legacy_summary) if table.legacy_summary else _build_session_summary(table)
    lines = view.detail_lines
    if table.close_reason is TableCloseReason.IDLE:
        lines += (Text("Nobody had played for an hour."),)
    return replace(view, title=view.title or table.mode.title, detail_lines=lines, round_number=CLOSED_ROUND_NUMBER)


def _build_session_summary(table: TableState) -> TableView:
    if tournament := table.tournament:
        if table.game_format.has_host:  # a sit-and-go has no lobby to show the results
            return build_final_standings_view(tournament)
        if tournament.status is TournamentStatus.FINISHED:
            return replace(_CLOSED_VIEW, detail_lines=(Text("The tournament is over; its results are in the lobby."),))
        return replace(_CLOSED_VIEW, detail_lines=(Text("Its players have moved to other tables."),))
    rounds_played = Text("{n} round played.", "{n} rounds played.", n=table.round_number)
    ledger = table.game_format.get_closing_ledger()
    if ledger is None:
        lines = [rounds_played, *format_score_lines(table.get_snapshot(None))] if table.round_number else []
        return replace(_CLOSED_VIEW, detail_lines=tuple(lines))
    rows = sorted(ledger.rows, key=lambda row: -row.net)
    if ledger.has_buy_ins:
        hands_played = Text("{n} hand played.", "{n} hands played.", n=table.round_number)
        settlement = PRACTICE_NOTICE if table.is_practice else Text("Every chip is back in its bankroll.")
        lines = [*map(_format_cash_row, rows), join_sentences(hands_played, settlement)]
    else:
        lines = [*(Text("{name}: net {net}", name=row.name, net=format_signed(row.net)) for row in rows), rounds_played]
    return replace(_CLOSED_VIEW, detail_lines=tuple(lines), standings=_rank_by_net(rows), ledger_rows=tuple(rows))


def _rank_by_net(rows: list[LedgerRow]) -> tuple[StandingRow, ...]:
    """Return standings for `rows`, which are sorted by descending net. Empty if all nets are equal."""
    if len({row.net for row in rows}) < 2:
        return ()
    return tuple(
        StandingRow(1 + sum(other.net > row.net for other in rows), row.player_id, row.name, format_signed(row.net))
        for row in rows
    )


def _format_cash_row(row: LedgerRow) -> Text:
    return Text(
        "{name}: bought in {bought}, cashed out {cashed}, net {net}",
        name=row.name,
        bought=row.bought_in,
        cashed=row.cashed_out,
        net=format_signed(row.net),
    )
