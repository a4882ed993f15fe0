"""What a tournament's organiser and players are told, including for commands used in the wrong channel."""

import re

import aiohttp
import pytest

from bot.delivery.lobby import post_once
from bot.delivery.permissions import INVITE_PERMISSIONS
from game.tournament.state import BREAK_SECONDS
from tests.support.harness import get_buttons, get_message_text
from tests.support.tournaments import get_open_threads, play_all_in_at_every_table, play_hand, register_members

WEEK_SECONDS = 7 * 86_400


async def start_tournament(harness, moderator, player_count, **options):
    await harness.run_command(moderator, "tournament create", name="Friday poker", **options)
    members = await register_members(harness, player_count)
    await harness.click_button(moderator, "Start")
    await harness.advance_time(6)
    return members


async def get_private_reply(interaction):
    """Await `interaction`, assert that its response is private, and return the text."""
    response = await interaction
    assert response.is_private
    return response.text


def count_posts_containing(harness, expected_text):
    return sum(expected_text in get_message_text(post) for post in harness.get_public_messages())


async def test_start_long_before_schedule_requires_confirmation(harness, moderator):
    start = round(harness.now) + WEEK_SECONDS
    await harness.run_command(moderator, "tournament create", start=f"<t:{start}>", repeat="weekly")
    members = await register_members(harness, 2)
    response = await harness.click_button(moderator, "Start")
    assert (
        response.text == f"It is set for <t:{start}:F>, <t:{start}:R>. Starting now replaces the scheduled start; "
        "the next tournament is a week after that date. Every entrant has to agree within two minutes. Start now?"
    )
    assert response.is_private
    assert harness.get_threads() == []
    confirmation = response.messages[0].message
    assert "Only someone with Manage Server" in await get_private_reply(
        harness.click_stale_button(harness.ann, confirmation, "Start now")
    )
    await harness.restart_bot()
    assert "asked the entrants to check in" in await get_private_reply(
        harness.click_stale_button(moderator, confirmation, "Start now")
    )
    for member in members.values():
        await harness.click_button(member, "I'm in")
    assert len(harness.get_threads()) == 1


async def test_start_near_schedule_opens_check_in_without_confirmation(harness, moderator):
    await start_tournament(harness, moderator, 2, start="in 9m")
    assert "Check-in is open" in harness.get_table_text()


async def test_early_end_explains_how_season_points_are_divided(harness, moderator):
    await harness.run_command(moderator, "season start", name="Winter")
    members = await start_tournament(harness, moderator, 4)
    [thread] = harness.get_threads()
    for _ in range(4):
        await harness.check_or_call(members[harness.get_game(thread).actor.id], thread)
    await harness.run_command(members[harness.get_game(thread).actor.id], "leave", thread)
    assert "split the points for Winter" in await get_private_reply(harness.run_command(moderator, "tournament end"))
    await harness.advance_time(600)
    assert len(re.findall(r"· [\d.]+ points", harness.get_table_text())) == 4
    assert "nobody gets a title" in harness.get_table_text()
    await harness.run_command(moderator, "season strike", night="Friday poker")
    assert "No night has counted yet" in (await harness.run_command(moderator, "season standings")).text


async def test_lobby_repost_is_not_duplicated_when_the_response_is_lost(harness, moderator, monkeypatch):
    await harness.run_command(moderator, "tournament create")
    message_by_nonce = {}  # simcord ignores nonces

    async def post_and_lose_first_response(client, channel, message, *nonce):
        if nonce not in message_by_nonce:
            message_by_nonce[nonce] = await post_once(client, channel, message, *nonce)
            raise aiohttp.ClientError
        return message_by_nonce[nonce]

    monkeypatch.setattr("bot.delivery.lobby.post_once", post_and_lose_first_response)
    await harness.run_command(harness.ann, "table")
    await harness.advance_time(60)
    await register_members(harness, 1)
    [lobby] = harness.get_table_messages()
    assert "Entrants (1)\nP0" in get_message_text(lobby)


async def test_cancelling_a_weekly_tournament_is_announced_once_and_stops_the_series(harness, moderator):
    await harness.run_command(moderator, "tournament create", start="in 2d", repeat="weekly")
    await register_members(harness, 2)
    assert "weekly series has stopped" in await get_private_reply(harness.run_command(moderator, "tournament end"))
    await harness.advance_time(5)
    assert count_posts_containing(harness, "Called off") == 1
    assert count_posts_containing(harness, "is called off") == 1
    assert list(harness.bot.tournaments) == []


@pytest.mark.parametrize(
    ("max_empty_weeks", "expected_text", "lobby_count"), [(2, "series goes on", 1), (1, "series has stopped", 0)]
)
async def test_series_without_entrants_announces_whether_it_continues(
    harness, moderator, monkeypatch, max_empty_weeks, expected_text, lobby_count
):
    monkeypatch.setattr("game.tournament.schedule.MAX_EMPTY_WEEKS", max_empty_weeks)
    await harness.run_command(moderator, "tournament create", start="in 30m", repeat="weekly")
    await harness.advance_time(1_810)
    assert count_posts_containing(harness, expected_text) == 1
    assert len(list(harness.bot.tournaments)) == lobby_count


async def test_lobby_shows_season_eligibility(harness, moderator):
    await harness.run_command(moderator, "tournament create")
    assert "No season is open" in harness.get_table_text()
    assert "Likely length" not in harness.get_table_text()
    await harness.run_command(moderator, "season start", name="Winter")
    await register_members(harness, 2)
    await harness.restart_bot()
    await harness.advance_time(1)
    assert "Counts toward Winter" in harness.get_table_text()
    assert "Likely length" in harness.get_table_text()
    await harness.run_command(moderator, "season end")
    assert "No season is open" in harness.get_table_text()
    await harness.run_command(moderator, "tournament end")
    await harness.run_command(moderator, "season start", name="Spring")
    await harness.run_command(harness.ann, "tournament create")
    assert "No points toward Spring: it was not created by one of the server's organisers." in harness.get_table_text()


async def test_results_show_season_points_and_explain_missing_points(harness, moderator, rng):
    await harness.run_command(moderator, "season start", name="Winter")
    members = await start_tournament(harness, moderator, 5)
    [thread] = harness.get_threads()
    inactive_player = harness.get_game(thread).actor
    await harness.run_command(members[inactive_player.id], "leave", thread)
    while get_open_threads(harness):
        await play_all_in_at_every_table(harness, members)
    await harness.advance_time(20)
    winner = re.search(r"1st: (P\d), 3,250 · 20 points\n", harness.get_table_text())[1]
    assert re.search(rf": {inactive_player.name}.* · made no move, so no points\n", harness.get_table_text())
    assert "The points count toward Winter" in harness.get_table_text()
    assert "A player who never acts" in (await harness.run_command(moderator, "season standings")).text
    stats = (await harness.run_command(list(members.values())[int(winner[1])], "stats")).text
    assert stats.splitlines()[-1] == "In fields of four or more: 1st once"
    assert "none yet" not in stats


async def test_table_commands_in_a_lobby_redirect_to_its_buttons(harness, moderator):
    await harness.run_command(moderator, "tournament create")
    await harness.click_button(harness.ann, "Register")
    lobby = f"[the lobby](<{harness.get_table_message().jump_url}>)."
    assert (
        await get_private_reply(harness.run_command(harness.ann, "leave"))
        == f"To withdraw, press Unregister in {lobby}"
    )
    assert await get_private_reply(harness.run_command(harness.bo, "join")) == f"To play, press Register in {lobby}"
    assert "You are registered" in await get_private_reply(harness.run_command(harness.ann, "cards"))
    assert "You have no seat" in await get_private_reply(harness.run_command(harness.bo, "leave"))
    assert "lobby but no table" in await get_private_reply(harness.run_command(moderator, "bombpot"))


async def test_table_command_reposts_the_lobby_below_newer_messages(harness, moderator):
    await harness.run_command(moderator, "tournament create")
    chat = await harness.ann.send(harness.channel, "See you on Friday")
    assert await get_private_reply(harness.run_command(harness.bo, "table")) == "Here is the lobby."
    [lobby] = harness.get_table_messages()
    assert lobby.id > chat.id
    await harness.click_button(harness.bo, "Register")
    assert "Entrants (1)\nBo" in harness.get_table_text()


async def test_players_are_redirected_to_their_table_and_non_entrants_to_the_lobby(harness, moderator):
    members = await start_tournament(harness, moderator, 6, seats=4, late=30, reentries=1)
    own_thread, other_thread = harness.get_threads()
    player = members[harness.get_game(own_thread).players[0].id]
    general_channel = harness.guild.create_text_channel("general")
    expected_redirect = f"Your table is <#{own_thread.id}>; go there."
    for command in ("cards", "leave", "join", "rebuy"):
        for channel in (harness.channel, other_thread, general_channel):
            assert await get_private_reply(harness.run_command(player, command, channel)) == expected_redirect
    assert await get_private_reply(harness.click_button(player, "My cards", other_thread)) == expected_redirect
    assert expected_redirect in await get_private_reply(harness.run_command(player, "table"))
    assert "press Register in [the lobby]" in await get_private_reply(
        harness.run_command(harness.ann, "join", own_thread)
    )
    assert "press Re-enter" in await get_private_reply(harness.run_command(player, "rebuy", own_thread))


async def test_redirect_prefers_a_running_table_to_a_future_lobby(harness, moderator):
    later_channel, general_channel = map(harness.guild.create_text_channel, ("later", "general"))
    await harness.allow_permissions(
        later_channel, **dict(permission for permission in INVITE_PERMISSIONS if permission[1])
    )
    await harness.run_command(moderator, "tournament create", later_channel, start="in 7d")
    player, _ = (await start_tournament(harness, moderator, 2)).values()
    await harness.click_button(player, "Register", later_channel)
    assert f"Your table is <#{harness.get_threads()[0].id}>" in await get_private_reply(
        harness.run_command(player, "cards", general_channel)
    )


async def test_other_channels_link_to_the_lobby_only_if_the_member_can_view_it(harness, moderator):
    await harness.run_command(moderator, "tournament create", name="Friday *poker*")
    general_channel = harness.guild.create_text_channel("general")
    expected_redirect = rf"Friday \*poker\* is in <#{harness.channel.id}>; try there."
    for command in ("tournament status", "tournament end"):
        assert await get_private_reply(harness.run_command(harness.ann, command, general_channel)) == expected_redirect
    for command in ("join", "table"):
        response = await get_private_reply(harness.run_command(harness.ann, command, general_channel))
        assert response.endswith(rf"use /newgame to open one, or find Friday \*poker\* in <#{harness.channel.id}>.")
    await harness.click_button(harness.ann, "Register")
    await harness.hide_channel_from(harness.ann)
    assert "no table in this channel" in await get_private_reply(
        harness.run_command(harness.ann, "join", general_channel)
    )


async def test_failed_icm_deal_is_announced_with_the_players_who_did_not_answer(harness, moderator):
    await harness.run_command(moderator, "tournament create")
    members = await register_members(harness, 3)
    first_member, *_ = members.values()
    await harness.click_button(moderator, "Start")
    await harness.run_command(moderator, "tournament deal")
    await harness.click_button(first_member, "Play on")
    assert harness.get_public_messages()[-1].content == "The deal is off. Play continues."
    await harness.advance_time(7)
    await play_hand(harness, members, harness.get_threads()[0], all_in_count=0)
    await harness.run_command(moderator, "tournament deal")
    await harness.click_button(first_member, "Accept the deal")
    await harness.advance_time(181)
    assert (
        harness.get_public_messages()[-1].content == "The deal expired with no answer from P1 and P2. Play continues."
    )


async def test_tables_show_a_countdown_during_a_break(harness, moderator, monkeypatch):
    monkeypatch.setattr("game.tournament.state.BREAK_INTERVAL_SECONDS", 20)
    resumes_at = harness.now + 20 + BREAK_SECONDS
    members = await start_tournament(harness, moderator, 6, seats=4, timer=300)
    await harness.advance_time(30)
    thread = harness.get_threads()[0]
    while actor := harness.get_game(thread).actor:
        await harness.click_button(members[actor.id], "Fold", thread)
    match = re.search(r"On a break. Play resumes <t:(\d+):R>", harness.get_table_text(thread))
    assert int(match[1]) == pytest.approx(resumes_at, abs=1)


async def test_balance_lists_entry_fee_and_cash_stack_in_one_channel_separately(harness, moderator):
    await harness.run_command(moderator, "tournament create", buy_in="300")
    await harness.click_button(harness.ann, "Register")
    await harness.run_command(harness.ann, "newgame", mode="holdem")
    channel_mention = f"<#{harness.channel.id}>"
    assert (
        f"In the tournament in {channel_mention}: 300\nAt the table in {channel_mention}: 1,000\n"
        in await get_private_reply(harness.run_command(harness.ann, "balance"))
    )


async def test_private_reply_names_public_buttons_in_the_guild_locale(harness, moderator):
    await harness.run_command(moderator, "setup set", language="de")
    harness.locales = {harness.ann.id: "pt-BR"}
    await harness.run_command(moderator, "tournament create")
    assert "Anmelden" in get_buttons(harness.get_table_message())
    assert "aperte Anmelden para jogar" in await get_private_reply(harness.click_button(harness.ann, "Abmelden"))
    assert "todos apertam Anmelden" in await get_private_reply(harness.run_command(harness.ann, "help"))


async def test_blind_countdown_continues_during_an_icm_deal_proposal(harness, moderator):
    members = await start_tournament(harness, moderator, 2)
    [thread] = harness.get_threads()
    await harness.run_command(moderator, "tournament deal")
    await harness.click_button(members[harness.get_game(thread).actor.id], "Fold", thread)
    await harness.advance_time(20)
    table_match = re.search(r"Blinds rise to 15/30 <t:(\d+):R>\nA deal is on offer", harness.get_table_text(thread))
    lobby_match = re.search(r"Next: 15/30 <t:(\d+):R>", harness.get_table_text())
    assert int(table_match[1]) == pytest.approx(int(lobby_match[1]), abs=1)
    await harness.run_command(moderator, "tournament pause")
    assert "more of play" in harness.get_table_text(thread)


async def test_icm_deal_timeout_during_a_pause_reports_the_pause(harness, moderator):
    await harness.run_command(moderator, "tournament create")
    await register_members(harness, 2)
    await harness.click_button(moderator, "Start")
    await harness.run_command(moderator, "tournament deal")
    await harness.run_command(moderator, "tournament pause")
    await harness.advance_time(181)
    assert harness.get_public_messages()[-1].content.endswith("P0 and P1. The organiser has paused the tournament.")


async def test_deal_command_explains_tournament_start_and_icm_deals(harness, moderator):
    await harness.run_command(moderator, "tournament create")
    await register_members(harness, 2)
    assert "the organiser presses Start in [the lobby]" in await get_private_reply(
        harness.run_command(moderator, "deal")
    )
    await harness.click_button(moderator, "Start")
    for channel in (harness.channel, *harness.get_threads()):
        assert "/tournament deal" in await get_private_reply(harness.run_command(moderator, "deal", channel))


async def test_balance_explains_that_escrow_becomes_a_prize_share(harness, moderator):
    await harness.run_command(moderator, "tournament create")
    remaining_member, *others = (await register_members(harness, 3)).values()
    explanation = "your share of the prizes"
    assert explanation not in await get_private_reply(harness.run_command(remaining_member, "balance"))
    await harness.click_button(moderator, "Start")
    await harness.run_command(others[0], "leave", harness.get_threads()[0])
    assert f"{explanation} still to be won: 1,500\n" in await get_private_reply(
        harness.run_command(remaining_member, "balance")
    )


@pytest.mark.parametrize(("locale", "expected_text"), [("es-ES", "anular tu inscripción"), ("pt-BR", "cancelar sua")])
async def test_unregistering_is_not_translated_with_the_word_for_folding(harness, moderator, locale, expected_text):
    harness.locales = {harness.ann.id: locale}
    await harness.run_command(moderator, "tournament create")
    await harness.click_button(harness.ann, "Register")
    assert expected_text in await get_private_reply(harness.run_command(harness.ann, "leave"))
