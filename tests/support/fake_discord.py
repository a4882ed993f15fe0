"""A fake Discord API and gateway on loopback, for the real bot process to log in to.

It implements the behaviour that the bot relies on: one response per interaction within three seconds, nonces, shards,
gateway events for the bot's own messages, the limit on editing old messages, ephemeral messages that only a token under
15 minutes old can edit, the rules of Components V2, threads, scheduled events and application emojis.
`rate_limiter.py` supplies the rate limits.
"""

import asyncio
import json
import random
import re
import time
from collections import Counter, defaultdict
from dataclasses import dataclass, field

from aiohttp import WSMsgType, web

from tests.support import payloads
from tests.support.components import COMPONENTS_V2_FLAG, iterate_components, list_buttons, list_texts, strip_formatting
from tests.support.rate_limiter import RateLimiter, create_429

TOKEN = "stand.in.token"
EPHEMERAL_FLAG = 64
LOADING_FLAG = 128
SILENT_FLAG = 1 << 12
INVALID_FORM_BODY = 50035
MANAGE_GUILD = 32
OP_DISPATCH, OP_HEARTBEAT, OP_IDENTIFY, OP_RESUME, OP_HELLO, OP_HEARTBEAT_ACK = 0, 1, 2, 6, 10, 11
CALLBACK_MESSAGE, CALLBACK_DEFERRED_MESSAGE, CALLBACK_DEFERRED_UPDATE, CALLBACK_UPDATE = 4, 5, 6, 7
TOKEN_LIFETIME_SECONDS = 15 * 60
CARD_EMOJI_NAMES = [f"card_{rank}{suit}" for suit in "csdh" for rank in "A23456789TJQK"]


@dataclass
class Interaction:
    """An interaction that was sent to the bot, and the bot's replies."""

    payload: dict
    sent_at: float = field(default_factory=time.monotonic)
    response_type: int | None = None
    replies: list = field(default_factory=list)  # excludes seat panels, which may use any interaction's token
    editable_messages: dict = field(default_factory=dict)  # through its token, by id or "@original"

    @property
    def text(self):
        return " ".join(reply.get("content") or "" for reply in self.replies)


def _create_json_response(data, status=200, **headers):
    return web.Response(
        body=json.dumps(data).encode(), status=status, headers={"Content-Type": "application/json", **headers}
    )


def _create_error_response(status, code):
    return _create_json_response({"code": code, "message": "Rejected by the fake server"}, status)


class FakeDiscordServer:
    """An async context manager that serves on `port`. Tests assign its callable attributes to inject faults."""

    def __init__(self, *, enforces_rate_limits=True):
        self.guild_id_by_channel = {}
        self.messages = defaultdict(dict)  # by channel, then id. A member's DM channel has the member's id
        self.interaction_messages = defaultdict(dict)  # by (channel id, member id), then message id
        self.interactions = {}  # by token
        self.avatars = {}  # by member: a PNG file
        self.manager_ids = set()  # members with Manage Server
        self.threads = {}  # by id
        self.deleted_channels = set()
        self.scheduled_events = {}  # by id
        # By name. All exist, as after the bot's first run; a test of the uploads deletes some.
        self.emoji_ids = {name: payloads.create_snowflake() for name in CARD_EMOJI_NAMES}
        self.request_counts = Counter()
        self.rate_limiter = RateLimiter(is_enforced=enforces_rate_limits)
        self.failure_rate = 0.0
        # May return 429, 500 or 503; "lost" (disconnect); or, once the request has taken effect,
        # "unanswered" (disconnect) or 502.
        self.choose_fault = self._choose_random_fault
        self.get_request_delay = lambda request: 0
        self.get_response_delay = lambda request: 0  # after the request has taken effect
        self.intercept_request = lambda request: None  # may return the response
        self.on_message = lambda message: None
        self.on_public_write = lambda message: None  # called with each version of a public message
        self.on_public_delete = lambda message, request: None
        self.is_gateway_silent = False  # if True, sockets stay open but get no events or heartbeat acks
        self.accepts_uploads = True
        self.is_flagged_for_spam = False
        self.heartbeat_count = 0
        self.sockets = {}  # by shard
        self._shard_count = 1
        self._messages_by_nonce = {}
        self._rng = random.Random(3)
        self._state_changed = asyncio.Event()

    async def __aenter__(self):
        app = web.Application(
            middlewares=[
                self._inject_faults,
                self._enforce_rate_limits,
                self._validate_token,
                self._validate_channel,
                self._validate_layout,
            ],
            client_max_size=10 * 2**20,
        )
        app.add_routes(
            [
                web.get("/gateway", self._serve_gateway),
                web.get("/cdn/avatars/{member}/{file}", self._get_avatar),
                web.get("/api/users/@me", self._get_current_user),
                web.get("/api/oauth2/applications/@me", self._get_application),
                web.put("/api/applications/{app}/commands", self._sync_commands),
                web.get("/api/applications/{app}/emojis", self._list_emojis),
                web.post("/api/applications/{app}/emojis", self._create_emoji),
                web.post("/api/users/@me/channels", self._open_dm),
                web.post("/api/channels/{channel}/messages", self._create_message),
                web.patch("/api/channels/{channel}/messages/{id}", self._edit_message),
                web.delete("/api/channels/{channel}/messages/{id}", self._delete_message),
                web.post("/api/channels/{channel}/threads", self._create_thread),
                web.patch("/api/channels/{channel}", self._edit_thread),
                web.get("/api/guilds/{guild}/scheduled-events", self._list_scheduled_events),
                web.post("/api/guilds/{guild}/scheduled-events", self._create_scheduled_event),
                web.delete("/api/guilds/{guild}/scheduled-events/{id}", self._delete_scheduled_event),
                web.post("/api/interactions/{id}/{token}/callback", self._respond_to_interaction),
                web.post("/api/webhooks/{app}/{token}", self._create_follow_up),
                web.get("/api/webhooks/{app}/{token}/messages/{id}", self._get_webhook_message),
                web.patch("/api/webhooks/{app}/{token}/messages/{id}", self._edit_webhook_message),
                web.delete("/api/webhooks/{app}/{token}/messages/{id}", self._delete_webhook_message),
            ]
        )
        self._runner = web.AppRunner(app, access_log=None, shutdown_timeout=0.1)
        await self._runner.setup()
        await web.TCPSite(self._runner, "127.0.0.1", 0, backlog=1024).start()
        self.port = self._runner.addresses[0][1]
        return self

    async def __aexit__(self, *_):
        await self._runner.cleanup()

    # Member actions and queries

    def create_channel(self, guild_id=1 << 23):
        channel_id = payloads.create_snowflake()
        self.guild_id_by_channel[channel_id] = guild_id
        return channel_id

    async def delete_thread(self, thread_id):
        self.deleted_channels.add(thread_id)
        self.messages.pop(thread_id, None)
        await self._dispatch_event("THREAD_DELETE", self.threads.pop(thread_id))

    def get_open_thread_ids(self):
        return [thread_id for thread_id, thread in self.threads.items() if not thread["thread_metadata"]["archived"]]

    async def send_command(self, channel_id, user_id, name, /, age_seconds=0, **options):
        """Send the slash command `name`, created `age_seconds` ago, and return its `Interaction` without waiting."""
        option_payloads = [
            {"name": key, "type": 4 if isinstance(value, int) else 3, "value": value} for key, value in options.items()
        ]
        name, _, subcommand = name.partition(" ")
        if subcommand:
            option_payloads = [{"name": subcommand, "type": 1, "options": option_payloads}]
        return await self._send_interaction(
            2, channel_id, user_id, {"id": "1", "name": name, "type": 1, "options": option_payloads}, age_seconds
        )

    async def run_command(self, channel_id, user_id, name, /, **options):
        """Send the slash command `name`, wait for a reply and return its text."""
        interaction = await self.send_command(channel_id, user_id, name, **options)
        await self.wait_until(lambda: interaction.replies)
        return interaction.text

    async def seat_members(self, channel_id, members, **options):
        await self.run_command(channel_id, members[0], "newgame", **options)
        for member in members[1:]:
            await self.run_command(channel_id, member, "join")

    async def click_custom_id(self, message, user_id, custom_id):
        data = {"custom_id": custom_id, "component_type": 2}
        return await self._send_interaction(3, int(message["channel_id"]), user_id, data, message=message)

    def get_table_messages(self, channel_id):
        return [
            message
            for message in self.messages[channel_id].values()
            if message["embeds"] or message["flags"] & COMPONENTS_V2_FLAG
        ]

    def get_panels(self, channel_id, user_id):
        return list(filter(_is_panel, self.interaction_messages[channel_id, user_id].values()))

    def get_table_text(self, channel_id):
        """Return the text of the newest table message, or "" if there is none."""
        messages = self.get_table_messages(channel_id)
        return get_message_text(messages[-1]) if messages else ""

    def get_result_texts(self, channel_id):
        return [text for text in map(get_message_text, self.get_table_messages(channel_id)) if "🏆" in text]

    def get_actor_id(self, channel_id):
        match = re.search(r"Player (\d+) to (act|answer)", self.get_table_text(channel_id))
        return match and int(match[1])

    async def wait_until(self, condition, timeout_seconds=45):
        """Return the first truthy result of `condition`, which is re-evaluated after each request or gateway frame.

        Raises `TimeoutError` after `timeout_seconds`.
        """
        async with asyncio.timeout(timeout_seconds):
            while not (result := condition()):
                self._state_changed.clear()
                await self._state_changed.wait()
        return result

    # Gateway

    async def _send_interaction(self, interaction_type, channel_id, user_id, data, age_seconds=0, **extra):
        payload = (
            payloads.create_interaction(
                interaction_type, self.guild_id_by_channel[channel_id], channel_id, user_id, data, age_seconds
            )
            | extra
        )
        payload["channel"] = self.threads.get(channel_id, payload["channel"])
        if user_id in self.manager_ids:
            payload["member"]["permissions"] = str(MANAGE_GUILD)
        payload["member"]["user"]["avatar"] = "f00d" if user_id in self.avatars else None
        self.interactions[payload["token"]] = interaction = Interaction(payload, time.monotonic() - age_seconds)
        await self._dispatch_event("INTERACTION_CREATE", payload)
        return interaction

    async def _dispatch_event(self, event, data):
        socket = self.sockets.get((int(data["guild_id"]) >> 22) % self._shard_count) if "guild_id" in data else None
        if socket is not None and not self.is_gateway_silent:
            try:
                await socket.send_json({"op": OP_DISPATCH, "s": 1, "t": event, "d": data})
            except ConnectionError:
                return  # the bot has just been killed

    async def _serve_gateway(self, request):
        socket, shard = web.WebSocketResponse(compress=False), None
        await socket.prepare(request)
        await socket.send_json({"op": OP_HELLO, "d": {"heartbeat_interval": 41_250}})
        async for frame in socket:
            packet = json.loads(frame.data) if frame.type is WSMsgType.TEXT else {"op": None}
            self.heartbeat_count += packet["op"] == OP_HEARTBEAT
            self._state_changed.set()
            if packet["op"] == OP_HEARTBEAT and not self.is_gateway_silent:
                await socket.send_json({"op": OP_HEARTBEAT_ACK})
            elif packet["op"] == OP_IDENTIFY:
                shard, self._shard_count = packet["d"]["shard"]
                await self._send_ready(socket, shard)
            elif packet["op"] == OP_RESUME:
                shard = int(packet["d"]["session_id"])
                await socket.send_json({"op": OP_DISPATCH, "s": 1, "t": "RESUMED", "d": {}})
            if packet["op"] in (OP_IDENTIFY, OP_RESUME):
                self.sockets[shard] = socket
                self._state_changed.set()
        if self.sockets.get(shard) is socket:
            del self.sockets[shard]
            self._state_changed.set()
        return socket

    async def _send_ready(self, socket, shard):
        guild_ids = {
            guild_id for guild_id in self.guild_id_by_channel.values() if (guild_id >> 22) % self._shard_count == shard
        }
        ready = {
            "user": payloads.create_user(payloads.BOT_ID),
            "application": payloads.create_application(),
            "guilds": [{"id": str(guild_id), "unavailable": True} for guild_id in guild_ids],
            "session_id": str(shard),
            "shard": [shard, self._shard_count],
            "resume_gateway_url": f"ws://127.0.0.1:{self.port}/gateway",
        }
        await socket.send_json({"op": OP_DISPATCH, "s": 1, "t": "READY", "d": ready})
        for guild_id in guild_ids:
            channel_ids = [
                channel_id for channel_id, owner_id in self.guild_id_by_channel.items() if owner_id == guild_id
            ]
            data = payloads.create_guild(guild_id, set(channel_ids) - self.threads.keys() - self.deleted_channels)
            data["threads"] = [
                self.threads[thread_id] for thread_id in self.get_open_thread_ids() if thread_id in channel_ids
            ]
            await socket.send_json({"op": OP_DISPATCH, "s": 1, "t": "GUILD_CREATE", "d": data})

    # HTTP middleware and routes

    @web.middleware
    async def _inject_faults(self, request, handler):
        """Count the request and read its body, then apply the configured delays and faults."""
        if (response := self.intercept_request(request)) is not None:
            return response
        if request.path == "/gateway":
            return await handler(request)
        if request.path.startswith(("/api/channels", "/api/users/@me/channels", "/api/guilds")):
            is_guild_request = "guild" in request.match_info or _get_channel_id(request) in self.guild_id_by_channel
            self.request_counts["channel" if is_guild_request else "DM" if request.match_info else "open DM"] += 1
        try:
            request[BODY_KEY] = await _read_body(request)
        except ConnectionError:
            return web.Response(status=400)
        if seconds := self.get_request_delay(request):
            await asyncio.sleep(seconds)
        if not self.accepts_uploads and request.content_type.startswith("multipart/"):
            return _create_error_response(403, 400001)
        fault = self.choose_fault(request)
        if fault == 429:
            return create_429(0.1)
        if fault in (500, 503):
            return _create_error_response(fault, 0)
        response = web.Response() if fault == "lost" else await handler(request)
        self._state_changed.set()
        if seconds := self.get_response_delay(request):
            await asyncio.sleep(seconds)
        if fault == 502:
            return _create_error_response(502, 0)
        if fault and request.transport:
            request.transport.close()
        return response

    def _choose_random_fault(self, request):
        is_fault = self._rng.random() < self.failure_rate
        return self._rng.choice([500, 503, 429, "lost", "unanswered"]) if is_fault else None

    @web.middleware
    async def _enforce_rate_limits(self, request, handler):
        if not request.path.startswith("/api/") or request.match_info.http_exception:
            return await handler(request)
        interaction = self.interactions.get(request.match_info.get("token"))
        channel_id = int(interaction.payload["channel_id"]) if interaction else _get_channel_id(request)
        rejection, headers = self.rate_limiter.check_request(request, channel_id)
        response = await handler(request) if rejection is None else rejection
        response.headers.update(headers)
        return response

    @web.middleware
    async def _validate_channel(self, request, handler):
        """Reject deleted channels. In an archived thread, a POST unarchives it and other message requests fail."""
        if (channel_id := _get_channel_id(request)) in self.deleted_channels:
            return _create_error_response(404, 10003)
        thread = self.threads.get(channel_id)
        if thread and thread["thread_metadata"]["archived"] and "/messages" in request.path:
            if request.method != "POST":
                return _create_error_response(400, 50083)
            await self._set_archived(thread, archived=False)
        return await handler(request)

    @web.middleware
    async def _validate_layout(self, request, handler):
        """Reject a request that would leave a Components V2 message with content or embeds, or over its limits."""
        body = request.get(BODY_KEY)
        if isinstance(body, dict):
            changes = body.get("data") or body
            previous = self._find_edited_message(request) or {"flags": 0}
            if (previous["flags"] | changes.get("flags", 0)) & COMPONENTS_V2_FLAG and not _is_valid_layout(
                previous | changes
            ):
                return _create_error_response(400, INVALID_FORM_BODY)
        return await handler(request)

    def _find_edited_message(self, request):
        """Return the stored message that `request` edits, or None if it edits none."""
        interaction = self.interactions.get(request.match_info.get("token"))
        if interaction is None:
            return self.messages.get(_get_channel_id(request), {}).get(request.match_info.get("id"))
        if request.method == "PATCH":
            reference = interaction.editable_messages.get(request.match_info["id"])
        else:
            reference = request[BODY_KEY].get("type") == CALLBACK_UPDATE and interaction.payload["message"]
        return reference and (
            self._get_member_replies(interaction).get(reference["id"])
            or self.messages.get(int(reference["channel_id"]), {}).get(reference["id"])
        )

    async def _list_emojis(self, request):
        return _create_json_response({"items": [_create_emoji_payload(*item) for item in self.emoji_ids.items()]})

    async def _create_emoji(self, request):
        name = request[BODY_KEY]["name"]
        if name in self.emoji_ids or not request[BODY_KEY]["image"].startswith("data:image/png;base64,"):
            return _create_error_response(400, INVALID_FORM_BODY)
        self.emoji_ids[name] = payloads.create_snowflake()
        return _create_json_response(_create_emoji_payload(name, self.emoji_ids[name]), 201)

    async def _create_thread(self, request):
        guild_id = self.guild_id_by_channel[_get_channel_id(request)]
        thread = payloads.create_thread(guild_id, _get_channel_id(request), request[BODY_KEY]["name"])
        self.threads[int(thread["id"])], self.guild_id_by_channel[int(thread["id"])] = thread, guild_id
        await self._dispatch_event("THREAD_CREATE", {**thread, "newly_created": True})
        return _create_json_response(thread)

    async def _edit_thread(self, request):
        thread = self.threads[_get_channel_id(request)]
        await self._set_archived(thread, archived=request[BODY_KEY]["archived"])
        return _create_json_response(thread)

    async def _set_archived(self, thread, *, archived):
        thread["thread_metadata"]["archived"] = archived
        await self._dispatch_event("THREAD_UPDATE", thread)

    async def _list_scheduled_events(self, request):
        guild_id = request.match_info["guild"]
        return _create_json_response(
            [event for event in self.scheduled_events.values() if event["guild_id"] == guild_id]
        )

    async def _create_scheduled_event(self, request):
        event = {
            **request[BODY_KEY],
            "id": str(payloads.create_snowflake()),
            "guild_id": request.match_info["guild"],
        }
        event["creator_id"] = str(payloads.BOT_ID)
        self.scheduled_events[event["id"]] = event
        return _create_json_response(event)

    async def _delete_scheduled_event(self, request):
        event = self.scheduled_events.pop(request.match_info["id"], None)
        return web.Response(status=204) if event else _create_error_response(404, 10070)

    async def _get_avatar(self, request):
        return web.Response(body=self.avatars[int(request.match_info["member"])], content_type="image/png")

    async def _get_current_user(self, request):
        is_authorized = request.headers["Authorization"] == f"Bot {TOKEN}"
        return (
            _create_json_response(payloads.create_user(payloads.BOT_ID))
            if is_authorized
            else _create_error_response(401, 0)
        )

    async def _get_application(self, request):
        return _create_json_response(payloads.create_application())

    async def _sync_commands(self, request):
        return _create_json_response(
            [{**command, "id": "1", "application_id": str(payloads.BOT_ID)} for command in request[BODY_KEY]]
        )

    async def _open_dm(self, request):
        if self.is_flagged_for_spam:
            return _create_error_response(403, 20026)
        user_id = int(request[BODY_KEY]["recipient_id"])
        return _create_json_response({"id": str(user_id), "type": 1, "recipients": [payloads.create_user(user_id)]})

    async def _create_message(self, request):
        channel_id, body = int(request.match_info["channel"]), request[BODY_KEY]
        if body.get("enforce_nonce") and body["nonce"] in self._messages_by_nonce:
            existing = self._messages_by_nonce[body["nonce"]]
            return (
                _create_json_response(existing)
                if existing["id"] in self.messages[channel_id]
                else _create_error_response(404, 10008)
            )
        message = payloads.create_message(channel_id, self.guild_id_by_channel.get(channel_id))
        self.messages[channel_id][message["id"]] = self._messages_by_nonce[body.get("nonce")] = message
        return await self._publish_message(message, body, "MESSAGE_CREATE")

    async def _edit_message(self, request):
        if int(request.match_info["id"]) < payloads.create_snowflake(age_seconds=3_600):
            return create_429(20, code=30046)
        return await self._update_channel_message(
            {"channel_id": request.match_info["channel"], "id": request.match_info["id"]}, request[BODY_KEY]
        )

    async def _delete_message(self, request):
        message = self.messages[int(request.match_info["channel"])].pop(request.match_info["id"], None)
        if message and "guild_id" in message:
            self.on_public_delete(message, request)
        return web.Response(status=204) if message else _create_error_response(404, 10008)

    async def _respond_to_interaction(self, request):
        interaction, body = self.interactions[request.match_info["token"]], request[BODY_KEY]
        if interaction.response_type:
            return _create_error_response(400, 40060)
        if time.monotonic() - interaction.sent_at > 3:
            return _create_error_response(404, 10062)
        interaction.response_type = body["type"]
        if body["type"] in (CALLBACK_DEFERRED_UPDATE, CALLBACK_UPDATE):
            interaction.editable_messages["@original"] = interaction.payload["message"]
        result = {"interaction": {"id": interaction.payload["id"], "type": interaction.payload["type"]}}
        if body["type"] == CALLBACK_UPDATE:
            await self._update_interaction_message(interaction, interaction.payload["message"], body["data"])
        elif body["type"] == CALLBACK_MESSAGE:
            message = interaction.editable_messages["@original"] = self._store_reply(interaction, body["data"])
            result["resource"] = {"type": CALLBACK_MESSAGE, "message": message}
        elif body["type"] == CALLBACK_DEFERRED_MESSAGE:
            message = interaction.editable_messages["@original"] = payloads.create_message(
                interaction.payload["channel_id"], None
            )
            message["flags"] = body.get("data", {}).get("flags", 0) | LOADING_FLAG
        return _create_json_response(result)

    @web.middleware
    async def _validate_token(self, request, handler):
        """Accept an interaction token only between its first response and `TOKEN_LIFETIME_SECONDS`."""
        if request.path.startswith("/api/webhooks/"):
            interaction = self.interactions[request.match_info["token"]]
            if not interaction.response_type:
                return _create_error_response(404, 10015)
            if time.monotonic() - interaction.sent_at > TOKEN_LIFETIME_SECONDS:
                return _create_error_response(401, 50027)
        return await handler(request)

    async def _create_follow_up(self, request):
        """A follow-up replaces a loading message, and takes its visibility instead of the requested one."""
        interaction, body = self.interactions[request.match_info["token"]], request[BODY_KEY]
        original = interaction.editable_messages.get("@original")
        if original and original["flags"] & LOADING_FLAG:
            body = body | {"flags": original["flags"] & ~LOADING_FLAG | body.get("flags", 0) & COMPONENTS_V2_FLAG}
            return _create_json_response(self._store_reply(interaction, body, original))
        return _create_json_response(self._store_reply(interaction, body))

    async def _get_webhook_message(self, request):
        message = self.interactions[request.match_info["token"]].editable_messages.get(request.match_info["id"])
        return _create_json_response(message) if message else _create_error_response(404, 10008)

    async def _edit_webhook_message(self, request):
        interaction = self.interactions[request.match_info["token"]]
        message = interaction.editable_messages.get(request.match_info["id"])
        if message is None:
            return _create_error_response(404, 10008)
        if message["flags"] & LOADING_FLAG:
            return await self._create_follow_up(request)
        return await self._update_interaction_message(interaction, message, request[BODY_KEY])

    async def _delete_webhook_message(self, request):
        interaction = self.interactions[request.match_info["token"]]
        message = interaction.editable_messages.get(request.match_info["id"])
        deleted = message and (
            self._get_member_replies(interaction).pop(message["id"], None)
            or self.messages[int(message["channel_id"])].pop(message["id"], None)
        )
        if deleted and not deleted["flags"] & EPHEMERAL_FLAG:
            self.on_public_delete(deleted, request)
        return web.Response(status=204) if deleted else _create_error_response(404, 10008)

    def _store_reply(self, interaction, body, loading_message=None):
        message = loading_message or payloads.create_message(interaction.payload["channel_id"], None)
        message["flags"] = body.get("flags", 0)
        self._store_version(message, body)
        interaction.editable_messages[message["id"]] = self._get_member_replies(interaction)[message["id"]] = message
        if not _is_panel(message):
            interaction.replies.append(body)
        return message

    def _store_version(self, message, body):
        _apply_message_body(message, body)
        if int(message["channel_id"]) in self.guild_id_by_channel and not message["flags"] & EPHEMERAL_FLAG:
            self.on_public_write(message)

    def _get_member_replies(self, interaction):
        payload = interaction.payload
        return self.interaction_messages[int(payload["channel_id"]), int(payload["member"]["user"]["id"])]

    async def _update_interaction_message(self, interaction, reference, body):
        if message := self._get_member_replies(interaction).get(reference["id"]):
            self._store_version(message, body)
            return _create_json_response(message)
        return await self._update_channel_message(reference, body)

    async def _update_channel_message(self, reference, body):
        message = self.messages[int(reference["channel_id"])].get(reference["id"])
        return (
            await self._publish_message(message, body, "MESSAGE_UPDATE")
            if message
            else _create_error_response(404, 10008)
        )

    async def _publish_message(self, message, body, event):
        self._store_version(message, body)
        self.on_message(message)
        await self._dispatch_event(event, message)
        return _create_json_response(message)

    def discard_message(self, message):
        """Drop `message` and all nonces, which bounds the memory of a long run."""
        self.messages[int(message["channel_id"])].pop(message["id"], None)
        self._messages_by_nonce.clear()


BODY_KEY = web.RequestKey("body", object)


def _get_channel_id(request):
    return int(request.match_info.get("channel", 0))


async def _read_body(request):
    if not request.content_type.startswith("multipart/"):
        return await request.json() if request.can_read_body else None
    # aiohttp's multipart reader is slow enough to take CPU time from the bot in the load benchmarks.
    boundary = request.headers["Content-Type"].partition("boundary=")[2].encode()
    fields, *files = (part.partition(b"\r\n\r\n")[2] for part in (await request.read()).split(b"--" + boundary)[1:-1])
    assert all(file.strip() for file in files), "an upload is empty"
    return json.loads(fields)


def _create_emoji_payload(name, emoji_id):
    return {"id": str(emoji_id), "name": name, "roles": [], "require_colons": True, "available": True}


def _is_valid_layout(message):
    components = message.get("components") or []
    return (
        not (message.get("content") or message.get("embeds"))
        and 1 <= len(list(iterate_components(components))) <= 40
        and sum(map(len, list_texts(components, include_alt_text=False))) <= 4_000
    )


def _apply_message_body(message, body):
    message["flags"] |= body.get("flags", 0) & (COMPONENTS_V2_FLAG | SILENT_FLAG)
    for name, empty in (("content", ""), ("embeds", []), ("components", [])):
        message[name] = body.get(name, message[name]) or empty
    if "attachments" in body:
        message["attachments"] = [payloads.create_attachment(upload) for upload in body["attachments"]]


def _is_panel(message):
    return message["flags"] & EPHEMERAL_FLAG and any(i.startswith("pp:") for i in get_buttons(message).values())


def get_message_text(message):
    """Return the unformatted text of `message`, with the alt text of the images in its layout."""
    parts = [
        message["content"],
        *list_texts(message["components"]),
        *(embed.get(key) for embed in message["embeds"] for key in ("title", "description")),
    ]
    return strip_formatting("\n".join(filter(None, parts)))


def get_buttons(message):
    """Return the custom id of each button on `message`, by label."""
    return {button["label"]: button["custom_id"] for button in list_buttons(message["components"])}
