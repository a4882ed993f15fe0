"""Plays multi-table tournaments through the simulated guild."""


async def register_members(harness, count, channel=None):
    """Create `count` members and register each in the lobby. Returns them by id."""
    members = [harness.create_member(f"P{number}") for number in range(count)]
    for member in members:
        await harness.click_button(member, "Register", channel)
    return {member.id: member for member in members}


def get_open_threads(harness):
    return [thread for thread in harness.get_threads() if harness.get_game(thread)]


def _can_raise_all_in(game):
    hand = game.round.get_snapshot()
    seat = hand.seats[hand.actor_seat]
    return any(legal.move == "raise" and legal.high == seat.bet + seat.stack for legal in game.legal_moves())


async def play_hand(harness, members, thread, all_in_count):
    """The first `all_in_count` players to act go all-in, and the others fold."""
    while (game := harness.get_game(thread)) and game.actor:
        actor, labels = members[game.actor.id], harness.get_button_labels(thread)
        if all_in_count <= 0:
            await harness.fold_hand(actor, thread)
        elif _can_raise_all_in(game):
            await harness.click_button(actor, "All-in", thread)
        else:
            await harness.click_button(actor, "Check" if "Check" in labels else "Call", thread)
        all_in_count -= 1


async def play_all_in_at_every_table(harness, members):
    for thread in get_open_threads(harness):
        await play_hand(harness, members, thread, all_in_count=9)
    await harness.advance_time(16)


async def play_to_end(harness, members):
    while get_open_threads(harness):
        await play_all_in_at_every_table(harness, members)
    await harness.advance_time(20)
