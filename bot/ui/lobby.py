"""Builds the view of a tournament's lobby, as sections of markdown that fit one phone screen."""

from collections.abc import Iterator, Mapping
from dataclasses import dataclass
from itertools import accumulate

from bot.ui.icm_deal import build_icm_deal_buttons, format_icm_deal
from bot.ui.markdown import escape_markdown, format_countdown, format_status_line, format_truncated_list
from bot.ui.tournament_lists import format_knockout, format_table
from bot.ui.tournament_moves import CHECK_IN, ENTRANTS, REGISTER, STACKS, START, TABLES, UNREGISTER
from game import labels
from game.modes.poker.variants import VARIANTS
from game.text import EMPTY_TEXT, Text, join_with_dots
from game.tournament.config import FIRST_ANTE_LEVEL, LEVEL_MINUTES, estimate_duration_minutes
from game.tournament.schedule import ScheduledTournament
from game.tournament.season_points import NoPointsReason, get_no_points_reason
from game.tournament.state import BLOCK_REASON_TEXTS, BlockReason, TournamentStatus
from game.tournament.tournament import Tournament
from game.views.models import ButtonSpec, StatusLine, format_amounts
from game.views.tournament import build_final_standings_view, format_level_blinds, format_tournament_name

CHECK_IN_BUTTON = ButtonSpec(CHECK_IN, Text("I'm in"), style="primary")
# Whatever exceeds these limits is in the private lists of `bot.ui.tournament_lists`.
_MAX_NAME_LIST_LENGTH, _MAX_SEATING_LENGTH = 100, 200  # in characters
_MAX_KNOCKOUT_COUNT, _MAX_TABLE_COUNT = 3, 4
_MEDALS = "🥇🥈🥉"  # a German ordinal would read as part of the amount: 1. 4.500
_NO_POINTS_TEXTS = frozendict(
    {
        NoPointsReason.PRACTICE: Text("it is practice"),
        NoPointsReason.UNOFFICIAL: Text("it was not created by one of the server's organisers"),
        NoPointsReason.TOO_FEW_PLAYERS: Text("fewer than four players made a move"),
    }
)
_EARLY_CLOSE_TEXT = Text("It closes early once play is in the money or hand for hand.")


@dataclass(frozen=True, slots=True)
class LobbyView:
    """A lobby, rendered in the locale that was current when it was built."""

    stage: Text  # the registration status or the blind level
    sections: tuple[str, ...]  # markdown
    buttons: tuple[ButtonSpec, ...] = ()
    thread_ids: tuple[int, ...] = ()  # empty until every table has its thread


def build_lobby_view(
    scheduled: ScheduledTournament, season_name: str | None, thread_ids: Mapping[int, int]
) -> LobbyView:
    """Return the lobby. `season_name` is None if no season is open, and `thread_ids` is keyed by table number."""
    tournament = scheduled.tournament
    name = join_with_dots(format_tournament_name(tournament), Text("practice") if tournament.is_practice else "")
    title = f"## {escape_markdown(name)}"
    if tournament.status is TournamentStatus.FINISHED:
        results = build_final_standings_view(tournament)
        texts = (results.result,) if results.result else (*results.detail_lines, format_series_status(scheduled))
        return LobbyView(results.stage, (_join_lines(title, _format_bold(results.stage), *texts),))
    season_line = _format_subtext(format_season_eligibility(tournament, season_name))
    if tournament.status is TournamentStatus.REGISTERING:
        stage = Text("Check-in is open") if scheduled.check_in else Text("Registration is open")
        sections = [
            _join_lines(
                title, _format_subtext(join_with_dots(stage, _format_organiser(scheduled))), *_format_start(scheduled)
            ),
            _join_lines(*_format_entry(tournament)),
            _join_lines(*_format_structure(tournament)),
            _join_lines(*_format_prizes(tournament), season_line),
            _join_lines(*_format_entrants(scheduled)),
        ]
        return LobbyView(stage, tuple(filter(None, sections)), tuple(_build_registration_buttons(scheduled)))
    stage = join_with_dots(Text("Level {n}", n=tournament.level), format_level_blinds(tournament, tournament.level))
    clock_line = format_status_line(_build_clock_line(tournament, scheduled.now))
    sections = [
        _join_lines(title, f"⏱️ {_format_bold(stage)}", clock_line, *_format_late_registration(tournament)),
        # A deal lists every stack and payout itself.
        format_icm_deal(tournament, scheduled.now) or _join_lines(*_format_field(tournament)),
        _join_lines(*_format_tables(tournament, thread_ids)),
        _join_lines(*_format_recent_knockouts(tournament)),
        _join_lines(*(() if tournament.icm_deal else _format_prizes(tournament)), season_line),
    ]
    linked_ids = tuple(thread_ids.values()) if thread_ids.keys() == tournament.seating.tables.keys() else ()
    return LobbyView(stage, tuple(filter(None, sections)), tuple(_build_running_buttons(tournament)), linked_ids)


def build_list_buttons(tournament: Tournament, row: int = 0) -> Iterator[ButtonSpec]:
    """Yield the buttons that open a private list. Before the start there is one only if the lobby omits something."""
    if tournament.is_running:
        yield ButtonSpec(STACKS, Text("Stacks"), row=row)
        yield ButtonSpec(TABLES, Text("Tables"), row=row)
        return
    names = [entrant.name for entrant in tournament.entrants.values()]
    if _count_fitting_names(names) < len(names) or len(tournament.prizes) > len(_MEDALS):
        yield ButtonSpec(ENTRANTS, Text("Entrants and prizes"), row=row)


def build_entry_button(tournament: Tournament, label: Text) -> ButtonSpec:
    """Return a register button with `label`, followed by the entry fee unless the tournament is practice."""
    if not tournament.is_practice:
        label = Text("{enter} for {n}", enter=label, n=tournament.config.entry_fee)
    return ButtonSpec(REGISTER, label, style="success")


def build_break_status_line(tournament: Tournament, now: float) -> StatusLine:
    return StatusLine(Text("On a break. Play resumes"), round(now + tournament.clock.break_seconds_left))


def format_series_status(scheduled: ScheduledTournament) -> Text:
    """Say whether the weekly series continues after this finished tournament. Empty if it is not in a series."""
    if scheduled.recurrence_anchor is None:
        return EMPTY_TEXT
    if scheduled.should_recur:
        return Text("The weekly series goes on.")
    return Text("The weekly series has stopped; /tournament create starts a new one.")


def format_season_eligibility(tournament: Tournament, season_name: str | None) -> Text:
    """Say whether `tournament` earns points in the open season, `season_name`."""
    if season_name is None:
        is_registering = tournament.status is TournamentStatus.REGISTERING
        return Text("No season is open, so it earns no points.") if is_registering else EMPTY_TEXT
    if reason := get_no_points_reason(tournament):
        return Text("No points toward {season}: {why}.", season=season_name, why=_NO_POINTS_TEXTS[reason])
    if tournament.status is TournamentStatus.FINISHED:
        return Text("The points count toward {season}: see /season standings.", season=season_name)
    return Text("Counts toward {season}, if four or more play.", season=season_name)


def _join_lines(*lines: str | Text) -> str:
    """Join the non-empty `lines`. A `Text` is escaped, and a `str` is already markdown."""
    return "\n".join(escape_markdown(line) if isinstance(line, Text) else line for line in lines if line)


def _format_bold(text: Text) -> str:
    return f"**{escape_markdown(text)}**"


def _format_subtext(text: Text) -> str:
    return f"-# {escape_markdown(text)}" if text else ""


def _count_fitting_names(names: list[str]) -> int:
    lengths = accumulate(len(name) + len(", ") for name in names)
    return sum(length <= _MAX_NAME_LIST_LENGTH for length in lengths)


def _format_organiser(scheduled: ScheduledTournament) -> Text:
    if scheduled.start_time is None:  # the start line names the organiser
        return EMPTY_TEXT
    return Text("run by {organiser}", organiser=scheduled.organiser_name)


def _format_start(scheduled: ScheduledTournament) -> Iterator[str]:
    if scheduled.start_time is None:
        text = Text("Starts when {organiser} presses {start}", start=labels.START, organiser=scheduled.organiser_name)
        yield f"📅 {_format_bold(text)}"
        if not scheduled.check_in:
            expiry = StatusLine(Text("If nobody starts it, this lobby closes"), scheduled.expires_at)
            yield f"-# {format_status_line(expiry)}"
        return
    yield f"📅 **<t:{round(scheduled.start_time)}:F>**"
    countdown = Text("Starts {when}", when=format_countdown(scheduled.start_time))
    yield str(join_with_dots(countdown, Text("every week") if scheduled.recurrence_anchor else EMPTY_TEXT))


def _format_entry(tournament: Tournament) -> Iterator[str | Text]:
    config = tournament.config
    price = Text("Nothing is at stake") if tournament.is_practice else Text("Entry {n}", n=config.entry_fee)
    reentries = Text("{n} re-entry", "{n} re-entries", n=config.max_reentries)
    yield f"🎟️ {_format_bold(price)}" + (f" · {reentries}" if config.max_reentries else "")
    if config.late_minutes:
        yield Text("Late registration for {n} minute.", "Late registration for {n} minutes.", n=config.late_minutes)
        yield _format_subtext(_EARLY_CLOSE_TEXT)


def _format_structure(tournament: Tournament) -> Iterator[str | Text]:
    config = tournament.config
    yield f"⏱️ {_format_bold(VARIANTS[config.variant].title)} · {Text('{n} chips', n=config.starting_stack)}"
    blinds = format_level_blinds(tournament, 1)
    yield Text("Blinds {blinds}, up every {n} min", blinds=blinds, n=LEVEL_MINUTES[config.speed])
    if config.has_ante:
        yield Text("Big blind ante from level {n}", n=FIRST_ANTE_LEVEL)
    yield join_with_dots(Text("{n} seconds a turn", n=config.turn_seconds), Text("{n} a table", n=config.table_size))
    if len(tournament.entrants) > 1:
        total_minutes = estimate_duration_minutes(tournament.entry_count, config.starting_stack, config.speed)
        hours, minutes = divmod(total_minutes, 60)
        if total_minutes < 90:
            yield _format_subtext(Text("Likely length: {n} min", n=total_minutes))
        else:
            yield _format_subtext(Text("Likely length: {hours} h {minutes} min", hours=hours, minutes=minutes))


def _format_prizes(tournament: Tournament) -> Iterator[str | Text]:
    if tournament.is_practice or not (prizes := tournament.prizes):
        return
    if tournament.status is TournamentStatus.REGISTRATION_CLOSED:
        heading = Text("Prize pool {n}", n=sum(prizes))
    else:
        heading = Text("Prize pool so far {n}", n=sum(prizes))
    yield f"💰 {_format_bold(heading)}"
    yield format_amounts(zip(_MEDALS, prizes, strict=False))
    if len(prizes) > len(_MEDALS):
        yield Text("{n} places paid, at least {prize}", n=len(prizes), prize=prizes[-1])


def _format_entrants(scheduled: ScheduledTournament) -> Iterator[str | Text]:
    entrants, check_in = scheduled.tournament.entrants, scheduled.check_in
    if not entrants:
        yield f"👥 {_format_bold(Text('No entrants yet'))}"
        return
    yield f"👥 {_format_bold(Text('Entrants ({n})', n=len(entrants)))}"
    names = [entrants[player_id].name for player_id in (check_in.pending_ids if check_in else entrants)]
    name_list = format_truncated_list(names, _count_fitting_names(names))
    if check_in:
        yield Text("Waiting for {names}.", names=name_list)
        yield format_status_line(StatusLine(Text("Check-in closes"), scheduled.now + check_in.seconds_left))
    else:
        yield name_list


def _build_registration_buttons(scheduled: ScheduledTournament) -> Iterator[ButtonSpec]:
    yield ButtonSpec(REGISTER, Text("Register"), style="success")
    yield ButtonSpec(UNREGISTER, Text("Unregister"))
    yield ButtonSpec(START, Text("Start"), enabled=scheduled.check_in is None)
    if scheduled.check_in or (scheduled.start_time and scheduled.get_unconfirmed_ids()):
        yield CHECK_IN_BUTTON
    yield from build_list_buttons(scheduled.tournament, row=1)


def _build_clock_line(tournament: Tournament, now: float) -> StatusLine:
    """Return the countdown to the next level, or the reason why the clock is stopped."""
    block_reason = next(iter(tournament.get_block_reasons().values()), None)
    if block_reason is BlockReason.BREAK:
        return build_break_status_line(tournament, now)
    if block_reason in (BlockReason.ENDING, BlockReason.PAUSE, BlockReason.ALL_AWAY):
        return StatusLine(BLOCK_REASON_TEXTS[block_reason])
    text = Text("Next: {blinds}", blinds=format_level_blinds(tournament, tournament.level + 1))
    return StatusLine(text, round(now + tournament.seconds_until_next_level))


def _format_late_registration(tournament: Tournament) -> Iterator[str | Text]:
    if tournament.status is TournamentStatus.LATE_REGISTRATION:
        minutes = max(1, round(tournament.seconds_until_registration_closes / 60))
        yield Text("Late registration: {n} min of play left", n=minutes)
        yield _format_subtext(_EARLY_CLOSE_TEXT)
    elif tournament.seconds_until_registration_closes > 0 and not tournament.end_reason:
        yield _format_subtext(Text("Registration closed early: play reached the money or went hand for hand."))


def _format_field(tournament: Tournament) -> Iterator[str | Text]:
    players = tournament.remaining_players
    heading = Text("{n} of {entrants} left", n=len(players), entrants=len(tournament.entrants))
    average = Text("average {n}", n=sum(player.stack for player in players) // max(1, len(players)))
    yield f"👥 {_format_bold(heading)} · {average}"
    max_stack = max((player.stack for player in players), default=0)
    leaders = [player for player in players if player.stack == max_stack]
    if len(leaders) == 1:
        yield Text("Chip leader: {name}, {n}", name=leaders[0].name, n=max_stack)
    if tournament.is_hand_for_hand:
        yield Text("On the bubble: play is hand for hand.")


def _format_tables(tournament: Tournament, thread_ids: Mapping[int, int]) -> Iterator[str | Text]:
    players = tournament.remaining_players
    tables = list(tournament.seating.group_by_table(players).items())
    name_length = sum(len(player.name) + len(", ") for player in players)
    has_names = len(tables) <= _MAX_TABLE_COUNT and name_length <= _MAX_SEATING_LENGTH
    for number, seated_players in tables[:_MAX_TABLE_COUNT]:
        yield format_table(tournament, number, seated_players, thread_ids, has_names=has_names)
    if len(tables) > _MAX_TABLE_COUNT:
        yield _format_subtext(Text("and {n} more table", "and {n} more tables", n=len(tables) - _MAX_TABLE_COUNT))


def _format_recent_knockouts(tournament: Tournament) -> Iterator[str]:
    if tournament.knockouts:
        yield f"🥊 {_format_bold(Text('Knockouts'))}"
    for knockout in reversed(tournament.knockouts[-_MAX_KNOCKOUT_COUNT:]):
        yield format_knockout(tournament, knockout)


def _build_running_buttons(tournament: Tournament) -> Iterator[ButtonSpec]:
    if tournament.status is TournamentStatus.LATE_REGISTRATION:
        yield build_entry_button(tournament, Text("Register"))
    yield from build_icm_deal_buttons(tournament)
    yield from build_list_buttons(tournament, row=1 if tournament.icm_deal else 0)
