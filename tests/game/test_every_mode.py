"""The contract that every mode in `MODES` satisfies."""

import json
from collections import Counter
from dataclasses import fields, is_dataclass, replace

import pytest

from bot.ui.table_view import build_table_view
from game import Card, Player
from game.errors import Refusal
from game.modes import MODES
from game.modes.blackjack.round import BlackjackRound
from game.modes.poker.round import PokerRound
from game.serialization import CorruptSaveError, deserialize_table, serialize_table
from tests.support.games import ANN, choose_random_move, create_table, get_actor_buttons, round_trip

pytestmark = pytest.mark.parametrize("mode", MODES)

STEPS_PER_TABLE = 45
MOVES_THAT_COST_CHIPS = {"rebuy", "post", "deal", "double", "split", "insure"}


def iter_random_states(mode, rng, table_count=6):
    """Apply random moves, joins and leaves. Yield the game before each step, and after it has closed."""
    for _ in range(table_count):
        game = create_table(mode, rng.randint(MODES[mode].min_seats, MODES[mode].max_seats))
        for _ in range(STEPS_PER_TABLE):
            if game.is_closed:
                break
            yield game
            random_value, player_id = rng.random(), rng.randint(1, 9)
            try:
                if random_value < 0.04:
                    game.leave(player_id)
                elif random_value < 0.1:
                    game.join(Player(f"m{player_id}", id=player_id))
                elif game.round is None:
                    game.deal(game.seats.host_id)
            except Refusal:
                continue
            if 0.1 <= random_value < 0.9 and game.actor:
                game.act(game.actor.id, *choose_random_move(game, rng))
            elif random_value >= 0.1 and game.round and rng.random() < 0.7:
                game.handle_timeout()
        game.force_close()
        yield game


def get_face_up_cards(active_round):
    """Return the cards that the rules have revealed, derived from `active_round` independently of any view."""
    if isinstance(active_round, BlackjackRound):
        dealer_cards = active_round.dealer.cards if active_round.actor_id is None else active_round.dealer.cards[:1]
        return [*dealer_cards, *(card for hand in active_round.hands for card in hand.cards)]
    setup = active_round.setup
    cards = list(setup.board[: len(setup.board) + len(setup.stub) - len(active_round.deck)])
    if isinstance(active_round, PokerRound) and active_round.betting.actor_seat is None:
        for participant, has_folded in zip(setup.participants, active_round.betting.folded, strict=True):
            if not has_folded:
                cards += participant.cards
    return cards


def iter_cards(value):
    """Yield every `Card` that is nested in `value`."""
    if isinstance(value, Card):
        yield value
    elif is_dataclass(value):
        yield from iter_cards([getattr(value, field.name) for field in fields(value)])
    elif isinstance(value, tuple | list):
        for item in value:
            yield from iter_cards(item)


def shuffle_hidden_cards(setup, face_up_cards, rng):
    """Return a copy of `setup` in which the cards that are not in `face_up_cards` are permuted."""
    hidden_cards = [card for card in iter_cards(setup) if card not in face_up_cards]
    rng.shuffle(hidden_cards)

    def replace_hidden(cards):
        return tuple(card if card in face_up_cards else hidden_cards.pop() for card in cards)

    participants = tuple(
        participant._replace(cards=replace_hidden(participant.cards)) for participant in setup.participants
    )
    return replace(setup, participants=participants, board=replace_hidden(setup.board), stub=replace_hidden(setup.stub))


def get_buttons_by_position(view):
    """Return the buttons of `view` by (row index, column index). Discord collapses empty rows."""
    rows = sorted({button.row for button in view.buttons})
    return {
        (row_index, column_index): button
        for row_index, row in enumerate(rows)
        for column_index, button in enumerate(button for button in view.buttons if button.row == row)
    }


def test_offered_moves_are_legal_only_for_actor(mode, rng):
    move_count = 0
    for game in iter_random_states(mode, rng, table_count=4):
        for button in get_actor_buttons(game) if game.round else ():
            amounts = (button.prompt.min_amount, button.prompt.max_amount) if button.prompt else (button.amount,)
            for amount in amounts:
                game_copy = round_trip(game)
                for player in game_copy.players:
                    if player is not game_copy.actor:
                        with pytest.raises(Refusal):
                            game_copy.act(player.id, button.move, amount)
                game_copy.act(game_copy.actor.id, button.move, amount)
                assert game_copy.state_id > game.state_id
                move_count += 1
    assert (move_count > 0) == MODES[mode].has_decisions


def test_timeouts_finish_round(mode, rng):
    for player_count in range(MODES[mode].min_seats, MODES[mode].max_seats + 1):
        game = create_table(mode, player_count)
        game.deal()
        for _ in range(60):
            if game.round:
                assert game.timing.deadline is not None
                game.handle_timeout()
        assert str(build_table_view(game).result)


def test_serialization_round_trip_preserves_every_state(mode, rng):
    for game in iter_random_states(mode, rng):
        restored_game = round_trip(game)
        assert serialize_table(restored_game) == serialize_table(game)
        assert build_table_view(restored_game) == build_table_view(game)
        assert restored_game.get_escrow() == game.get_escrow()
        assert restored_game.get_private_view(ANN) == game.get_private_view(ANN)


def test_public_view_contains_exactly_the_face_up_cards(mode, rng):
    active_games = [game for game in map(round_trip, iter_random_states(mode, rng)) if game.round]
    for game in active_games:
        view = build_table_view(game)
        assert Counter(iter_cards(replace(view, betting=None))) == Counter(get_face_up_cards(game.round))
        assert set(iter_cards(view.betting)) <= set(view.board.cards)
    assert len(active_games) > 50


def test_public_view_is_independent_of_hidden_cards(mode, rng):
    comparison_count = 0
    for game in iter_random_states(mode, rng):
        if game.round is None:
            continue
        permuted_game = round_trip(game)
        permuted_setup = shuffle_hidden_cards(game.round.setup, set(get_face_up_cards(game.round)), rng)
        permuted_game.round = permuted_round = game.mode.create_round(permuted_setup)
        for action in game.round.actions:
            if not permuted_round.is_over:
                permuted_round.apply_action(action)
        if isinstance(permuted_round, BlackjackRound) and permuted_round.dealer.is_natural and permuted_round.is_over:
            continue  # the result of the dealer's check for blackjack is public
        view, permuted_view = build_table_view(game), build_table_view(permuted_game)
        assert permuted_view == view
        assert permuted_view.betting == view.betting
        comparison_count += 1
    assert comparison_count > 50


def test_deserialized_round_does_not_depend_on_deal_function(mode, rng, monkeypatch):
    game = create_table(mode, 2)
    game.deal()
    serialized = serialize_table(game)
    monkeypatch.setitem(MODES, mode, replace(MODES[mode], deal_cards=None))
    restored_game = deserialize_table(serialized)
    for table in (game, restored_game):
        while table.round:
            table.handle_timeout()
    assert build_table_view(restored_game) == build_table_view(game)


def test_ledger_and_escrow_sum_to_zero(mode, rng):
    for game in iter_random_states(mode, rng):
        ledger_entries = game.bankrolls.ledger_entries
        assert sum(entry.amount for entry in ledger_entries) + sum(game.get_escrow().values()) == 0
        assert all(chips > 0 for chips in game.get_escrow().values())
        if game.is_closed:
            players_net = sum(entry.amount for entry in ledger_entries if entry.player_id)
            assert sum(delta.net for delta in game.bankrolls.stats_deltas) == players_net


def test_round_with_invalid_stored_action_is_voided_and_refunded(mode, stack_deck):
    stack_deck("2c3c4c5c6c7c")
    game = create_table(mode, 2)
    game.deal()
    document = json.loads(serialize_table(game))
    document["round"]["actions"] = [[77, "invalid", 0]]
    restored_game = deserialize_table(json.dumps(document), game.bankrolls)
    assert "void" in str(build_table_view(restored_game).result)
    restored_game.request_close()
    assert restored_game.bank.get_balance(ANN) == 10_000


@pytest.mark.parametrize(
    "corrupt_text",
    [
        pytest.param(lambda text: text[:-9], id="truncated"),
        pytest.param(lambda text: "[]", id="wrong document type"),
        pytest.param(lambda text: text.replace('"turn":0', '"turn":"0"'), id="wrong field type"),
    ],
)
def test_corrupt_save_raises_corrupt_save_error(mode, corrupt_text):
    with pytest.raises(CorruptSaveError):
        deserialize_table(corrupt_text(serialize_table(create_table(mode, 2))))


def test_double_click_never_hits_different_button_that_costs_chips(mode, rng):
    second_click_moves = set()
    for game in map(round_trip, iter_random_states(mode, rng, table_count=5)):
        if not game.actor:
            continue
        for position, button in get_buttons_by_position(build_table_view(game)).items():
            if button not in get_actor_buttons(game) or button.prompt:
                continue
            next_game = round_trip(game)
            next_game.act(game.actor.id, button.move, button.amount)
            next_button = get_buttons_by_position(build_table_view(next_game)).get(position)
            has_actor_changed = next_game.actor and next_game.actor.id != game.actor.id
            is_for_other_player = has_actor_changed and next_button in get_actor_buttons(next_game)
            if next_button and next_button.move != button.move and not is_for_other_player:
                second_click_moves.add(next_button.move)
    # "post" is harmless: only a player who was not dealt in can use it.
    assert second_click_moves & MOVES_THAT_COST_CHIPS <= {"post"}
    assert bool(second_click_moves) == MODES[mode].has_decisions
