"""Builds the status lines under a table's image, which say what the table is waiting for."""

from collections.abc import Iterable, Iterator

from bot.ui.lobby import build_break_status_line
from game.engine.snapshot import SeatSnapshot
from game.engine.table_state import TableState, explain_blocked_deal
from game.modes import get_mode
from game.modes.blackjack.game_format import BET
from game.table.game_format import SeatStatus
from game.table.house_rules import BOMB_POT_BIG_BLINDS, HouseRules
from game.text import EMPTY_TEXT, Text, format_list, join_sentences, join_with_dots
from game.tournament.config import LEVEL_MINUTES
from game.tournament.state import BLOCK_REASON_TEXTS, BlockReason
from game.tournament.tournament import Tournament
from game.views.models import LOBBY_ROUND_NUMBER, SeatView, StatusLine, TableView, format_amounts
from game.views.tournament import format_level_blinds


def build_status_lines(table: TableState, view: TableView) -> tuple[StatusLine, ...]:
    """Return the lines for `table` and its public `view`. The action prompt, if there is one, is last."""
    lines: list[StatusLine] = []
    if tournament := table.tournament:
        lines.append(_build_blind_level_line(table, tournament))
    if rules := table.game_format.get_house_rules():
        lines += (StatusLine(text, is_urgent=True) for text in _format_cash_game_lines(table, rules))
    if BET in table.game_format.moves and table.round is None:
        lines += map(StatusLine, _format_blackjack_lines(table))
    lines += map(StatusLine, _format_seating_lines(table))
    lines += _build_waitlist_lines(table)
    if table.close_reason:
        lines.append(StatusLine(format_closing_notice(table), is_urgent=True))
    if table.timing.is_paused:
        host_notice = Text("Paused. The host resumes with /pause.")
        notice = host_notice if table.game_format.has_host else BLOCK_REASON_TEXTS[BlockReason.PAUSE]
        lines.append(StatusLine(notice, is_urgent=True))
    if table.round is None:
        lines += _build_between_rounds_lines(table, view)
    elif actor := table.actor:
        prompt = Text("{name} to act", name=actor.name) if view.betting else view.action_prompt  # Call has the amount
        deadline = None if actor.is_computer else table.timing.deadline
        time_bank = Text("time bank") if deadline and table.timing.time_bank_player_id else EMPTY_TEXT
        lines.append(StatusLine(join_with_dots(prompt, time_bank), deadline))
    return tuple(StatusLine(line.text, line.deadline and round(line.deadline), line.is_urgent) for line in lines)


def format_closing_notice(table: TableState) -> Text:
    if table.game_format.next_deal_seconds:
        return Text("The table closes after this hand.")
    return Text("The table closes after this round.")


def _build_blind_level_line(table: TableState, tournament: Tournament) -> StatusLine:
    timing, game_format = table.timing, table.game_format
    if not game_format.seats_locked:
        prizes = (
            EMPTY_TEXT if table.is_practice else Text("Prizes so far: {prizes}.", prizes=format_list(tournament.prizes))
        )
        schedule = Text("Blinds rise every {n} minutes.", n=LEVEL_MINUTES[tournament.config.speed])
        return StatusLine(join_sentences(prizes, schedule))
    if tournament.level > game_format.get_stakes_snapshot().level:
        blinds = format_level_blinds(tournament, tournament.level)
        return StatusLine(Text("Blinds rise to {blinds} with the next hand.", blinds=blinds))
    seconds_left = tournament.seconds_until_next_level
    text = Text("Blinds rise to {blinds}", blinds=format_level_blinds(tournament, tournament.level + 1))
    if table.round:  # the heading of a hand omits the title, which has the current blinds
        stakes, next_big_blind = game_format.get_stakes_snapshot(), tournament.get_big_blind(tournament.level + 1)
        text = Text(
            "Blinds {current}, then {upcoming}",
            current=Text("{small}/{big}", small=stakes.small_blind, big=stakes.big_blind),
            upcoming=Text("{small}/{big}", small=next_big_blind // 2, big=next_big_blind),
        )
    # A multi-table tournament's clock also runs while this table waits, as for an ICM deal or for other tables.
    is_clock_running = timing.deadline is not None if game_format.has_host else tournament.is_anyone_present
    if is_clock_running and not timing.is_paused and not tournament.clock.break_seconds_left:
        return StatusLine(text, timing.now + seconds_left)
    minutes, seconds = divmod(int(seconds_left), 60)
    return StatusLine(Text("{rise} after {clock} more of play.", rise=text, clock=f"{minutes}:{seconds:02}"))


def _format_cash_game_lines(table: TableState, rules: HouseRules) -> Iterator[Text]:
    opt_ins = [Text("straddles")] if rules.allows_straddle else []
    opt_ins += [Text("running it twice")] if rules.allows_run_twice else []
    if opt_ins and not table.round_number:
        yield Text("To opt in to {choices}, press More on your panel.", choices=format_list(opt_ins))
    current, pending = table.game_format.get_stakes_snapshot(), table.game_format.get_pending_stakes()
    small_blind, big_blind, mode_name = pending or (current.small_blind, current.big_blind, table.mode.name)
    stakes = Text("{game} at {small}/{big}", game=get_mode(mode_name).title, small=small_blind, big=big_blind)
    names = format_list(player.name for player in table.seats.seated_players if player.must_accept_stakes)
    if names and not table.round:
        yield Text("New stakes: {stakes}. Sitting out until they accept: {names}.", stakes=stakes, names=names)
    elif pending:
        yield Text("From the next hand: {stakes}.", stakes=stakes)
    if rules.is_bomb_pot_called:
        ante = BOMB_POT_BIG_BLINDS * big_blind
        yield Text("Next hand: bomb pot, ante {n}.", n=ante)
        if not table.round:
            yield Text("You can skip it on your panel.")


def _format_blackjack_lines(table: TableState) -> Iterator[Text]:
    game_format = table.game_format
    players = [player for player in table.seats.seated_players if not player.is_away]
    eligible_players = game_format.get_eligible_players(table.seats, table.bank)
    if bets := format_amounts((player.name, game_format.get_seat_values(player, None).bet or 0) for player in players):
        yield Text("Bets: {bets}", bets=bets)
    if names := [player.name for player in players if player not in eligible_players]:
        yield Text("Too few chips to be dealt in: {names}.", names=format_list(names))
    if table.shoe.cards and table.shoe.needs_shuffle:
        yield Text("The shoe is reshuffled for the next round.")


def _format_seating_lines(table: TableState) -> Iterator[Text]:
    seats = table.seats
    if table.is_practice and not table.round_number and table.game_format.has_host:
        yield Text("This is practice: nothing is at stake. To play for chips, /endgame and /newgame.")
    names = sorted(
        name for player_id, name in table.unseated_by_mode_change.items() if not seats.find_player(player_id)
    )
    if names and not table.round_number:
        yield Text("The game has changed. To play it for chips, press Join: {names}.", names=format_list(names))
    if names := [player.name for player in seats.seated_players if player.is_kicked]:
        yield Text("Leaving after this round: {names}.", names=format_list(names))
    if names := [player.name for player in table.game_format.get_players_awaiting_blind(seats)]:
        yield Text("Waiting for the big blind: {names}.", names=format_list(names))


def _build_waitlist_lines(table: TableState) -> Iterator[StatusLine]:
    entries = table.seats.waitlist.entries
    for entry in entries:
        if entry.reserved_until:
            expires_at = table.timing.to_timestamp(entry.reserved_until)
            yield StatusLine(Text("{name}'s seat reservation expires", name=entry.name), expires_at)
    if names := [entry.name for entry in entries if not entry.reserved_until]:
        yield StatusLine(Text("Waiting list: {names}.", names=format_list(names)))


def _build_between_rounds_lines(table: TableState, view: TableView) -> Iterator[StatusLine]:
    # `view` keeps the seats as they were at the last result, so later changes are listed here.
    players = [*_format_seated_players(table.get_snapshot(None).seats)]
    if players != [*_format_seated_players(view.seats)]:
        yield StatusLine(Text("At the table now: {players}.", players=format_list(players)))
    is_lobby = view.round_number == LOBBY_ROUND_NUMBER
    if table.timing.deadline is not None:
        yield StatusLine(Text("Next hand"), table.timing.deadline)
    elif table.game_format.has_host and all(player.is_away for player in table.seats.human_players):
        yield StatusLine(BLOCK_REASON_TEXTS[BlockReason.ALL_AWAY])
    elif table.tournament and table.tournament.get_block_reasons().get(table.table_number) is BlockReason.BREAK:
        yield build_break_status_line(table.tournament, table.timing.now)
    elif not table.can_deal and (table.game_format.has_host or not table.timing.is_paused):
        yield StatusLine(explain_blocked_deal(table))
    elif is_lobby and not table.timing.is_paused and not table.game_format.seats_locked:
        yield StatusLine(_format_start_instructions(table))
    if is_lobby and table.mode.has_private_cards:
        yield StatusLine(Text("Cards come by DM; /prefs changes that."))


def _format_seated_players(seats: Iterable[SeatSnapshot | SeatView]) -> Iterator[Text]:
    for seat in seats:
        text = (
            join_with_dots(seat.name) if seat.chips is None else Text("{name} with {n}", name=seat.name, n=seat.chips)
        )
        yield Text("{who} (away)", who=text) if seat.status is SeatStatus.AWAY else text


def _format_start_instructions(table: TableState) -> Text:
    if not table.game_format.locks_seats_on_start:
        return Text("Press Deal when everyone is in.")
    voters = format_list(player.name for player in table.seats.human_players if player.has_voted_to_start)
    instructions = Text("It starts when {host} presses Deal.", host=str(table.seats.host))
    return join_sentences(Text("Ready: {names}.", names=voters) if voters else EMPTY_TEXT, instructions)
