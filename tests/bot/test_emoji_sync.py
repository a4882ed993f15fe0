"""The background upload of the card emojis."""

import pytest

from bot.client import PokerBot
from bot.delivery import emoji_sync
from bot.delivery.emoji_sync import MAX_POLL_SECONDS, MIN_POLL_SECONDS
from bot.settings import ShardConfig
from bot.ui.card_emojis import CARDS_BY_EMOJI_NAME, substitute_in_content
from game import Card

pytestmark = pytest.mark.card_emojis

EMOJIS_PATH = "/applications/*/emojis"
UPLOAD_SECONDS = 60


@pytest.fixture(autouse=True)
def cached_image(monkeypatch):
    image = emoji_sync.render_emoji_png(Card.parse("As"))
    monkeypatch.setattr(emoji_sync, "render_emoji_png", lambda card: image)


def count_requests(harness, method):
    return sum(request.method == method and request.path.endswith("/emojis") for request in harness.requests)


def list_emoji_names(harness):
    return sorted(emoji.name for emoji in harness.env.backend.application_emojis.values())


def has_emojis():
    return substitute_in_content("`A♠`").startswith("<:card_As:")


async def test_uploads_are_paced_and_resume_after_a_restart(harness):
    await harness.advance_time(10)
    assert count_requests(harness, "POST") == 11
    assert not has_emojis()
    await harness.restart_bot()
    await harness.advance_time(UPLOAD_SECONDS)
    assert list_emoji_names(harness) == sorted(CARDS_BY_EMOJI_NAME)
    assert has_emojis()
    await harness.restart_bot()
    assert has_emojis()
    assert count_requests(harness, "POST") == 52


async def test_failing_uploads_back_off_and_recover(harness):
    harness.inject_fault("POST", EMOJIS_PATH, 503)
    await harness.advance_time(120)
    assert count_requests(harness, "POST") < 12
    harness.clear_faults()
    await harness.advance_time(2 * UPLOAD_SECONDS)
    assert has_emojis()


async def test_refused_upload_is_not_repeated_and_setup_check_explains_it(harness, moderator):
    assert "SKIP  Card emojis: 1 of 52" in (await harness.run_command(moderator, "setup check")).text
    harness.inject_fault("POST", EMOJIS_PATH, 400, 30008)
    await harness.advance_time(3 * MAX_POLL_SECONDS)
    assert count_requests(harness, "POST") == 2
    report = (await harness.run_command(moderator, "setup check")).text
    assert "FAIL  Card emojis: I have too many emojis" in report


async def test_refused_list_is_not_repeated(harness):
    harness.inject_fault("GET", EMOJIS_PATH, 403, 50001)
    await harness.restart_bot()
    request_count = count_requests(harness, "GET")
    await harness.advance_time(3 * MAX_POLL_SECONDS)
    assert count_requests(harness, "GET") == request_count


async def test_upload_rejected_as_a_duplicate_does_not_stop_the_others(harness):
    harness.env.backend.create_application_emoji(list(CARDS_BY_EMOJI_NAME)[1])
    harness.inject_fault("POST", EMOJIS_PATH, 400, 50035, times=1)
    await harness.advance_time(UPLOAD_SECONDS)
    assert list_emoji_names(harness) == sorted(CARDS_BY_EMOJI_NAME)


async def test_deleted_emoji_is_uploaded_again(harness):
    await harness.advance_time(UPLOAD_SECONDS)
    harness.env.backend.application_emojis.popitem()
    await harness.advance_time(MAX_POLL_SECONDS)
    assert list_emoji_names(harness) == sorted(CARDS_BY_EMOJI_NAME)
    assert has_emojis()


async def test_process_without_shard_0_only_polls(harness):
    await harness.env.restart_bot(PokerBot(harness.database, ShardConfig(2, (1,))))
    await harness.advance_time(MIN_POLL_SECONDS)
    assert count_requests(harness, "POST") == 1  # by the first process
    for name in list(CARDS_BY_EMOJI_NAME)[1:]:
        harness.env.backend.create_application_emoji(name)
    await harness.advance_time(3 * MIN_POLL_SECONDS)
    assert has_emojis()
