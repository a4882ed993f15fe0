"""Translatable names and descriptions of hand strengths."""

from collections.abc import Callable, Iterable

from game.card import ACE
from game.ranking.strength import HandCategory, get_hand_category, unpack_card_values
from game.text import Text

_RANK_NAMES = frozendict(
    {
        2: (Text("Two"), Text("Twos")),
        3: (Text("Three"), Text("Threes")),
        4: (Text("Four"), Text("Fours")),
        5: (Text("Five"), Text("Fives")),
        6: (Text("Six"), Text("Sixes")),
        7: (Text("Seven"), Text("Sevens")),
        8: (Text("Eight"), Text("Eights")),
        9: (Text("Nine"), Text("Nines")),
        10: (Text("Ten"), Text("Tens")),
        11: (Text("Jack"), Text("Jacks")),
        12: (Text("Queen"), Text("Queens")),
        13: (Text("King"), Text("Kings")),
        ACE: (Text("Ace"), Text("Aces")),
    }
)
_CATEGORY_NAMES = frozendict(
    {
        HandCategory.HIGH_CARD: Text("High card"),
        HandCategory.PAIR: Text("Pair"),
        HandCategory.TWO_PAIR: Text("Two pair"),
        HandCategory.THREE_OF_A_KIND: Text("Triplet"),
        HandCategory.STRAIGHT: Text("Straight"),
        HandCategory.FLUSH: Text("Flush"),
        HandCategory.FULL_HOUSE: Text("Full house"),
        HandCategory.FOUR_OF_A_KIND: Text("Four of a kind"),
        HandCategory.STRAIGHT_FLUSH: Text("Straight flush"),
    }
)


def get_plural_rank_name(value: int) -> Text:
    return _RANK_NAMES[value][1]


def get_category_name(strength: int) -> Text:
    """Return a name such as `Two pair`."""
    return _CATEGORY_NAMES[get_hand_category(strength)]


def describe_hand(strength: int) -> Text:
    """Return a description such as `two pair, Nines and Eights`."""
    values = unpack_card_values(strength)
    top, tops = _RANK_NAMES[values[0]]
    match get_hand_category(strength):
        case HandCategory.HIGH_CARD:
            return Text("high card, {top}", top=top)
        case HandCategory.PAIR:
            return Text("pair of {tops}", tops=tops)
        case HandCategory.TWO_PAIR:
            return Text("two pair, {tops} and {others}", tops=tops, others=get_plural_rank_name(values[3]))
        case HandCategory.THREE_OF_A_KIND:
            return Text("triplet of {tops}", tops=tops)
        case HandCategory.STRAIGHT:
            return Text("straight, {top} high", top=top)
        case HandCategory.FLUSH:
            return Text("flush, {top} high", top=top)
        case HandCategory.FULL_HOUSE:
            return Text("full house, {tops} over {others}", tops=tops, others=get_plural_rank_name(values[3]))
        case HandCategory.FOUR_OF_A_KIND:
            return Text("four of a kind, {tops}", tops=tops)
        case HandCategory.STRAIGHT_FLUSH:
            return Text("royal flush") if values[0] == ACE else Text("straight flush, {top} high", top=top)


def describe_poker_hand(strength: int) -> Text:
    """Like `describe_hand`, but with "three of a kind" for "triplet"."""
    if get_hand_category(strength) is HandCategory.THREE_OF_A_KIND:
        return Text("three of a kind, {tops}", tops=get_plural_rank_name(unpack_card_values(strength)[0]))
    return describe_hand(strength)


def get_poker_category_name(strength: int) -> Text:
    """Like `get_category_name`, but with "Three of a kind" for "Triplet"."""
    is_three_of_a_kind = get_hand_category(strength) is HandCategory.THREE_OF_A_KIND
    return Text("Three of a kind") if is_three_of_a_kind else get_category_name(strength)


def describe_with_kicker(
    strength: int, opponent_strengths: Iterable[int], describe: Callable[[int], Text] = describe_hand
) -> Text:
    """Describe `strength`, adding the kicker if only the kicker beats the next best of `opponent_strengths`."""
    runner_up = max((other for other in opponent_strengths if other < strength), default=None)
    if runner_up is None or _get_described_part(runner_up) != _get_described_part(strength):
        return describe(strength)
    pairs = zip(unpack_card_values(strength), unpack_card_values(runner_up), strict=True)
    kicker = next(value for value, other in pairs if value != other)
    return Text("{hand}, {kicker} kicker", hand=describe(strength), kicker=_RANK_NAMES[kicker][0])


def add_article(strength: int, name: Text) -> Text:
    """Return `name` as it reads after "with": `a pair of Kings`, but `two pair, Nines and Eights`."""
    without_article = (HandCategory.HIGH_CARD, HandCategory.TWO_PAIR, HandCategory.FOUR_OF_A_KIND)
    return name if get_hand_category(strength) in without_article else Text("a {hand}", hand=name)


def _get_described_part(strength: int) -> tuple[int, ...]:
    """Return the components of `strength` that `describe_hand` mentions."""
    category, values = get_hand_category(strength), unpack_card_values(strength)
    return category, values[0], values[3] * (category in (HandCategory.TWO_PAIR, HandCategory.FULL_HOUSE))
