"""Card emojis in the real process, against the fake Discord server."""

import json

from tests.support.fake_discord import CARD_EMOJI_NAMES


async def test_uploads_survive_a_rate_limit_and_a_lost_response(fake_discord, create_bot):
    del fake_discord.emoji_ids["card_Ah"], fake_discord.emoji_ids["card_Td"]
    faults = [429, "unanswered"]
    fake_discord.choose_fault = lambda request: (
        faults.pop(0) if faults and request.method == "POST" and request.path.endswith("/emojis") else None
    )
    await create_bot().start()
    await fake_discord.wait_until(lambda: len(fake_discord.emoji_ids) == len(CARD_EMOJI_NAMES))
    assert not faults


async def test_guild_messages_have_emojis_and_dms_have_text(fake_discord, create_bot):
    channel = fake_discord.create_channel()
    await create_bot(speed=40).start()
    await fake_discord.seat_members(channel, [1, 2])
    await fake_discord.run_command(channel, 1, "deal")
    await fake_discord.wait_until(lambda: fake_discord.get_result_texts(channel) and fake_discord.messages[1])
    assert "<:card_" in json.dumps(fake_discord.get_table_messages(channel))
    assert "<:card_" not in json.dumps(fake_discord.messages[1])


async def test_panel_has_emojis(fake_discord, create_bot):
    channel = fake_discord.create_channel()
    await create_bot().start()
    await fake_discord.seat_members(channel, [1, 2], mode="holdem")
    await fake_discord.run_command(channel, 1, "deal")
    await fake_discord.wait_until(lambda: "<:card_" in json.dumps(fake_discord.get_panels(channel, 1)), 10)
