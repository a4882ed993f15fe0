"""Computer players, the expert's recommendations and `advise`."""

import random
from dataclasses import replace

import pytest

from game import advise, equity, opponents
from game.card import parse_cards
from game.modes import MODES
from game.opponents.combos import COMBOS, HAND_CLASS_BY_COMBO, HAND_CLASSES, get_hand_class
from game.opponents.expert.decision import replay_betting
from game.opponents.expert.omaha import OmahaDecision
from game.opponents.expert.preflop_ranges import calculate_equity_against, get_push_fold_ranges, get_range_width
from game.opponents.spot import Spot
from game.views.hint import DecisionReason, format_recommendation
from game.views.models import TournamentFieldView
from tests.support.games import ANN, create_table, play_moves, to_strings

DIFFICULTIES = list(opponents.STRATEGIES_BY_DIFFICULTY)


@pytest.fixture
def deal_hand(stack_deck):
    """Return a function that creates a table, deals `cards` and plays `moves`."""

    def deal_and_play(cards, moves="", mode="holdem", player_count=2, stacks=()):
        stack_deck(cards)
        game = create_table(mode, player_count, stacks)
        game.deal()
        if moves:
            play_moves(game, moves)
        return game

    return deal_and_play


def get_actor_views(game):
    return game.get_public_view(), game.get_private_view(game.actor.id)


def choose_move(game, difficulty, seed=0):
    return opponents.choose_move(difficulty, *get_actor_views(game), random.Random(seed))


def count_move_choices(game, difficulty, move, seed_count):
    """Return for how many of `seed_count` seeds `difficulty` chooses `move`."""
    return sum(choose_move(game, difficulty, seed)[0] == move for seed in range(seed_count))


def recommend_move(game):
    return opponents.recommend_move(*get_actor_views(game))


def build_phh_fields(*actions, stacks=(1_000,) * 3, **overrides):
    defaults = {"variant": "NT", "antes": [0] * 3, "blinds_or_straddles": [5, 10, 0], "min_bet": 10}
    return defaults | {"starting_stacks": list(stacks), "actions": list(actions)} | overrides


@pytest.mark.parametrize(("mode", "hand_count"), [("holdem", 20), ("tournament", 8), ("omaha", 3)])
def test_computer_moves_are_legal_and_replayed_betting_matches_round(rng, mode, hand_count):
    for _ in range(hand_count):
        player_count = rng.randint(2, 9)
        stacks = [rng.choice([3, 12, 40, 150, 1_000, 1_000]) for _ in range(player_count)]
        game = create_table(mode, player_count, stacks)
        game.deal()
        while game.actor:
            if len(game.seats.seated_players) > 2 and rng.random() < 0.05:
                game.leave(rng.choice(game.seats.seated_players).id)
                continue
            spot = Spot.from_views(*get_actor_views(game))
            call_amount = game.round.betting.get_call_amount(game.round.betting.actor_seat)
            _, decision_point = replay_betting(spot.betting)
            assert spot.to_call == call_amount
            assert decision_point.to_call == call_amount
            assert decision_point.effective_stack == spot.effective_stack
            assert decision_point.current_bet == spot.current_bet
            assert decision_point.pot == spot.pot
            move, amount = choose_move(game, rng.choice(DIFFICULTIES), rng.random())
            assert move != "fold" or call_amount > 0
            game.act(game.actor.id, move, amount)


@pytest.mark.parametrize(
    ("hole_cards", "fold_count", "expected_move"),
    [("AsAh", 0, "raise"), ("7s2h", 6, "fold"), ("Ks9h", 0, "fold"), ("Ks9h", 6, "raise")],
)
def test_hard_opening_range_depends_on_hand_strength_and_position(deal_hand, hole_cards, fold_count, expected_move):
    hands = ["2c2d", "3c3d", "4c4d", "5c5d", "6c6d", "8c8d", "9c9d", "JcJd"]
    hands.insert(2 + fold_count, hole_cards)
    game = deal_hand(" ".join(hands), ", ".join(["fold"] * fold_count), player_count=9)
    move, _ = choose_move(game, "hard")
    assert move == expected_move


@pytest.mark.parametrize("mode", [name for name, mode in MODES.items() if mode.allows_computers])
def test_table_closes_when_only_computer_players_remain(rng, mode):
    game = create_table(mode, 1)
    game.add_computer("easy")
    game.add_computer("hard")
    game.deal()
    game.leave(ANN)
    while game.round:
        game.handle_timeout()
    assert game.is_closed
    assert game.round_number == 1
    assert game.bankrolls.get_balance(ANN) == 10_000


def test_push_fold_ranges_match_published_widths():
    assert list(map(get_range_width, get_push_fold_ranges(1, 10))) == pytest.approx([0.58, 0.375], abs=0.01)


def test_precomputed_equity_matches_exact_equity():
    hole_cards, queens_class = parse_cards("AhKh"), get_hand_class(parse_cards("QsQd"))
    queens_combos = [
        combo for combo, hand_class in zip(COMBOS, HAND_CLASS_BY_COMBO, strict=True) if hand_class == queens_class
    ]
    # The first combo has no heart, and the last has one.
    expected = sum(equity([hole_cards, combo])[0] for combo in (queens_combos[0], queens_combos[-1])) / 2
    queens_range = [hand_class == queens_class for hand_class in HAND_CLASSES]
    assert calculate_equity_against(get_hand_class(hole_cards), queens_range) == pytest.approx(expected, abs=0.01)


@pytest.mark.parametrize(
    ("cards", "moves", "expected_move"),
    [
        ("2c3d Ks5h", "", ("raise", 100)),
        ("2c3d 9s4h", "", ("fold", 0)),
        ("As2h 2c3d", "raise 100", ("call", 0)),
        ("Qs7h 2c3d", "raise 100", ("fold", 0)),
    ],
)
def test_expert_follows_push_fold_ranges_at_ten_big_blinds(deal_hand, cards, moves, expected_move):
    assert choose_move(deal_hand(cards, moves, stacks=[100, 100]), "expert") == expected_move


def test_expert_estimates_lower_equity_against_aggressive_betting(deal_hand):
    cards = "9s8s 2c3d Kd9h4c 2s Jd"
    passive_moves = "call, call, call, call, call, call, call, raise 10"
    aggressive_moves = "raise 30, call, call, raise 60, call, call, raise 180, call, call, raise 540"
    against_passive = recommend_move(deal_hand(cards, passive_moves))
    against_aggressive = recommend_move(deal_hand(cards, aggressive_moves))
    assert against_passive.move == ("call", 0)
    assert against_aggressive.move == ("fold", 0)
    assert against_passive.equity > against_aggressive.equity + 0.1


def test_expert_always_bets_nuts_and_sometimes_bluffs_weakest_hands(deal_hand):
    def count_bets(hole_cards):
        game = deal_hand(f"2c3d {hole_cards} Kd9h4c 2s Jd", "raise 25, call" + ", call" * 5)
        return count_move_choices(game, "expert", "raise", seed_count=20)

    assert count_bets("QsTs") == 20
    assert count_bets("As5h") == 0
    assert 0 < count_bets("6s5s") < 20


@pytest.mark.parametrize("other_stacks", [(15, 150), (15, 30, *[150] * 40)])
def test_expert_folds_chip_profitable_call_under_icm_pressure(deal_hand, other_stacks):
    public_view, private_view = get_actor_views(deal_hand("As7h 2c3d", "raise 150", stacks=[150, 150]))
    field = TournamentFieldView((100,) * (len(other_stacks) + 1), other_stacks)
    without_prizes = opponents.recommend_move(public_view, private_view)
    with_prizes = opponents.recommend_move(replace(public_view, tournament_field=field), private_view)
    assert without_prizes.move == ("call", 0)
    assert with_prizes.move == ("fold", 0)
    assert with_prizes.reason is DecisionReason.ICM_PRESSURE


def test_tournament_field_lists_prizes_and_is_excluded_from_view_equality(rng):
    game = create_table("tournament", 5)
    game.deal()
    view = game.get_public_view()
    assert view.tournament_field == TournamentFieldView((3_250, 1_750), ())
    assert view == replace(view, tournament_field=TournamentFieldView((1,), (2,)))


@pytest.mark.parametrize(
    ("mode", "hole_cards", "opponent_hands"),
    [("holdem", "9s8s", ("2c3d", "KsKh")), ("omaha", "9s8s7d7h", ("2c3d5c6d", "KsKhAsAh"))],
)
def test_recommendation_is_deterministic_and_independent_of_hidden_cards(deal_hand, mode, hole_cards, opponent_hands):
    first, second = (
        recommend_move(deal_hand(f"{hole_cards} {opponent_hand} Kd9h4c {runout}", "call, call, call, raise 20", mode))
        for opponent_hand, runout in zip(opponent_hands, ("2s Jd", "9c 9d"), strict=True)
    )
    assert first == second
    assert first.call_amount == 20
    assert first.required_equity == pytest.approx(1 / 3)


def test_formatted_recommendation_states_move_distinct_reason_and_pot_odds(deal_hand):
    recommendation = recommend_move(deal_hand("AsAh 2c3d", "raise 30"))
    assert to_strings(format_recommendation(replace(recommendation, equity=0.85))) == (
        "The expert would raise to 111.",
        "Enough worse hands will pay.",
        "Calling 20 is profitable if you win 33% of the time. You win about 85%.",
    )
    reason_texts = {format_recommendation(replace(recommendation, reason=reason))[1] for reason in DecisionReason}
    assert len(reason_texts) == len(DecisionReason)


@pytest.mark.parametrize("difficulty", DIFFICULTIES)
def test_omaha_strategy_requires_two_suited_hole_cards_for_flush(deal_hand, difficulty):
    def count_folds(hole_cards):
        moves = "raise 30, call, call, call, call, call, call, raise 60"
        game = deal_hand(f"{hole_cards} 2h3d5c6d Ks9s7s 4s Jh", moves, "omaha")
        return count_move_choices(game, difficulty, "fold", seed_count=5)

    assert count_folds("AsQs8d2c") == 0
    assert count_folds("As8d3c2c") >= 3


@pytest.mark.parametrize("difficulty", DIFFICULTIES)
def test_advise_ignores_opponents_hole_cards(difficulty):
    actions = "d dh p3 9s8s", "p3 cbr 25", "p1 f", "p2 cc", "d db Kd9h4c", "p2 cbr 40"
    for opponent_cards in ("????", "KsKh", "3c2d", "9s8s"):  # the last duplicates the actor's cards
        assert advise(build_phh_fields(f"d dh p2 {opponent_cards}", *actions), difficulty) == "p3 cc"


def test_advise_handles_600_raises_on_one_street():
    raises = [f"p{1 + index % 2} cbr {10 + 10 * index}" for index in range(600)]
    hand = build_phh_fields("d dh p1 3c2d", "p3 f", "p1 cc", "p2 cc", "d db AsKsQs", *raises, stacks=[10**6] * 3)
    assert advise(hand) in ("p1 cc", "p1 f")


def test_equity_is_split_evenly_when_board_is_best_hand(deal_hand):
    game = deal_hand("2c3d 4c5d 6c7d AsKsQs Js Ts", ", ".join(["call"] * 9), player_count=3)
    assert recommend_move(game).equity == pytest.approx(1 / 3)


def test_advise_returns_phh_action_in_units_of_input():
    cent_blinds = {"blinds_or_straddles": [0.05, 0.1, 0], "min_bet": 0.1}
    assert advise(build_phh_fields("d dh p3 AsAh", stacks=[10] * 3, **cent_blinds)) == "p3 cbr 0.25"
    assert advise(build_phh_fields("d dh p3 AsAh", stacks=[80, 90, float("inf")])) == "p3 cbr 90"
    assert advise(build_phh_fields("d dh p3 7s2h")) == "p3 f"
    assert advise(build_phh_fields("d dh p3 AsAhKsKh", variant="PO")) == "p3 cbr 35"


@pytest.mark.parametrize(
    ("hand", "difficulty", "expected_error"),
    [
        (build_phh_fields("d dh p3 AsAh"), "genius", "easy, hard and expert"),
        ("p3 f", "expert", "not a str"),
        (build_phh_fields("d dh p1 AsAh", "d dh p3 Ks??"), "expert", "p3 is to act, but their cards are unknown"),
        (build_phh_fields("p3 f", "p1 f"), "expert", "nobody has a decision left"),
        (build_phh_fields("p3 cc", "p1 cc", "p2 cc"), "expert", "waiting for table cards"),
        (build_phh_fields("d dh p1 AsAh", "p3 cc", "p1 cc", "p2 cc", "d db As2c3d"), "expert", "dealt already"),
        (build_phh_fields("d dh p1 AsAh", blinds_or_straddles=[0] * 3), "expert", "without a blind or an ante"),
    ],
)
def test_advise_raises_value_error_with_cause(hand, difficulty, expected_error):
    with pytest.raises(ValueError, match=expected_error):
        advise(hand, difficulty)


def test_call_amount_includes_bet_of_player_who_left(deal_hand):
    game = deal_hand("7c2d 8c3d AsAd", "raise 400", player_count=3)
    game.leave(ANN)
    recommendation = recommend_move(game)
    assert recommendation.call_amount == 395
    assert recommendation.current_bet == 400
    assert recommendation.move == ("fold", 0)
    assert choose_move(game, "hard") == ("fold", 0)


@pytest.mark.parametrize(
    ("estimated_equity", "expected_move", "expected_reason"),
    [(0.6, ("call", 0), DecisionReason.GOOD_POT_ODDS), (0.1, ("fold", 0), DecisionReason.BAD_POT_ODDS)],
)
def test_expert_decides_by_pot_odds_when_raise_is_illegal(deal_hand, estimated_equity, expected_move, expected_reason):
    game = deal_hand("2c3d5c6d 8c8d9c9d AsAhKsKh", "raise 20, raise 70, fold", "omaha", 3, [70, 1_000, 1_000])
    spot = Spot.from_views(*get_actor_views(game))
    assert spot.raise_range is None
    decision = OmahaDecision(spot, random.Random(0))
    decision.equity = estimated_equity
    move, reason = decision.choose_move()
    assert move == expected_move
    assert reason is expected_reason


@pytest.mark.parametrize(
    ("cards", "moves", "stacks", "odds_prefix", "move_text"),
    [
        ("7s2h 2c3d", "raise 300", (), "Calling 290 is profitable", "fold"),
        ("AsAh 2c3d", "raise 1000", (), "Calling 990 is profitable", "call"),
        ("7s2h 2c3d", "call", (), "Checking is free", "check"),
        ("2c3d Ks5h", "", (100, 100), "Calling 5 is profitable", "go all-in for 100"),
        ("2c3d QsTs Kd9h4c 2s Jd", "raise 25" + ", call" * 6, (), "Checking is free", "make a bet of "),
    ],
)
def test_formatted_recommendation_names_each_move_type(deal_hand, cards, moves, stacks, odds_prefix, move_text):
    lines = to_strings(format_recommendation(recommend_move(deal_hand(cards, moves, stacks=stacks))))
    assert lines[0].startswith(f"The expert would {move_text}")
    assert lines[2].startswith(odds_prefix)


@pytest.mark.parametrize(("estimated_equity", "expected_suffix"), [(0.0, " 1%."), (1.0, " 99%.")])
def test_formatted_equity_is_clamped_between_1_and_99_percent(deal_hand, estimated_equity, expected_suffix):
    recommendation = replace(recommend_move(deal_hand("AsAh 2c3d")), equity=estimated_equity)
    assert str(format_recommendation(recommendation)[2]).endswith(expected_suffix)


def test_advise_uses_given_difficulty_and_is_deterministic_for_mixed_strategy():
    hands = [build_phh_fields("d dh p3 7s2h", stacks=[stack] * 3) for stack in range(1_000, 1_030)]
    easy_actions = [advise(hand, "easy") for hand in hands]
    assert set(easy_actions) == {"p3 cc", "p3 f"}
    assert [advise(hand, "easy") for hand in hands] == easy_actions
    assert {advise(hand) for hand in hands} == {"p3 f"}
