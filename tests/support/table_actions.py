"""Plays a poker table through the simulated guild."""

THREE_HANDED_DECK = "AsAd KsKd QsQd 2c7d9h3sJc"


async def start_three_handed_holdem(harness, stack_deck):
    """Deal to Ann, Bo and Cy, and return them. Ann has the button, so Bo gets the aces and Cy the kings.

    The second hand is dealt from the same deck order.
    """
    stack_deck(THREE_HANDED_DECK, THREE_HANDED_DECK)
    players = harness.ann, harness.bo, harness.cy
    await harness.start_game(*players, mode="holdem")
    return players


async def play_moves(harness, members, *labels, channel=None):
    """Click each of `labels` in order, as whichever of `members` is to act."""
    for label in labels:
        [actor] = [member for member in members if member.id == harness.get_game(channel).actor.id]
        await harness.click_button(actor, label, channel)
