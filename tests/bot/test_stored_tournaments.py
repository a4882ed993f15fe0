"""Tournaments that release 0.2.0 stored resume with their outboxes."""

import json
from dataclasses import fields

import pytest

from bot.delivery.outbox import TableOutbox, TournamentOutbox, deserialize_outbox, serialize_outbox
from game.serialization.codec import encode_value
from tests.support.dumps import restore_dump
from tests.support.harness import get_message_text
from tests.support.tournaments import get_open_threads, play_hand, play_to_end

pytestmark = pytest.mark.usefixtures("rng")


@pytest.fixture
def restore_guild(exit_stack, harness, tmp_path):
    return lambda name: restore_dump(name, harness, exit_stack, tmp_path)


def get_members_by_id(dump):
    return {member.id: member for member in dump.members.values()}


def get_tournament(harness):
    [runtime] = harness.bot.tournaments
    return runtime.session.tournament


async def click_stored_button(harness, dump, member, label):
    [message] = [message for message in dump.record["messages"] if label in message["buttons"]][:1]
    [channel] = [channel for channel in (harness.channel, *harness.get_threads()) if channel.id == message["channel"]]
    [posted_message] = [
        posted_message for posted_message in harness.get_public_messages(channel) if posted_message.id == message["id"]
    ]
    return await harness.click_custom_id(member, posted_message, message["buttons"][label], channel)


@pytest.mark.parametrize("name", ["weekly_lobby", "late_registration", "hand_for_hand", "deal_on_offer"])
async def test_no_message_is_reposted_after_the_upgrade(restore_guild, harness, name):
    dump = await restore_guild(name)
    posted_messages = [
        posted_message
        for channel in (harness.channel, *harness.get_threads())
        for posted_message in harness.get_public_messages(channel)
    ]
    last_stored_id = max(message["id"] for message in dump.record["messages"])
    assert [
        get_message_text(posted_message) for posted_message in posted_messages if posted_message.id > last_stored_id
    ] == []
    assert [name for name, member in dump.members.items() if harness.get_dms(member)] == []


async def test_weekly_lobby_starts_with_its_entrants_and_recurs(restore_guild, harness):
    dump = await restore_guild("weekly_lobby")
    [runtime] = harness.bot.tournaments
    start_time = runtime.session.state.scheduled_tournament.start_time
    await harness.advance_time(start_time - harness.now + 7)
    [thread] = get_open_threads(harness)
    assert sorted(player.name for player in harness.get_game(thread).players) == ["Ann", "Bo", "Cy", "Di"]
    await play_to_end(harness, get_members_by_id(dump))
    assert f"<t:{round(start_time) + 7 * 86_400}:F>" in harness.get_table_text()
    assert "1 night · 4 players" in (await harness.run_command(dump.members["Mo"], "season standings")).text


async def test_late_registration_keeps_its_entry_counts_and_stays_open(restore_guild, harness):
    dump = await restore_guild("late_registration")
    members, tournament = get_members_by_id(dump), get_tournament(harness)
    [eliminated] = [entrant for entrant in tournament.entrants.values() if not entrant.is_active]
    assert tournament.entry_count == 10
    await click_stored_button(harness, dump, members[eliminated.id], "Re-enter for 1,000")
    await click_stored_button(harness, dump, dump.members["Jo"], "Register for 1,000")
    assert get_tournament(harness).entry_count == 12
    await play_to_end(harness, members)
    assert "wins the tournament" in harness.get_table_text()
    assert sum(map(harness.get_balance, members.values())) == 10_000 * len(members)


async def test_hand_for_hand_waits_for_the_other_table_and_resumes(restore_guild, harness):
    dump = await restore_guild("hand_for_hand")
    members = get_members_by_id(dump)
    waiting_thread, playing_thread = get_open_threads(harness)
    await harness.advance_time(60)
    assert "Hand for hand: waiting" in harness.get_table_text(waiting_thread)
    await play_hand(harness, members, playing_thread, all_in_count=0)
    await harness.advance_time(8)
    assert "Hand for hand: waiting" not in harness.get_table_text(waiting_thread)
    await play_to_end(harness, members)
    assert "wins the tournament" in harness.get_table_text()
    assert sum(map(harness.get_balance, members.values())) == 10_000 * len(members)


async def test_pending_icm_deal_keeps_its_acceptances_and_pays_the_displayed_amounts(restore_guild, harness):
    dump = await restore_guild("deal_on_offer")
    members, tournament = get_members_by_id(dump), get_tournament(harness)
    for entrant in tournament.remaining_players:
        if entrant.id not in tournament.icm_deal.accepted_ids:
            await click_stored_button(harness, dump, members[entrant.id], "Accept the deal")
    assert "agreed to an ICM chop" in harness.get_table_text()
    for entrant in tournament.remaining_players:
        prize = harness.get_balance(members[entrant.id]) - 9_000
        assert f"{entrant.name} {prize:,}" in dump.record["messages"][1]["text"]


async def test_stored_accept_button_does_not_accept_a_later_deal(restore_guild, harness):
    dump = await restore_guild("deal_on_offer")
    members = get_members_by_id(dump)
    member = members[get_tournament(harness).remaining_players[0].id]
    await click_stored_button(harness, dump, member, "Play on")
    await harness.advance_time(8)
    await harness.run_command(dump.members["Mo"], "tournament deal")
    await play_hand(harness, members, get_open_threads(harness)[0], all_in_count=0)
    assert "from an earlier deal" in (await click_stored_button(harness, dump, member, "Accept the deal")).text
    assert get_tournament(harness).icm_deal.accepted_ids == []


async def test_stored_lobby_is_edited_into_the_new_layout(restore_guild, harness):
    dump = await restore_guild("weekly_lobby")
    await click_stored_button(harness, dump, dump.members["Mo"], "Register")
    [lobby] = harness.get_table_messages()
    assert lobby.embeds == []
    assert "Entrants (5)" in get_message_text(lobby)


async def test_every_outbox_field_is_loaded(restore_guild, harness, monkeypatch):
    with monkeypatch.context() as patch:  # delivery would change the outboxes
        patch.setattr("bot.delivery.retry.RetryingJob.schedule", lambda *_, **__: None)
        dump = await restore_guild("full_outboxes")
        [runtime], [table] = harness.bot.tournaments, harness.bot.tables
        loaded = {
            runtime.session.id: encode_value(TournamentOutbox, runtime.lobby.outbox),
            table.id: encode_value(TableOutbox, table.delivery.context.outbox),
        }
    assert [len(dump.outboxes[row_id]) for row_id in loaded] == [8, len(fields(TableOutbox))]
    for row_id, outbox in loaded.items():
        assert all(dump.outboxes[row_id].values())
        assert json.loads(json.dumps(outbox)).items() >= dump.outboxes[row_id].items()

    await harness.restart_bot()
    await harness.advance_time(200)
    await play_to_end(harness, get_members_by_id(dump))
    assert any(
        "wins the tournament" in get_message_text(posted_message) for posted_message in harness.get_public_messages()
    )


def test_outbox_with_an_unknown_key_is_reported(logged_errors):
    assert deserialize_outbox(TableOutbox, '{"renamed": 1}', 7) == TableOutbox()
    assert "outbox of row 7 is corrupt" in logged_errors.pop().getMessage()


def test_outbox_is_stored_with_its_version():
    text = serialize_outbox(TournamentOutbox(message_id=5))
    assert json.loads(text)["version"] == 1
    assert deserialize_outbox(TournamentOutbox, text, 7).message_id == 5
