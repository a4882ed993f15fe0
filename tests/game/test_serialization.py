"""Schema evolution of the stored JSON. tests/storage/ loads the data that past releases stored."""

import json
from dataclasses import dataclass
from typing import NamedTuple

import pytest

from game.serialization import CorruptSaveError, deserialize_table, serialize_table
from game.serialization.codec import decode_value
from game.serialization.upgrades import upgrade_document
from tests.support.games import create_table, finish_round, play_moves
from tests.support.poker_scenarios import DRY_BOARD


class ExtendedAction(NamedTuple):
    player_id: int
    move: str
    is_queued: bool = False


@dataclass
class ExtendedRound:
    actions: list[ExtendedAction]
    board_count: int = 1


def test_missing_fields_decode_to_their_defaults():
    decoded = decode_value(ExtendedRound, {"actions": [[1, "call"]]})
    assert decoded == ExtendedRound([ExtendedAction(1, "call", is_queued=False)], board_count=1)


@pytest.mark.parametrize(("stored_version", "expected_steps"), [(1, [1, 2, 3]), (3, [3]), (4, [])])
def test_upgrade_applies_steps_in_order_from_stored_version(stored_version, expected_steps):
    def create_step(version):
        return lambda document: {"steps": [*document["steps"], version]}

    steps = {version: create_step(version) for version in (1, 2, 3)}
    assert upgrade_document({"version": stored_version, "steps": []}, steps)["steps"] == expected_steps


def test_save_with_future_version_is_rejected():
    document = json.loads(serialize_table(create_table("holdem", 2))) | {"version": 99}
    with pytest.raises(CorruptSaveError, match="version 99"):
        deserialize_table(json.dumps(document))


def test_finished_hand_is_serialized_without_rendered_text(stack_deck):
    stack_deck(f"AsAd KsKd {DRY_BOARD}")
    game = create_table("holdem", 2)
    game.deal()
    play_moves(game, "raise 1000, call")
    finish_round(game)
    serialized = serialize_table(game)
    assert str(deserialize_table(serialized).get_public_view().result) == "Bo wins 2,000 with a pair of Aces"
    for rendered_text in ("wins 2", "Aces", "Result", "No-limit"):
        assert rendered_text not in serialized


def test_upgrade_from_version_2_sets_creator_to_host():
    game = create_table("tournament", 3)
    game.leave(1)
    document = json.loads(serialize_table(game)) | {"version": 2}
    del document["table"]["creator_id"], document["table"]["stakes_turn"]
    assert deserialize_table(json.dumps(document)).creator_id == 2
