"""Omaha, antes, straddles, running it twice, bomb pots and changes of stakes.

Ann has the first button, and Bo is dealt first.
"""

import pytest

from bot.ui.panel import build_panel_views
from game import Player, PokerGame, Refusal
from game.engine import configuration
from tests.support.games import (
    ANN,
    BO,
    CY,
    DI,
    create_hand,
    create_table,
    finish_round,
    get_actor_labels,
    get_actor_raise_range,
    get_stacks,
    play_moves,
    round_trip,
    to_strings,
)


@pytest.mark.parametrize(
    ("stacks", "blinds", "moves", "expected_range"),
    [
        ([200] * 4, (1, 2), "", (4, 7)),
        ([200] * 4, (1, 2), "raise 7", (12, 24)),
        ([200] * 4, (1, 2), "fold, fold", (4, 6)),
        ([200] * 4, (1, 2, 4), "", (8, 15)),
        ([9_000, 100, 9_000], (100, 200), "", (400, 700)),
        ([900, 100, 900, 900], (5, 25), "call, call, call, call, raise 50, raise 75", (125, 375)),
    ],
)
def test_omaha_raise_range_is_pot_limited(stacks, blinds, moves, expected_range):
    assert get_actor_raise_range(create_hand(stacks, blinds, moves, variant="omaha")) == expected_range


def test_omaha_uses_exactly_two_hole_cards_and_views_name_them(stack_deck):
    stack_deck("AsKdQd2c 8c8d5h6h Ks9s7s4s3h")
    game = create_table("omaha", 2)
    game.deal()
    assert get_actor_labels(game)[2:] == ["2.5× · 25", "Pot 30", "Raise to…"]
    play_moves(game, "call, call")
    assert str(build_panel_views(game)[BO].best_hand_text) == "pair of Kings, playing K♦ A♠"
    play_moves(game, ", ".join(["call"] * 6))
    view = game.get_public_view()
    assert str(view.result) == "Ann wins 20 with a straight, Seven high"
    assert str(view.seats[0].hands[0].description) == "straight, Seven high, playing 6♥ 5♥"


def test_all_in_is_offered_when_stack_is_within_pot_limit():
    game = create_table("omaha", 2, stacks=[30, 1_000])
    game.deal()
    assert get_actor_labels(game)[-2:] == ["All-in 30", "Raise to…"]


def test_all_players_ante_and_only_opted_in_player_straddles():
    game = create_table("holdem", 4, ante="2", straddle=True)
    configuration.set_straddle(game, DI, True)
    game.deal()
    assert game.get_public_view().pot == 43
    assert game.actor.name == "Ann"
    assert to_strings(game.get_public_view().detail_lines) == ("Di straddles 20",)
    assert game.legal_moves()[-1].low == 40
    play_moves(game, "call, call, call")
    assert game.actor.name == "Di"
    assert get_actor_labels(game)[0] == "Check"
    play_moves(game, "raise 100, fold, fold, fold")
    game.deal()
    assert game.get_public_view().pot == 23


def test_straddle_is_not_posted_heads_up():
    game = create_table("holdem", 2, straddle=True)
    for player_id in (ANN, BO):
        configuration.set_straddle(game, player_id, True)
    game.deal()
    assert game.get_public_view().pot == 15


def test_straddle_is_refused_when_table_option_is_disabled():
    with pytest.raises(Refusal, match="no straddles"):
        configuration.set_straddle(create_table("holdem", 3), ANN, True)


@pytest.mark.parametrize(
    ("opted_in_ids", "expected_stacks"), [((ANN, BO, CY), [151, 100, 250, 99]), ((ANN, BO), [301, 200, 0, 99])]
)
def test_run_it_twice_requires_all_active_players_and_halves_each_pot(stack_deck, opted_in_ids, expected_stacks):
    stack_deck("KsKd QsQd 4h5h AsAd 2c7d9h3sJc Qh8c6d2d3c")
    game = create_table("holdem", 4, stacks=[100, 200, 200, 100], ante="1", twice=True)
    game.deal()
    for player_id in opted_in_ids:
        configuration.set_run_it_twice(game, player_id, True)
    play_moves(game, "fold, raise 35, raise 199, call, call")
    while game.round:
        game = round_trip(game)
        game.advance()
    assert get_stacks(game) == expected_stacks
    if len(opted_in_ids) == 3:
        assert str(game.get_public_view().result) == (
            "First board: Ann wins 151 with a pair of Aces; Bo wins 100 with a pair of Kings. "
            "Second board: Cy wins 250 with three of a kind, Queens"
        )


def test_bomb_pot_starts_on_flop_preserves_blind_rotation_and_is_limited_to_one_per_orbit():
    game = create_table("holdem", 4)
    game.deal()
    configuration.call_bomb_pot(game)
    configuration.set_skip_bomb_pots(game, DI, True)
    play_moves(game, "fold, fold, fold")
    assert game.timing.deadline == 10
    game.handle_timeout()
    game = round_trip(game)
    assert game.get_public_view().pot == 60
    assert len(game.table_cards) == 3
    assert game.actor.name == "Bo"
    assert game.get_private_view(DI) is None
    play_moves(game, "raise 10, fold, fold")
    with pytest.raises(Refusal, match="wait 4 more hands"):
        configuration.call_bomb_pot(game)
    game.handle_timeout()
    assert [(seat.name, seat.blind) for seat in game.round.get_snapshot().seats[:2]] == [("Cy", 5), ("Di", 10)]


def test_higher_blinds_or_new_variant_require_each_players_acceptance():
    game = create_table("holdem", 3)
    game.deal()
    configuration.change_stakes(game, ANN, "10/20", None)
    game.join(Player("Di", id=DI))
    assert str(game.get_public_view().title) == "No-limit hold'em · 5/10"
    play_moves(game, "fold, fold")
    assert game.timing.deadline is None
    configuration.change_stakes(game, ANN, None, "omaha")
    with pytest.raises(Refusal, match="changed again"):
        configuration.accept_stakes(game, BO, 1)
    configuration.accept_stakes(game, BO, 2)
    game = round_trip(game)
    game.handle_timeout()
    assert str(game.get_public_view().title) == "Pot-limit Omaha · 10/20"
    assert sorted(game.round.index_by_player_id) == [ANN, BO]
    assert get_stacks(game)[0] == 1_000
    assert len(game.get_private_view(BO).hole_cards) == 4
    assert game.game_format.buy_in == 2_000


def test_rejoining_while_all_in_does_not_accept_new_stakes():
    game = create_table("holdem", 3)
    game.deal()
    play_moves(game, "call, raise 1000")
    game.leave(BO)
    configuration.change_stakes(game, ANN, "50/100", None)
    game.join(Player("Bo", id=BO))
    assert game.seats.find_player(BO).must_accept_stakes


def test_lower_blinds_require_no_acceptance():
    game = create_table("holdem", 3)
    configuration.change_stakes(game, ANN, "1/2", None)
    game.deal()
    assert len(game.round.index_by_player_id) == 3
    assert game.get_public_view().pot == 3


def test_deal_refusal_lists_players_who_must_accept_stakes_including_one_without_chips():
    game = create_table("holdem", 4, stacks=(1_000, 1_000, 1_000, 0))
    configuration.change_stakes(game, ANN, "10/20", None)
    with pytest.raises(Refusal, match="Bo, Cy and Di can accept the new stakes"):
        game.deal()


def test_constructor_rejects_string_as_player_names():
    with pytest.raises(ValueError, match="a list of names"):
        PokerGame("holdem")


def test_public_api_seats_given_player_object_and_refuses_invalid_calls():
    game, cy = PokerGame(["Ann", "Bo"], "omaha"), Player("Cy", chips=5)
    game.join(cy)
    game.deal()
    assert cy.id == 3
    assert cy.chips == 1_000
    assert len(cy.cards) == 4
    with pytest.raises(Refusal, match="waits for Ann"):
        game.advance()
    with pytest.raises(Refusal, match="whole number"):
        game.act(1, "raise", 20.5)
    play_moves(game, "fold, fold")
    finish_round(game)
    assert game.winners == [cy]
