"""The /season commands, and the guild settings that they depend on."""

import pytest

from bot import clock
from bot.storage import guild_settings, seasons
from game.tournament.season_points import SeasonResult
from tests.support.harness import get_buttons, get_message_text


@pytest.fixture
def manager(harness):
    return harness.create_member("Mo", is_manager=True)


def load_settings(harness):
    with harness.database.read_transaction() as connection:
        return guild_settings.get_settings(connection, harness.guild.id)


def add_tournament(harness, tournament_id, *finishers):
    """Store a tournament's results. Each of `finishers` is `(member_id, name, points)`, in finishing order."""
    results = [
        SeasonResult(member_id, name, place, points, place == 1)
        for place, (member_id, name, points) in enumerate(finishers, 1)
    ]
    finished_at = clock.time() + tournament_id
    with harness.database.write_transaction() as connection:
        seasons.add_tournament(connection, harness.guild.id, tournament_id, "Friday", results, finished_at)


async def get_suggestions(harness, member, command, option, query):
    return await member.autocomplete(harness.channel, command, option, query)


async def test_time_zone_and_organiser_role_are_set_shown_and_reset(harness, manager):
    role = harness.guild.create_role("Hosts")
    assert load_settings(harness).timezone == "UTC"
    assert load_settings(harness).organisers is None
    assert (await get_suggestions(harness, manager, "setup set", "timezone", "new y"))[0]["value"] == "America/New_York"
    assert len(await get_suggestions(harness, manager, "setup set", "timezone", "")) == 25
    await harness.run_command(manager, "setup set", timezone="new york", organisers=role)
    assert load_settings(harness).timezone == "America/New_York"
    assert load_settings(harness).organisers == role.id
    assert f"<@&{role.id}>" in (await harness.run_command(manager, "setup set")).text
    assert (
        "not know that time zone"
        in (await harness.run_command(manager, "setup set", timezone="x", reset="organisers")).text
    )
    assert (
        "reset:organisers"
        in (await harness.run_command(manager, "setup set", organisers=harness.guild.default_role)).text
    )
    harness.allow_command_for_everyone("setup")
    assert "Manage Server" in (await harness.run_command(harness.ann, "setup set", reset="timezone")).text
    assert load_settings(harness).timezone == "America/New_York"
    assert load_settings(harness).organisers == role.id
    await harness.run_command(manager, "setup set", reset="organisers")
    assert load_settings(harness).timezone == "America/New_York"
    assert load_settings(harness).organisers is None


async def test_only_organisers_manage_a_season(harness, manager):
    role = harness.guild.create_role("Hosts")
    organiser = harness.guild.add_member(harness.env.create_user("host"), roles=[role])
    assert "Only someone" in (await harness.run_command(organiser, "season start")).text
    await harness.run_command(manager, "setup set", organisers=role)
    start_response = await harness.run_command(organiser, "season start")
    assert not start_response.is_private
    assert "Season 1 has begun" in start_response.text
    assert "Only someone" in (await harness.run_command(harness.ann, "season end")).text
    assert "Only someone" in (await harness.run_command(harness.ann, "season strike", night="1")).text
    assert "still open" in (await harness.run_command(manager, "season start")).text
    assert "no champion" in (await harness.run_command(organiser, "season end")).text
    assert "No season is open" in (await harness.run_command(organiser, "season end")).text
    assert "another name" in (await harness.run_command(organiser, "season start", name="season 1")).text


async def test_season_counts_best_results_applies_a_strike_and_shares_a_tied_title(harness, manager):
    ann, bo = (harness.ann.id, "Ann"), (harness.bo.id, "Bo")
    assert "no season yet" in (await harness.run_command(harness.cy, "season standings")).text
    add_tournament(harness, 1, (*ann, 99))
    await harness.run_command(manager, "season start", name="Winter", best=2)
    add_tournament(harness, 2, (*ann, 20), (*bo, 14.142))
    add_tournament(harness, 3, (*bo, 20), (*ann, 14.142))
    add_tournament(harness, 4, (*ann, 10), (*bo, 5))
    add_tournament(harness, 5, (*bo, 40))
    text = (await harness.run_command(harness.cy, "season standings")).text
    assert "1st Bo 60 points · 4 nights · 2 wins\n2nd Ann 34.14 points · 3 nights · 2 wins" in text

    assert "4 nights have that name" in (await harness.run_command(manager, "season strike", night="friday")).text
    newest_id = (await get_suggestions(harness, manager, "season strike", "night", "fri"))[0]["value"]
    strike_response = await harness.run_command(manager, "season strike", night=newest_id)
    assert not strike_response.is_private
    assert strike_response.text.startswith("Mo struck Friday of")
    assert (
        "That tournament does not count" in (await harness.run_command(manager, "season strike", night=newest_id)).text
    )

    end_response = await harness.run_command(manager, "season end")
    assert not end_response.is_private
    assert "Ann and Bo share the title of Winter, with 34.14 points each" in end_response.text
    assert harness.read_attachment(end_response.messages[0].attachments[0]).startswith(b"\x89PNG")
    await harness.run_command(manager, "season start")
    assert "No night has counted yet" in (await harness.run_command(harness.cy, "season standings")).text
    names = [choice["value"] for choice in await get_suggestions(harness, harness.cy, "season standings", "season", "")]
    assert names == ["Season 2", "Winter"]
    assert (await harness.run_command(harness.cy, "season standings", season="winter")).text == end_response.text
    assert "no such season" in (await harness.run_command(harness.cy, "season standings", season="x")).text

    await harness.start_game(harness.ann, harness.bo, mode="holdem", blinds="25/50")
    await harness.click_button(harness.ann, "Fold")
    stats = (await harness.run_command(harness.ann, "stats")).text
    assert "Cash games: −50.0 big blinds per 100 hands, over 1 hand\nTitles: 1 season\n" in stats
    text = (await harness.run_command(manager, "leaderboard", period="season", game="cash")).text
    assert "Winter" not in text
    assert "Cash game leaderboard · Season 2\n1st Bo +25" in text
    assert (
        "Nobody has played a tournament" in (await harness.run_command(manager, "leaderboard", game="tournament")).text
    )


async def test_standings_pages_list_every_player_and_work_after_a_restart(harness, manager):
    await harness.run_command(manager, "season start", name="*" * 32)
    add_tournament(harness, 1, *((index, f"{index:02}" + "*" * 30, 100 - index) for index in range(1, 46)))
    await harness.run_command(harness.ann, "season standings")
    await harness.restart_bot()
    for first_rank, last_rank in (("21st", "40th"), ("41st", "45th")):
        await harness.click_stale_button(harness.bo, harness.get_public_messages()[-1], "Next")
        lines = get_message_text(harness.get_public_messages()[-1]).splitlines()
        assert lines[3].split()[0] == first_rank
        assert lines[-2].split()[0] == last_rank
    last_page = harness.get_public_messages()[-1]
    assert "no such season" in (await harness.click_custom_id(harness.bo, last_page, "ps:99:1")).text
    await harness.run_command(manager, "season strike", night="1")
    await harness.click_stale_button(harness.bo, last_page, "Previous")
    empty_page = harness.get_public_messages()[-2]
    assert "No night has counted yet" in get_message_text(empty_page)
    assert get_buttons(empty_page) == {}
