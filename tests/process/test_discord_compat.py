"""Runs each function of `bot.discord_compat` in a real discord.py client, to detect changes to its internals."""

import asyncio
import inspect
import time

import pytest
from aiohttp import web
from discord import AutoShardedClient, Intents, NotFound
from discord.gateway import DiscordWebSocket
from discord.http import HTTPClient, Route
from discord.webhook.async_ import AsyncDeferredLock, AsyncWebhookAdapter
from yarl import URL

from bot import discord_compat
from tests.support.fake_discord import TOKEN

GUILD_ID = 1 << 23


@pytest.fixture
async def client(fake_discord, monkeypatch):
    """A logged-in client that is not connected to the gateway."""
    monkeypatch.setattr(Route, "BASE", f"http://127.0.0.1:{fake_discord.port}/api")
    monkeypatch.setattr(DiscordWebSocket, "DEFAULT_GATEWAY", URL(f"ws://127.0.0.1:{fake_discord.port}/gateway"))
    async with AutoShardedClient(intents=Intents(guilds=True), shard_count=1, guild_ready_timeout=0.01) as client:
        await client.login(TOKEN)
        yield client


@pytest.fixture
async def connected_client(client):
    connect_task = asyncio.create_task(client.connect())
    await asyncio.wait_for(client.wait_until_ready(), 10)
    yield client
    await client.close()
    await connect_task


async def test_discord_py_still_uses_the_patched_rate_limit_attributes(client):
    """Assigning to a renamed attribute raises nothing, so this checks the code that reads each one."""
    request_source = inspect.getsource(HTTPClient.request)

    assert isinstance(client.http._global_over, asyncio.Event)
    assert "self._global_over.clear()" in request_source
    assert "self.get_ratelimit(key)" in request_source
    assert "async with AsyncDeferredLock(" in inspect.getsource(AsyncWebhookAdapter.request)
    assert "lock.delay_by(" in inspect.getsource(AsyncWebhookAdapter.request)
    assert list(inspect.signature(AsyncDeferredLock.delay_by).parameters) == ["self", "delta"]


async def test_ignore_message_updates_replaces_the_parser_that_the_gateway_uses(connected_client):
    parsers = connected_client._get_websocket(shard_id=0)._discord_parsers
    with pytest.raises(KeyError):
        parsers["MESSAGE_UPDATE"]({})

    discord_compat.ignore_message_updates(connected_client)

    assert parsers["MESSAGE_UPDATE"]({}) is None


async def test_gateway_socket_sees_the_acknowledgement_of_its_heartbeat(connected_client):
    socket = discord_compat.GatewaySocket(connected_client, 0)
    assert socket.is_open
    assert socket.has_heartbeat
    sent_at = time.perf_counter()
    assert not socket.has_received_since(sent_at)

    await socket.send_heartbeat()

    async with asyncio.timeout(5):
        while not socket.has_received_since(sent_at):  # noqa: ASYNC110
            await asyncio.sleep(0.01)


async def test_thread_is_created_and_archived_under_the_api_base_url(fake_discord, client):
    urls = []
    fake_discord.intercept_request = lambda request: urls.append(str(request.url))
    channel_id = fake_discord.create_channel()

    thread_id = await discord_compat.create_thread(client, channel_id, "Table 1")
    assert urls == [f"{discord_compat.get_api_base_url()}/channels/{channel_id}/threads"]
    assert thread_id in fake_discord.get_open_thread_ids()

    await discord_compat.archive_thread(client, thread_id)
    assert not fake_discord.get_open_thread_ids()


async def test_scheduled_event_is_created_found_and_deleted(fake_discord, client):
    fake_discord.create_channel(guild_id=GUILD_ID)
    start_time = time.time() + 3_600

    event_id = await discord_compat.create_scheduled_event(
        client, GUILD_ID, "Name", "Description", "lobby", start_time, start_time + 60
    )
    assert await discord_compat.find_scheduled_event(client, GUILD_ID, "lobby", start_time) == event_id
    assert await discord_compat.find_scheduled_event(client, GUILD_ID, "lobby", start_time + 60) is None
    assert await discord_compat.find_scheduled_event(client, GUILD_ID, "other", start_time) is None

    await discord_compat.delete_scheduled_event(client, GUILD_ID, event_id)
    assert not fake_discord.scheduled_events


async def test_fetch_member_raises_not_found_for_an_unknown_member(fake_discord, client):
    paths = []

    def reject_request(request):
        paths.append(request.path)
        return web.Response(body=b'{"code": 10007}', status=404, headers={"Content-Type": "application/json"})

    fake_discord.intercept_request = reject_request
    with pytest.raises(NotFound) as raised:
        await discord_compat.fetch_member(client, GUILD_ID, 7)

    assert raised.value.code == 10007
    assert paths == [f"/api/guilds/{GUILD_ID}/members/7"]
