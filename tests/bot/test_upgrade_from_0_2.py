"""Guilds that release 0.2.0 stored during play resume after the upgrade."""

import re

from tests.support.dumps import restore_dump


def extract_values(text):
    """Return the numbers, cards and names in `text`. The surrounding wording may change between releases."""
    return re.findall(r"\w+[♣♠♦♥]|\d+(?:[,.]\d+)?|\b(?:Ann|Bo|Cy|Di|Mo)\b", text)


async def test_season_history_and_weekly_tournament_are_preserved(exit_stack, harness, tmp_path):
    record, members, side_channel, _ = await restore_dump("league", harness, exit_stack, tmp_path)
    ann, bo, moderator = members["Ann"], members["Bo"], members["Mo"]
    assert extract_values((await harness.run_command(ann, "season standings", season="Autumn")).text) == extract_values(
        record["season"]
    )
    assert extract_values((await harness.run_command(ann, "history")).text) == extract_values(record["history"])
    assert set(extract_values(harness.get_table_text(side_channel))) >= set(extract_values(record["lobby"]))

    await harness.click_custom_id(
        bo, harness.get_table_message(side_channel), record["buttons"]["Register"], side_channel
    )
    assert "Entrants (2)\nAnn and Bo" in (await harness.run_command(bo, "tournament status", side_channel)).text
    for channel in (side_channel, harness.channel):
        await harness.run_command(moderator, "tournament end", channel)
    await harness.advance_time(1_800)
    audit = harness.run_audit()
    assert audit.problems == []
    assert audit.table_count == 0
    assert audit.escrow_chips == 0


async def test_tournament_and_omaha_hand_resume_with_their_stored_buttons(exit_stack, harness, tmp_path):
    record, members, side_channel, _ = await restore_dump("poker_night", harness, exit_stack, tmp_path)
    assert record["season"] in (await harness.run_command(members["Ann"], "season standings")).text
    assert "Europe/London" in (await harness.run_command(members["Mo"], "setup show")).text
    assert "Your recent hands" in (await harness.run_command(members["Ann"], "history")).text

    table_message = harness.get_table_message(side_channel)
    assert table_message.edited_at is not None  # the embed message of the dump, not a new post
    assert table_message.flags.components_v2
    assert table_message.embeds == []
    await harness.click_custom_id(members["Ann"], table_message, record["buttons"]["Pot 41"], side_channel)
    await harness.click_button(members["Bo"], "Fold", side_channel)
    assert "🏆 Ann wins" in harness.get_table_text(side_channel)  # Cy had queued a fold

    await harness.run_command(members["Mo"], "endgame", side_channel)
    await harness.run_command(members["Mo"], "tournament end")
    await harness.advance_time(900)
    audit = harness.run_audit()
    assert audit.problems == []
    assert audit.table_count == 0
    assert audit.escrow_chips == 0
