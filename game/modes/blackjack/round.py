"""A round of blackjack, with its hands and snapshots."""

from dataclasses import dataclass
from typing import Annotated

from game.card import Card
from game.errors import Refusal
from game.stored_names import StoredAs, stored_tag
from game.table.bank import StatsDelta
from game.table.round import Action, LegalMove, Round, RoundOutcome, RoundSetup

HIT, STAND, DOUBLE, SPLIT, SURRENDER = "hit", "stand", "double", "split", "surrender"
INSURE, DECLINE = "insure", "decline"
MAX_HANDS = 4
DEALER_STANDS_ON = 17


@dataclass(frozen=True, slots=True)
class BlackjackHandSnapshot:
    cards: tuple[Card, ...]
    total: int
    is_soft: Annotated[bool, StoredAs("soft")]
    is_natural: Annotated[bool, StoredAs("natural")]
    is_surrendered: Annotated[bool, StoredAs("surrendered")]
    bet: int
    is_active: Annotated[bool, StoredAs("acting")]
    net: int  # 0 until the round is over


@dataclass(frozen=True, slots=True)
class BlackjackSeat:
    player_id: int
    name: str
    hands: tuple[BlackjackHandSnapshot, ...]
    insurance: int
    insurance_net: int  # reveals the hole card, so it is secret until the round is over

    @property
    def net(self) -> int:
        return self.insurance_net + sum(hand.net for hand in self.hands)


@stored_tag("BlackjackFacts")
@dataclass(frozen=True, slots=True)
class BlackjackSnapshot:
    seats: tuple[BlackjackSeat, ...]
    dealer: BlackjackHandSnapshot
    is_hole_card_revealed: Annotated[bool, StoredAs("hole_card_turned")]
    is_offering_insurance: Annotated[bool, StoredAs("offering_insurance")]
    is_over: Annotated[bool, StoredAs("over")]


def get_card_points(card: Card) -> int:
    """Return the points of `card`, with an ace as 1. `BlackjackHand.total` counts one ace as 11 if it fits."""
    return min(card.rank, 10)


class BlackjackHand:
    __slots__ = ("_hard_total", "_has_ace", "bet", "cards", "is_done", "is_split", "is_surrendered", "seat")

    def __init__(self, seat: int, bet: int, *cards: Card, is_split: bool = False) -> None:
        self.seat, self.bet, self.is_split = seat, bet, is_split
        self.cards: list[Card] = []
        self.is_done = self.is_surrendered = self._has_ace = False
        self._hard_total = 0
        for card in cards:
            self.add_card(card)

    def add_card(self, card: Card) -> None:
        self.cards.append(card)
        self._hard_total += get_card_points(card)
        self._has_ace |= card.rank == 1

    @property
    def is_soft(self) -> bool:
        return self._has_ace and self._hard_total <= 11

    @property
    def total(self) -> int:
        return self._hard_total + 10 if self._has_ace and self._hard_total <= 11 else self._hard_total

    @property
    def is_natural(self) -> bool:
        return len(self.cards) == 2 and not self.is_split and self.total == 21

    def calculate_net(self, dealer: BlackjackHand) -> int:
        """Return the chips won against `dealer`, or lost if negative."""
        if self.is_surrendered:
            return -self.bet // 2
        if self.is_natural:
            return 0 if dealer.is_natural else self.bet * 3 // 2
        if dealer.is_natural or self.total > 21:
            return -self.bet
        if dealer.total > 21 or self.total > dealer.total:
            return self.bet
        return 0 if self.total == dealer.total else -self.bet


class BlackjackRound(Round[BlackjackSnapshot]):
    """One round: the insurance decisions, each player's hands in turn, then the dealer's hand."""

    def __init__(self, setup: RoundSetup) -> None:
        super().__init__(setup)
        self.hands = [BlackjackHand(seat, bet, *cards) for seat, (_, _, bet, cards) in enumerate(setup.participants)]
        self.dealer = BlackjackHand(-1, 0, self.deck.deal(), self.deck.deal())
        self.is_hole_card_revealed = False
        self.insurance = [0] * len(self.hands)
        self.active_hand: BlackjackHand | None = None  # the hand that awaits a decision
        self.is_offering_insurance = self.dealer.cards[0].rank == 1
        self._insurance_decided_seats: set[int] = set()
        self._departed_seats: set[int] = set()
        self._run_transitions()

    @property
    def actor_id(self) -> int | None:
        return None if self.active_hand is None else self.setup.participants[self.active_hand.seat].id

    def get_legal_moves(self) -> tuple[LegalMove, ...]:
        return tuple(LegalMove(move, cost=cost) for move, cost in self.get_move_costs().items())

    def get_move_costs(self) -> dict[str, int]:
        """Return the actor's legal moves, each with the additional chips that it costs."""
        hand = self.active_hand
        if hand is None:
            return {}
        if self.is_offering_insurance:
            return {INSURE: hand.bet // 2, DECLINE: 0}
        moves = {HIT: 0, STAND: 0}
        if len(hand.cards) == 2:
            moves[DOUBLE] = hand.bet
            first, second = hand.cards
            if get_card_points(first) == get_card_points(second) and len(self.get_hands(hand.seat)) < MAX_HANDS:
                moves[SPLIT] = hand.bet
            if not hand.is_split:
                moves[SURRENDER] = 0
        return moves

    def get_timeout_action(self, *, forfeit: bool = False) -> Action:
        if self.actor_id is None:
            return super().get_timeout_action()
        return Action(self.actor_id, DECLINE if self.is_offering_insurance else STAND)

    def get_hands(self, seat: int) -> list[BlackjackHand]:
        return [hand for hand in self.hands if hand.seat == seat]

    def get_insurance_net(self, seat: int) -> int:
        return self.insurance[seat] * (2 if self.dealer.is_natural else -1)

    def get_net_chips(self, player_id: int) -> int:
        seat = self.index_by_player_id.get(player_id)
        if seat is None:
            return 0
        if not self.is_over:
            return -self.insurance[seat] - sum(hand.bet for hand in self.get_hands(seat))
        return self.get_insurance_net(seat) + sum(hand.calculate_net(self.dealer) for hand in self.get_hands(seat))

    def get_snapshot(self) -> BlackjackSnapshot:
        seats = []
        for seat, (player_id, name, *_) in enumerate(self.setup.participants):
            hands = tuple(map(self._get_hand_snapshot, self.get_hands(seat)))
            seats.append(BlackjackSeat(player_id, name, hands, self.insurance[seat], self.get_insurance_net(seat)))
        dealer = self._get_hand_snapshot(self.dealer)
        return BlackjackSnapshot(
            tuple(seats), dealer, self.is_hole_card_revealed, self.is_offering_insurance, self.is_over
        )

    def get_outcome(self) -> RoundOutcome:
        nets = [(player_id, name, self.get_net_chips(player_id)) for player_id, name, *_ in self.setup.participants]
        deltas = [
            StatsDelta(player_id, name, "blackjack", net, hand_count=1, win_count=int(net > 0), biggest_win=max(net, 0))
            for player_id, name, net in nets
        ]
        return RoundOutcome(tuple(delta.player_id for delta in deltas if delta.net > 0), deltas)

    def _get_hand_snapshot(self, hand: BlackjackHand) -> BlackjackHandSnapshot:
        return BlackjackHandSnapshot(
            tuple(hand.cards),
            hand.total,
            hand.is_soft,
            hand.is_natural,
            hand.is_surrendered,
            hand.bet,
            is_active=hand is self.active_hand,
            net=hand.calculate_net(self.dealer) if self.is_over else 0,
        )

    def _apply_move(self, action: Action) -> None:
        hand, costs = self.active_hand, self.get_move_costs()
        if hand is None or action.move not in costs:
            raise Refusal("That move is not open to this hand; use one of the buttons under the table.")
        if self.is_offering_insurance:
            self.insurance[hand.seat] = costs[action.move]
            self._insurance_decided_seats.add(hand.seat)
        elif action.move == SPLIT:
            index = self.hands.index(hand)
            split_hands = [BlackjackHand(hand.seat, hand.bet, card, is_split=True) for card in hand.cards]
            self.hands[index : index + 1] = split_hands
        else:
            if action.move in (HIT, DOUBLE):
                hand.add_card(self.deck.deal())
            hand.bet += costs[action.move]
            hand.is_surrendered = action.move == SURRENDER
            hand.is_done = action.move != HIT
        self._run_transitions()

    def _handle_leave(self, index: int) -> None:
        """Stand the hands of the participant at `index`. They are settled with the others."""
        self._departed_seats.add(index)
        if self.active_hand is not None:
            self._run_transitions()

    def _check_down(self) -> None:
        for seat in self.index_by_player_id.values():
            self._handle_leave(seat)

    def _run_transitions(self) -> None:
        self.active_hand = self._advance_to_next_hand()
        if self.active_hand is None:
            self.is_hole_card_revealed = True
            is_contested = any(not (hand.is_natural or hand.is_surrendered or hand.total > 21) for hand in self.hands)
            self.is_over = not is_contested or self.dealer.total >= DEALER_STANDS_ON

    def _advance_to_next_hand(self) -> BlackjackHand | None:
        """Return the next hand that needs a decision, ending the insurance phase and completing split hands."""
        if self.is_offering_insurance:
            for hand in self.hands:
                if hand.seat not in self._insurance_decided_seats and hand.seat not in self._departed_seats:
                    return hand
            self.is_offering_insurance = False
        if self.dealer.is_natural:
            return None
        for hand in self.hands:
            if len(hand.cards) == 1:  # a split hand gets its second card when its turn comes
                hand.add_card(self.deck.deal())
                hand.is_done = hand.cards[0].rank == 1
            if not hand.is_done and hand.total < 21 and hand.seat not in self._departed_seats:
                return hand
        return None

    def _apply_dealer_step(self) -> None:
        self.dealer.add_card(self.deck.deal())
        self.is_over = self.dealer.total >= DEALER_STANDS_ON
