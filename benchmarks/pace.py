"""Measures hands per hour at a tight nine-handed table, through the real cogs in virtual time."""

import asyncio
import os
import random
import tempfile
from pathlib import Path
from typing import NamedTuple
from unittest.mock import patch

from benchmarks.measure import format_target, print_result
from bot.settings import ShardConfig
from bot.storage.database import Database
from tests.support.components import list_buttons
from tests.support.harness import open_harness

SEED, HAND_COUNT = int(os.environ.get("SEED", "1")), int(os.environ.get("PACE_HANDS", "50"))
SEAT_COUNT, THINK_SECONDS = 9, 8
MOVES = ("fold", "check", "call", "bet", "raise")
ACE, TEN = 14, 10


def is_playable(cards, board):
    """Return whether `cards` are in a 19% preflop range or, after the flop, make a pair with a hole card."""
    low, high = sorted(card.value for card in cards)
    if board:
        return low == high or any(card.value in (low, high) for card in board)
    return low == high or low >= TEN or (high == ACE and low >= 8 and cards[0].suit is cards[1].suit)


def is_panel_request(request):
    """Return whether `request` sends, edits or deletes a panel, or responds to a click on one."""
    return "'pp:" in str(request.json) or (request.method == "DELETE" and request.path.startswith("/webhooks"))


class PaceResult(NamedTuple):
    seconds: float
    move_count: int
    counted_requests: int
    panel_requests: int

    @property
    def hands_per_hour(self):
        return HAND_COUNT * 3_600 / self.seconds


class PacedPlayers:
    """Takes `THINK_SECONDS` per decision: from the start of the street for a queued fold, else from the turn."""

    def __init__(self, harness, *, queues_folds):
        self.harness, self.queues_folds = harness, queues_folds
        self.members = [harness.create_member(f"P{number}") for number in range(SEAT_COUNT)]
        self.pending_decisions = {}  # by member: the decision key and its due time
        self.move_counts = {}  # by round number

    async def play_hands(self):
        harness = self.harness
        await harness.seat_members(*self.members, mode="holdem")
        for member in self.members:
            await harness.run_command(member, "prefs", dms=False)
        started_at, first_request_index = harness.now, len(harness.requests)
        await harness.run_command(self.members[0], "deal")
        while harness.get_game().round or harness.get_game().round_number < HAND_COUNT:
            await self.run_step()
        # Include the pause after the last hand.
        seconds = harness.get_game().timing.deadline - started_at
        assert not harness.run_audit().problems
        counted_requests = harness.get_counted_requests(first_request_index)
        panel_requests = sum(map(is_panel_request, harness.requests[first_request_index:]))
        return PaceResult(seconds, sum(self.move_counts.values()), len(counted_requests), panel_requests)

    async def run_step(self):
        """Make one decision that is due, or advance the time to the next one."""
        game, now = self.harness.get_game(), self.harness.now
        for member in self.members:
            decision = self.get_decision_key(game, member)
            if decision is None:
                self.pending_decisions.pop(member, None)
            elif self.pending_decisions.get(member, [None])[0] != decision:
                self.pending_decisions[member] = decision, now + THINK_SECONDS
        ready = [member for member, (_, due_at) in self.pending_decisions.items() if due_at <= now + 0.001]
        if ready:  # the actor goes last among simultaneous decisions, so the loop order does not affect the pace
            await self.make_decision(game, min(ready, key=lambda member: self.is_to_act(game, member)))
        else:
            delays = [due_at - now for _, due_at in self.pending_decisions.values()]
            delays += [game.timing.deadline - now] if game.timing.deadline else []
            await self.harness.advance_time(max(0.01, min(delays)))
        game = self.harness.get_game()
        hand = game.round.get_snapshot() if game.round else game.last_result.round
        self.move_counts[game.round_number] = sum(event.kind in MOVES for event in hand.events)

    def get_decision_key(self, game, member):
        """Return a value that identifies the decision that `member` faces, or None if there is none."""
        player, poker_round = game.seats.find_player(member.id), game.round
        assert not player.is_away, f"{player.name} ran out of time"
        if not player.chips:
            return "rebuy"
        if not (poker_round and game.actor and poker_round.is_in_round(member.id)) or player.pre_action:
            return None
        has_chips = poker_round.get_stack(poker_round.index_by_player_id[member.id])
        if self.queues_folds and has_chips and not is_playable(player.cards, poker_round.board):
            # A bet after the player's check is a new decision.
            return game.round_number, len(poker_round.board), self.count_street_moves(poker_round, member)
        return game.state_id if self.is_to_act(game, member) else None

    @staticmethod
    def count_street_moves(poker_round, member):
        moves = 0
        for event in poker_round.events:
            is_own_move = event.kind in MOVES and event.seat == poker_round.index_by_player_id[member.id]
            moves = 0 if event.kind == "board" else moves + is_own_move
        return moves

    @staticmethod
    def is_to_act(game, member):
        return bool(game.actor and game.actor.id == member.id)

    async def make_decision(self, game, member):
        cards, decision = game.seats.find_player(member.id).cards, self.pending_decisions.pop(member)[0]
        if decision == "rebuy":
            await self.click_button(member, "pp:", "Rebuy")
        elif not self.is_to_act(game, member):
            await self.click_button(member, "pp:", "Check/Fold")
        elif not is_playable(cards, game.round.board):
            await self.click_button(member, "pk:", "Check", "Fold")
        elif game.round.get_snapshot().current_bet > (0 if game.round.board else game.game_format.big_blind):
            await self.click_button(member, "pk:", "Call", "All")
        else:
            await self.click_button(member, "pk:", "2.5×", "½ pot", "Bet", "Check", "Call", "All")

    async def click_button(self, member, prefix, *labels):
        """Click the first available of `labels` on the newest message whose custom ids start with `prefix`."""
        for message in reversed(self.harness.get_raw_messages(self.harness.channel)):
            buttons = list_buttons(message.components)
            if message.visible_to(member.id) and buttons and buttons[0]["custom_id"].startswith(prefix):
                button = next(b for label in labels for b in buttons if b["label"].startswith(label))
                assert not button.get("disabled"), button
                response = await self.harness.click_custom_id(member, message, button["custom_id"])
                if response.result.modal:  # the minimum bet has no button of its own
                    await self.harness.submit_modal(member, response, "1bb")
                return
        raise AssertionError(f"{member.name} has no button for {labels}")


async def measure_pace(*, queues_folds):
    with (
        tempfile.TemporaryDirectory() as directory,
        Database(f"sqlite:///{Path(directory) / 'pokerbot.db'}") as database,
        patch("game.deck.SYSTEM_RNG", random.Random(SEED)),
    ):
        database.lock_and_migrate(ShardConfig())
        async with open_harness(database) as harness:
            return await PacedPlayers(harness, queues_folds=queues_folds).play_hands()


def main():
    queued, in_turn = asyncio.run(measure_pace(queues_folds=True)), asyncio.run(measure_pace(queues_folds=False))
    rate = queued.hands_per_hour
    print_result("hands per hour, queueing folds", f"{rate:.1f}", format_target(rate >= 55, "at least 55"))
    print_result("hands per hour, every move in turn", f"{in_turn.hands_per_hour:.1f}")
    for name, pace in (("queueing", queued), ("in turn", in_turn)):
        counted_requests, panel_requests = pace.counted_requests / HAND_COUNT, pace.panel_requests / pace.move_count
        print_result(f"moves per hand, {name}", f"{pace.move_count / HAND_COUNT:.1f}", f"over {HAND_COUNT} hands")
        print_result(
            f"rate-limited requests per hand, {name}",
            f"{counted_requests:.2f}",
            format_target(counted_requests <= 2, "at most 2"),
        )
        print_result(
            f"panel requests per move, {name}", f"{panel_requests:.2f}", format_target(panel_requests <= 3, "at most 3")
        )


if __name__ == "__main__":
    main()
