"""The single-table tournament (mode "tournament")."""

import random

import pytest

from bot.ui.table_view import build_table_view
from game import Player, opponents
from game.errors import Refusal
from game.tournament.payouts import calculate_prizes
from tests.support.games import (
    ANN,
    BO,
    CY,
    DI,
    ED,
    create_table,
    finish_round,
    play_moves,
    round_trip,
    set_stack,
    to_strings,
)
from tests.support.poker_scenarios import DRY_BOARD


@pytest.mark.parametrize(
    ("entry_count", "entry_fee", "paid_prizes"),
    [
        (2, 1_000, [2_000]),
        (4, 1_000, [4_000]),
        (5, 1_000, [3_250, 1_750]),
        (6, 1, [4, 2]),
        (7, 1_000, [3_500, 2_100, 1_400]),
        (9, 7, [31, 19, 13]),
    ],
)
def test_prize_structure_depends_on_entry_count(entry_count, entry_fee, paid_prizes):
    assert calculate_prizes(entry_count, entry_fee) == paid_prizes + [0] * (entry_count - len(paid_prizes))


def test_entry_fee_is_refunded_on_leave_or_close_before_start():
    game = create_table("tournament", 3)
    assert game.bank.get_balance(CY) == 9_000
    game.leave(CY)
    game.request_close()
    assert [game.bank.get_balance(player_id) for player_id in (ANN, BO, CY)] == [10_000] * 3


def test_join_and_kick_are_refused_after_start():
    game = create_table("tournament", 2)
    game.deal()
    with pytest.raises(Refusal, match="has started"):
        game.join(Player("Di", id=DI))
    with pytest.raises(Refusal, match="blinded out"):
        game.kick_player(BO)


def test_simultaneous_eliminations_rank_by_starting_stack(stack_deck):
    stack_deck(f"KsKd QsQd 4s5d 4h6d AsAd {DRY_BOARD}")
    game = create_table("tournament", 5, stacks=[3_000, 500, 2_000, 1_000, 1_000])
    game.deal()
    play_moves(game, "raise 1000, call, raise 3000, call, call")
    finish_round(game)
    view = game.get_public_view()
    assert str(view.result) == "Ann wins the tournament"
    assert to_strings(view.detail_lines) == ("1st: Ann, 3,250", "2nd: Cy, 1,750", "3rd: Di", "3rd: Ed", "5th: Bo")
    assert [game.bank.get_balance(player_id) for player_id in (ANN, CY, ED)] == [12_250, 10_750, 9_000]


def test_early_end_splits_open_prizes_by_icm_and_awards_no_title():
    game = create_table("tournament", 9)
    game.deal()
    play_moves(game, "fold" + ", fold" * 7)
    for player_id in range(4, 10):
        game.leave(player_id)
    for player, chips in zip(game.players, (10_500, 1_500, 1_500), strict=True):
        set_stack(game, player, chips)
    game.request_close()
    assert [game.bank.get_balance(player_id) - 9_000 for player_id in (ANN, BO, CY)] == [4_075, 2_463, 2_462]
    for delta in game.bankrolls.stats_deltas:
        assert delta.first_place_count == 0
        assert delta.second_place_count == 0
        assert delta.third_place_count == 0


@pytest.mark.parametrize(("entrant_count", "expected_title_count"), [(2, 0), (3, 0), (4, 1)])
def test_title_requires_four_entrants(entrant_count, expected_title_count):
    game = create_table("tournament", entrant_count)
    game.deal()
    for _ in range(entrant_count):
        play_moves(game, "call")
    for player_id in range(2, entrant_count + 1):
        game.leave(player_id)
    assert game.is_closed
    assert sum(delta.first_place_count for delta in game.bankrolls.stats_deltas) == expected_title_count


def test_tournament_starts_when_every_entrant_has_voted():
    game = create_table("tournament", 3)
    game.deal(BO)
    game.deal(CY)
    assert game.round is None
    game.join(Player("Di", id=DI))
    game.leave(ANN)
    game.deal(DI)
    assert len(game.round.index_by_player_id) == 3


def test_blinds_increase_between_hands_and_clock_excludes_pauses_and_outages():
    game = create_table("tournament", 2, speed="turbo")
    game.deal()
    game.timing.advance_time(200)
    game.toggle_pause()
    game.timing.advance_time(5_000)
    game.toggle_pause()
    game.resume_after_outage(90_000)
    deadlines_by_text = {str(line.text): line.deadline for line in build_table_view(game).status_lines}
    assert deadlines_by_text["Blinds 10/20, then 15/30"] == 90_040
    game.timing.advance_time(90_041)
    assert str(game.get_public_view().title).endswith("level 1 · 10/20")
    play_moves(game, "fold")
    game.handle_timeout()
    assert str(game.get_public_view().title) == "Tournament · level 2 · 15/30"
    assert game.get_public_view().pot == 45


def test_away_player_folds_immediately_and_dealing_stops_when_all_are_away():
    game = create_table("tournament", 2)
    game.players[0].is_away = True
    game.deal()
    assert str(game.get_public_view().result) == "Bo wins 20 uncontested"
    assert game.players[0].chips == 1_490
    while game.timing.deadline is not None:
        game.handle_timeout()
    assert not game.is_closed
    assert "Everyone is away" in str(build_table_view(game).status_lines[-1].text)


@pytest.mark.parametrize("seed", range(4))
def test_random_tournaments_finish_and_pay_out_all_entry_fees(rng, seed):
    """Computer strategies choose the moves of human players, because a computer player would make it practice."""
    rng.seed(seed)
    for _ in range(50):
        entrant_count, entry_fee = rng.randint(2, 9), rng.choice([1, 7, 333, 1_000])
        game = create_table("tournament", entrant_count, buy_in=str(entry_fee), speed="turbo")
        player_ids = list(range(1, entrant_count + 1))
        difficulties = {player_id: rng.choice(["easy", "easy", "hard"]) for player_id in player_ids}
        game.deal()
        for _ in range(5_000):
            if game.is_closed:
                break
            if rng.random() < 0.02:
                game = round_trip(game)
                game.resume_after_outage(game.timing.now + 600)
            game.timing.advance_time(game.timing.now + 40)
            if actor := game.actor:
                views = game.get_public_view(), game.get_private_view(actor.id)
                game.act(actor.id, *opponents.choose_move(difficulties[actor.id], *views, random.Random(rng.random())))
            else:
                game.handle_timeout()
        prize_entries = [entry for entry in game.bankrolls.ledger_entries if entry.kind == "prize"]
        assert game.is_closed
        assert sum(entry.amount for entry in prize_entries) == entrant_count * entry_fee
        assert len({entry.player_id for entry in prize_entries}) == len(prize_entries)
        assert sorted(finish.player_id for finish in game.tournament.placements.finishes) == player_ids
