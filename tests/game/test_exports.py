"""Every export of a hand, for every reader, on seeded sessions with leavers, kicks and check-downs.

`EXPORT_SEED_COUNT=5000 pytest tests/game/test_exports.py` runs more sessions of each mode.
"""

import os
import random
import re
from collections import Counter
from contextlib import suppress
from dataclasses import replace

import pytest

from game import Player, Refusal, deck
from game.engine import configuration
from game.histories.record import HandRecord
from game.serialization.codec import decode_value, encode_value
from game.views import history
from tests.support.games import ANN, BO, CY, NAMES, choose_random_move, create_table, finish_round, play_moves
from tests.support.hand_records import (
    convert_to_version_1,
    export_phh,
    export_pokerstars,
    get_final_stacks,
    parse_pokerstars_nets,
    replay_phh,
)

SEED_COUNT = int(os.environ.get("EXPORT_SEED_COUNT", "12"))
MAX_HAND_COUNT = 4  # in one session


def create_random_table(mode, rng):
    player_count = rng.choice([2, 3, 3, 4, 4, 5, 6, 9])
    stack_sizes = rng.choice([[1, 3, 7, 12, 20, 25, 40, 90], [7, 25, 90, 300, 1_000], [900, 1_000]])
    stacks = [rng.choice(stack_sizes) for _ in range(player_count)]
    if mode == "tournament":
        game = create_table(mode, player_count, [stack * 20 for stack in stacks])
        game.tournament.config = replace(game.tournament.config, variant=rng.choice(["holdem", "omaha"]), has_ante=True)
        return game
    ante, blinds = rng.choice([None, None, "2"]), rng.choice(["5/10", "5/10", "10/10"])
    game = create_table(mode, player_count, stacks, blinds=blinds, ante=ante, straddle=True, twice=True)
    for player in game.players:
        player.straddles, player.runs_it_twice = rng.random() < 0.4, rng.random() < 0.8
    return game


def play_random_hand(game, rng):
    leave_rate, last_actor_id = rng.choice([0, 0.1, 0.3]), None
    weights = rng.choice([(3, 4, 2, 1), (1, 8, 1, 0), (1, 2, 6, 0), (1, 2, 0, 4)])
    while game.round:
        random_value = rng.random()
        if random_value < 0.02:
            game.force_close()
        elif random_value < 0.02 + leave_rate:
            player_id = rng.choice([last_actor_id, rng.choice(game.players).id])
            with suppress(Refusal):  # the player has left already, or a tournament refuses the kick
                rng.choice([game.leave, game.leave, game.kick_player])(player_id)
        elif game.actor is None:
            game.advance()
        else:
            last_actor_id, last_move = game.actor.id, game.legal_moves()[-1]
            moves = [("fold", 0), ("call", 0), (last_move.move, last_move.low), choose_random_move(game, rng)]
            game.act(last_actor_id, *rng.choices(moves, weights)[0])


def prepare_next_hand(game, rng):
    if game.tournament:
        game.advance_time(game.timing.now + rng.choice([0, 900]))
        return
    index = rng.randrange(len(NAMES))
    with suppress(Refusal):
        game.join(Player(NAMES[index], id=index + 1))
    for player in game.seats.seated_players:
        if rng.random() < 0.15:
            game.game_format.accounts[player.id].owes_blind = True
            game.act(player.id, "post")
    if rng.random() < 0.3:
        with suppress(Refusal):
            configuration.call_bomb_pot(game)


def play_random_session(mode, seed):
    """Return the records of up to `MAX_HAND_COUNT` hands at one table, after a serialization round trip."""
    rng = random.Random(seed)
    game = create_random_table(mode, rng)
    for _ in range(MAX_HAND_COUNT):
        if game.is_closed or not game.can_deal:
            break
        game.deal()
        play_random_hand(game, rng)
        if not game.is_closed:
            prepare_next_hand(game, rng)
    return [decode_value(HandRecord, encode_value(HandRecord, record)) for record in game.hand_records]


def assert_hidden_cards_are_absent(text, record, reader_id):
    codes = "".join(re.findall(r"\b(?:[2-9TJQKA][cdhs])+\b", text))
    for seat in record.hand.seats:
        if not seat.is_shown and seat.player_id != reader_id:
            assert [card for card in seat.hole_cards if card.code in codes or str(card) in text] == []


def assert_log_is_correct(record, reader_id):
    lines = [str(line) for line in history.format_record_log(record, reader_id)]
    assert int(re.sub(r"[^\d-]", "", lines[-1].replace("−", "-"))) == record.hand.get_seat(reader_id).net
    assert_hidden_cards_are_absent("\n".join(lines), record, reader_id)
    logged_blinds = re.findall(r"^(\w+) posts (\d+)$", "\n".join(lines).replace(",", ""), re.M)
    pokerstars_text = export_pokerstars(record, reader_id)
    posted_blinds = re.findall(r"^(\w+): posts (?:\w+ blind|straddle) (\d+)", pokerstars_text, re.M)
    assert sorted(logged_blinds) == sorted(posted_blinds)


def assert_phh_is_correct(record, reader_id):
    text = export_phh(record, reader_id)
    assert replay_phh(text) == get_final_stacks(record), text
    assert_hidden_cards_are_absent(text, record, reader_id)


def assert_pokerstars_is_correct(record, reader_id):
    text, seats = export_pokerstars(record, reader_id), record.hand.seats
    assert text
    assert parse_pokerstars_nets(text) == Counter({seat.name: seat.net for seat in seats}), text
    assert re.findall(r"^Board \[(.*)\]|^FIRST Board \[(.*)\]", text, re.M) == get_expected_board_matches(record)
    assert_hidden_cards_are_absent(text, record, reader_id)


def get_expected_board_matches(record):
    """Return the (`Board`, `FIRST Board`) regex groups that the PokerStars summary of `record` must produce."""
    codes = " ".join(card.code for card in record.hand.board)
    if not codes:
        return []
    return [("", codes) if record.hand.second_board else (codes, "")]


def assert_replayer_is_correct(record, reader_id):
    steps = history.build_replay_steps(record, reader_id)
    final_stacks = {seat.player_id: seat.chips for seat in steps[-1].table_view.seats}
    assert final_stacks == {seat.player_id: seat.stack for seat in record.hand.seats}
    assert steps[-1].table_view.board.cards == record.hand.board
    assert str(steps[-1].table_view.result) == str(history.format_record_result(record))
    captions = [str(line) for step in steps for line in (*history.format_replay_caption(step), *step.log[-1:])]
    assert_hidden_cards_are_absent("\n".join(captions), record, reader_id)
    assert history.build_replay_view(steps[-1]).seats[0].hands[0].cards == record.hand.get_seat(reader_id).hole_cards


def assert_exports_are_correct(record):
    for seat in record.hand.seats:
        assert_log_is_correct(record, seat.player_id)
        assert_phh_is_correct(record, seat.player_id)
        assert_pokerstars_is_correct(record, seat.player_id)
        assert_replayer_is_correct(record, seat.player_id)


@pytest.mark.parametrize("mode", ["holdem", "omaha", "tournament"])
def test_random_hands_export_correctly_for_every_reader(mode, monkeypatch):
    for seed in range(SEED_COUNT):
        monkeypatch.setattr(deck, "SYSTEM_RNG", random.Random(seed))
        try:
            for record in play_random_session(mode, seed):
                assert_exports_are_correct(record)
        except Exception as error:
            error.add_note(f"mode={mode}, seed={seed}")
            raise


@pytest.fixture
def raiser_left_record(stack_deck):
    game = create_table("holdem", 3)
    game.deal()
    play_moves(game, "raise 30")
    game.leave(ANN)
    play_moves(game, "call, fold")
    return game.hand_records[0]


def test_hand_exports_after_the_raiser_leaves(raiser_left_record):
    assert_exports_are_correct(raiser_left_record)
    text = export_pokerstars(raiser_left_record, CY)
    assert "Ann: raises 20 to 30\nAnn: folds\nBo: calls 25\nCy: folds\nBo collected 70 from pot\n" in text


def test_version_1_record_exports_after_the_raiser_leaves(raiser_left_record):
    legacy_record = convert_to_version_1(raiser_left_record, "No-limit hold'em · 5/10")
    assert export_pokerstars(legacy_record, BO) == export_pokerstars(raiser_left_record, BO)


def test_record_that_would_deal_an_unrecorded_card_is_refused(stack_deck):
    game = create_table("holdem", 2)
    game.deal()
    play_moves(game, "call, call, fold")
    [record] = game.hand_records
    with pytest.raises(Refusal, match="cannot be replayed"):
        history.build_replay_steps(replace(record, hand=replace(record.hand, board=())), ANN)


def test_log_deducts_the_ante_before_a_short_blind(stack_deck):
    game = create_table("holdem", 3, [100, 100, 7], ante="2")
    game.deal()
    play_moves(game, "fold")
    finish_round(game)
    assert "Cy posts 5" in map(str, history.format_record_log(game.hand_records[0], ANN))
