"""Reconstruction of stored hands, for the replayer and for the PokerStars export."""

import random
import re
from collections import Counter
from dataclasses import replace

import pytest
from pokerkit import HandHistory

from game import Player, Refusal
from game.engine import configuration
from game.views.history import build_replay_steps, build_replay_view
from tests.support.games import ANN, BO, CY, DI, choose_random_move, create_table, finish_round, play_moves
from tests.support.hand_records import convert_to_version_1, export_pokerstars, get_final_stacks, parse_pokerstars_nets
from tests.support.poker_scenarios import DRY_BOARD


def play_random_hand(seed, mode, leave_rate=0.0, **options):
    """Return the hand's record, and the (pot, board, legal moves) of each of Ann's decisions."""
    rng = random.Random(seed)
    player_count = rng.randint(2, 6)
    stacks = [rng.choice([25, 40, 60, 90, 300]) for _ in range(player_count)]
    game = create_table(mode, player_count, stacks, **options)
    for player in game.players:
        player.straddles, player.runs_it_twice = rng.random() < 0.5, rng.random() < 0.8
    game.deal()
    decisions = []
    while game.actor:
        if game.actor.id == ANN:
            view = game.get_public_view()
            decisions.append((view.pot, view.board.cards, tuple(game.legal_moves())))
        if rng.random() < leave_rate and game.round.is_in_round(BO) and game.round.get_snapshot().get_seat(BO).stack:
            game.leave(BO)
        else:
            game.act(game.actor.id, *choose_random_move(game, rng))
    finish_round(game)
    return game.hand_records[0], decisions


def replay_with_pokerkit(pokerstars_text):
    """Return the final stacks that pokerkit computes from `pokerstars_text`."""
    [history] = HandHistory.from_pokerstars(pokerstars_text, error_status=True)
    *_, final_state = history
    return list(final_state.stacks)


def get_replayed_result(record):
    return str(build_replay_steps(record, ANN)[-1].table_view.result)


@pytest.mark.filterwarnings("ignore::UserWarning")
@pytest.mark.parametrize("mode", ["holdem", "tournament"])
def test_pokerkit_replays_pokerstars_export_to_same_stacks(stack_deck, mode):
    for seed in range(12):
        record, _ = play_random_hand(seed, mode)
        text = export_pokerstars(record)
        # pokerkit awards all odd chips to one player.
        assert replay_with_pokerkit(text) == pytest.approx(get_final_stacks(record), abs=2), text


@pytest.mark.parametrize("mode", ["holdem", "omaha"])
def test_house_rule_hands_reproduce_nets_and_decisions_without_leaking_hole_cards(stack_deck, mode):
    all_exports = ""
    for seed in range(25):
        record, decisions = play_random_hand(seed, mode, leave_rate=0.1, ante="2", straddle=True, twice=True)
        text, steps = export_pokerstars(record), build_replay_steps(record, ANN)
        assert parse_pokerstars_nets(text) == Counter({seat.name: seat.net for seat in record.hand.seats}), text
        replayed_decisions = [
            (step.table_view.pot, step.table_view.board.cards, step.legal_moves) for step in steps if step.legal_moves
        ]
        assert replayed_decisions == decisions
        betting_steps = [step for step in steps if step.table_view.actor_id]
        for seat in record.hand.seats:
            if seat.player_id == ANN:
                continue
            assert {card.code in re.findall(r"\w+", text) for card in seat.hole_cards} == {seat.is_shown}
            # Cards that were shown must be absent until the betting ends, and other cards from every step.
            steps_repr = repr(betting_steps if seat.is_shown else steps)
            assert not any(repr(card) in steps_repr or str(card) in steps_repr for card in seat.hole_cards)
        all_exports += text
    for feature in ("straddle", "side pot", "Uncalled", "SECOND FLOP", "the ante"):
        assert feature in all_exports


def test_omaha_hand_run_twice_exports_and_replays_both_boards(stack_deck):
    stack_deck("AsAd2c3d KsKd4c5d QsQd6c7d 9h8h2sJc3s Kh")
    game = create_table("omaha", 3, [22, 100, 100], ante="2", twice=True)
    for player_id in (ANN, BO, CY):
        configuration.set_run_it_twice(game, player_id, True)
    game.deal()
    play_moves(game, "raise 20, call, call, call, call, raise 60, fold")
    finish_round(game)
    lines = export_pokerstars(game.hand_records[0], CY).strip().splitlines()
    assert lines[0] == "PokerStars Hand #7:  Omaha Pot Limit (5/10) - 2026/01/02 03:04:05 ET"
    assert lines[lines.index("Bo: bets 60") :] == [
        "Bo: bets 60",
        "Cy: folds",
        "Uncalled bet (60) returned to Bo",
        "*** FIRST RIVER *** [9h 8h 2s Jc] [3s]",
        "*** SECOND RIVER *** [9h 8h 2s Jc] [Kh]",
        "*** FIRST SHOW DOWN ***",
        "Bo: shows [As Ad 2c 3d] (two pair, Threes and Deuces)",
        "Ann: shows [Qs Qd 6c 7d] (a pair of Queens)",
        "Bo collected 33 from pot",
        "*** SECOND SHOW DOWN ***",
        "Bo: shows [As Ad 2c 3d] (a pair of Aces)",
        "Ann: shows [Qs Qd 6c 7d] (a pair of Queens)",
        "Bo collected 33 from pot",
        "*** SUMMARY ***",
        "Total pot 66 | Rake 0",
        "Hand was run twice",
        "FIRST Board [9h 8h 2s Jc 3s]",
        "SECOND Board [9h 8h 2s Jc Kh]",
        "Seat 1: Bo (small blind) showed [As Ad 2c 3d] and won (33) with two pair, Threes and Deuces,"
        " and won (33) with a pair of Aces",
        "Seat 2: Cy (big blind) folded on the Turn",
        "Seat 3: Ann (button) showed [Qs Qd 6c 7d] and lost with a pair of Queens, and lost with a pair of Queens",
    ]
    final_view = build_replay_steps(game.hand_records[0], BO)[-1].table_view
    assert str(final_view.board.label) == "Two pair: Bo"
    assert str(final_view.second_board.label) == "Pair: Bo"
    assert sorted(card.code for card in final_view.seats[2].hands[0].used_cards) == ["Qd", "Qs"]


def test_pokerstars_export_numbers_side_pots_and_awards_them_in_reverse_order(stack_deck):
    stack_deck(f"AsAd KsKd QsQd 4c5d {DRY_BOARD}")
    game = create_table("holdem", 4, [100, 20, 50, 100])
    game.deal()
    play_moves(game, "raise 100, call, call, call")
    finish_round(game)
    assert (
        "Di collected 100 from side pot-2\nCy collected 90 from side pot-1\nBo collected 80 from main pot\n"
        "*** SUMMARY ***\nTotal pot 270 Main pot 80. Side pot-1 90. Side pot-2 100. | Rake 0\n"
    ) in export_pokerstars(game.hand_records[0])


def test_pokerstars_export_writes_post_as_big_blind():
    game = create_table("holdem", 4)
    game.deal()
    play_moves(game, "fold, fold, fold")
    [record] = game.hand_records
    bo, cy, di, ann = record.hand.seats
    seats = (bo, replace(cy, stack=1_015), di, replace(ann, post=10, stack=990))
    text = export_pokerstars(replace(record, hand=replace(record.hand, seats=seats)))
    assert "Bo: posts small blind 5\nCy: posts big blind 10\nAnn: posts big blind 10\n" in text


@pytest.mark.filterwarnings("ignore::UserWarning")
@pytest.mark.parametrize(
    "name", ["Bo", "folds", "calls me", "x: raises 9 to 9", "*** FLOP *** [Ah]", "a (1 in chips)\n", "🂡", "PokerStars"]
)
def test_player_name_cannot_corrupt_pokerstars_export(stack_deck, name):
    game = create_table("holdem", 2)
    game.join(Player(name, id=CY))
    game.deal()
    play_moves(game, "raise 30, call, call, raise 50, fold, fold")
    [record] = game.hand_records
    assert replay_with_pokerkit(export_pokerstars(record)) == get_final_stacks(record)


def test_version_1_record_exports_and_replays(stack_deck):
    for seed in range(10):
        record, _ = play_random_hand(seed, "holdem", leave_rate=0.1)
        legacy_record = convert_to_version_1(record, "No-limit hold'em · 5/10")
        assert export_pokerstars(record) != ""
        assert export_pokerstars(legacy_record) == export_pokerstars(record)
        assert get_replayed_result(legacy_record) == get_replayed_result(record)
    legacy_record = convert_to_version_1(record, "Tournament · level 14 · 1,000/2,000")
    assert "Hold'em No Limit - Level XIV (1000/2000) - " in export_pokerstars(legacy_record)


@pytest.fixture
def folded_record():
    game = create_table("holdem", 3)
    game.deal()
    play_moves(game, "fold, fold")
    [record] = game.hand_records
    return record


def test_replay_view_shows_readers_hole_cards(folded_record):
    view = build_replay_view(build_replay_steps(folded_record, ANN)[-1])
    assert view.seats[0].hands[0].cards == folded_record.hand.get_seat(ANN).hole_cards


def test_replay_is_refused_for_non_participant(folded_record):
    with pytest.raises(Refusal, match="Only someone who played"):
        build_replay_steps(folded_record, DI)


def test_inconsistent_record_is_neither_replayed_nor_exported(folded_record):
    hand = folded_record.hand
    truncated_record = replace(folded_record, hand=replace(hand, events=hand.events[:1]))
    with pytest.raises(Refusal, match="cannot be replayed"):
        build_replay_steps(truncated_record, ANN)
    assert export_pokerstars(truncated_record) == ""
