"""The Discord scheduled event of a tournament."""

from bot.storage import versioned_rows


async def test_channel_deletion_deletes_the_scheduled_event(harness, moderator):
    await harness.run_command(moderator, "tournament create", start="in 30m")
    assert harness.get_scheduled_events()
    await harness.dispatch_event("delete_channel", harness.channel.id)
    await harness.advance_time(5)
    assert harness.get_scheduled_events() == []
    assert list(harness.bot.tournaments) == []


async def test_scheduled_event_created_before_a_crash_is_not_duplicated(harness, moderator, monkeypatch):
    start = f"<t:{round(harness.now) + 1_800}>"
    with monkeypatch.context() as patch:
        patch.setattr(versioned_rows, "save_tournament_outbox", lambda *_: None)
        await harness.run_command(moderator, "tournament create", start=start)
        [scheduled_event] = harness.get_scheduled_events()
    await harness.restart_bot()
    await harness.advance_time(5)
    assert harness.get_scheduled_events() == [scheduled_event]
    await harness.run_command(moderator, "tournament create", harness.guild.create_text_channel("other"), start=start)
    assert len(harness.get_scheduled_events()) == 2
    await harness.run_command(moderator, "tournament end")
    assert scheduled_event not in harness.get_scheduled_events()
    assert len(harness.get_scheduled_events()) == 1


async def test_scheduled_event_created_by_a_member_is_not_reused(harness, moderator):
    start = f"<t:{round(harness.now) + 1_800}>"
    await harness.run_command(moderator, "tournament create", start=start)
    [scheduled_event] = harness.env.backend.guilds[harness.guild.id].scheduled_events.values()
    scheduled_event.creator_id = harness.ann.id
    harness.inject_fault("DELETE", f"/guilds/{harness.guild.id}/scheduled-events/{scheduled_event.id}", 403, 50013)
    await harness.run_command(moderator, "tournament end")
    await harness.run_command(moderator, "tournament create", start=start)
    assert len(harness.get_scheduled_events()) == 2


async def test_weekly_successor_does_not_reuse_an_undeletable_scheduled_event(harness, moderator):
    await harness.run_command(moderator, "tournament create", start="in 30m", repeat="weekly")
    [scheduled_event] = harness.get_scheduled_events()
    harness.inject_fault("DELETE", f"/guilds/{harness.guild.id}/scheduled-events/{scheduled_event}", 403, 50013)
    await harness.advance_time(1_801)
    assert len(harness.get_scheduled_events()) == 2


async def test_reminder_is_sent_while_scheduled_event_creation_fails(harness, moderator):
    harness.inject_fault("POST", "/guilds/*", 503)
    await harness.run_command(moderator, "tournament create", start="in 11m")
    await harness.click_button(harness.ann, "Register")
    await harness.advance_time(130)
    assert f"<@{harness.ann.id}>" in harness.get_public_messages()[-1].content
