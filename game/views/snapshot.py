"""Builds the public view of a `TableSnapshot`: its round, seats and title."""

from collections.abc import Iterator, Sequence
from dataclasses import replace

from game.card import format_cards
from game.engine.snapshot import LegacyView, SeatSnapshot, TableSnapshot, VoidRound
from game.modes import get_mode
from game.modes.blackjack.round import BlackjackSnapshot
from game.modes.poker.snapshot import PokerSnapshot
from game.modes.poker.variants import VARIANTS
from game.modes.showdown import ShowdownSnapshot
from game.table.game_format import SeatStatus, Stakes
from game.table.round import LegalMove
from game.text import EMPTY_TEXT, Text, format_ordinal, join_text, join_with_dots
from game.views.blackjack import build_blackjack_view
from game.views.legacy_v1 import parse_legacy_view
from game.views.models import SeatView, TableView, format_amounts
from game.views.poker import build_poker_view
from game.views.showdown import build_showdown_view


def build_snapshot_view(snapshot: TableSnapshot, legal_moves: Sequence[LegalMove] = ()) -> TableView:
    if isinstance(snapshot.round, LegacyView):  # such a snapshot has no `mode`
        return parse_legacy_view(snapshot.round)
    mode, round_number = get_mode(snapshot.mode), snapshot.round_number
    match snapshot.round:
        case ShowdownSnapshot():
            view = build_showdown_view(snapshot.round)
        case PokerSnapshot():
            view = build_poker_view(snapshot.round, legal_moves)
            if [len(award.shares) for award in snapshot.round.awards] == [1]:  # the award would repeat `result`
                view = replace(view, detail_lines=view.detail_lines[1:])
        case BlackjackSnapshot():
            view = build_blackjack_view(snapshot.round, legal_moves)
        case VoidRound():
            result = Text("Nobody won: this round could not be finished, so it is void and all bets were returned")
            view = TableView(Text("Void"), result=result, banner=Text("Void"))
        case None:
            free_count = mode.max_seats - len(snapshot.seats)
            banner = Text("{n} seat free", "{n} seats free", n=free_count) if free_count else Text("Table full")
            banner = banner if mode.format_class.has_host else Text("Take your seats")
            view = TableView(Text("Lobby"), banner=banner, detail_lines=(mode.summary,))
    round_seats = {seat.player_id: seat for seat in view.seats}
    result_lines = (*format_score_lines(snapshot), *_format_finishes(snapshot)) if view.result and view.seats else ()
    title = format_table_title(mode.name, snapshot.stakes, is_practice=snapshot.is_practice, is_lobby=not round_number)
    shown_hands = _format_shown_hands(snapshot)
    return replace(
        view,
        seats=tuple(_build_seat_view(snapshot, seat, round_seats.get(seat.player_id)) for seat in snapshot.seats),
        layout=mode.layout,
        title=title,
        stage=join_with_dots(format_round_name(mode.name, round_number), view.stage),
        detail_lines=(*view.detail_lines, *result_lines, *shown_hands),
        round_notes=(*view.round_notes, *shown_hands),
        round_number=round_number,
    )


def format_round_name(mode_name: str, round_number: int) -> Text:
    """Return `Hand 3`, or `EMPTY_TEXT` before the first round."""
    return join_text(" ", (get_mode(mode_name).round_noun, str(round_number))) if round_number else EMPTY_TEXT


def format_table_title(mode_name: str, stakes: Stakes, *, is_practice: bool, is_lobby: bool = False) -> Text:
    """Return the game and its stakes. With `is_lobby`, the title includes the buy-in."""
    blinds = Text("{small}/{big}", small=stakes.small_blind, big=stakes.big_blind)
    stakes_text = EMPTY_TEXT
    if stakes.max_bet:
        stakes_text = Text("bets {low} to {high}", low=stakes.min_bet, high=stakes.max_bet)
    elif stakes.speed and is_lobby:
        stakes_text = join_with_dots(EMPTY_TEXT if is_practice else Text("entry {n}", n=stakes.buy_in), stakes.speed)
    elif stakes.level:
        stakes_text = join_with_dots(Text("level {n}", n=stakes.level), blinds)
    elif stakes.big_blind:
        ante = Text("ante {n}", n=stakes.ante) if stakes.ante else EMPTY_TEXT
        stakes_text = join_with_dots(blinds, ante, Text("buy-in {n}", n=stakes.buy_in) if is_lobby else EMPTY_TEXT)
    variant = EMPTY_TEXT if stakes.variant in ("", "holdem") else VARIANTS[stakes.variant].title
    practice = Text("practice") if is_practice else EMPTY_TEXT
    return join_with_dots(get_mode(mode_name).title, variant, stakes_text, practice)


def format_score_lines(snapshot: TableSnapshot) -> list[Text]:
    """Return one line of win counts, highest first, or no line if the mode keeps no score."""
    scores = [(seat.name, seat.win_count) for seat in snapshot.seats if seat.win_count is not None]
    scores.sort(key=lambda score: -score[1])
    return [Text("Score: {scores}", scores=format_amounts(scores))] if scores else []


def _build_seat_view(snapshot: TableSnapshot, seat: SeatSnapshot, round_seat: SeatView | None) -> SeatView:
    """Combine `seat` with `round_seat`, which is None if the player was not dealt in."""
    view, caption = round_seat or SeatView(seat.player_id, seat.name), EMPTY_TEXT
    if seat.win_count is not None and snapshot.round_number:
        caption = Text("{n} win", "{n} wins", n=seat.win_count)
    elif seat.bet and not view.hands:
        caption = Text("Bet {n}", n=seat.bet)
    for hand in snapshot.shown_hands:
        if hand.round_number == snapshot.round_number and hand.player_id == seat.player_id:
            view = view.reveal_cards(hand.cards)
    status = view.status if seat.status is SeatStatus.NONE else seat.status
    return replace(view, username=seat.username, chips=seat.chips, status=status, caption=caption)


def _format_shown_hands(snapshot: TableSnapshot) -> list[Text]:
    return [
        Text("{name} shows {cards}", name=hand.name, cards=format_cards(hand.cards))
        if hand.round_number == snapshot.round_number
        else Text("{name} had {cards} in the last hand", name=hand.name, cards=format_cards(hand.cards))
        for hand in snapshot.shown_hands
    ]


def _format_finishes(snapshot: TableSnapshot) -> Iterator[Text]:
    for finish in snapshot.finishes:
        place = format_ordinal(finish.place)
        if finish.prize and not snapshot.is_practice:
            yield Text("{name} finishes {place} and wins {n}", name=finish.name, place=place, n=finish.prize)
        else:
            yield Text("{name} finishes {place}", name=finish.name, place=place)
