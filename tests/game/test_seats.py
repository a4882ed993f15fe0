"""Rejoining, idle seats, the waitlist, the host role and kicks."""

import pytest

from game import Player
from game.errors import Refusal, TableFullError
from tests.support.games import ANN, BO, CY, create_table, finish_round, get_stacks, play_moves, round_trip
from tests.support.poker_scenarios import BO_WINS_CARDS


@pytest.fixture
def game_after_cash_out(stack_deck):
    """Return a cash table that Bo has just left with 2,000 chips."""
    stack_deck(BO_WINS_CARDS)
    game = create_table("holdem", 3)
    game.deal()
    play_moves(game, "fold, raise 1000, call")
    finish_round(game)
    game.leave(BO)
    return game


@pytest.mark.parametrize(
    ("elapsed_seconds", "lost_chips", "expected_stack"),
    [(3_599, 0, 2_000), (3_600, 0, 1_000), (60, 9_500, 1_500), (60, 10_700, 300)],
)
def test_rejoin_within_one_hour_restores_departure_stack_up_to_balance(
    game_after_cash_out, elapsed_seconds, lost_chips, expected_stack
):
    game = round_trip(game_after_cash_out)
    game.bank.debit(BO, lost_chips, "bet")
    game.advance_time(elapsed_seconds)
    game.join(Player("Bo", id=BO))
    assert game.seats.find_player(BO).chips == expected_stack


def test_required_rejoin_stack_includes_escrow_at_other_tables(game_after_cash_out):
    game = game_after_cash_out
    game.bank.debit(BO, 10_000, "buy-in")
    game.bank.load_escrow_elsewhere = lambda player_id: 10_000
    with pytest.raises(Refusal, match="buy in for 2,000, but your bankroll has 1,000"):
        game.join(Player("Bo", id=BO))


def test_away_or_busted_player_is_unseated_after_15_minutes_excluding_outages():
    game = create_table("holdem", 4, stacks=[1_000, 1_000, 0])
    game.players[1].is_away = True
    game.refresh_state()
    game.advance_time(899)
    game.resume_after_outage(5_000)
    assert len(game.players) == 4
    assert game.seat_expiry_time == 5_001
    game.advance_time(5_001)
    assert [player.name for player in game.players] == ["Ann", "Di"]
    assert game.bank.get_balance(BO) == 10_000


def test_free_seat_is_reserved_for_each_waitlist_entry_for_two_minutes():
    game = create_table("seven", 7)
    first, second, unlisted = (Player(f"m{player_id}", id=player_id) for player_id in (11, 12, 13))
    assert [game.join_waitlist(player) for player in (first, second, first)] == [1, 2, 1]
    game.leave(BO)
    assert game.get_public_view().reserved_seats == ((11, 120),)
    for player in (second, unlisted):
        with pytest.raises(TableFullError):
            game.join(player)
    game = round_trip(game)
    game.advance_time(120)
    assert game.get_public_view().reserved_seats == ((12, 240),)
    game.join(second)
    assert len(game.players) == 7
    assert game.seats.waitlist.entries == []


def test_host_role_transfers_when_host_is_marked_away():
    game = create_table("holdem", 3)
    game.players[0].timeout_count = 1
    game.deal()
    game.handle_timeout()
    assert game.seats.host_id == BO


def test_eliminated_host_keeps_role_until_leaving(stack_deck):
    stack_deck(BO_WINS_CARDS)
    game = create_table("tournament", 3)
    game.deal()
    play_moves(game, "raise 1500, call, fold")
    finish_round(game)
    game = round_trip(game)
    assert game.seats.find_player(ANN) is None
    assert game.seats.host.name == "Ann"
    game.leave(ANN)
    assert game.seats.host_id == BO


def test_kicked_player_can_win_active_hand_and_rejoin_after_cooldown():
    game = create_table("holdem", 3)
    game.deal()
    play_moves(game, "raise 100, fold, raise 500")
    game.kick_player(CY)
    assert game.actor.name == "Ann"
    play_moves(game, "fold")
    assert get_stacks(game) == [900, 995]
    assert game.bank.get_balance(CY) == 10_105
    with pytest.raises(Refusal, match="just removed you"):
        game.join(Player("Cy", id=CY))
    game.advance_time(60)
    game.join(Player("Cy", id=CY))


def test_players_can_start_and_end_pause_after_host_timeout():
    game = create_table("tournament", 3)
    for now, requester_id in ((0, BO), (900, CY), (1_199, BO), (1_200, BO)):
        assert game.round is None
        game.advance_time(now)
        game.deal(requester_id)
    assert game.round
    game.toggle_pause()
    game.advance_time(2_099)
    assert not game.may_override_pause(BO)
    game.advance_time(2_100)
    assert game.may_override_pause(BO)
    assert not game.may_override_pause(99)
