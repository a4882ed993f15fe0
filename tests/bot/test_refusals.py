"""Each invalid command or click gets a private one-sentence refusal and changes nothing."""

import re

import pytest

from bot.cogs import interaction_filter
from bot.delivery.permissions import INVITE_PERMISSIONS


@pytest.fixture
def assert_refused(harness):
    """Await an interaction and assert that it gets a private one-sentence refusal and changes nothing."""

    def get_message_versions():
        return [(message.id, message.edited_at) for message in harness.get_public_messages()]

    async def check_refusal(interaction, expected_text):
        stored_state, message_versions = harness.read_stored_state(), get_message_versions()
        response = await interaction
        assert response.is_private
        assert len(response.messages) == 1
        assert expected_text in response.text
        assert len(re.findall(r"[.!?](?: |$)", response.text)) == 1, response.text
        assert harness.read_stored_state() == stored_state
        assert get_message_versions() == message_versions

    return check_refusal


async def test_table_commands_are_refused_without_a_table(harness, assert_refused):
    for command in ("join", "deal", "cards", "leave", "endgame", "table", "rebuy", "pause", "addbot"):
        await assert_refused(harness.run_command(harness.ann, command), "no table in this channel; use /newgame")


async def test_invalid_commands_are_refused_before_the_first_deal(harness, assert_refused):
    await harness.seat_members(harness.ann)
    await assert_refused(harness.run_command(harness.bo, "newgame"), "has a table already")
    await assert_refused(harness.run_command(harness.ann, "join"), "already have a seat")
    await assert_refused(harness.click_button(harness.ann, "Join"), "already have a seat")
    await assert_refused(harness.run_command(harness.ann, "deal"), "takes 2 players")
    await assert_refused(harness.run_command(harness.ann, "rebuy"), "Showdown has no rebuy")
    await assert_refused(harness.run_command(harness.ann, "pause"), "no clock to pause")
    await assert_refused(harness.run_command(harness.ann, "kick", member=harness.bo), "not at this table")
    for command in ("deal", "leave", "cards"):
        await assert_refused(harness.run_command(harness.bo, command), "not at this table")


async def test_restricted_commands_are_refused_without_host_or_manager_rights(harness, assert_refused):
    await harness.seat_members(harness.ann, harness.bo, mode="holdem")
    for command, options in (("endgame", {}), ("pause", {}), ("addbot", {}), ("kick", {"member": harness.ann})):
        await assert_refused(harness.run_command(harness.bo, command, **options), "Only the host, Ann,")
    harness.allow_command_for_everyone("grant")
    await assert_refused(harness.run_command(harness.ann, "grant", member=harness.ann, amount="5"), "Manage Server")


async def test_deal_is_refused_during_a_round_and_from_a_stale_button(harness, assert_refused):
    await harness.seat_members(harness.ann, harness.bo)
    lobby = harness.get_table_message()
    await harness.click_button(harness.ann, "Deal")
    await assert_refused(harness.run_command(harness.bo, "deal"), "round is being played")
    await assert_refused(harness.click_stale_button(harness.bo, lobby, "Deal"), "round is being played")
    await harness.advance_time(6)
    await assert_refused(harness.click_stale_button(harness.bo, lobby, "Deal"), "had moved on")


async def test_stale_leave_button_does_not_forfeit_an_entry_fee(harness, assert_refused):
    await harness.seat_members(harness.ann, harness.bo, harness.cy, mode="tournament")
    lobby = harness.get_table_message()
    await harness.click_button(harness.ann, "Deal")
    await assert_refused(harness.click_stale_button(harness.cy, lobby, "Leave"), "use /leave if you still want to go")


async def test_button_of_a_closed_table_is_refused(harness, assert_refused):
    await harness.seat_members(harness.ann)
    stale_message = harness.get_table_message()
    await harness.run_command(harness.ann, "endgame")
    await assert_refused(harness.click_stale_button(harness.bo, stale_message, "Join"), "has closed")
    await harness.seat_members(harness.cy)
    await assert_refused(harness.click_stale_button(harness.bo, stale_message, "Join"), "from an old table")


async def test_newgame_refuses_invalid_stakes(harness, assert_refused):
    await assert_refused(
        harness.run_command(harness.ann, "newgame", mode="holdem", buy_in="20k"), "your bankroll has 10,000"
    )
    await assert_refused(harness.run_command(harness.ann, "newgame", mode="holdem", blinds="lots"), "like 5/10")
    await assert_refused(
        harness.run_command(harness.ann, "newgame", blinds="5/10"),
        "has no blinds option; leave it out, or pick the mode holdem",
    )


@pytest.mark.parametrize(
    ("denied_permissions", "expected_text"),
    [
        ({"send_messages": True}, "Send Messages"),
        ({"attach_files": True}, "the Attach Files permission"),
        ({"embed_links": True, "attach_files": True}, "the Embed Links and Attach Files permissions"),
    ],
)
async def test_newgame_names_the_missing_bot_permissions(harness, assert_refused, denied_permissions, expected_text):
    await harness.deny_permissions(**denied_permissions)
    await assert_refused(harness.run_command(harness.ann, "newgame"), expected_text)


def test_invite_requests_exactly_eight_permissions():
    assert INVITE_PERMISSIONS.value == 274878024704 | 1 << 35 | 1 << 44


async def test_rate_limit_applies_per_member_until_the_window_ends(harness, assert_refused):
    for _ in range(interaction_filter.MAX_INTERACTIONS_PER_WINDOW):
        await harness.run_command(harness.ann, "join")
    await assert_refused(
        harness.run_command(harness.ann, "newgame"), "over 100 commands and clicks in 30 seconds; wait 30 seconds"
    )
    assert "Bankroll" in (await harness.run_command(harness.bo, "balance")).text
    await harness.advance_time(30)
    await harness.run_command(harness.ann, "newgame")
    assert "Ann: host" in harness.get_table_text()
