"""The loopback server's rate limits, and the bot's limiter inside a real discord.py client."""

import asyncio

import aiohttp
import pytest
from discord import Client, Intents, RateLimited, Webhook
from discord.http import Route

from bot.delivery.rate_limit import RateLimiter
from bot.discord_compat import create_thread, disable_builtin_rate_limiting
from tests.support import payloads
from tests.support.fake_discord import TOKEN
from tests.support.rate_limiter import EDITS, FOLLOW_UPS, POSTS, THREADS, TOKEN_CALLS, create_429


@pytest.fixture
async def client(fake_discord, monkeypatch):
    monkeypatch.setattr(Route, "BASE", f"http://127.0.0.1:{fake_discord.port}/api")
    async with Client(intents=Intents.none(), http_trace=RateLimiter().create_trace_config()) as client:
        await client.login(TOKEN)
        disable_builtin_rate_limiting(client)
        yield client


@pytest.fixture
async def session(fake_discord):
    async with aiohttp.ClientSession(f"http://127.0.0.1:{fake_discord.port}") as session:
        yield session


async def create_token(discord, channel):
    interaction = await discord.send_command(channel, 1, "cards")
    interaction.response_type = 6
    return interaction.payload["token"]


async def send_request(session, method, path):
    async with session.request(method, f"/api{path}", json={"name": "Table", "recipient_id": 1}) as response:
        await response.read()
        return response


@pytest.mark.parametrize("limit", [THREADS, POSTS, EDITS, TOKEN_CALLS, FOLLOW_UPS], ids=lambda limit: limit.name)
async def test_the_server_rejects_the_first_request_over_a_limit(fake_discord, session, limit):
    channel = fake_discord.create_channel()
    token = await create_token(fake_discord, channel)
    responses = []
    for _ in range(limit.request_count + 1):
        method, path = {
            THREADS: ("POST", f"/channels/{channel}/threads"),
            POSTS: ("POST", f"/channels/{channel}/messages"),
            EDITS: ("PATCH", f"/channels/{channel}/messages/{payloads.create_snowflake()}"),
            TOKEN_CALLS: ("DELETE", f"/webhooks/1/{token}/messages/1"),
            FOLLOW_UPS: ("POST", f"/webhooks/1/{await create_token(fake_discord, channel)}"),
        }[limit]
        if limit is THREADS:
            fake_discord.rate_limiter.speed = 1_000  # avoids the global limit, and must not scale this one
        responses.append(await send_request(session, method, path))
    *accepted, rejected = responses

    assert 429 not in [response.status for response in accepted]
    assert accepted[-1].headers["X-RateLimit-Remaining"] == "0"
    assert rejected.status == 429
    assert "Via" in rejected.headers
    assert rejected.headers["X-RateLimit-Scope"] == limit.scope
    assert (await rejected.json())["retry_after"] == pytest.approx(limit.seconds, abs=1.5)


async def test_the_server_enforces_the_global_limit(fake_discord, session):
    paths = [f"/channels/{fake_discord.create_channel()}/messages" for _ in range(51)]
    responses = await asyncio.gather(*(send_request(session, "POST", path) for path in paths))
    [rejected] = [response for response in responses if response.status == 429]

    assert rejected.headers["X-RateLimit-Scope"] == "global"
    assert (await rejected.json())["global"]


async def test_a_long_bucket_is_used_up_before_it_raises(fake_discord, client):
    channel, fake_discord.rate_limiter.speed = fake_discord.create_channel(), 1_000
    async with asyncio.timeout(5):
        await asyncio.gather(*(create_thread(client, channel, "Table") for _ in range(THREADS.request_count)))
        with pytest.raises(RateLimited) as raised:
            await create_thread(client, channel, "Table")

    assert raised.value.retry_after == pytest.approx(THREADS.seconds, abs=5)
    assert not fake_discord.rate_limiter.rejection_counts


async def test_concurrent_posts_wait_for_a_short_bucket_without_a_429(fake_discord, client):
    channel, fake_discord.rate_limiter.speed = (client.get_partial_messageable(fake_discord.create_channel()), 20)
    await asyncio.gather(*(channel.send("Hello") for _ in range(16)))

    assert len(fake_discord.messages[channel.id]) == 16
    assert not fake_discord.rate_limiter.rejection_counts


async def test_cancelled_waits_leave_the_bucket_usable(fake_discord, client):
    channel, fake_discord.rate_limiter.speed = (client.get_partial_messageable(fake_discord.create_channel()), 5)
    for _ in range(POSTS.request_count):
        await channel.send("Hello")
    for _ in range(POSTS.request_count + 1):
        with pytest.raises(TimeoutError):
            await asyncio.wait_for(channel.send("Cancelled"), 0.01)

    await asyncio.wait_for(channel.send("Hello"), 3)


async def test_a_cancelled_request_releases_its_bucket(fake_discord, client):
    channel = client.get_partial_messageable(fake_discord.create_channel())
    fake_discord.get_request_delay = lambda request: 60
    with pytest.raises(TimeoutError):
        await asyncio.wait_for(channel.send("Cancelled"), 0.05)
    fake_discord.get_request_delay = lambda request: 0

    await asyncio.wait_for(channel.send("Hello"), 2)


async def test_a_cancelled_wait_for_a_global_429_blocks_no_later_request(fake_discord, client):
    first, second = (client.get_partial_messageable(fake_discord.create_channel()) for _ in range(2))
    responses = [create_429(0.5, is_global=True)]
    fake_discord.intercept_request = lambda request: responses.pop() if responses else None
    with pytest.raises(TimeoutError):
        await asyncio.wait_for(first.send("Cancelled"), 0.2)

    await asyncio.wait_for(second.send("Hello"), 2)


async def test_the_request_that_empties_a_token_bucket_returns_at_once(fake_discord, client):
    token = await create_token(fake_discord, fake_discord.create_channel())
    webhook = Webhook.partial(payloads.BOT_ID, token, client=client)
    async with asyncio.timeout(TOKEN_CALLS.seconds - 0.5):
        for _ in range(TOKEN_CALLS.request_count):
            await webhook.send("Hello")
