"""The limit of 50 raises per street. It does not apply to a round that was stored without `max_raises`."""

import json

import pytest

from game.errors import Refusal
from game.serialization import deserialize_table, serialize_table
from tests.support.games import create_table, finish_round, play_moves
from tests.support.hand_records import export_phh, replay_phh


@pytest.fixture
def game():
    game = create_table("holdem", 2, stacks=[100_000, 100_000])
    game.deal()
    return game


def get_min_raise(game):
    return game.round.get_legal_moves()[-1].low


def play_min_raises(game, raise_count):
    for _ in range(raise_count):
        game.act(game.actor.id, "raise", get_min_raise(game))


def test_only_all_in_raise_is_legal_after_fifty_raises(game):
    play_min_raises(game, 49)
    assert game.round.get_legal_moves()[-1] == ("raise", 510, 100_000, 0)
    play_min_raises(game, 1)
    game = deserialize_table(serialize_table(game))
    [raise_button] = [button for button in game.get_public_view().buttons if button.move == "raise"]
    assert [str(preset.label) for preset in raise_button.prompt.presets] == ["All-in 100,000"]
    with pytest.raises(Refusal, match="capped at 50 raises a street; call, fold or raise the maximum, to 100,000"):
        play_moves(game, "raise 520")
    play_moves(game, "raise 100000, call")
    finish_round(game)
    assert game.hand_records[0].hand.pot == 200_000


def test_raise_count_resets_each_street_and_excludes_opening_bet(game):
    play_min_raises(game, 50)
    play_moves(game, "call")
    play_min_raises(game, 50)
    assert get_min_raise(game) == 510
    play_min_raises(game, 1)
    assert get_min_raise(game) == 100_000 - 510


def test_round_stored_without_cap_allows_more_raises_and_its_export_replays(game):
    document = json.loads(serialize_table(game))
    del document["round"]["setup"]["max_raises"]
    game = deserialize_table(json.dumps(document))
    play_min_raises(game, 80)
    game = deserialize_table(serialize_table(game))
    assert get_min_raise(game) == 820
    play_moves(game, "fold")
    assert sorted(replay_phh(export_phh(game.hand_records[0]))) == [99_200, 100_800]
