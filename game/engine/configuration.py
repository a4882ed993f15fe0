"""Changes to a table's mode, options, stakes and house rules."""

from dataclasses import fields, replace

from game.engine import seating
from game.engine.table_state import TableState
from game.engine.transitions import remove_player, run_transitions
from game.errors import Refusal
from game.modes import MODES, get_mode
from game.modes.poker.round import PokerRound
from game.player import Player
from game.table.game_format import CASH_GAMES_ONLY, NO_OPTIONS, TableOptions
from game.table.house_rules import HouseRules
from game.table.timing import MAX_TURN_SECONDS, MIN_TURN_SECONDS
from game.text import format_alternatives


def apply_options(
    table: TableState, options: TableOptions, defaults: TableOptions, *, is_official: bool = False
) -> None:
    """Set the game format and turn timer of the empty `table`. `defaults` fills in unset `options`.

    Raises `Refusal` if an option is invalid, or the mode does not support it.
    """
    for option in fields(options):
        if getattr(options, option.name) is not None and option.name not in table.mode.option_names:
            raise Refusal(
                "{game} has no {term} option; leave it out, or pick the mode {others}.",
                game=table.mode.title,
                term=option.name,
                others=format_alternatives(other.name for other in MODES.values() if option.name in other.option_names),
            )
    unset_names = [name for name in table.mode.option_names if getattr(options, name) is None]
    options = replace(options, **{name: getattr(defaults, name) for name in unset_names})
    if options.timer is not None:
        if not MIN_TURN_SECONDS <= options.timer <= MAX_TURN_SECONDS:
            raise Refusal("Choose a timer of {low} to {high} seconds.", low=MIN_TURN_SECONDS, high=MAX_TURN_SECONDS)
        table.timing.turn_seconds = options.timer
    table.game_format = table.mode.format_class.from_options(options)
    if table.tournament:
        table.tournament.config = replace(table.tournament.config, is_official=is_official)


def change_mode(table: TableState, name: str, defaults: TableOptions = NO_OPTIONS) -> None:
    """Switch to mode `name`. Raises `Refusal` after the first deal, or if the players do not fit.

    If the new mode is played for bankroll chips, only the host is seated again: the others have not agreed to it.
    """
    table.require_open()
    mode, host = get_mode(name), table.seats.host
    if table.round_number or host is None:
        raise Refusal("The game can only be changed before the first deal; use /endgame, then /newgame.")
    supported_players = [player for player in table.players if mode.allows_computers or not player.is_computer]
    others = [player for player in supported_players if player is not host]
    is_practice = any(player.is_computer for player in others)
    retained_players = others if is_practice or not mode.has_decisions else []
    if len(retained_players) >= mode.max_seats:
        raise Refusal("{game} has only {n} seats; /kick someone first.", game=mode.title, n=mode.max_seats)
    template = TableState(mode)
    apply_options(template, NO_OPTIONS, defaults)
    for player in list(table.players):
        remove_player(table, player)
    if not table.mode.has_decisions:  # otherwise the original timer is kept
        table.timing.turn_seconds = template.timing.turn_seconds
    table.mode, table.game_format, table.is_practice = mode, template.game_format, is_practice
    table.unseated_by_mode_change = {player.id: player.name for player in others if player not in retained_players}
    table.seats.waitlist.entries.clear()
    for player in (host, *retained_players):
        newcomer = Player(player.name, id=player.id, username=player.username, difficulty=player.difficulty)
        seating.seat_host(table, newcomer)
    run_transitions(table, state_changed=True)
    table.stakes_state_id = table.state_id


def change_stakes(table: TableState, requester_id: int, blinds: str | None, variant: str | None) -> None:
    """Change `blinds` or `variant` from the next hand. None keeps a value.

    Players must accept higher blinds or another variant before they are dealt in.
    """
    if table.game_format.schedule_stakes(table.mode.name, blinds, variant):
        for player in table.players:  # includes an all-in player who has left, and may rejoin during the hand
            player.must_accept_stakes = player.id != requester_id and not player.is_computer
            player.queued_rebuy, player.straddles = None, False
    run_transitions(table)


def accept_stakes(table: TableState, player_id: int, stakes_version: int) -> None:
    """Accept the new stakes. Raises `Refusal` if `stakes_version` is stale, or there is nothing to accept."""
    player = table.seats.require_player(player_id)
    if not player.must_accept_stakes:
        raise Refusal("You have no new stakes to accept; just keep playing.")
    if stakes_version != table.game_format.get_stakes_version():
        raise Refusal("The stakes have changed again; check them and press the new button.")
    player.must_accept_stakes = False
    run_transitions(table)


def call_bomb_pot(table: TableState) -> None:
    """Make the next hand a bomb pot. Raises `Refusal` if the house rules do not allow one now."""
    rules = _require_house_rules(table)
    if not table.round_number:
        raise Refusal("The first hand cannot be a bomb pot; deal it, then try again.")
    rules.call_bomb_pot()
    run_transitions(table, state_changed=table.round is None)


def set_straddle(table: TableState, player_id: int, enabled: bool) -> None:
    if not _require_house_rules(table).allows_straddle:
        raise Refusal("This table has no straddles; its host can open one with /newgame straddle:True.")
    table.seats.require_player(player_id).straddles = enabled


def set_skip_bomb_pots(table: TableState, player_id: int, enabled: bool) -> None:
    table.seats.require_player(player_id).skips_bomb_pots = enabled


def set_run_it_twice(table: TableState, player_id: int, enabled: bool) -> None:
    """Set the player's preference. It also applies to the active hand, until its cards are exposed."""
    if not _require_house_rules(table).allows_run_twice:
        raise Refusal("This table runs it once; its host can open one with /newgame twice:True.")
    table.seats.require_player(player_id).runs_it_twice = enabled
    active_round = table.round
    if isinstance(active_round, PokerRound) and not active_round.is_exposed:
        other_ids = tuple(other_id for other_id in active_round.setup.run_twice_ids if other_id != player_id)
        player_ids = (*other_ids, player_id) if enabled else other_ids
        active_round.setup = replace(active_round.setup, run_twice_ids=player_ids)


def _require_house_rules(table: TableState) -> HouseRules:
    if (rules := table.game_format.get_house_rules()) is None:
        raise Refusal(CASH_GAMES_ONLY)
    return rules
