"""A tournament on one or more tables. It owns the prize pool, the clock, and every stack and seat.

Chips never move between tables: a table receives its players for one hand, and reports the result.
"""

from collections.abc import Collection, Mapping
from dataclasses import dataclass, replace

from game import labels
from game.errors import Refusal
from game.player import Player
from game.table.bank import Bank, PracticeBank, StatsDelta
from game.table.blinds import MAX_SEATS
from game.table.seats import make_unique_name
from game.table.timing import PAUSE_COOLDOWN_SECONDS, UNPAUSE_WITHOUT_HOST_SECONDS, require_pause_allowed
from game.tournament.config import MAX_ENTRANTS
from game.tournament.payouts import Elimination, Finish, calculate_prizes
from game.tournament.seating import Entrant
from game.tournament.state import (
    MIN_PLAYERS_FOR_TITLE,
    IcmDealProposal,
    Knockout,
    TournamentEndReason,
    TournamentState,
    TournamentStatus,
)


@dataclass(slots=True)
class Tournament(TournamentState):
    """Every method is atomic: if it raises `Refusal`, nothing has changed."""

    # Registration

    def can_reenter(self, player_id: int) -> bool:
        is_open = self.status is TournamentStatus.LATE_REGISTRATION and not self.end_reason
        return is_open and self.entrants[player_id].entry_count <= self.config.max_reentries

    def can_enter(self, player_id: int) -> bool:
        return self.can_reenter(player_id) if player_id in self.entrants else self._is_registration_open

    def register_player(self, player: Player, bank: Bank) -> None:
        """Debit the entry fee and add `player`. Covers late entry and re-entry. Raises `Refusal` if not allowed."""
        entrant = self.entrants.get(player.id)
        if entrant and entrant.is_active:
            raise Refusal("You are in this tournament already; /tournament status shows where.")
        if not self._is_registration_open:
            raise Refusal("Registration has closed; wait for the next tournament.")
        if entrant and not self.can_reenter(player.id):
            raise Refusal("You have no re-entries left; wait for the next tournament.")
        if not entrant and len(self.entrants) >= MAX_ENTRANTS:
            raise Refusal("This tournament has {n} entrants, the most it can; wait for the next one.", n=MAX_ENTRANTS)
        self._select_bank(bank).debit(player.id, self.config.entry_fee, "entry")
        opponents = self.remaining_players
        if entrant is None:
            name = make_unique_name(player.name, [other.name for other in self.entrants.values()])
            entrant = self.entrants[player.id] = Entrant(player.id, name, player.username, player.difficulty)
        entrant.entry_count += 1
        entrant.stack, entrant.is_active, entrant.is_away = self.config.starting_stack, True, False
        if self.is_running:
            eliminations = self.placements.pending_eliminations
            self.placements.pending_eliminations = [other for other in eliminations if other.player_id != player.id]
            self.seating.seat_late_entrant(entrant, opponents, self.config.table_size)
            self.icm_deal = None  # it was proposed for different stacks
            self._run_transitions(bank)

    def unregister_player(self, player_id: int, bank: Bank) -> None:
        """Remove `player_id` and refund the entry fee. Raises `Refusal` if they are not registered, or too late."""
        if player_id not in self.entrants:
            raise Refusal("You are not registered; press {register} to play.", register=labels.REGISTER)
        if self.status is not TournamentStatus.REGISTERING:
            raise Refusal("The tournament has started; to give up your chips, use /leave at your table.")
        del self.entrants[player_id]
        self._select_bank(bank).credit(player_id, self.config.entry_fee, "refund")

    def convert_to_practice(self, bank: Bank) -> None:
        for player_id, chips in self.get_escrow().items():
            bank.credit(player_id, chips, "refund")
        self.is_practice = True

    def resign_player(self, player_id: int, bank: Bank) -> None:
        """Eliminate a player who is not in a hand. One who is goes in the `leaver_ids` of `record_hand_result`."""
        if self.is_running and self.entrants[player_id].is_active:
            self._eliminate(self.entrants[player_id], 0)
            self.icm_deal = None
            self._run_transitions(bank)

    # Play

    def require_startable(self) -> None:
        if self.status is not TournamentStatus.REGISTERING:
            raise Refusal("The tournament has started already; /tournament status shows how it stands.")
        if len(self.entrants) < 2:
            raise Refusal(
                "It takes 2 entrants to start; get another to press {register}, or use /addbot.",
                register=labels.REGISTER,
            )

    def start_play(self, bank: Bank, *, draw_seats: bool = True) -> None:
        """Seat the entrants and start. Without `draw_seats`, they share one table in the order of `entrants`."""
        self.require_startable()
        self.status, self.awaits_first_deal = TournamentStatus.LATE_REGISTRATION, True
        if draw_seats:
            self.seating.draw_seats(self.remaining_players, self.config.table_size)
        else:
            self.seating.open_table(self.remaining_players)
        self._run_transitions(bank)

    def begin_hand(self, table_number: int) -> None:
        table = self.seating.tables[table_number]
        table.is_in_hand, table.may_deal = True, False
        self.awaits_first_deal = self.was_icm_deal_proposed = False

    def record_hand_result(
        self,
        table_number: int,
        stacks: Mapping[int, int],
        leaver_ids: Collection[int],
        bank: Bank,
        eliminator_ids: Mapping[int, tuple[int, ...]] = frozendict(),
    ) -> None:
        """Record the `stacks` after a table's hand, and eliminate the busted players and `leaver_ids`.

        `eliminator_ids` holds the players who knocked out each busted player, by that player's id.
        """
        self.seating.tables[table_number].is_in_hand = False
        for player_id in dict.fromkeys([*stacks, *leaver_ids]):
            entrant = self.entrants[player_id]
            stack_before, entrant.stack = entrant.stack, stacks.get(player_id, entrant.stack)
            if entrant.is_active and (player_id in leaver_ids or not entrant.stack):
                self._eliminate(entrant, 0 if entrant.stack else stack_before, eliminator_ids.get(player_id, ()))
        self._run_transitions(bank)

    def advance_time(self, seconds: float, bank: Bank) -> None:
        """Advance the clock by `seconds`, and apply the ICM deal and inactivity timeouts."""
        if not self.is_running:
            return
        self.clock.advance_time(
            seconds, is_anyone_present=self.is_anyone_present, has_breaks=len(self.seating.tables) > 1
        )
        if self.icm_deal and self.seating.all_tables_idle:  # until then, nobody can accept it
            self.icm_deal.seconds_left -= seconds
            if self.icm_deal.seconds_left <= 0:
                self.unanswered_ids = tuple(
                    entrant.id for entrant in self.remaining_players if entrant.id not in self.icm_deal.accepted_ids
                )
                self.icm_deal = None
        if self.clock.inactive_seconds >= self._inactivity_timeout:
            self.request_end(TournamentEndReason.INACTIVITY, bank)
        self._run_transitions(bank)

    def may_override_pause(self, player_id: int) -> bool:
        """Return whether `player_id` may resume an unofficial tournament after the host timeout."""
        is_long_pause = self.clock.is_paused and self.clock.inactive_seconds >= UNPAUSE_WITHOUT_HOST_SECONDS
        is_playing = player_id in self.entrants and self.entrants[player_id].is_active
        return is_long_pause and is_playing and not self.config.is_official

    def toggle_pause(self, *, skips_cooldown: bool = True) -> None:
        """Pause or resume. `skips_cooldown`, for an organiser who is not playing, skips the pause cooldown."""
        self._require_running()
        if self.clock.is_paused:
            self.clock.pause_cooldown_seconds = PAUSE_COOLDOWN_SECONDS
        elif not skips_cooldown:
            require_pause_allowed(self.clock.pause_cooldown_seconds)
        self.clock.is_paused, self.clock.inactive_seconds = not self.clock.is_paused, 0.0

    # Ending

    def request_end(self, reason: TournamentEndReason, bank: Bank) -> None:
        """End the tournament when the active hands are over. Before the first deal, every entry is refunded."""
        self.end_reason, self.clock.is_paused, self.icm_deal = self.end_reason or reason, False, None
        is_undealt = self.is_running and self.awaits_first_deal and not self.placements.finishes
        if self.status is TournamentStatus.REGISTERING or (is_undealt and reason is not TournamentEndReason.ICM_DEAL):
            for entrant in self.entrants.values():
                self._select_bank(bank).credit(entrant.id, entrant.entry_count * self.config.entry_fee, "refund")
            self.status, self.placements.open_prizes, self.seating.tables = TournamentStatus.FINISHED, [], {}
        self._run_transitions(bank)

    def propose_icm_deal(self) -> None:
        """Open an ICM deal, which computer players accept immediately. Raises `Refusal` if none is allowed now."""
        self._require_running()
        if self.status is TournamentStatus.LATE_REGISTRATION or len(self.remaining_players) > MAX_SEATS:
            raise Refusal("A deal is for the last {n} players or fewer, once registration has closed.", n=MAX_SEATS)
        if self.icm_deal:
            raise Refusal("A deal is on offer already; wait for the players' answers.")
        if self.was_icm_deal_proposed:  # repeated proposals could otherwise block play indefinitely
            raise Refusal("A deal has just been turned down; offer another once the next hand is dealt.")
        self.was_icm_deal_proposed = True
        self.icm_deal_number += 1
        self.icm_deal = IcmDealProposal([entrant.id for entrant in self.remaining_players if entrant.is_computer])
        self.unanswered_ids = ()

    def answer_icm_deal(self, player_id: int, bank: Bank, *, deal_number: int, accepts: bool) -> None:
        """Record a player's answer. One rejection cancels the deal, and unanimous acceptance ends the tournament.

        Raises `Refusal` unless `deal_number` is that of the open proposal, as an earlier one had other amounts.
        """
        if self.icm_deal is None:
            raise Refusal("No deal is on offer now; the organiser can propose one with /tournament deal.")
        if deal_number != self.icm_deal_number:
            raise Refusal("That button is from an earlier deal; answer the new one at your table or in the lobby.")
        if player_id not in {entrant.id for entrant in self.remaining_players}:
            raise Refusal("Only players who are still in can answer a deal.")
        if not accepts:
            self.icm_deal = None
        elif not self.seating.all_tables_idle:
            raise Refusal("A hand is still being played; answer when it is over and the amounts are known.")
        else:
            self.icm_deal.accepted_ids = sorted({*self.icm_deal.accepted_ids, player_id})
            if all(entrant.id in self.icm_deal.accepted_ids for entrant in self.remaining_players):
                self.request_end(TournamentEndReason.ICM_DEAL, bank)

    # Internals

    @property
    def _is_registration_open(self) -> bool:
        return self.status in (TournamentStatus.REGISTERING, TournamentStatus.LATE_REGISTRATION) and not self.end_reason

    def _select_bank(self, bank: Bank) -> Bank:
        return PracticeBank() if self.is_practice else bank

    def _require_running(self) -> None:
        if not self.is_running or self.end_reason:
            raise Refusal("The tournament is not running; see /tournament status.")

    def _eliminate(self, entrant: Entrant, stack_before: int, eliminator_ids: tuple[int, ...] = ()) -> None:
        self.knockouts += (Knockout(entrant.id, eliminator_ids),)
        elimination = Elimination(self.placements.elimination_group, entrant.stack, stack_before, entrant.id)
        self.placements.pending_eliminations.append(elimination)
        self.forfeited_chips += entrant.stack
        entrant.stack, entrant.is_active = 0, False

    def _run_transitions(self, bank: Bank) -> None:
        """Close registration if due, pay the eliminated players, then finish or rebalance the tables."""
        if not self.is_running:
            return
        placements, seating = self.placements, self.seating
        if self.status is TournamentStatus.LATE_REGISTRATION and self._must_close_registration():
            self.status = TournamentStatus.REGISTRATION_CLOSED
            placements.open_prizes = calculate_prizes(self.entry_count, self.config.entry_fee)[: len(self.entrants)]
        if self.is_hand_for_hand and not self._is_cycle_over():
            return
        eliminations = placements.pending_eliminations
        if eliminations and eliminations[-1].elimination_group == placements.elimination_group:
            placements.elimination_group += 1
        if self.status is TournamentStatus.REGISTRATION_CLOSED:
            for player_id, place, prize in placements.assign_places():
                self._award_prize(self.entrants[player_id], place, prize, bank)
        players = self.remaining_players
        if not self.end_reason and len(players) > 1:
            seating.rebalance_tables(players, self.config.table_size)
            is_new_cycle = self.is_hand_for_hand and seating.all_tables_idle
            for table in seating.tables.values():
                table.may_deal = is_new_cycle
        elif seating.all_tables_idle:
            self._finish(bank)

    def _must_close_registration(self) -> bool:
        remaining_count, paid_count = len(self.remaining_players), len(self.prizes)
        is_hand_for_hand = remaining_count == paid_count + 1 and remaining_count > self.config.table_size
        is_time_up = self.seconds_until_registration_closes <= 0
        return self.end_reason is not None or is_time_up or remaining_count <= paid_count or is_hand_for_hand

    def _is_cycle_over(self) -> bool:
        """Return whether every table has finished its hand of the current hand-for-hand cycle."""
        if not self.seating.all_tables_idle:
            return False
        if self.end_reason or len(self.remaining_players) <= self.config.table_size:
            return True  # no table will deal again in this cycle
        groups = self.seating.group_by_table(self.remaining_players)
        return not any(table.may_deal and len(groups[number]) > 1 for number, table in self.seating.tables.items())

    def _finish(self, bank: Bank) -> None:
        """Pay the remaining players by ICM, and place them by stack."""
        players = self.remaining_players
        if len(players) <= 1 or self.end_reason is None:
            self.end_reason = TournamentEndReason.WON
        for entrant, prize in zip(players, self.calculate_icm_payouts(), strict=True):
            place = 1 + sum(other.stack > entrant.stack for other in players)
            self._award_prize(entrant, place, prize, bank)
        if self.has_winner:
            self._record_titles(bank)
        self.status, self.icm_deal = TournamentStatus.FINISHED, None
        self.placements.open_prizes, self.seating.tables = [], {}

    def _award_prize(self, entrant: Entrant, place: int, prize: int, bank: Bank) -> None:
        self.placements.finishes.append(Finish(entrant.id, entrant.name, place, prize))
        self.placements.title_candidate_ids += (entrant.id,)
        net = prize - entrant.entry_count * self.config.entry_fee
        bank = self._select_bank(bank)
        bank.credit(entrant.id, prize, "prize")
        bank.record_stats([StatsDelta(entrant.id, entrant.name, "tournament", net, tournament_count=1)])

    def _record_titles(self, bank: Bank) -> None:
        """Record first to third place among the players who made a move. Equal stacks in a deal get none."""
        places, stacks = self.get_counted_places(), [entrant.stack for entrant in self.remaining_players]
        if len(places) < MIN_PLAYERS_FOR_TITLE:
            return
        for player_id in self.placements.title_candidate_ids:
            entrant, place = self.entrants[player_id], places.get(player_id)
            if place in (1, 2, 3) and stacks.count(entrant.stack) <= 1:
                first, second, third = int(place == 1), int(place == 2), int(place == 3)
                delta = StatsDelta(entrant.id, entrant.name, "tournament")
                delta = replace(delta, first_place_count=first, second_place_count=second, third_place_count=third)
                self._select_bank(bank).record_stats([delta])
