"""The modes without betting, and the basics of the `PokerGame` API."""

import pytest

import game as game_package
from game import Player, PokerGame
from game.card import format_cards
from game.errors import Refusal
from tests.support.games import ANN, BO, CY, create_table, finish_round, to_strings


def play_one_round(mode, player_count=2):
    game = create_table(mode, player_count)
    game.deal()
    finish_round(game)
    return game


def test_package_exports_documented_names():
    names = "Card Deck Hand Player PokerGame Refusal Suit advise best_hand equity icm winning_pair winning_three"
    assert sorted(game_package.__all__) == names.split()


def test_default_game_deals_hole_cards_then_one_street_per_advance():
    game = PokerGame()
    assert [player.name for player in game.players] == ["Player 1", "Player 2"]
    assert len(game.deck) == 52
    for _ in range(2):
        game.deal()
        assert [len(player.cards) for player in game.players] == [2, 2]
        assert len(game.deck) == 48
        for board_size, next_board_size in ((0, 3), (3, 4), (4, 5)):
            assert len(game.table_cards) == board_size
            assert game.winners == []
            game.advance()
            assert len(game.table_cards) == next_board_size
        assert game.winners
        assert len({*game.table_cards, *game.players[0].cards, *game.players[1].cards, *game.deck}) == 52
    with pytest.raises(Refusal, match="call deal"):
        game.advance()


@pytest.mark.parametrize(
    ("mode", "cards", "expected_result"),
    [
        ("showdown", "8c9h QcAc 8d9sTh4dQh", "Ann wins with two pair, Nines and Eights"),
        ("pairs", "8c9h QcAc 8d9sTh4dQh", "Bo wins with a pair of Queens"),
        ("showdown", "8hKs 4dQs 9c7s5h5s3c", "Ann wins with a pair of Fives, King kicker"),
        ("showdown", "Th3c Td9h QhQcAsTc5h", "Ann and Bo share the win with two pair, Queens and Tens"),
        ("pairs", "2c3c 4c5c AhAd9s8s7s", "Nobody won: no pair in any hand"),
        ("pairs", "9c3c 9dAc Kh2d9s8s7s", "Ann and Bo share the win with a pair of Nines"),
        ("triplets", "2c2d3h KcKdQh 2hAsAdAh9s", "Ann wins with a triplet of Twos"),
        ("triplets", "2c4d3h KcJdQh 7hAsAdAh9s", "Nobody won: no triplet in any hand"),
        ("seven", "2c3c4c5c7cKdKh AsAdAh9s8d2h3d", "Ann wins with a flush, Seven high"),
    ],
)
def test_mode_determines_winners_and_result(stack_deck, mode, cards, expected_result):
    stack_deck(cards)
    game = play_one_round(mode)
    assert str(game.get_public_view().result) == expected_result
    assert [player.name for player in game.winners] == [name for name in ("Ann", "Bo") if name in expected_result]


def test_winning_cards_are_highlighted_and_score_accumulates(stack_deck):
    stack_deck(*["8c9h QcAc 8d9sTh4dQh"] * 2)
    game = play_one_round("showdown")
    game.deal()
    finish_round(game)
    assert format_cards(game.get_public_view().highlighted_cards) == "9♥ 9♠ 8♣ 8♦ Q♥"
    assert to_strings(game.get_public_view().detail_lines) == ("Score: Ann 2 · Bo 0",)


@pytest.mark.parametrize(("mode", "seat_count"), [("showdown", 9), ("pairs", 9), ("triplets", 9), ("seven", 7)])
def test_full_table_plays_round_and_refuses_join(mode, seat_count):
    game = play_one_round(mode, seat_count)
    assert len(game.get_public_view().seats) == seat_count
    with pytest.raises(Refusal, match=f"All {seat_count} seats"):
        game.join(Player("Late", id=99))


def test_host_role_transfers_on_leave_and_empty_table_closes():
    game = create_table("showdown", 3)
    game.leave(ANN)
    assert game.seats.host_id == BO
    game.leave(BO)
    game.leave(CY)
    assert game.is_closed


def test_duplicate_player_name_gets_suffix():
    assert [player.name for player in PokerGame(["Sam", "Sam"]).players] == ["Sam", "Sam (2)"]
