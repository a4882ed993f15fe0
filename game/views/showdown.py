"""Builds the public view of a round without decisions."""

from game.modes.showdown import ShowdownSeat, ShowdownSnapshot
from game.ranking.names import add_article, describe_hand, describe_with_kicker, get_category_name, get_plural_rank_name
from game.text import EMPTY_TEXT, Text, format_list
from game.views.hand_log import STREET_NAMES
from game.views.models import HandView, SeatView, TableView

_NO_MATCH_TEXTS = frozendict({2: Text("no pair"), 3: Text("no triplet")})  # by match size


def build_showdown_view(snapshot: ShowdownSnapshot) -> TableView:
    seats = tuple(SeatView(seat.player_id, seat.name, (_build_hand_view(snapshot, seat),)) for seat in snapshot.seats)
    board = HandView(snapshot.board)
    if not snapshot.is_over:
        return TableView(STREET_NAMES.get(len(snapshot.board), Text("Cards dealt")), seats, board=board)
    winners = [seat for seat in snapshot.seats if seat.is_winner]
    if winners:
        banner = describe_hand(winners[0].strength)
        result = Text(
            "{names} wins with {hand}",
            "{names} share the win with {hand}",
            n=len(winners),
            names=format_list(seat.name for seat in winners),
            hand=add_article(winners[0].strength, format_showdown_hand_name(snapshot, winners[0])),
        )
    else:
        banner = Text("Nobody won")
        result = Text("Nobody won: {nothing} in any hand", nothing=_NO_MATCH_TEXTS[snapshot.match_size])
    winning_cards = tuple(dict.fromkeys(card for seat in winners for card in seat.best_cards))
    return TableView(Text("Result"), seats, board=board, highlighted_cards=winning_cards, banner=banner, result=result)


def format_showdown_hand_name(snapshot: ShowdownSnapshot, seat: ShowdownSeat) -> Text:
    """Name the hand of `seat`, with the kicker if that won the round."""
    if not seat.strength:
        return _NO_MATCH_TEXTS[snapshot.match_size]
    return describe_with_kicker(seat.strength, [other.strength for other in snapshot.seats if seat.is_winner])


def _build_hand_view(snapshot: ShowdownSnapshot, seat: ShowdownSeat) -> HandView:
    if not snapshot.is_over:
        return HandView(hidden_count=len(seat.cards))
    label = get_category_name(seat.strength)
    if snapshot.match_size:
        label = get_plural_rank_name(seat.best_cards[0].value) if seat.best_cards else EMPTY_TEXT
    description = format_showdown_hand_name(snapshot, seat)
    return HandView(seat.cards, description=description, label=label, is_winner=seat.is_winner)
