"""One hand of poker with betting: its cards, streets and showdown."""

from collections.abc import Collection

from game.card import Card
from game.errors import Refusal
from game.modes.poker.betting import Betting, build_pots, split_pot
from game.modes.poker.snapshot import (
    HandEvent,
    PokerSeat,
    PokerSnapshot,
    PotAward,
    build_stats_deltas,
    find_eliminator_ids,
)
from game.modes.poker.variants import VARIANTS
from game.player import PreAction
from game.table.round import Action, LegalMove, Round, RoundOutcome, RoundSetup

FOLD, CALL, RAISE = "fold", "call", "raise"


class PokerRound(Round[PokerSnapshot]):
    def __init__(self, setup: RoundSetup) -> None:
        super().__init__(setup)
        stacks = [participant.chips for participant in setup.participants]
        self.variant = VARIANTS[setup.variant]
        self.betting = Betting(
            stacks,
            setup.blinds,
            setup.antes,
            setup.min_bet,
            setup.posts,
            setup.max_raises,
            is_pot_limit=self.variant.is_pot_limit,
        )
        self.hole_cards = [participant.cards for participant in setup.participants]
        self.board: list[Card] = []
        self.events: list[HandEvent] = []
        self.is_exposed = False  # betting is over and the remaining hands are face up
        self.second_board: list[Card] = []
        self._shared_card_count: int | None = None  # cards common to both boards; None unless run twice
        self._strengths: list[dict[int, int]] = [{}, {}]  # per board, by seat
        self.awards: list[PotAward] = []
        self.winnings = [0] * len(stacks)
        if setup.is_bomb_pot:
            self.betting.end_street()
        self._run_transitions()

    @property
    def actor_id(self) -> int | None:
        seat = self.betting.actor_seat
        return None if seat is None else self.setup.participants[seat].id

    def get_legal_moves(self) -> tuple[LegalMove, ...]:
        seat = self.betting.actor_seat
        if seat is None:
            return ()
        call_amount, raise_range = self.betting.get_call_amount(seat), self.betting.get_raise_range(seat)
        moves = LegalMove(FOLD), LegalMove(CALL, call_amount, call_amount)
        return (*moves, LegalMove(RAISE, *raise_range)) if raise_range else moves

    def get_timeout_action(self, *, forfeit: bool = False) -> Action:
        seat = self.betting.actor_seat
        if seat is None:
            return super().get_timeout_action()
        return Action(self.setup.participants[seat].id, FOLD if forfeit or self.betting.get_call_amount(seat) else CALL)

    def is_pre_action_valid(self, player_id: int, pre_action: PreAction) -> bool:
        """Return whether the player can still act, and the street and call amount in `pre_action` are current."""
        betting, seat = self.betting, self.index_by_player_id.get(player_id)
        if seat is None or betting.actor_seat is None or betting.folded[seat] or not betting.stacks[seat]:
            return False
        is_amount_valid = pre_action.move == FOLD or pre_action.call_amount == betting.get_call_amount(seat)
        return is_amount_valid and pre_action.board_size == len(self.board)

    def has_invested(self, player_id: int) -> bool:
        """Return whether `player_id` has voluntarily put chips in the pot. Blinds and antes do not count."""
        seat = self.index_by_player_id[player_id]
        return any(event.seat == seat and event.kind in ("call", "bet", "raise") for event in self.events)

    def is_in_round(self, player_id: int) -> bool:
        return player_id in self.index_by_player_id and not self.betting.folded[self.index_by_player_id[player_id]]

    def get_net_chips(self, player_id: int) -> int:
        seat = self.index_by_player_id.get(player_id)
        return 0 if seat is None else self.get_stack(seat) - self.setup.participants[seat].chips

    def get_stack(self, seat: int) -> int:
        return self.betting.stacks[seat] + self.winnings[seat]

    def is_shown(self, seat: int) -> bool:
        return self.is_exposed and not self.betting.folded[seat]

    def get_snapshot(self) -> PokerSnapshot:
        betting, setup = self.betting, self.setup
        seats = tuple(
            PokerSeat(
                participant.id,
                participant.name,
                participant.cards,
                blind=setup.blinds[seat],
                ante=setup.antes[seat] if setup.antes else 0,
                starting_stack=participant.chips,
                stack=self.get_stack(seat),
                is_shown=self.is_shown(seat),
                post=setup.posts[seat] if setup.posts else 0,
                has_folded=betting.folded[seat],
                bet=betting.bets[seat],
                uncalled_bet=betting.uncalled_bets[seat],
                winnings=self.winnings[seat],
                strength=self._strengths[0].get(seat, 0),
                second_strength=self._strengths[1].get(seat, 0),
                used_hole_cards=self._get_used_hole_cards(seat, self.board),
                second_used_hole_cards=self._get_used_hole_cards(seat, self.second_board),
            )
            for seat, participant in enumerate(setup.participants)
        )
        closed_contributions = [total - bet for total, bet in zip(betting.contributions, betting.bets, strict=True)]
        closed_pots = build_pots(closed_contributions, betting.folded, betting.dead_money)
        boards = self._boards if self.is_over and self.is_exposed else []
        winning_cards = [
            card
            for board, award in zip(boards, self.awards, strict=False)  # the first awards are the main pot's
            for seat in award.shares
            for card in self.variant.find_best_hand(self.hole_cards[seat], board).cards
        ]
        return PokerSnapshot(
            seats,
            setup.min_bet,
            tuple(self.board),
            tuple(self.events),
            is_over=self.is_over,
            is_exposed=self.is_exposed,
            actor_seat=betting.actor_seat,
            current_bet=betting.current_bet,
            pot=betting.pot,
            closed_pots=tuple(pot.amount for pot in closed_pots),
            awards=tuple(self.awards),
            winning_cards=tuple(dict.fromkeys(winning_cards)),
            variant=setup.variant,
            is_bomb_pot=setup.is_bomb_pot,
            runs_twice=self._shared_card_count is not None,
            second_board=tuple(self.second_board),
        )

    def get_outcome(self) -> RoundOutcome:
        snapshot = self.get_snapshot()
        winner_ids = tuple(seat.player_id for seat in snapshot.seats if seat.winnings)
        return RoundOutcome(winner_ids, build_stats_deltas(snapshot), find_eliminator_ids(snapshot))

    def award_pots(self, mucked_seats: Collection[int] = ()) -> None:
        """Set `awards` and `winnings`. Only imported hand histories have `mucked_seats`, which lose at showdown."""
        betting, boards, evaluate_strength = self.betting, self._boards, self.variant.evaluate_strength
        for board_index, board in enumerate(boards):
            self._strengths[board_index] = {
                seat: evaluate_strength(cards, board) if self.is_exposed and seat not in mucked_seats else 0
                for seat, cards in enumerate(self.hole_cards)
                if not betting.folded[seat]
            }
        self.awards, self.winnings = [], [0] * betting.seat_count
        for amount, eligible_seats in build_pots(betting.contributions, betting.folded, betting.dead_money):
            for board_index in range(len(boards)):
                # The first board gets an odd chip.
                board_amount = (amount + len(boards) - 1 - board_index) // len(boards)
                shares = split_pot(board_amount, eligible_seats, self._strengths[board_index])
                self.awards.append(PotAward(board_amount, eligible_seats, shares, board_index))
                for seat, chips in shares.items():
                    self.winnings[seat] += chips

    @property
    def _boards(self) -> list[tuple[Card, ...]]:
        return [tuple(self.board), tuple(self.second_board)] if self.second_board else [tuple(self.board)]

    def _get_used_hole_cards(self, seat: int, board: list[Card]) -> tuple[Card, ...]:
        if not (self.is_over and self.is_shown(seat)):
            return ()
        return self.variant.get_used_hole_cards(self.hole_cards[seat], tuple(board))

    def _apply_move(self, action: Action) -> None:
        betting, seat = self.betting, self.index_by_player_id[action.player_id]
        if action.move == FOLD:
            betting.fold(seat)
            event = HandEvent("fold", seat)
        elif action.move == CALL:
            call_amount = betting.get_call_amount(seat)
            is_all_in = call_amount == betting.stacks[seat]
            event = HandEvent("call" if call_amount else "check", seat, call_amount, is_all_in)
            betting.call(seat)
        elif action.move == RAISE:
            is_all_in = action.amount == betting.bets[seat] + betting.stacks[seat]
            event = HandEvent("raise" if betting.current_bet else "bet", seat, action.amount, is_all_in)
            betting.raise_to(seat, action.amount)
        else:
            raise Refusal("That is not a move in poker; fold, call (which also checks) or raise.")
        self.events.append(event)
        self._run_transitions()

    def _handle_leave(self, index: int) -> None:
        # A player with no decision left, such as one who is all-in, stays in the hand.
        if not self.betting.folded[index] and self.betting.stacks[index] and not self.is_exposed:
            self.betting.fold(index)
            self.events.append(HandEvent("leave", index))
            self._run_transitions()

    def _check_down(self) -> None:
        if not self.is_exposed:
            self.betting.check_down()
            self.events.append(HandEvent("close"))
            self._run_transitions()

    def _apply_dealer_step(self) -> None:
        if len(self.board) == 5:
            shared_cards = self.board[: self._shared_card_count]
            self.second_board = shared_cards + [self.deck.deal() for _ in range(5 - len(shared_cards))]
            self.events.append(HandEvent("second board", amount=5))
        else:
            self._deal_street()
        self._run_transitions()

    def _deal_street(self) -> None:
        for _ in range(1 if self.board else 3):
            self.board.append(self.deck.deal())
        self.events.append(HandEvent("board", amount=len(self.board)))

    def _run_transitions(self) -> None:
        """If no player is to act, start the next street, expose the hands or finish the round."""
        betting = self.betting
        if betting.actor_seat is not None:
            return
        if len(self.board) < 5 and len(betting.seats_with_chips) > 1 and not betting.is_checked_down:
            self._deal_street()
            betting.start_street()
            return
        if betting.active_count > 1 and not self.is_exposed:
            self.is_exposed = True
            self.events.append(HandEvent("expose"))
            active_ids = filter(self.is_in_round, self.index_by_player_id)
            if len(self.board) < 5 and all(player_id in self.setup.run_twice_ids for player_id in active_ids):
                self._shared_card_count = len(self.board)
        is_fully_dealt = len(self.board) == 5 and (self._shared_card_count is None or self.second_board)
        if betting.active_count == 1 or is_fully_dealt:
            self.is_over = True
            self.award_pots()
