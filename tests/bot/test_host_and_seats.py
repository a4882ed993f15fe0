"""The host role, the waitlist, idle seats and practice tables."""

from tests.support.harness import get_buttons


async def test_full_table_offers_a_free_seat_in_waitlist_order(harness):
    members = [harness.create_member(f"P{number}") for number in range(7)]
    await harness.seat_members(*members, mode="seven")
    assert "you are 1st on the waiting list" in (await harness.run_command(harness.ann, "join")).text
    assert "you are 2nd on the waiting list" in (await harness.click_button(harness.bo, "Join")).text
    assert "Waiting list: Ann and Bo." in harness.get_table_text()
    await harness.run_command(members[3], "leave")
    assert harness.get_public_messages()[-1].content.startswith(f"<@{harness.ann.id}> a seat is free")
    await harness.restart_bot()
    await harness.advance_time(120)
    _, seat_offer = harness.get_public_messages()
    assert seat_offer.content.startswith(f"<@{harness.bo.id}> a seat is free")
    await harness.bo.click(seat_offer, custom_id=get_buttons(seat_offer)["Join"])
    assert len(harness.get_public_messages()) == 1
    assert ". Bo: seated" in harness.get_table_text()


async def test_idle_players_are_cashed_out(harness):
    await harness.start_game(harness.ann, harness.bo, harness.cy, mode="holdem", timer=10)
    await harness.advance_time(1_100)
    assert "At the table now: Cy with 1,005." in harness.get_table_text()
    assert harness.get_balance(harness.ann) == 10_000
    assert harness.get_balance(harness.bo) == 9_995


async def test_host_who_left_the_guild_is_replaced_by_the_next_host_command_user(harness):
    await harness.seat_members(harness.ann, harness.bo, harness.cy, mode="holdem")
    await harness.dispatch_event("remove_member", harness.guild.id, harness.ann.id)
    assert "Paused" in (await harness.run_command(harness.cy, "pause")).text
    assert "Ann: 1,000 · away. Bo: 1,000. Cy: 1,000 · host" in harness.get_table_text()


async def test_sit_and_go_waits_for_the_host_to_deal(harness):
    await harness.seat_members(harness.ann, harness.bo, harness.cy, mode="tournament")
    assert "It starts when the host, Ann, deals" in (await harness.run_command(harness.bo, "deal")).text
    await harness.click_button(harness.cy, "Deal")
    assert "Ready: Bo and Cy. It starts when Ann presses Deal." in harness.get_table_text()
    await harness.click_button(harness.ann, "Deal")
    assert "Hand 1" in harness.get_table_text()


async def test_table_remains_practice_after_its_computer_player_is_kicked(harness):
    await harness.seat_members(harness.ann, harness.bo, mode="tournament")
    await harness.run_command(harness.ann, "addbot")
    await harness.run_command(harness.ann, "kick", member=harness.bot_member)
    assert "nothing is at stake" in harness.get_table_text()
    assert "Prizes" not in harness.get_table_text()
    assert "entry" not in harness.get_table_text()


async def test_member_with_an_empty_bankroll_gets_a_practice_table(harness):
    await harness.run_command(harness.create_member("Mod", is_manager=True), "grant", member=harness.ann, amount="-10k")
    assert "this is a practice table" in (await harness.run_command(harness.ann, "newgame", mode="holdem")).text
    await harness.run_command(harness.ann, "addbot")
    await harness.run_command(harness.ann, "deal")
    assert "Ann to act" in harness.get_table_text()
    assert harness.get_balance(harness.ann) == 0


async def test_table_message_reflects_external_bankroll_changes(harness):
    manager, thread = harness.create_member("Mod", is_manager=True), harness.create_thread()
    await harness.seat_members(harness.ann, mode="blackjack")
    await harness.seat_members(harness.ann, channel=thread, mode="holdem", buy_in="10k")
    assert "Too few chips to be dealt in: Ann" in harness.get_table_text()
    await harness.run_command(harness.ann, "leave", thread)
    assert "Too few" not in harness.get_table_text()
    await harness.run_command(manager, "grant", member=harness.ann, amount="-10k")
    assert "use /daily" in harness.get_table_text()
    await harness.run_command(harness.ann, "daily")
    assert "use /daily" not in harness.get_table_text()


async def test_practice_against_computer_players_changes_no_bankroll_or_leaderboard(harness):
    await harness.seat_members(harness.ann, mode="holdem")
    assert "Every buy-in is refunded" in (await harness.run_command(harness.ann, "addbot", level="hard")).text
    await harness.run_command(harness.ann, "addbot")
    assert "removed Blaze Bot" in (await harness.run_command(harness.ann, "kick", member=harness.bot_member)).text
    await harness.click_button(harness.ann, "Deal")
    while harness.get_game().round_number < 3:
        if harness.get_game().actor and not harness.get_game().actor.difficulty:
            await harness.click_button(harness.ann, "Check" if "Check" in harness.get_button_labels() else "Fold")
        else:
            await harness.advance_time(1.5)
    assert "practice" in harness.get_table_text()
    await harness.run_command(harness.ann, "leave")
    await harness.advance_time(30)
    assert harness.get_game() is None
    assert harness.get_balance(harness.ann) == 10_000
    assert "Nobody has played poker" in (await harness.run_command(harness.ann, "leaderboard")).text
