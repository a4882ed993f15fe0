"""`PokerGame`, the facade of one table. Its methods delegate to `game.engine`, which documents them."""

from collections.abc import Iterable

from game.card import Card
from game.engine import configuration, lifecycle, mode_switch, pre_actions, rounds, seating
from game.engine.table_state import TableState
from game.engine.transitions import run_transitions
from game.errors import Refusal
from game.hand import Hand
from game.histories.record import HandRecord, format_phh_actions
from game.modes import DEFAULT_MODE, MULTI_TABLE_MODE, get_mode
from game.opponents import create_computer_player
from game.player import Player
from game.table.game_format import NO_OPTIONS, TableOptions
from game.text import EMPTY_TEXT, Text
from game.tournament.formats import TournamentTableFormat
from game.tournament.tournament import Tournament
from game.views.models import AmountPrompt
from game.views.snapshot import build_snapshot_view
from game.views.table import build_private_view, build_public_view


class PokerGame(TableState):
    """A table of any mode. Every method is atomic: if it raises `Refusal`, nothing has changed."""

    def __init__(self, players: Iterable[str] = ("Player 1", "Player 2"), mode: str = DEFAULT_MODE) -> None:
        if isinstance(players, str):
            raise ValueError(f"players is a list of names, not {players!r}; write PokerGame(['Ann', 'Bo'], mode).")
        super().__init__(get_mode(mode))
        for player_id, name in enumerate(players, 1):
            self.join(Player(name, id=player_id))

    @classmethod
    def from_options(
        cls, mode: str, options: TableOptions, defaults: TableOptions = NO_OPTIONS, *, is_official: bool = False
    ) -> PokerGame:
        """Create an empty table. `defaults` fills in unset `options`. An official tournament counts for the season."""
        game = cls((), mode)
        configuration.apply_options(game, options, defaults, is_official=is_official)
        return game

    @classmethod
    def from_tournament(cls, tournament: Tournament, table_number: int) -> PokerGame:
        """Create table `table_number` of the running `tournament`."""
        game = cls((), MULTI_TABLE_MODE.name)
        game.game_format = TournamentTableFormat(tournament, table_number, tournament.level)
        game.is_practice = tournament.is_practice
        game.timing.turn_seconds = tournament.config.turn_seconds
        return game

    # Queries

    @property
    def table_cards(self) -> list[Card]:
        return Hand(self.get_public_view().board.cards)

    @property
    def winners(self) -> list[Player]:
        seats = build_snapshot_view(self.last_result).seats if self.last_result else ()
        winner_ids = {seat.player_id for seat in seats if any(hand.is_winner for hand in seat.hands)}
        return [player for player in self.players if player.id in winner_ids]

    @property
    def hand_records(self) -> list[HandRecord]:
        """The poker hands that have finished since this object was created or deserialized."""
        return [
            HandRecord(
                finished_round.get_snapshot(),
                format_phh_actions(finished_round),
                snapshot.mode,
                snapshot.stakes,
                snapshot.is_practice,
                round_number=snapshot.round_number,
            )
            for snapshot, finished_round in self.finished_hands
        ]

    get_public_view = build_public_view
    get_private_view = build_private_view

    def get_amount_prompt(self, player_id: int, move: str) -> AmountPrompt:
        """Return the amounts allowed for `move`, one of `game_format.moves`. Raises `Refusal` if it is unavailable."""
        player = self.seats.require_player(player_id)
        if move not in self.game_format.moves:
            raise Refusal("{game} has no {move}; if your bankroll is low, use /daily.", game=self.mode.title, move=move)
        legal_move = self.game_format.get_legal_move(player, move, self.round)
        big_blind = self.game_format.get_stakes_snapshot().big_blind
        return AmountPrompt(EMPTY_TEXT, legal_move.low, legal_move.high, big_blind)

    def requires_turn(self, move: str) -> bool:
        return move not in self.game_format.moves

    # Seats

    def set_creator(self, member_id: int) -> None:
        self.creator_id = member_id

    def join(self, player: Player) -> None:
        seating.join_table(self, player)

    def join_waitlist(self, player: Player) -> int:
        """Add `player` after `join` has raised `TableFullError`. Return their position, from 1."""
        return self.seats.waitlist.add_player(player.id, player.name)

    def add_computer(self, difficulty: str) -> None:
        seating.add_computer(self, create_computer_player(difficulty, [player.id for player in self.players]))

    def leave(self, player_id: int) -> None:
        seating.leave_table(self, player_id)

    verify_join_price = seating.verify_join_price
    replace_host = seating.replace_host
    sit_in = seating.sit_in
    seat_host = seating.seat_host
    kick_player = seating.kick_player

    # Play

    def deal(self, player_id: int | None = None) -> None:
        """Start a round: a fresh shuffled deck, hands cleared, hole cards dealt."""
        rounds.deal_round(self, player_id)

    def advance(self) -> None:
        """Take the dealer's next step: the flop, the turn, then the river, which decides the round."""
        rounds.advance_round(self)

    def act(self, player_id: int, move: str, amount: int = 0) -> Text:
        """Make one of `legal_moves()` or of `game_format.moves`. Returns a private reply, which may be empty."""
        return rounds.apply_move(self, player_id, move, amount)

    # Pre-actions

    queue_pre_action = pre_actions.queue_pre_action
    cancel_pre_action = pre_actions.cancel_pre_action
    sit_out = pre_actions.sit_out
    show_hand = pre_actions.show_hand
    rebuy = pre_actions.request_rebuy
    cancel_queued_rebuy = pre_actions.cancel_queued_rebuy

    # Mode, stakes and house rules

    change_mode = configuration.change_mode
    close_for_switch = mode_switch.close_for_switch
    seat_switching_players = mode_switch.seat_switching_players
    change_stakes = configuration.change_stakes
    accept_stakes = configuration.accept_stakes
    call_bomb_pot = configuration.call_bomb_pot
    set_straddle = configuration.set_straddle
    set_run_it_twice = configuration.set_run_it_twice
    set_skip_bomb_pots = configuration.set_skip_bomb_pots

    # Time and closing

    handle_timeout = lifecycle.handle_timeout
    advance_time = lifecycle.advance_time
    may_override_pause = lifecycle.may_override_pause
    toggle_pause = lifecycle.toggle_pause
    resume_after_outage = lifecycle.resume_after_outage
    request_close = lifecycle.request_close
    force_close = lifecycle.force_close
    refresh_state = run_transitions  # after an external change, such as to a bankroll
