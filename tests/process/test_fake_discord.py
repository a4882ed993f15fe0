"""The fake Discord server's own validation, without which other tests would pass on invalid messages."""

import aiohttp
import pytest

from tests.support.components import COMPONENTS_V2_FLAG

LAYOUT = {"flags": COMPONENTS_V2_FLAG, "components": [{"type": 10, "content": "Hand 1"}]}
EMBEDS = {"embeds": [{"description": "Hand 1"}]}


@pytest.mark.parametrize(
    ("post", "edit", "expected_status"),
    [
        (LAYOUT, {"content": "Hand 1"}, 400),
        (LAYOUT, EMBEDS, 400),
        (LAYOUT, {"components": [{"type": 10, "content": "x" * 4_001}]}, 400),
        (EMBEDS, LAYOUT, 400),
        (EMBEDS, LAYOUT | {"embeds": []}, 200),
    ],
)
async def test_components_v2_excludes_content_and_embeds(fake_discord, post, edit, expected_status):
    url = f"http://127.0.0.1:{fake_discord.port}/api/channels/{fake_discord.create_channel()}/messages"
    async with aiohttp.ClientSession() as session:
        async with session.post(url, json=post) as response:
            message = await response.json()
        async with session.patch(f"{url}/{message['id']}", json=edit) as response:
            assert response.status == expected_status
