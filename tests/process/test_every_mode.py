from game.modes import MODES
from tests.support.fake_discord import get_buttons, get_message_text


async def test_newgame_join_and_deal_reach_a_result_in_every_mode(fake_discord, create_bot):
    channels = {mode: fake_discord.create_channel() for mode in MODES}
    bot = await create_bot(speed=20).start()
    for index, (mode, channel) in enumerate(channels.items()):
        host, guest = 10 * index + 1, 10 * index + 2
        await fake_discord.run_command(channel, host, "newgame", mode=mode)
        await fake_discord.run_command(channel, guest, "join")
        await fake_discord.run_command(channel, host, "deal")
        while not fake_discord.get_result_texts(channel):
            await fake_discord.wait_until(
                lambda channel=channel: fake_discord.get_result_texts(channel) or fake_discord.get_actor_id(channel)
            )
            if actor := fake_discord.get_actor_id(channel):
                table = fake_discord.get_table_messages(channel)[-1]
                previous_text, buttons = get_message_text(table), get_buttons(table)
                custom_id = next(buttons[label] for label in ("Fold", "Stand", "No insurance") if label in buttons)
                await fake_discord.click_custom_id(table, actor, custom_id)
                await fake_discord.wait_until(
                    lambda table=table, previous_text=previous_text: get_message_text(table) != previous_text
                )
        if MODES[mode].has_private_cards:
            await fake_discord.wait_until(lambda guest=guest: fake_discord.messages[guest])
    assert (await bot.run_cli("audit"))[0] == 0
