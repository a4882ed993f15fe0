"""A tournament's lobby, and the private lists behind its buttons."""

import re

import pytest

from bot.locales import find_locale
from bot.ui import tournament_moves
from bot.ui.custom_ids import parse_custom_id
from bot.ui.lobby import build_lobby_view
from bot.ui.payload import MAX_LAYOUT_TEXT_LENGTH
from bot.ui.tournament import build_lobby_message
from bot.ui.tournament_lists import build_list_message, format_columns
from game import Player
from game.table.bank import Bank
from game.text import use_locale
from game.tournament.config import TournamentConfig
from game.tournament.schedule import ScheduledTournament
from game.tournament.state import Knockout
from game.tournament.tournament import Tournament
from tests.support.components import list_buttons, list_texts
from tests.support.harness import get_buttons, get_message_text
from tests.support.tournaments import play_hand, register_members

MAX_LOBBY_LINE_COUNT = 21
SNOWFLAKE = 10**18


def create_full_tournament(name_suffix, table_size=9):
    config = TournamentConfig(table_size=table_size, late_minutes=30, max_reentries=1, has_ante=True)
    scheduled = ScheduledTournament(Tournament(config), 1, "Ann", start_time=1e9)
    for player_id in range(1, 201):
        scheduled.register_player(Player(f"P{player_id:03}{name_suffix}", id=player_id), Bank())
    return scheduled


def start_with_knockouts(tournament):
    """Start `tournament`, record the longest possible knockouts, and return a thread id for each table."""
    tournament.start_play(Bank())
    tournament.knockouts = tuple(Knockout(player_id, tuple(range(1, 9))) for player_id in range(10, 40))
    return {number: SNOWFLAKE + number for number in tournament.seating.tables}


def list_pages(tournament, thread_ids, move):
    """Return the text of each page of a list, by following its Next button."""
    pages, page_index = [], 0
    while True:
        message = build_list_message(1, tournament, thread_ids, move, page_index=page_index, footer="footer")
        pages.append("".join(list_texts(message.layout)))
        buttons = {button["label"]: button for button in list_buttons(message.layout)}
        if "Next" not in buttons or buttons["Next"]["disabled"]:
            return pages
        page_index = parse_custom_id(buttons["Next"]["custom_id"]).amount


@pytest.mark.parametrize("is_running", [False, True])
@pytest.mark.parametrize("name_suffix", ["", "*" * 28])
def test_lobby_size_is_bounded_with_200_entrants(rng, is_running, name_suffix):
    scheduled = create_full_tournament(name_suffix, table_size=4)
    thread_ids = start_with_knockouts(scheduled.tournament) if is_running else {}
    with use_locale(find_locale("de")):
        message = build_lobby_message(1, build_lobby_view(scheduled, "Winter", thread_ids))
    text = "\n".join(list_texts(message.layout))
    assert len(text.splitlines()) <= MAX_LOBBY_LINE_COUNT
    assert len(text) <= MAX_LAYOUT_TEXT_LENGTH


@pytest.mark.parametrize("move", [tournament_moves.ENTRANTS, tournament_moves.STACKS, tournament_moves.TABLES])
def test_list_pages_name_every_player_once(rng, move):
    tournament = create_full_tournament("").tournament
    pages = list_pages(tournament, start_with_knockouts(tournament), move)
    assert sorted(re.findall(r"P\d{3}", "".join(pages))) == [entrant.name for entrant in tournament.entrants.values()]


@pytest.mark.parametrize("move", tournament_moves.LIST_MOVES)
def test_list_pages_fit_a_message_with_the_longest_names(rng, move):
    tournament = create_full_tournament("*" * 28).tournament
    pages = list_pages(tournament, start_with_knockouts(tournament), move)
    assert max(map(len, pages)) <= MAX_LAYOUT_TEXT_LENGTH - 200  # leaves room for the footer


def test_name_cannot_end_a_code_block_or_mention():
    block = format_columns([(1_500, "```@everyone"), (20, "Bo")])
    assert block.splitlines() == ["```", "1,500  '''@\N{ZERO WIDTH SPACE}everyone", "   20  Bo", "```"]


async def test_lobby_states_its_terms(harness, moderator):
    await harness.run_command(moderator, "tournament create", timer=30, late=20, reentries=2, ante=True)
    text = harness.get_table_text()
    assert "Starts when Mod presses Start" in text
    assert "If nobody starts it, this lobby closes" in text
    assert "Entry 1,000 · 2 re-entries" in text
    assert "Late registration for 20 minutes.\nIt closes early" in text
    assert "Blinds 10/20, up every 8 min\nBig blind ante from level 4\n30 seconds a turn" in text


@pytest.fixture
async def members(harness, moderator, rng):
    """The four entrants of a running tournament, of whom one has been knocked out."""
    await harness.run_command(moderator, "tournament create")
    members = await register_members(harness, 4)
    await harness.click_button(moderator, "Start")
    await harness.advance_time(6)
    await play_hand(harness, members, harness.get_threads()[0], all_in_count=2)
    await harness.advance_time(30)
    return members


def get_entrants_by_stack(harness):
    [runtime] = harness.bot.tournaments
    return sorted(runtime.session.tournament.entrants.values(), key=lambda entrant: -entrant.stack)


async def test_running_lobby_shows_seats_and_knockouts(harness, members):
    [thread], (winner, *_, loser) = harness.get_threads(), get_entrants_by_stack(harness)
    seated_names = ", ".join(player.name for player in harness.get_game(thread).players)
    assert f"<#{thread.id}>\n{seated_names}\n" in harness.get_table_text()
    assert f"Chip leader: {winner.name}, {winner.stack:,}" in harness.get_table_text()
    assert f"{winner.name} knocked out {loser.name}" in harness.get_table_text()
    assert any(f"Knocked out by {winner.name}." in post.content for post in harness.get_public_messages(thread))


async def test_stacks_button_answers_privately_and_its_reply_switches_lists(harness, members):
    lobby_text = harness.get_table_text()
    response = await harness.click_button(harness.ann, "Stacks")
    assert response.is_private
    for entrant in get_entrants_by_stack(harness)[:3]:
        assert f"{entrant.stack:,}  {entrant.name}" in response.text
    message = response.messages[0].message
    await harness.ann.click(message, custom_id=get_buttons(message)["Knockouts"])
    assert "knocked out" in get_message_text(harness.channel.history(viewer=harness.ann)[-1])
    assert harness.get_table_text() == lobby_text


async def test_erased_member_is_not_named_in_knockouts(harness, members):
    winner, *_, loser = get_entrants_by_stack(harness)
    prompt = (await harness.run_command(members[loser.id], "forgetme")).messages[0].message
    await harness.click_stale_button(members[loser.id], prompt, "Erase")
    await harness.advance_time(20)
    assert f"{winner.name} knocked out Former member" in harness.get_table_text()
    assert str(loser.id) not in str(get_entrants_by_stack(harness))
