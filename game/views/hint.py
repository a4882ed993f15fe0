"""The expert's recommendation for one decision, and its text."""

from dataclasses import dataclass
from enum import Enum

from game.modes.poker.round import FOLD, RAISE
from game.text import Text, format_percent, join_sentences


class DecisionReason(Enum):
    """Why the expert chose a move. The value is the explanation that players read."""

    OPEN_RAISE = Text("This hand is strong enough to raise from this seat.")
    TOO_WEAK_TO_PLAY = Text("This hand is too weak to play from this seat.")
    CHEAP_FLOP = Text("This hand is worth seeing a flop with, at this price.")
    FREE_FLOP = Text("The flop is free, and this hand is not worth a raise.")
    PUSH = Text("With stacks this short it is all or nothing, and this hand is good enough.")
    TOO_WEAK_TO_PUSH = Text("With stacks this short it is all or nothing, and this hand is not good enough.")
    RESHOVE = Text("The pot is large compared with the stacks, and this hand does well enough if called.")
    VALUE_BET = Text("Enough worse hands will pay.")
    SEMI_BLUFF = Text("Better hands may fold, and if they call, this one can still improve.")
    BLUFF = Text("This hand rarely wins a showdown, so now and then it makes a good bluff.")
    SLOW_PLAY = Text("A strong hand sometimes slow-plays, so that others bet into it.")
    SHOWDOWN_VALUE = Text("This hand may be best, but few worse ones would call a bet.")
    TOO_WEAK_TO_BET = Text("This hand is too weak to bet, and not every weak hand can bluff.")
    GOOD_POT_ODDS = Text("The hand wins often enough for the price.")
    IMPLIED_ODDS = Text("The price is a little high, but this hand wins more later when it hits.")
    DEFEND = Text("It is close, but folding hands this good would make bluffing too easy.")
    BAD_POT_ODDS = Text("The hand does not win often enough for the price.")
    LOW_EQUITY_REALIZATION = Text("With more betting to come, this hand will seldom realise its full equity.")
    MARGINAL_FOLD = Text("It is close, and there are better hands to call with here.")
    ICM_PRESSURE = Text("In chips it would pay, but it risks too much of the prizes.")


@dataclass(frozen=True, slots=True)
class Recommendation:
    """The expert's move, and the figures that it is based on."""

    call_amount: int  # 0 if the player can check
    required_equity: float  # at which a call breaks even; in a tournament, measured in prizes
    equity: float  # at showdown, against the ranges that the betting suggests
    move: tuple[str, int]  # the move and amount for `PokerGame.act`
    reason: DecisionReason
    current_bet: int  # if 0, a raise is called a bet
    is_all_in: bool


def format_recommendation(recommendation: Recommendation) -> tuple[Text, ...]:
    """Return three lines: the move, the reason, and the pot odds with the equity."""
    pot_odds = Text("Checking is free.")
    if call_amount := recommendation.call_amount:
        required_equity = format_percent(recommendation.required_equity)
        pot_odds = Text(
            "Calling {n} is profitable if you win {share} of the time.", n=call_amount, share=required_equity
        )
    # The equity is an estimate, so it is never shown as 0% or 100%.
    equity = Text("You win about {share}.", share=format_percent(min(max(recommendation.equity, 0.01), 0.99)))
    move = Text("The expert would {move}.", move=_format_move(recommendation))
    return move, recommendation.reason.value, join_sentences(pot_odds, equity)


def _format_move(recommendation: Recommendation) -> Text:
    move, amount = recommendation.move
    if move == FOLD:
        return Text("fold")
    if move != RAISE:
        return Text("call") if recommendation.call_amount else Text("check")
    if recommendation.is_all_in:
        return Text("go all-in for {n}", n=amount)
    return Text("raise to {n}", n=amount) if recommendation.current_bet else Text("make a bet of {n}", n=amount)
