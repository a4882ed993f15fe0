"""The avatar cache."""

import io

import pytest
from PIL import Image

from bot.delivery import avatars
from game.text import EMPTY_TEXT
from game.views.models import SeatView, TableView

PINK, LIME = (255, 1, 254), (1, 255, 2)


def create_png(colour):
    Image.new("RGB", (128, 128), colour).save(file := io.BytesIO(), "PNG")
    return file.getvalue()


@pytest.fixture
def fetched_hashes(harness, monkeypatch):
    """Serve avatars from a fake CDN, and return the list of hashes that the bot requests."""
    files = {"pink": create_png(PINK), "lime": create_png(LIME), "junk": b"not a picture"}
    hashes = []

    def get_file(url):
        hashes.append(url.rpartition("/")[2].partition(".")[0])
        return files.get(hashes[-1])

    monkeypatch.setattr(harness.env.backend.cdn, "get", get_file)
    return hashes


async def interact_with_avatar(harness, member, avatar_hash):
    harness.env.backend.users[member.id].avatar = avatar_hash
    assert (await harness.run_command(member, "balance")).is_private


def get_avatar_colour(harness, member):
    view = TableView(EMPTY_TEXT, (SeatView(member.id, ""),))
    avatar = avatars.get_avatar_cache(harness.bot).get_view_avatars(harness.guild.id, view).get(member.id)
    return avatar and tuple(avatar.palette_bytes[:3])


async def test_avatar_is_fetched_once_per_hash_and_follows_changes(harness, fetched_hashes):
    for avatar_hash, colour in (("pink", PINK), ("pink", PINK), ("lime", LIME), (None, None)):
        await interact_with_avatar(harness, harness.ann, avatar_hash)
        assert get_avatar_colour(harness, harness.ann) == colour
    assert fetched_hashes == ["pink", "lime"]


@pytest.mark.parametrize("avatar_hash", ["junk", "missing"])
async def test_failed_fetch_caches_no_avatar_and_is_not_retried_immediately(harness, fetched_hashes, avatar_hash):
    await interact_with_avatar(harness, harness.ann, avatar_hash)
    await interact_with_avatar(harness, harness.ann, avatar_hash)
    assert get_avatar_colour(harness, harness.ann) is None
    assert fetched_hashes == [avatar_hash]


async def test_cache_evicts_the_least_recently_active_member(harness, fetched_hashes, monkeypatch):
    monkeypatch.setattr(avatars, "MAX_CACHED_AVATARS", 2)
    for member in (harness.ann, harness.bo, harness.ann, harness.cy):
        await interact_with_avatar(harness, member, "pink")
    assert get_avatar_colour(harness, harness.ann) == PINK
    assert get_avatar_colour(harness, harness.bo) is None
    assert get_avatar_colour(harness, harness.cy) == PINK
