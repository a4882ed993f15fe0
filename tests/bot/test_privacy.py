"""/forgetme during play, the privacy notice, and data retention."""

import pytest

from bot import locales
from bot.delivery.permissions import INVITE_PERMISSIONS
from bot.runtime import retention
from bot.settings import RetentionPolicy
from bot.storage import erasure, guild_settings, history, ledger
from tests.support.harness import get_buttons, get_message_text
from tests.support.personal_data import find_in_file_bytes, find_personal_data

DAY_SECONDS = 86_400


@pytest.fixture
def zelda(harness):
    return harness.guild.add_member(harness.env.create_user("zelda_99"), nick="Zelda")


def find_member_data(harness, member):
    return find_personal_data(harness.database, [member.id, member.user.dm_channel.id], ["Zelda", "zelda_99"])


async def click_response_button(harness, member, response, label):
    [message] = response.messages
    return await harness.click_custom_id(member, message, get_buttons(message.message)[label])


async def erase_member(harness, member):
    assert find_member_data(harness, member)
    await click_response_button(harness, member, await harness.run_command(member, "forgetme"), "Erase")
    assert "is erased" in get_message_text(harness.channel.history(viewer=member)[-1])
    assert find_member_data(harness, member) == set()


async def fold_round(harness, *members, channel=None):
    while actor := harness.get_game(channel).actor:
        await harness.click_button(next(member for member in members if member.id == actor.id), "Fold", channel)


async def test_erased_member_is_not_stored_again_by_their_former_table(harness, zelda):
    await harness.start_game(zelda, harness.ann, harness.bo, mode="holdem")
    assert "/leave" in (await harness.run_command(zelda, "forgetme")).text
    await fold_round(harness, zelda, harness.ann, harness.bo)
    await harness.run_command(zelda, "leave")
    await harness.run_command(zelda, "prefs", dms=False)
    balance, confirmation = harness.get_balance(zelda), await harness.run_command(zelda, "forgetme")
    assert confirmation.is_private
    assert "30 days" in confirmation.text

    await erase_member(harness, zelda)
    assert not find_in_file_bytes(harness.database.sqlite_path, [zelda.id], ["Zelda"])
    await harness.advance_time(7)
    await fold_round(harness, harness.ann, harness.bo)
    assert find_member_data(harness, zelda) == set()
    response = await harness.run_command(harness.ann, "history")
    files = [
        harness.read_attachment(attachment)
        for message in response.messages
        for attachment in message.attachments
        if not attachment.filename.endswith(".png")
    ]
    assert files
    assert all(b"Former" in file for file in files)
    assert not any(b"Zelda" in file for file in files)
    assert "Zelda" not in (await harness.run_command(harness.ann, "leaderboard")).text

    await harness.run_command(zelda, "join")
    assert harness.get_balance(zelda) == balance - 1_000
    assert "/leave" in (await click_response_button(harness, zelda, confirmation, "Erase")).text
    await harness.run_command(harness.ann, "endgame")
    await harness.advance_time(60)
    assert "\nFormer member 1,000 1,000  ±0\n" in harness.get_table_text()


async def test_erasure_is_refused_while_chips_are_in_an_active_hand(harness, zelda):
    await harness.start_game(harness.ann, zelda, harness.bo, mode="holdem")
    await harness.run_command(zelda, "leave")
    assert "still in a hand" in (await harness.run_command(zelda, "forgetme")).text


async def test_erasure_removes_the_waitlist_entry(harness, zelda):
    await harness.seat_members(*(harness.create_member(f"P{index}") for index in range(9)), zelda)
    await erase_member(harness, zelda)
    assert harness.get_game().seats.waitlist.entries == []


async def test_member_unseated_by_a_mode_change_is_erased(harness, zelda):
    await harness.seat_members(harness.ann, zelda)
    await click_response_button(
        harness, harness.ann, await harness.click_button(harness.ann, "Change game"), "Blackjack"
    )
    assert "press Join: Zelda" in harness.get_table_text()
    await erase_member(harness, zelda)
    assert "press Join" not in harness.get_table_text()


async def test_erasure_of_an_eliminated_host_transfers_the_host_role(harness, zelda, stack_deck):
    stack_deck("AsAd KsKd 7c2h 3c8d9hJc4s")
    await harness.start_game(zelda, harness.ann, harness.bo, mode="tournament")
    for member, label in (zelda, "All-in"), (harness.ann, "Call"), (harness.bo, "Fold"):
        await harness.click_button(member, label)
    await harness.advance_time(20)
    assert harness.get_game().seats.knocked_out_host
    await erase_member(harness, zelda)
    assert harness.get_game().seats.host_id in (harness.ann.id, harness.bo.id)


async def test_tournament_continues_after_its_playing_organiser_is_erased(harness, moderator, rng):
    role = harness.guild.create_role(
        "Hosts", permissions=INVITE_PERMISSIONS | type(INVITE_PERMISSIONS)(manage_guild=True)
    )
    zelda = harness.guild.add_member(harness.env.create_user("zelda_99"), nick="Zelda", roles=[role])
    members = [zelda, harness.ann, harness.bo, harness.cy]
    await harness.run_command(moderator, "season start")
    await harness.run_command(zelda, "tournament create", late=1)
    for member in members:
        await harness.click_button(member, "Register")
    assert "in a tournament" in (await harness.run_command(zelda, "forgetme")).text
    await harness.click_button(zelda, "Start")
    await harness.advance_time(70)
    [thread] = harness.get_threads()
    await harness.run_command(zelda, "leave", thread)
    await fold_round(harness, *members, channel=thread)
    await harness.advance_time(2)

    await erase_member(harness, zelda)
    await harness.advance_time(7)
    await fold_round(harness, *members, channel=thread)
    assert find_member_data(harness, zelda) == set()
    await harness.run_command(moderator, "tournament end")
    await harness.advance_time(60)
    assert "4th: Former member" in get_message_text(harness.get_public_messages()[-1])
    assert find_member_data(harness, zelda) == set()


async def test_erasure_cannot_bypass_the_reentry_limit(harness, moderator, zelda):
    await harness.run_command(moderator, "tournament create", late=10)
    members = [zelda, *(harness.create_member(f"P{index}") for index in range(7))]
    for member in members:
        await harness.click_button(member, "Register")
    await harness.click_button(moderator, "Start")
    await harness.advance_time(6)
    [thread] = harness.get_threads()
    await harness.run_command(zelda, "leave", thread)
    await fold_round(harness, *members, channel=thread)
    await harness.advance_time(2)
    assert "no re-entries left" in (await harness.click_button(zelda, "Register")).text
    assert "not final yet" in (await harness.run_command(zelda, "forgetme")).text

    await harness.advance_time(11 * 60)
    await erase_member(harness, zelda)


async def test_daily_top_up_counts_tournament_escrow(harness, moderator):
    await harness.run_command(moderator, "tournament create", buy_in="9500")
    await harness.click_button(harness.ann, "Register")
    assert harness.get_balance(harness.ann) == 500
    assert "You have 10,000 chips in all" in (await harness.run_command(harness.ann, "daily")).text


async def test_privacy_notice_opens_from_help_and_states_the_retention_policy(harness):
    async def get_notice_text():
        return (
            await click_response_button(harness, harness.ann, await harness.run_command(harness.ann, "help"), "Privacy")
        ).text

    assert "including all cards" in await get_notice_text()
    await harness.restart_bot(retention=RetentionPolicy(90, 1))
    assert "after 90 days. The rest is kept until you erase it, or until 1 day after" in await get_notice_text()


@pytest.fixture
def daily_retention(monkeypatch):
    monkeypatch.setattr(retention, "RETENTION_INTERVAL_SECONDS", DAY_SECONDS)


def run_query(harness, query, *arguments):
    with harness.database.read_transaction() as connection:
        return query(connection, *arguments)


@pytest.mark.parametrize(("history_days", "expected_hand_count"), [(None, 1), (30, 0)])
async def test_retention_deletes_expired_hands_and_member_hashes(
    harness, zelda, daily_retention, history_days, expected_hand_count
):
    await harness.start_game(zelda, harness.ann, mode="holdem")
    await fold_round(harness, zelda, harness.ann)
    await harness.run_command(zelda, "endgame")
    await erase_member(harness, zelda)
    await harness.restart_bot(retention=RetentionPolicy(history_days=history_days))
    await harness.advance_time(29 * DAY_SECONDS)
    assert harness.get_balance(zelda) != 10_000
    assert run_query(harness, history.get_recent_hands, harness.guild.id, harness.ann.id, 9)
    await harness.advance_time(2 * DAY_SECONDS)
    assert harness.get_balance(zelda) == 10_000
    assert len(run_query(harness, history.get_recent_hands, harness.guild.id, harness.ann.id, 9)) == expected_hand_count


async def test_guild_is_erased_only_after_a_confirmed_removal_period(harness, daily_retention):
    with harness.database.write_transaction() as connection:
        for guild_id in harness.guild.id, 77:
            ledger.grant_chips(connection, guild_id, harness.ann.id, 1, harness.bo.id, harness.now)
        guild_settings.update_settings(connection, 77, {"language": "de"})
    await harness.restart_bot()
    await harness.advance_time(3 * DAY_SECONDS)
    assert run_query(harness, erasure.get_stored_guild_ids) == {harness.guild.id, 77}
    assert run_query(harness, erasure.get_guild_removal_times) == {}

    await harness.restart_bot(retention=RetentionPolicy(removed_guild_days=2))
    await harness.advance_time(DAY_SECONDS + 1)
    assert list(run_query(harness, erasure.get_guild_removal_times)) == [77]
    await harness.dispatch_shard_event("disconnect")
    await harness.advance_time(3 * DAY_SECONDS)
    await harness.dispatch_shard_event("resumed")
    harness.inject_fault("GET", "/guilds/77", 503)
    await harness.advance_time(DAY_SECONDS - 1)
    await harness.advance_time(30)
    assert 77 in run_query(harness, erasure.get_stored_guild_ids)
    assert locales.get_guild_locale(harness.bot, 77).code == "de"
    harness.clear_faults()
    await harness.advance_time(DAY_SECONDS)
    assert run_query(harness, erasure.get_stored_guild_ids) == {harness.guild.id}
    assert locales.get_guild_locale(harness.bot, 77).code == "en_US"
