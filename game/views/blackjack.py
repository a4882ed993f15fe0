"""Builds the public view of a blackjack round."""

from collections.abc import Sequence

from game.modes.blackjack.round import (
    DECLINE,
    DOUBLE,
    HIT,
    INSURE,
    SPLIT,
    STAND,
    SURRENDER,
    BlackjackHandSnapshot,
    BlackjackSeat,
    BlackjackSnapshot,
)
from game.table.game_format import SeatStatus
from game.table.round import LegalMove
from game.text import EMPTY_TEXT, Text, format_list, format_signed, join_text, join_with_dots
from game.views.models import ButtonSpec, HandView, SeatView, TableView, format_amounts

_BUTTON_BY_MOVE = frozendict(
    (button.move, button)
    for button in (
        ButtonSpec(HIT, Text("Hit"), style="success"),
        ButtonSpec(STAND, Text("Stand"), style="primary"),
        ButtonSpec(DOUBLE, Text("Double"), row=1),
        ButtonSpec(SPLIT, Text("Split"), row=1),
        ButtonSpec(SURRENDER, Text("Surrender"), row=1),
        ButtonSpec(INSURE, Text("Insurance")),
        ButtonSpec(DECLINE, Text("No insurance"), style="primary"),
    )
)


def build_blackjack_view(snapshot: BlackjackSnapshot, legal_moves: Sequence[LegalMove]) -> TableView:
    seats = tuple(_build_seat_view(snapshot, seat) for seat in snapshot.seats)
    if snapshot.is_hole_card_revealed:
        total = _format_total(snapshot.dealer)
        dealer, stage = HandView(snapshot.dealer.cards, description=total, label=total), Text("Dealer draws")
    else:
        dealer = HandView(snapshot.dealer.cards[:1], hidden_count=1)
        stage = Text("Insurance") if snapshot.is_offering_insurance else Text("In play")
    if snapshot.is_over:
        result = _format_result(snapshot)
        return TableView(Text("Result"), seats, board=dealer, result=result, detail_lines=_format_nets(snapshot))
    buttons = tuple(_BUTTON_BY_MOVE[legal_move.move] for legal_move in legal_moves)
    return TableView(stage, seats, board=dealer, action_prompt=_format_action_prompt(snapshot), buttons=buttons)


def _format_total(hand: BlackjackHandSnapshot) -> Text:
    if hand.is_natural:
        return Text("blackjack")
    if hand.total > 21:
        return Text("bust {n}", n=hand.total)
    return Text("soft {n}", n=hand.total) if hand.is_soft else join_with_dots(hand.total)


def _format_action_prompt(snapshot: BlackjackSnapshot) -> Text:
    for seat in snapshot.seats:
        for hand_number, hand in enumerate(seat.hands, 1):
            if not hand.is_active:
                continue
            if snapshot.is_offering_insurance:
                return Text("{name} to answer: insurance for {n}?", name=seat.name, n=hand.bet // 2)
            prompt = Text("{name} to act on {total}", name=seat.name, total=_format_total(hand))
            if len(seat.hands) == 1:
                return prompt
            return Text("{asked} (hand {n} of {hands})", asked=prompt, n=hand_number, hands=len(seat.hands))
    return EMPTY_TEXT


def _build_seat_view(snapshot: BlackjackSnapshot, seat: BlackjackSeat) -> SeatView:
    hands = tuple(_build_hand_view(snapshot, seat, hand) for hand in seat.hands)
    status = SeatStatus.INSURED if seat.insurance and not snapshot.is_over else SeatStatus.NONE
    return SeatView(seat.player_id, seat.name, hands, status=status, insurance=seat.insurance)


def _build_hand_view(snapshot: BlackjackSnapshot, seat: BlackjackSeat, hand: BlackjackHandSnapshot) -> HandView:
    total = _format_total(hand)
    description, label = (Text("surrendered"), Text("Gave up")) if hand.is_surrendered else (total, total)
    if not snapshot.is_over:
        return HandView(hand.cards, description=description, label=label, bet=hand.bet, is_acting=hand.is_active)
    outcome = Text("wins {n}", n=hand.net) if hand.net > 0 else Text("loses {n}", n=-hand.net)
    description = join_text(", ", (description, outcome if hand.net else Text("push")))
    is_winner = seat.net > 0 and (hand.net > 0 or snapshot.dealer.is_natural)
    return HandView(hand.cards, description=description, label=label, is_winner=is_winner, net=hand.net)


def _format_result(snapshot: BlackjackSnapshot) -> Text:
    hands = [hand for seat in snapshot.seats for hand in seat.hands]
    dealer = snapshot.dealer
    dealer_total = Text("blackjack") if dealer.is_natural else dealer.total
    if winners := [seat.name for seat in snapshot.seats if seat.net > 0]:
        names = format_list(winners)
        if dealer.is_natural:
            return Text("{names} wins on insurance", "{names} win on insurance", n=len(winners), names=names)
        result = Text("{names} beats the dealer", "{names} beat the dealer", n=len(winners), names=names)
        if all(hand.is_natural for hand in hands if hand.net > 0):
            return Text("{beat} with blackjack", beat=result)
        if dealer.total > 21:
            return Text("{beat}, who busts with {total}", beat=result, total=dealer_total)
        return Text("{beat}, who has {total}", beat=result, total=dealer_total)
    if all(hand.is_surrendered or hand.total > 21 for hand in hands):
        return Text("The dealer wins: no hand was left standing")
    if any(seat.net < seat.insurance_net for seat in snapshot.seats):
        return Text("The dealer wins with {total}", total=dealer_total)
    if any(hand.net for hand in hands):
        return Text("Nobody won: the hands won and lost cancel out")
    return Text("Nobody won: a push at {total}", total=dealer_total)


def _format_nets(snapshot: BlackjackSnapshot) -> tuple[Text, ...]:
    insurance_lines = [
        Text("{name}'s insurance wins {n}", name=seat.name, n=seat.insurance_net)
        if seat.insurance_net > 0
        else Text("{name}'s insurance loses {n}", name=seat.name, n=seat.insurance)
        for seat in snapshot.seats
        if seat.insurance
    ]
    nets = format_amounts((seat.name, format_signed(seat.net)) for seat in snapshot.seats)
    return *insurance_lines, Text("Net: {nets}", nets=nets)
