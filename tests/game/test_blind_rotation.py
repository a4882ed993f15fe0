"""Assignment of the blinds as players join and leave. Ann has the first button."""

import random
from collections import Counter
from contextlib import suppress

import pytest

from bot.ui.table_view import build_table_view
from game import Player
from game.errors import Refusal
from game.table.game_format import SeatStatus
from tests.support.games import (
    ANN,
    BO,
    CY,
    DI,
    ED,
    create_table,
    finish_round,
    get_actor_labels,
    play_moves,
    round_trip,
)
from tests.support.poker_scenarios import DRY_BOARD, fold_until_hand_ends


def format_posted_blinds(game):
    """Return the blinds and posts of the active round as `Bo 5, Cy 10`, starting left of the button."""
    seats = game.round.get_snapshot().seats
    return ", ".join(f"{seat.name} {max(seat.blind, seat.post)}" for seat in seats if seat.blind or seat.post)


def play_hands(game, hand_count):
    """Deal and fold `hand_count` hands, and return the posted blinds of each."""
    blinds_by_hand = []
    for _ in range(hand_count):
        game.deal()
        blinds_by_hand.append(format_posted_blinds(game))
        fold_until_hand_ends(game)
    return blinds_by_hand


def test_blinds_advance_one_seat_per_hand():
    assert play_hands(create_table("holdem", 3), 4) == ["Bo 5, Cy 10", "Cy 5, Ann 10", "Ann 5, Bo 10", "Bo 5, Cy 10"]


@pytest.mark.parametrize(
    ("mode", "moves", "expected_blinds"),
    [
        ("tournament", "fold, fold", ["Di 20", "Di 10, Ann 20"]),
        ("holdem", "fold, fold, call", ["Di 10", "Di 5, Ann 10"]),
    ],
)
def test_small_blind_is_dead_after_big_blind_busts(stack_deck, mode, moves, expected_blinds):
    stack_deck(f"AsAd KsKd 4c5d 4h6d {DRY_BOARD}")
    game = create_table(mode, 4, stacks=[1_000, 1_000, 8, 1_000])
    game.deal()
    play_moves(game, moves)
    finish_round(game)
    assert play_hands(game, 2) == expected_blinds


@pytest.mark.parametrize(
    ("leaver_id", "expected_blinds", "button_name"),
    [(ANN, "Bo 10, Cy 5", "Cy"), (BO, "Ann 10, Cy 5", "Cy"), (CY, "Ann 10, Bo 5", "Bo")],
)
def test_button_posts_small_blind_and_acts_first_when_table_becomes_heads_up(leaver_id, expected_blinds, button_name):
    game = create_table("holdem", 3)
    play_hands(game, 1)
    game.leave(leaver_id)
    game.deal()
    assert format_posted_blinds(game) == expected_blinds
    assert game.actor.name == button_name
    assert [seat.name for seat in game.get_public_view().seats if seat.has_button] == [button_name]


@pytest.mark.parametrize("previous_hand_count", [1, 2, 3])
def test_new_player_is_dealt_in_immediately_without_extra_post(previous_hand_count):
    game = create_table("holdem", 3)
    play_hands(game, previous_hand_count)
    game.join(Player("Di", id=DI))
    blinds_by_hand = [blinds.split(", ") for blinds in play_hands(game, 4)]
    big_blinds = [big_blind for _, big_blind in blinds_by_hand]
    assert big_blinds[0] == "Di 10"
    assert sorted(big_blinds) == ["Ann 10", "Bo 10", "Cy 10", "Di 10"]


def test_new_player_is_not_dealt_in_between_button_and_small_blind():
    game = create_table("holdem", 9)
    play_hands(game, 1)
    game.leave(CY)
    game.join(Player("Zed", id=20))
    for _ in range(2):  # Zed's seat has the dead small blind, then the dead button
        game.deal()
        assert game.get_public_view().seats[2].status is SeatStatus.WAITING
        fold_until_hand_ends(game)
    game.deal()
    assert game.get_private_view(20)


@pytest.fixture(params=["away", "out of chips", "left"])
def missed_blind_game(request):
    """Return a six-handed table at which Ed has returned after the big blind passed his seat."""
    game = create_table("holdem", 6)
    ed = game.seats.find_player(ED)
    play_hands(game, 2)
    match request.param:
        case "away":
            ed.is_away = True
        case "out of chips":
            ed.chips = 0
        case "left":
            game.leave(ED)
    assert play_hands(game, 3) == ["Di 5, Flo 10", "Flo 5, Ann 10", "Ann 5, Bo 10"]
    if request.param == "out of chips":
        game.act(ED, "rebuy")
    else:
        game.join(Player("Ed", id=ED))
    return game


def test_player_who_missed_big_blind_waits_for_it(missed_blind_game):
    game = missed_blind_game
    assert "Post 10" in [str(button.label) for button in build_table_view(game).buttons]
    while not game.get_private_view(ED) or not game.round:
        fold_until_hand_ends(game)
        game.deal()
    assert format_posted_blinds(game).endswith("Ed 10")


def test_player_who_missed_big_blind_can_post_live_blind(missed_blind_game):
    game = missed_blind_game
    game.seats.find_player(ED).seat = 6  # his original seat
    game.players.sort(key=lambda player: player.seat)
    game.act(ED, "post")
    game.deal()
    assert format_posted_blinds(game) == "Bo 5, Cy 10, Ed 10"
    assert game.actor.name == "Di"
    play_moves(game, "call")
    assert get_actor_labels(game)[0] == "Check"
    with pytest.raises(Refusal, match="You owe no blind"):
        game.act(ED, "post")


def test_owed_blind_is_waived_if_only_one_player_would_be_dealt_in():
    game = create_table("holdem", 3)
    game.seats.find_player(ANN).is_away = True
    play_hands(game, 3)
    game.leave(game.game_format.blinds.big.player_id)
    game.sit_in(ANN)
    game.deal()
    assert game.get_public_view().pot == 15


def is_seated_with_chips(game, player_id):
    return game.seats.is_seated(player_id) and game.seats.find_player(player_id).chips > 0


def apply_random_seat_change(game, player_id, rng):
    """Apply a join, leave, absence, return, bust, rebuy or post. Return whether `player_id` left the rotation."""
    player, random_value = game.seats.find_player(player_id), rng.random()
    with suppress(Refusal):
        if player is None or (player.is_away and random_value < 0.8):
            game.join(Player(f"m{player_id}", id=player_id))
        elif random_value < 0.2 and len(game.players) > 2:
            game.leave(player_id)
            return True
        elif random_value < 0.45:
            player.is_away = True
            return not game.game_format.seats_locked
        elif random_value < 0.55 and not game.game_format.locks_seats_on_start:
            player.chips = 0
            return True
        else:
            game.act(player_id, "post" if player.chips else "rebuy")
    return False


@pytest.mark.parametrize("mode", ["holdem", "tournament"])
@pytest.mark.parametrize("seed", range(12))
def test_big_blind_rotates_fairly_under_random_seat_changes(mode, seed):
    rng = random.Random(seed)
    for _ in range(3 if mode == "holdem" else 8):
        game = create_table(mode, rng.randint(2, 9), buy_in="100")
        churn_rate = rng.choice([0.1, 0.4, 0.8])
        previous_big_blind_id = None
        unpaid_hand_counts = Counter()
        # For each player who has been in the rotation since their last big blind: the ids that posted it afterwards.
        later_posters = {}
        for _ in range(60):
            while rng.random() < churn_rate and not game.is_closed:
                player_id = rng.randint(1, 12)
                if apply_random_seat_change(game, player_id, rng):
                    later_posters.pop(player_id, None)
                    for poster_ids in later_posters.values():
                        poster_ids.discard(player_id)
            if game.is_closed or not game.can_deal:
                continue
            game = round_trip(game)
            game.deal()
            # The round has already finished if all players but one are away.
            seats = (game.round.get_snapshot() if game.round else game.last_result.round).seats
            big_blind_id = max(seats, key=lambda seat: seat.blind).player_id
            if big_blind_id in later_posters:
                assert big_blind_id != previous_big_blind_id, f"player {big_blind_id} posted two big blinds in a row"
                skipped_ids = later_posters.keys() - later_posters[big_blind_id] - {big_blind_id}
                assert not skipped_ids, f"players {skipped_ids} skipped the big blind"
            for poster_ids in later_posters.values():
                poster_ids.add(big_blind_id)
            later_posters[big_blind_id] = set()
            previous_big_blind_id = big_blind_id
            for seat in seats:
                has_paid = seat.player_id == big_blind_id or seat.post
                unpaid_hand_counts[seat.player_id] = 0 if has_paid else unpaid_hand_counts[seat.player_id] + 1
                assert unpaid_hand_counts[seat.player_id] <= 12, f"player {seat.player_id} avoids the big blind"
            fold_until_hand_ends(game)
            later_posters = {
                player_id: poster_ids
                for player_id, poster_ids in later_posters.items()
                if is_seated_with_chips(game, player_id)
            }
