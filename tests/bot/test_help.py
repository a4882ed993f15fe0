"""/help and its menu of topics."""

import re
from textwrap import wrap

import pytest
from discord import app_commands

from bot.ui.help import HELP_MENU_ID
from game.modes import MODES
from tests.support.components import iterate_components, list_texts, strip_formatting
from tests.support.harness import get_buttons, get_message_text

PHONE_LINE_LENGTH, PHONE_LINE_COUNT = 38, 24
ORGANISER_COMMANDS = {"season start", "season end", "season strike"}
MANAGER_COMMANDS = {"grant", "setup show", "setup set", "setup reset", "setup check"}


async def open_help(harness, member):
    response = await harness.run_command(member, "help")
    assert response.is_private
    return response.messages[0].message


async def select_topic(harness, member, message, key):
    assert (await member.select(message, [key], custom_id=HELP_MENU_ID)).acknowledged
    return next(current for current in harness.channel.history(viewer=member) if current.id == message.id)


async def read_topics(harness, member):
    """Return the message of every topic in the member's menu, by key."""
    message = await open_help(harness, member)
    [options] = [item["options"] for item in iterate_components(message.components) if "options" in item]
    return {option["value"]: await select_topic(harness, member, message, option["value"]) for option in options}


async def list_omitted_commands(harness, member):
    text = "\n".join(map(get_message_text, (await read_topics(harness, member)).values()))
    commands = [command for command in harness.bot.tree.walk_commands() if isinstance(command, app_commands.Command)]
    return {command.qualified_name for command in commands if f"`/{command.qualified_name}`" not in text} - {"help"}


async def test_first_screen_explains_how_to_start(harness):
    text = get_message_text(await open_help(harness, harness.ann))
    assert re.search("/newgame.*Join.*Add bot.*Deal.*My cards", text, re.DOTALL)


async def test_topics_explain_betting_modes_and_rankings(harness):
    topics = await read_topics(harness, harness.ann)
    text = "\n".join(map(get_message_text, topics.values()))
    for word in (*MODES, "Blinds", "Turn order", "Check", "Call", "Raise"):
        assert f"{word}:" in text
    assert len(topics["hands"].attachments) == 1
    assert re.search("Straight flush.*Full house.*Two pair.*High card", get_message_text(topics["hands"]))
    assert not topics["free_modes"].attachments


async def test_member_sees_no_restricted_command(harness):
    assert await list_omitted_commands(harness, harness.ann) == ORGANISER_COMMANDS | MANAGER_COMMANDS


async def test_organiser_sees_season_commands_but_no_manager_command(harness, moderator):
    role = harness.guild.create_role("Organisers")
    organiser = harness.guild.add_member(harness.env.create_user("organiser"), roles=[role])
    await harness.run_command(moderator, "setup set", organisers=role)
    assert await list_omitted_commands(harness, organiser) == MANAGER_COMMANDS


async def test_manager_sees_every_command(harness, moderator):
    assert await list_omitted_commands(harness, moderator) == set()


async def test_topic_falls_back_to_the_first_screen_after_its_role_is_revoked(harness, moderator):
    role = harness.guild.create_role("Organisers")
    organiser = harness.guild.add_member(harness.env.create_user("organiser"), roles=[role])
    await harness.run_command(moderator, "setup set", organisers=role)
    message = await open_help(harness, organiser)
    await harness.run_command(moderator, "setup set", organisers=harness.guild.create_role("Others"))
    assert "How to play" in get_message_text(await select_topic(harness, organiser, message, "organiser"))


async def test_menu_and_privacy_button_work_after_a_restart(harness):
    message = await open_help(harness, harness.ann)
    await harness.restart_bot()
    assert get_buttons(message) == {"Privacy": "privacy"}
    assert "What is stored" in (await harness.click_stale_button(harness.ann, message, "Privacy")).text
    assert "Blinds" in get_message_text(await select_topic(harness, harness.ann, message, "betting"))


@pytest.mark.parametrize("locale", ["en-US", "de", "es-ES", "pt-BR"])
async def test_every_topic_fits_a_phone_screen(harness, moderator, locale):
    harness.locales[moderator.id] = locale
    for key, message in (await read_topics(harness, moderator)).items():
        lines = strip_formatting("\n".join(list_texts(message.components, include_alt_text=False))).splitlines()
        assert sum(len(wrap(line, PHONE_LINE_LENGTH)) or 1 for line in lines) <= PHONE_LINE_COUNT, key
