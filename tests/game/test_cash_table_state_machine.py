"""A Hypothesis state machine that applies arbitrary sequences of operations to a cash table."""

import gc
import random
from typing import NamedTuple

import pytest
from hypothesis import settings
from hypothesis import strategies as st
from hypothesis.stateful import RuleBasedStateMachine, initialize, invariant, precondition, rule

from bot.ui.table_view import build_table_view
from game import Player, deck
from game.engine import configuration
from game.errors import Refusal
from game.serialization import serialize_table
from game.table.bank import STARTING_BANKROLL
from tests.support.games import create_table, get_actor_buttons, round_trip
from tests.support.hand_records import export_phh, get_final_stacks, replay_phh

ALL_PLAYER_IDS = range(1, 12)
MAX_STEPS_PER_HAND = 200
PREFERENCE_SETTERS = frozendict(
    straddle=configuration.set_straddle,
    run_twice=configuration.set_run_it_twice,
    skip_bomb_pots=configuration.set_skip_bomb_pots,
)

player_ids = st.integers(ALL_PLAYER_IDS[0], ALL_PLAYER_IDS[-1])
variants = st.sampled_from(["holdem", "omaha"])


class Stakes(NamedTuple):
    small_blind: int
    big_blind: int
    variant: str


def has_actor(machine):
    return machine.game.actor is not None


class CashTableStateMachine(RuleBasedStateMachine):
    """Drives one cash table, and models each player's consent independently of the table's own state."""

    def __init__(self):
        super().__init__()
        self.original_rng = deck.SYSTEM_RNG
        self.game = None

    @initialize(
        stacks=st.lists(st.integers(1, 300), min_size=2, max_size=9),
        seed=st.integers(0, 2**32),
        variant=variants,
        ante=st.sampled_from([None, "1", "10"]),
        allows_straddle=st.booleans(),
        allows_run_twice=st.booleans(),
    )
    def create_game(self, stacks, seed, variant, ante, allows_straddle, allows_run_twice):
        deck.SYSTEM_RNG = random.Random(seed)
        self.game = create_table(
            variant, len(stacks), buy_in="300", ante=ante, straddle=allows_straddle, twice=allows_run_twice
        )
        self.ante = int(ante or 0)
        self.last_checked_round = 0
        self.stakes = self.next_stakes = Stakes(5, 10, variant)
        self.accepted_stakes = {player.id: self.stakes for player in self.game.players}
        self.opted_in_ids = {preference: set() for preference in PREFERENCE_SETTERS}
        for player, chips in zip(self.game.players, stacks, strict=True):
            self.game.bank.credit(player.id, player.chips - chips, "cash-out")
            player.chips = chips
        self.game.deal()

    def try_mutation(self, mutation, *arguments):
        """Call `mutation` and return whether it was accepted. Asserts that a `Refusal` changes no state."""
        serialized, ledger_entries = serialize_table(self.game), list(self.game.bankrolls.ledger_entries)
        try:
            mutation(*arguments)
        except Refusal:
            assert serialize_table(self.game) == serialized
            assert self.game.bankrolls.ledger_entries == ledger_entries
            return False
        return True

    @precondition(has_actor)
    @rule(data=st.data(), move_count=st.integers(1, 5))
    def play_offered_moves(self, data, move_count):
        for _ in range(move_count):
            if not self.game.actor:
                break
            button = data.draw(st.sampled_from(get_actor_buttons(self.game)[::-1]))
            prompt = button.prompt
            amount = data.draw(st.integers(prompt.min_amount, prompt.max_amount)) if prompt else button.amount
            self.game.act(self.game.actor.id, button.move, amount)

    @precondition(has_actor)
    @rule(call_count=st.integers(1, 12))
    def play_calls(self, call_count):
        for _ in range(call_count):
            if self.game.actor:
                self.game.act(self.game.actor.id, "call")

    @precondition(has_actor)
    @rule(
        data=st.data(),
        player_id=player_ids,
        move=st.sampled_from(["fold", "call", "raise", "raise", "hit", "advance", "leave"]),
    )
    def try_arbitrary_move(self, data, player_id, move):
        actor_id = self.game.actor.id
        player_id = data.draw(st.sampled_from([actor_id, player_id]))
        amount, is_offered = 0, move in ("fold", "call")
        if move == "raise":
            buttons = get_actor_buttons(self.game)
            offered_amounts = [button.amount for button in buttons if button.amount]
            for button in buttons:
                if button.prompt:
                    offered_amounts += [button.prompt.min_amount, button.prompt.max_amount]
            boundary_amounts = [offered + offset for offered in offered_amounts for offset in (-1, 0, 1)]
            amount = data.draw(st.sampled_from([0, *boundary_amounts]) | st.integers(-5, 700))
            is_offered = bool(offered_amounts) and min(offered_amounts) <= amount <= max(offered_amounts)
        assert self.try_mutation(self.game.act, player_id, move, amount) == (is_offered and player_id == actor_id)

    @rule(player_id=player_ids)
    def join_table(self, player_id):
        is_new = self.game.seats.find_player(player_id) is None
        if self.try_mutation(self.game.join, Player(f"m{player_id}", id=player_id)) and is_new:
            self.accepted_stakes[player_id] = self.stakes
            for opted_in_ids in self.opted_in_ids.values():
                opted_in_ids.discard(player_id)

    @rule(
        preference=st.sampled_from(list(PREFERENCE_SETTERS)),
        target_ids=st.sets(player_ids) | st.just(ALL_PLAYER_IDS),
        enabled=st.booleans(),
    )
    def set_preference(self, preference, target_ids, enabled):
        for player_id in filter(self.game.seats.is_seated, target_ids):
            if not self.try_mutation(PREFERENCE_SETTERS[preference], self.game, player_id, enabled):
                continue
            if enabled:
                self.opted_in_ids[preference].add(player_id)
            else:
                self.opted_in_ids[preference].discard(player_id)

    @rule()
    def call_bomb_pot(self):
        self.try_mutation(configuration.call_bomb_pot, self.game)

    @precondition(lambda self: self.game.seats.host is not None)
    @rule(blinds=st.sampled_from([None, (1, 2), (5, 10), (10, 10), (2, 20), (25, 50)]), variant=st.none() | variants)
    def change_stakes(self, blinds, variant):
        host_id = self.game.seats.host.id
        blinds_text = "{}/{}".format(*blinds) if blinds else None
        if self.try_mutation(configuration.change_stakes, self.game, host_id, blinds_text, variant):
            self.next_stakes = Stakes(*(blinds or self.next_stakes[:2]), variant or self.next_stakes.variant)
            if not self.game.seats.find_player(host_id).must_accept_stakes:
                self.accepted_stakes[host_id] = self.next_stakes

    @precondition(lambda self: any(player.must_accept_stakes for player in self.game.players))
    @rule(declining_ids=st.sets(player_ids, max_size=2), is_stale=st.sampled_from([False, False, True]))
    def accept_stakes(self, declining_ids, is_stale):
        change_number = self.game.game_format.stakes_change_count - (1 if is_stale else 0)
        pending_ids = [player.id for player in self.game.players if player.must_accept_stakes]
        for player_id in pending_ids:
            if player_id in declining_ids:
                continue
            if self.try_mutation(configuration.accept_stakes, self.game, player_id, change_number):
                assert not is_stale
                self.accepted_stakes[player_id] = self.next_stakes

    @precondition(lambda self: self.game.round is not None)
    @rule(preferred_move=st.sampled_from(["call", "raise"]))
    def finish_hand(self, preferred_move):
        while self.game.round:
            if self.game.actor:
                max_amounts = {legal_move.move: legal_move.high for legal_move in self.game.legal_moves()}
                move = preferred_move if preferred_move in max_amounts else "call"
                self.game.act(self.game.actor.id, move, max_amounts[move])
            else:
                self.game.advance()

    @precondition(lambda self: self.game.round is None)
    @rule()
    def deal_hand(self):
        self.try_mutation(self.game.deal)

    @precondition(lambda self: len(self.game.seats.human_players) > 1)
    @rule(player_id=player_ids)
    def leave_table(self, player_id):
        self.try_mutation(self.game.leave, player_id)

    @rule(player_id=player_ids, amount=st.integers(0, 40))
    def request_rebuy(self, player_id, amount):
        self.try_mutation(self.game.act, player_id, "rebuy", amount)

    @precondition(lambda self: self.game.timing.deadline is not None)
    @rule()
    def expire_deadline(self):
        self.game.timing.advance_time(self.game.timing.deadline)
        self.game.handle_timeout()

    @rule()
    def round_trip_game(self):
        table_view = build_table_view(self.game)
        private_views = [self.game.get_private_view(player_id) for player_id in ALL_PLAYER_IDS]
        self.game = round_trip(self.game)
        assert build_table_view(self.game) == table_view
        assert [self.game.get_private_view(player_id) for player_id in ALL_PLAYER_IDS] == private_views

    @invariant()
    def assert_chips_are_conserved(self):
        debited_chips = sum(STARTING_BANKROLL - self.game.bank.get_balance(player_id) for player_id in ALL_PLAYER_IDS)
        view = build_table_view(self.game)
        if self.game.round:
            assert view.pot + sum(seat.chips for seat in view.seats) == debited_chips
        assert sum(self.game.get_escrow().values()) == debited_chips
        assert all(seat.chips >= 0 for seat in view.seats)

    @invariant()
    def assert_stakes_are_within_each_players_consent(self):
        if self.game.round is None:
            self.stakes = self.next_stakes
            return
        if self.last_checked_round == self.game.round_number:
            return
        self.last_checked_round = self.game.round_number
        setup = self.game.round.setup
        small_blind, big_blind, variant = self.stakes
        assert setup.min_bet == big_blind
        assert setup.variant == variant
        assert set(setup.run_twice_ids) <= self.opted_in_ids["run_twice"]
        for seat in self.game.round.get_snapshot().seats:
            accepted_stakes = self.accepted_stakes[seat.player_id]
            assert small_blind <= accepted_stakes.small_blind
            assert big_blind <= accepted_stakes.big_blind
            assert variant == accepted_stakes.variant
            straddle = 2 * big_blind if seat.player_id in self.opted_in_ids["straddle"] else 0
            assert seat.blind in (0, small_blind, big_blind, straddle)
            assert seat.post in (0, big_blind)
            if setup.is_bomb_pot:
                assert seat.ante == 2 * big_blind
                assert seat.blind == 0
                assert seat.post == 0
                assert seat.player_id not in self.opted_in_ids["skip_bomb_pots"]
            else:
                assert seat.ante <= min(self.ante, big_blind)

    @invariant()
    def assert_active_round_has_deadline(self):
        assert self.game.round is None or self.game.timing.deadline is not None

    def teardown(self):
        """Close the table, then assert that the ledger sums to zero and that every hand replays from PHH."""
        try:
            if self.game is None:
                return
            self.game.request_close()
            for _ in range(MAX_STEPS_PER_HAND):
                if self.game.round:
                    self.game.handle_timeout()
            assert self.game.is_closed
            assert sum(entry.amount for entry in self.game.bankrolls.ledger_entries) == 0
            for record in self.game.hand_records:
                assert replay_phh(export_phh(record, reader_id=0)) == get_final_stacks(record)
        finally:
            deck.SYSTEM_RNG = self.original_rng


@pytest.fixture(autouse=True)
def unfreeze_gc():
    """Suspend the `gc.freeze()` of tests/conftest.py.

    `gc.get_referrers` skips frozen objects, so Hypothesis would warn that its own `Random` has no referrer.
    """
    gc.unfreeze()
    yield
    gc.collect()
    gc.freeze()


TestCashTable = CashTableStateMachine.TestCase
TestCashTable.settings = settings(max_examples=25, stateful_step_count=40)  # benchmarks/agreement.py runs more
