"""Builds a tournament's messages: its lobby, notices and results."""

from collections.abc import Sequence
from dataclasses import replace

from bot.ui.lobby import (
    CHECK_IN_BUTTON,
    LobbyView,
    build_entry_button,
    format_season_eligibility,
    format_series_status,
)
from bot.ui.markdown import escape_markdown, format_countdown, format_mentions
from bot.ui.payload import MessagePayload
from bot.ui.replies import format_elimination
from bot.ui.table import build_table_message
from bot.ui.tournament_moves import CONFIRM_END, START_NOW, build_sectioned_message, build_tournament_components
from game.text import EMPTY_TEXT, Text, format_list, join_sentences
from game.tournament.schedule import CheckIn, ScheduledTournament
from game.tournament.seating import Entrant
from game.tournament.state import TournamentStatus
from game.tournament.tournament import Tournament
from game.views.models import ButtonSpec
from game.views.tournament import build_final_standings_view, format_tournament_name


def build_lobby_message(tournament_id: int, view: LobbyView) -> MessagePayload:
    return build_sectioned_message(tournament_id, view.sections, view.buttons)


def build_end_confirmation(tournament_id: int, scheduled: ScheduledTournament) -> MessagePayload:
    name = format_tournament_name(scheduled.tournament)
    if scheduled.tournament.is_running:
        text = Text("End {name} at every table, and divide the prizes by stack (ICM)?", name=name)
    elif scheduled.recurrence_anchor:
        text = Text("Call off {name}, refund every entry and stop the weekly series?", name=name)
    else:
        text = Text("Call off {name} and refund every entry?", name=name)
    button = ButtonSpec(CONFIRM_END, Text("Confirm"), int(scheduled.tournament.is_running), style="danger")
    return MessagePayload(escape_markdown(text), components=build_tournament_components(tournament_id, [button]))


def build_early_start_confirmation(tournament_id: int, scheduled: ScheduledTournament) -> MessagePayload:
    start_time = scheduled.start_time or 0
    series_warning = Text("Starting now replaces the scheduled start; the next tournament is a week after that date.")
    text = join_sentences(
        Text("It is set for {date}, {when}.", date=f"<t:{round(start_time)}:F>", when=format_countdown(start_time)),
        series_warning if scheduled.recurrence_anchor else EMPTY_TEXT,
        Text("Every entrant has to agree within two minutes."),
        Text("Start now?"),
    )
    button = ButtonSpec(START_NOW, Text("Start now"), style="danger")
    return MessagePayload(str(text), components=build_tournament_components(tournament_id, [button]))


def build_start_reminder(tournament_id: int, scheduled: ScheduledTournament, start_time: float) -> MessagePayload:
    name, countdown = _escape_name(scheduled.tournament), format_countdown(start_time)
    if not scheduled.get_unconfirmed_ids():
        text = Text("{name} starts {when}. I will ping you at your table.", name=name, when=countdown)
        return MessagePayload(str(text))
    text = Text("{name} is late, and now starts {when}. Press **I'm in** to play.", name=name, when=countdown)
    return MessagePayload(str(text), components=build_tournament_components(tournament_id, [CHECK_IN_BUTTON]))


def build_check_in_request(tournament_id: int, scheduled: ScheduledTournament, check_in: CheckIn) -> MessagePayload:
    name, countdown = _escape_name(scheduled.tournament), format_countdown(scheduled.now + check_in.seconds_left)
    if check_in.is_early:
        text = Text(
            "The organiser would like to start {name} now, ahead of time. "
            "It starts only if everyone presses **I'm in**; check-in closes {when}.",
            name=name,
            when=countdown,
        )
    else:
        text = Text(
            "{name} is starting. Press **I'm in** to play, or your entry is refunded {when}.", name=name, when=countdown
        )
    return MessagePayload(str(text), components=build_tournament_components(tournament_id, [CHECK_IN_BUTTON]))


def build_check_in_result(tournament: Tournament, check_in: CheckIn) -> MessagePayload:
    """Return the notice for a `check_in` that expired before everyone confirmed."""
    name = _escape_name(tournament)
    if check_in.is_early:
        return MessagePayload(str(Text("Not everyone checked in, so {name} starts at its advertised time.", name=name)))
    text = Text("You did not check in for {name}, so your entry was refunded.", name=name)
    if tournament.status is TournamentStatus.LATE_REGISTRATION:
        text = join_sentences(text, Text("You can still register late, in the lobby."))
    return MessagePayload(str(text))


def build_cancellation_notice(scheduled: ScheduledTournament) -> MessagePayload:
    heading = Text("{name} is called off.", name=format_tournament_name(scheduled.tournament))
    details = build_final_standings_view(scheduled.tournament).detail_lines
    return MessagePayload(escape_markdown(join_sentences(heading, *details, format_series_status(scheduled))))


def build_series_end_notice(scheduled: ScheduledTournament, channel_id: int, reason: Text) -> MessagePayload:
    text = Text(
        "The weekly series {name} in {channel} has stopped, because {reason}. /tournament create starts a new one.",
        name=_escape_name(scheduled.tournament),
        channel=f"<#{channel_id}>",
        reason=reason,
    )
    return MessagePayload(str(text))


def build_elimination_notice(tournament_id: int, tournament: Tournament, entrant: Entrant) -> MessagePayload:
    content = f"<@{entrant.id}> {format_elimination(tournament, entrant)}"
    knockout = next((knockout for knockout in reversed(tournament.knockouts) if knockout.player_id == entrant.id), None)
    if knockout and (names := tournament.get_eliminator_names(knockout)):
        content += f"\n{escape_markdown(Text('Knocked out by {names}.', names=format_list(names)))}"
    buttons = [build_entry_button(tournament, Text("Re-enter"))] if tournament.can_reenter(entrant.id) else []
    components = build_tournament_components(tournament_id, buttons)
    return MessagePayload(content, components=components, mention_ids=(entrant.id,))


def build_results_message(tournament: Tournament, season_name: str | None) -> MessagePayload:
    view = build_final_standings_view(tournament, season_name)
    if view.standings and (eligibility := format_season_eligibility(tournament, season_name)):
        view = replace(view, detail_lines=(*view.detail_lines, eligibility))
    return build_table_message(0, replace(view, title=format_tournament_name(tournament)))


def add_mentions(payload: MessagePayload, member_ids: Sequence[int]) -> MessagePayload:
    """Return a copy of `payload` that notifies `member_ids` on an extra line."""
    return replace(payload, content=f"{payload.content}\n{format_mentions(member_ids)}", mention_ids=tuple(member_ids))


def _escape_name(tournament: Tournament) -> str:
    return escape_markdown(format_tournament_name(tournament))
