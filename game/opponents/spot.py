"""The input of a computer player's decision, derived from the views that a human player gets."""

from dataclasses import dataclass
from random import Random

from game.card import ALL_CARDS, Card, encode_cards
from game.views.models import BettingView, PrivateView, TableView, TournamentFieldView

Move = tuple[str, int]
FOLD: Move = ("fold", 0)
CALL: Move = ("call", 0)
CASH_GAME = TournamentFieldView()


@dataclass(frozen=True, slots=True)
class Spot:
    """The situation of the player to act, and constructors for that player's legal moves."""

    hole_cards: tuple[Card, ...]
    board: tuple[Card, ...]
    pot: int
    current_bet: int  # the bet to match
    to_call: int
    big_blind: int
    effective_stack: int  # the most that can still be won or lost against one opponent
    opponent_count: int
    players_to_act_count: int  # opponents who act after this player on later streets
    raise_range: tuple[int, int] | None
    betting: BettingView
    tournament: TournamentFieldView

    @classmethod
    def from_views(cls, table_view: TableView, private_view: PrivateView | None) -> Spot:
        if private_view is None or table_view.betting is None:
            raise ValueError("private_view and table_view.betting must not be None: a spot needs a turn at poker.")
        return cls.from_betting(table_view.betting, private_view.hole_cards, table_view.tournament_field)

    @classmethod
    def from_betting(
        cls, betting: BettingView, hole_cards: tuple[Card, ...], tournament: TournamentFieldView = CASH_GAME
    ) -> Spot:
        actor = betting.seats[betting.actor_index]
        opponents = [seat for seat in betting.seats if not seat.has_folded and seat is not actor]
        blind = 0 if betting.board else max(seat.blind for seat in betting.seats)
        bets = [seat.bet for seat in betting.seats]  # includes the bets of players who have left
        current_bet = max(blind, *bets)
        return cls(
            hole_cards=hole_cards,
            board=betting.board,
            # Bets in excess of the actor's stack cannot be won.
            pot=betting.pot - sum(max(0, bet - actor.bet - actor.stack) for bet in bets),
            current_bet=current_bet,
            to_call=min(current_bet - actor.bet, actor.stack),
            big_blind=betting.big_blind,
            effective_stack=min(actor.stack, max(seat.stack + seat.bet for seat in opponents) - actor.bet),
            opponent_count=len(opponents),
            players_to_act_count=sum(not seat.has_folded for seat in betting.seats[betting.actor_index + 1 :]),
            raise_range=betting.raise_range,
            betting=betting,
            tournament=tournament,
        )

    @property
    def pot_odds(self) -> float:
        """The equity at which a call breaks even."""
        return self.to_call / (self.pot + self.to_call)

    def list_unseen_cards(self) -> list[Card]:
        seen = {*self.hole_cards, *self.board}
        return [card for card in ALL_CARDS if card not in seen]

    def create_seeded_rng(self) -> Random:
        """Return a generator seeded from this spot, so that its decision is reproducible."""
        codes = sorted(card.code for card in self.hole_cards)
        return Random(f"{codes} {encode_cards(self.board)} {self.pot} {self.to_call} {self.effective_stack}")  # noqa: S311

    def check_or_fold(self) -> Move:
        return FOLD if self.to_call else CALL

    def raise_to(self, amount: float) -> Move:
        """Return the legal raise nearest to `amount`, or a call if raising is not allowed."""
        if self.raise_range is None:
            return CALL
        low, high = self.raise_range
        return "raise", max(low, min(round(amount), high))

    def bet_pot_fraction(self, fraction: float) -> Move:
        """Return a bet or raise of `fraction` of the pot after calling, or all-in if it would leave few chips."""
        amount = self.current_bet + fraction * (self.pot + self.to_call)
        all_in_amount = self.effective_stack + self.current_bet - self.to_call
        return self.go_all_in() if amount > 0.7 * all_in_amount else self.raise_to(amount)

    def go_all_in(self) -> Move:
        return ("raise", self.raise_range[1]) if self.raise_range else CALL
