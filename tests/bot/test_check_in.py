"""Nobody is dealt into a tournament at a time that they did not agree to."""

import pytest

from tests.support.harness import get_buttons, get_message_text
from tests.support.tournaments import get_open_threads, register_members

pytestmark = pytest.mark.usefixtures("moderator", "rng")


def get_seated_ids(harness):
    return {player.id for thread in get_open_threads(harness) for player in harness.get_game(thread).players}


def get_pinged_ids(message):
    return set(message.raw_mentions)


async def request_early_start(harness):
    confirmation = (await harness.click_button(harness.ann, "Start")).messages[0]
    await harness.ann.click(confirmation, custom_id=get_buttons(confirmation.message)["Start now"])


async def click_check_in(member, message):
    await member.click(message, custom_id=get_buttons(message)["I'm in"])


@pytest.fixture
async def entrants(harness):
    """Three members in Ann's tournament, which starts in three days."""
    await harness.run_command(harness.ann, "tournament create", start="in 3 days", buy_in="9000", timer=10)
    await harness.click_button(harness.ann, "Register")
    return await register_members(harness, 3)


async def test_early_start_without_every_entrant_leaves_the_lobby_unchanged(harness, entrants):
    lobby_text = harness.get_table_text()
    await request_early_start(harness)
    request = harness.get_public_messages()[-1]
    assert get_pinged_ids(request) == entrants.keys()
    for member in list(entrants.values())[:2]:
        await click_check_in(member, request)
    await harness.advance_time(121)
    assert harness.get_threads() == []
    assert harness.get_table_text() == lobby_text
    assert "starts at its advertised time" in harness.get_public_messages()[-1].content
    await harness.advance_time(3 * 86_400 - 110)
    assert get_seated_ids(harness) == {harness.ann.id, *entrants}


async def test_early_start_happens_when_the_last_entrant_confirms(harness, entrants):
    await request_early_start(harness)
    request = harness.get_public_messages()[-1]
    await harness.restart_bot()
    for member in entrants.values():
        assert harness.get_threads() == []
        await click_check_in(member, request)
    assert get_seated_ids(harness) == {harness.ann.id, *entrants}
    assert sum("ahead of time" in post.content for post in harness.get_public_messages()) == 1


async def test_registering_does_not_agree_to_an_early_start(harness, entrants):
    await request_early_start(harness)
    assert "if you agree, press I'm in" in (await harness.click_button(harness.bo, "Register")).text
    for member in entrants.values():
        await harness.click_button(member, "I'm in")
    assert harness.get_threads() == []
    await harness.click_button(harness.bo, "I'm in")
    assert harness.bo.id in get_seated_ids(harness)


async def test_early_start_is_requested_at_most_once_in_ten_minutes(harness, entrants):
    for _ in range(6):
        await request_early_start(harness)
        await harness.advance_time(121)
    assert sum("ahead of time" in post.content for post in harness.get_public_messages()) == 2


async def test_member_who_is_not_registered_cannot_confirm(harness, entrants):
    await request_early_start(harness)
    assert "You are not registered" in (await harness.click_button(harness.bo, "I'm in")).text
    assert "Waiting for P0, P1 and P2" in harness.get_table_text()


async def test_advertised_start_supersedes_an_early_check_in(harness, entrants):
    await harness.advance_time(3 * 86_400 - 30)
    await harness.click_button(harness.ann, "Start")
    assert harness.get_threads() == []
    await harness.advance_time(31)
    assert get_seated_ids(harness) == {harness.ann.id, *entrants}


async def test_lobby_with_no_start_time_refunds_entrants_who_do_not_check_in(harness):
    await harness.run_command(harness.ann, "tournament create", late=30)
    await harness.click_button(harness.ann, "Register")
    present, absent = (await register_members(harness, 2)).values()
    await harness.advance_time(601)
    await harness.click_button(harness.bo, "Register")
    await harness.click_button(harness.ann, "Start")
    request = harness.get_public_messages()[-1]
    assert get_pinged_ids(request) == {present.id, absent.id}
    await click_check_in(present, request)
    await harness.advance_time(119)
    assert harness.get_threads() == []
    await harness.advance_time(2)
    assert get_seated_ids(harness) == {harness.ann.id, harness.bo.id, present.id}
    assert harness.get_balance(absent) == 10_000
    [notice] = [post for post in harness.get_public_messages() if "did not check in" in post.content]
    assert get_pinged_ids(notice) == {absent.id}
    await harness.click_button(absent, "Register")
    assert absent.id in get_seated_ids(harness)


async def test_check_in_that_leaves_one_entrant_cancels_the_tournament(harness):
    await harness.run_command(harness.ann, "tournament create")
    for member in (harness.ann, harness.bo):
        await harness.click_button(member, "Register")
    await harness.advance_time(3_600)
    await harness.click_button(harness.ann, "Start")
    await harness.advance_time(121)
    assert "fewer than two entrants" in harness.get_public_messages()[-1].content
    assert harness.get_balance(harness.ann) == 10_000
    assert harness.get_balance(harness.bo) == 10_000


async def test_start_postponed_by_an_outage_needs_a_check_in(harness):
    await harness.run_command(harness.ann, "tournament create", start="in 30m")
    first, second, absent = (await register_members(harness, 3)).values()
    await harness.dispatch_shard_event("disconnect")
    await harness.advance_time(40 * 60)
    await harness.dispatch_shard_event("resumed")
    reminder = harness.get_public_messages()[-1]
    assert "is late, and now starts" in reminder.content
    for member in (first, second):
        await click_check_in(member, reminder)
    await harness.advance_time(301)
    assert get_pinged_ids(harness.get_public_messages()[-1]) == {absent.id}
    await harness.advance_time(120)
    assert get_seated_ids(harness) == {first.id, second.id}


@pytest.mark.parametrize(("outage_seconds", "is_open"), [(100, True), (400, True), (3_000, False)])
async def test_outage_does_not_count_toward_the_check_in_timeout(harness, outage_seconds, is_open):
    await harness.run_command(harness.ann, "tournament create")
    await register_members(harness, 2)
    await harness.advance_time(601)
    await harness.click_button(harness.ann, "Start")
    await harness.dispatch_shard_event("disconnect")
    await harness.advance_time(outage_seconds)
    await harness.dispatch_shard_event("resumed")
    await harness.advance_time(100)
    assert ("Check-in is open" in harness.get_table_text()) == is_open
    assert "Entrants (2)" in get_message_text(harness.get_table_message())
