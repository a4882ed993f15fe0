"""A change that creates or destroys tournament chips is never committed, though escrow still balances."""

import pytest

from bot.storage import commits
from bot.ui.table_view import build_table_view
from game import Player, PokerGame
from game.tournament.schedule import ScheduledTournament
from game.tournament.tournament import Tournament
from tests.support.databases import read_all_rows
from tests.support.stored_tables import GUILD_ID, NOW, StoredTable

pytestmark = pytest.mark.parametrize("drift", [1, -1])


def corrupt_stack(tournament, drift):
    tournament.entrants[1].stack += drift


def assert_commit_is_rejected(database, drift, commit):
    rows_before = read_all_rows(database)
    with pytest.raises(RuntimeError, match=rf"stacks differ .* by \{drift:+}$"):
        commit()
    assert read_all_rows(database) == rows_before


@pytest.fixture
def multi_table(database):
    def start_tournament(scheduled, bank):
        for member_id in range(1, 13):
            scheduled.tournament.register_player(Player(f"m{member_id}", id=member_id), bank)
        scheduled.tournament.start_play(bank)

    unsaved = commits.create_unsaved_tournament(1, GUILD_ID, 1, ScheduledTournament(Tournament(), 1, "m1"))
    committed, _ = commits.commit_tournament(database, unsaved, start_tournament, NOW, 0)
    return committed


def test_sit_and_go_commit_rejects_stack_drift(database, drift):
    table = StoredTable(database, 1, "tournament", [1, 2])
    table.play_moves("deal")
    assert_commit_is_rejected(
        database, drift, lambda: table.apply_mutation(lambda game: corrupt_stack(game.tournament, drift))
    )


def test_multi_table_commit_rejects_stack_drift(database, multi_table, drift):
    def mutation(scheduled, _bank):
        corrupt_stack(scheduled.tournament, drift)

    assert_commit_is_rejected(
        database, drift, lambda: commits.commit_tournament(database, multi_table, mutation, NOW, 0)
    )


def test_tournament_table_commit_rejects_stack_drift(database, multi_table, drift):
    game = PokerGame.from_tournament(multi_table.scheduled_tournament.tournament, 1)
    unsaved = commits.create_unsaved_table(2, GUILD_ID, 2, game, tournament_id=1, build_view=build_table_view)

    def mutation(game):
        corrupt_stack(game.tournament, drift)

    assert_commit_is_rejected(
        database,
        drift,
        lambda: commits.commit_table(
            database,
            unsaved,
            mutation,
            NOW,
            elapsed_seconds=0,
            last_finalized_round=0,
            tournament_context=(multi_table, 0),
            build_view=build_table_view,
        ),
    )
