"""Complete tournaments with a random operation at each step. Each table is a `PokerGame`, as in the bot."""

import random
from collections import Counter
from contextlib import suppress
from dataclasses import fields, is_dataclass
from math import ceil

import pytest

from game import Player, PokerGame
from game.errors import Refusal
from game.serialization import (
    deserialize_scheduled_tournament,
    deserialize_table,
    serialize_scheduled_tournament,
    serialize_table,
)
from game.table.bank import Bank
from game.tournament.config import TournamentConfig
from game.tournament.schedule import ScheduledTournament
from game.tournament.state import TournamentEndReason, TournamentStatus
from game.tournament.tournament import Tournament

MAX_STEP_COUNT = 30_000


def collect_mutable_ids(value):
    """Return the `id` of every mutable object that is reachable from `value`."""
    if is_dataclass(value):
        children = [getattr(value, field.name) for field in fields(value)]
        is_mutable = not value.__dataclass_params__.frozen
    elif isinstance(value, dict | list | set | tuple):
        children = value.values() if isinstance(value, dict) else value
        is_mutable = not isinstance(value, tuple)
    else:
        return set()
    mutable_ids = {id(value)} if is_mutable else set()
    return mutable_ids.union(*map(collect_mutable_ids, children))


class TournamentSimulation:
    """A started tournament with a random configuration, and the game of each of its tables."""

    def __init__(self, rng, entrant_count):
        self.rng = rng
        self.bank = Bank(lambda player_id: 10**9)
        self.games = {}  # by table number
        self.coverage_counts = Counter()
        late_minutes = rng.choice([0, 20, 90])
        config = TournamentConfig(
            entry_fee=rng.choice([1, 7, 1_000]),
            starting_stack=rng.choice([100, 1_500, 20_000]),
            speed="turbo",
            table_size=rng.randint(4, 9),
            late_minutes=late_minutes,
            max_reentries=rng.randint(0, 2) if late_minutes else 0,
            has_ante=rng.random() < 0.5,
        )
        self.tournament = Tournament(config)
        self.member_ids = range(1, min(200, entrant_count + 6) + 1)
        for player_id in range(1, entrant_count + 1):
            self.tournament.register_player(Player(f"m{player_id}", id=player_id), self.bank)
        self.tournament.start_play(self.bank)

    def sync_tables(self, refresh_probability):
        """Create missing games, and refresh each with `refresh_probability` to simulate delayed notifications."""
        for table_number in self.tournament.seating.tables.keys() - self.games.keys():
            self.games[table_number] = PokerGame.from_tournament(self.tournament, table_number)
            self.games[table_number].bankrolls = self.bank
        for table_number, game in list(self.games.items()):
            if self.rng.random() < refresh_probability:
                game.refresh_state()
            if game.is_closed:
                del self.games[table_number]

    def apply_random_operation(self):
        rng, tournament = self.rng, self.tournament
        random_value = rng.random()
        table_number = rng.choice(list(self.games))
        game = self.games[table_number]
        with suppress(Refusal):
            if random_value < 0.04:
                tournament.register_player(Player("late", id=rng.choice(self.member_ids)), self.bank)
                self.coverage_counts["entry"] += 1
            elif random_value < 0.055 and game.players:
                game.leave(rng.choice(game.players).id)
            elif random_value < 0.09 and game.players:
                player = rng.choice(game.players)
                player.is_away = not player.is_away
                game.refresh_state()
            elif random_value < 0.095 and table_number in tournament.seating.tables:
                # Simulate the loss of the table's stored state, including any active hand.
                tournament.record_hand_result(table_number, {}, (), self.bank)
                del self.games[table_number]
            elif random_value < 0.105:
                self.simulate_restart()
            elif random_value < 0.3:
                tournament.advance_time(rng.choice([5, 60, 200]) * 4 / (3 + len(self.games)), self.bank)
            else:
                self.play_random_moves(game)

    def play_random_moves(self, game):
        for _ in range(self.rng.randint(1, 14)):
            if game.actor:
                max_amounts = {legal_move.move: legal_move.high for legal_move in game.legal_moves()}
                move = self.rng.choice([*max_amounts, "call"])
                game.act(game.actor.id, move, max_amounts[move])
            elif game.round:
                game.advance()
            elif not game.is_closed:
                self.trigger_next_deal(game)
                return

    def trigger_next_deal(self, game):
        """Run the timeout between hands, and assert that a hand-for-hand deal had `may_deal` set."""
        was_hand_for_hand, previous_round_number = self.tournament.is_hand_for_hand, game.round_number
        table = self.tournament.seating.tables.get(game.table_number)
        was_allowed_to_deal = table is not None and table.may_deal
        game.handle_timeout()
        if was_hand_for_hand and game.round_number > previous_round_number:
            self.coverage_counts["hand for hand"] += 1
            assert was_allowed_to_deal

    def simulate_restart(self):
        """Assert that `Tournament.copy` is deep, then serialize and deserialize the tournament and its tables."""
        tournament_copy = self.tournament.copy()
        assert tournament_copy == self.tournament
        assert not collect_mutable_ids(tournament_copy) & collect_mutable_ids(self.tournament)
        serialized = serialize_scheduled_tournament(ScheduledTournament(self.tournament, 1, ""))
        self.tournament = deserialize_scheduled_tournament(serialized).tournament
        self.games = {
            table_number: deserialize_table(serialize_table(game), self.bank, self.tournament)
            for table_number, game in self.games.items()
        }

    def assert_chips_are_conserved(self):
        self.tournament.verify_stacks()
        ledger_total = sum(entry.amount for entry in self.bank.ledger_entries)
        assert ledger_total + sum(self.tournament.get_escrow().values()) == 0

    def assert_seating_is_valid(self):
        tournament = self.tournament
        player_count, table_size = len(tournament.remaining_players), tournament.config.table_size
        players_by_table = tournament.seating.group_by_table(tournament.remaining_players)
        sizes = [len(players) for players in players_by_table.values()]
        assert sum(sizes) == player_count
        for players in players_by_table.values():
            assert len({player.seat for player in players}) == len(players)
            assert len(players) <= table_size

        dealt_in_ids = []
        for table_number, game in self.games.items():
            for player_id in game.round.index_by_player_id if game.round else ():
                assert tournament.entrants[player_id].table_number == table_number
                dealt_in_ids.append(player_id)
        assert len(dealt_in_ids) == len(set(dealt_in_ids))

        if tournament.end_reason:
            return
        is_balanced = max(sizes) - min(sizes) <= 1
        if not is_balanced and not tournament.is_hand_for_hand and player_count > table_size:
            for table_number, players in players_by_table.items():
                if len(players) == max(sizes):
                    assert tournament.seating.tables[table_number].is_in_hand
        if tournament.seating.all_tables_idle and not tournament.placements.pending_eliminations:
            assert is_balanced
            assert len(sizes) == ceil(player_count / table_size)


def run_simulation(seed, entrant_count):
    """Play one tournament to its end, assert the invariants at each step, and return the coverage counts."""
    simulation = TournamentSimulation(random.Random(seed), entrant_count)
    early_end_step = simulation.rng.choice([None, None, None, 30])
    for step in range(MAX_STEP_COUNT):
        simulation.sync_tables(0.6 if len(simulation.tournament.seating.tables) < 5 else 0.1)
        if simulation.tournament.status is TournamentStatus.FINISHED:
            break
        if step == early_end_step:
            simulation.tournament.request_end(TournamentEndReason.REQUESTED, simulation.bank)
        if simulation.games:
            simulation.apply_random_operation()
        simulation.assert_chips_are_conserved()
        if simulation.tournament.is_running:
            simulation.assert_seating_is_valid()
    tournament, finishes = simulation.tournament, simulation.tournament.placements.finishes
    simulation.sync_tables(1)
    assert tournament.status is TournamentStatus.FINISHED
    assert simulation.games == {}
    assert sorted(finish.player_id for finish in finishes) == sorted(tournament.entrants)
    for finish in finishes:
        assert finish.place == 1 + sum(other.place < finish.place for other in finishes)
    assert sum(finish.prize for finish in finishes) == tournament.entry_count * tournament.config.entry_fee
    assert sum(entry.amount for entry in simulation.bank.ledger_entries) == 0
    assert sum(delta.net for delta in simulation.bank.stats_deltas) == 0
    simulation.coverage_counts["tie"] += len(finishes) - len({finish.place for finish in finishes})
    simulation.coverage_counts["re-entry"] += tournament.entry_count - len(tournament.entrants)
    return simulation.coverage_counts


@pytest.mark.parametrize("entrant_counts", [range(2, 32), (51, 77), (200,)], ids=str)
def test_random_tournament_places_every_entrant_and_pays_entire_prize_pool(rng, entrant_counts):
    coverage_counts = Counter()
    for entrant_count in entrant_counts:
        coverage_counts += run_simulation(1_000 * len(entrant_counts) + entrant_count, entrant_count)
    if len(entrant_counts) >= 30:
        for scenario in ("entry", "re-entry", "tie", "hand for hand"):
            assert coverage_counts[scenario] > 0, coverage_counts
