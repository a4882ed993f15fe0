"""Runs the real bot in a simulated guild. This is the only module that imports simcord."""

import logging
from contextlib import asynccontextmanager, contextmanager
from itertools import batched
from unittest.mock import patch

import discord
import simcord
from simcord.backend import serializers
from simcord.backend.models import Overwrite
from simcord.builders import ChannelHandle, UserHandle
from simcord.interactions import base_payload

from bot import clock
from bot.client import PokerBot
from bot.settings import ShardConfig
from bot.storage import ledger
from bot.storage.audit import audit_database
from tests.support.components import list_buttons, list_texts, strip_formatting


class _VirtualTimeEnv(simcord.Env):
    """Fires timers only in virtual time. simcord's wall-clock timers would make tests depend on CPU speed."""

    def _schedule_timer(self, record, callback, args, context):
        if record.when - self._virtual_time < 0.005:
            super()._schedule_timer(record, callback, args, context)


@asynccontextmanager
async def open_harness(database):
    """Start the bot on `database` and yield its `BotHarness`. Fails on exit if simcord recorded an error."""
    env = _VirtualTimeEnv(PokerBot(database, ShardConfig()), settle_timeout=60)
    await env.start()
    try:
        harness = BotHarness(env, database)
        await env.settle()
        with patch("simcord.interactions.base_payload", harness.build_interaction_payload):
            yield harness
    finally:
        await env.shutdown()
    assert not env.errors


@contextmanager
def capture_error_logs():
    """Yield a list that receives every log record of level ERROR or higher."""
    records, handler = [], logging.Handler(logging.ERROR)
    handler.emit = records.append
    logging.getLogger().addHandler(handler)
    try:
        yield records
    finally:
        logging.getLogger().removeHandler(handler)


def get_message_text(message):
    """Return the unformatted text of `message`, with the alt text of the images in its layout."""
    parts = [message.content, *list_texts(message.components)]
    for embed in message.embeds:
        parts += [embed.author.name, embed.title, embed.description, embed.footer.text]
        parts += [f"{field.name}\n{field.value}" for field in embed.fields]
    return strip_formatting("\n".join(filter(None, parts)))


def get_buttons(message):
    """Return the custom id of each button on `message`, by label."""
    return {button["label"]: button["custom_id"] for button in list_buttons(message.components)}


def is_panel(message):
    return any(custom_id.startswith("pp:") for custom_id in get_buttons(message).values())


class InteractionResult:
    """The bot's replies to one interaction, excluding seat panels, which may use any interaction's token."""

    def __init__(self, result, is_click):
        assert result.acknowledged, "the interaction was not answered"
        self.result = result
        messages = [message for message in result.followups if not is_panel(message.message)]
        # A public response to a click is the edited table message, not a reply.
        if result.response and (result.response.ephemeral or not is_click):
            messages.insert(0, result.response)
        self.messages = list({message.id: message for message in messages}.values())

    @property
    def text(self):
        return "\n".join(map(get_message_text, self.messages))

    @property
    def is_private(self):
        return bool(self.messages) and all(message.ephemeral for message in self.messages)


class BotHarness:
    """A guild with one text channel and three members. Each `channel` parameter defaults to that channel."""

    def __init__(self, env, database):
        self.env, self.database = env, database
        self.locales = {}  # by member id
        self.guild = env.create_guild()
        self.channel = self.guild.create_text_channel("poker")
        self.ann, self.bo, self.cy = map(self.create_member, ("Ann", "Bo", "Cy"))

    @property
    def bot(self):
        return self.env.bot

    @property
    def now(self):
        """The bot's virtual time, as a Unix timestamp."""
        with self.env._bot_scope():
            return clock.time()

    @property
    def bot_member(self):
        return UserHandle(self.env, self.env.backend.bot_user)

    def create_member(self, name, *, is_manager=False):
        roles = (
            [self.guild.create_role("Managers", permissions=discord.Permissions(manage_guild=True))]
            if is_manager
            else []
        )
        user = self.env.create_user(f"user{len(self.guild.member_ids())}")
        return self.guild.add_member(user, nick=name, roles=roles)

    def build_interaction_payload(self, backend, **fields):
        """Replace simcord's fixed English locale with the member's entry in `locales`."""
        record, payload = base_payload(backend, **fields)
        return record, payload | {"locale": self.locales.get(fields["user_id"], "en-US")}

    def create_thread(self, is_private=False):
        thread = self.env.backend.create_thread(
            self.channel.id, "side table", self.ann.id, type=12 if is_private else 11
        )
        return ChannelHandle(self.env, self.guild, thread)

    def create_bot_thread(self, name):
        backend = self.env.backend
        thread = backend.create_thread(self.channel.id, name, backend.bot_user.id, type=11)
        return ChannelHandle(self.env, self.guild, thread)

    # Member actions

    async def run_command(self, member, command, /, channel=None, **options):
        return InteractionResult(await member.slash(channel or self.channel, command, **options), is_click=False)

    async def run_command_unvalidated(self, member, command, /, **text_options):
        """Send `text_options` without length validation, as Discord does while it caches an older command."""
        command, _, subcommand = command.partition(" ")
        [definition] = [c for c in self.env.backend.commands[None].values() if c["name"] == command]
        options = [{"name": name, "type": 3, "value": text} for name, text in text_options.items()]
        if subcommand:
            options = [{"name": subcommand, "type": 1, "options": options}]
        data = {"id": definition["id"], "name": command, "type": 1, "options": options}
        return InteractionResult(await member._dispatch_interaction(2, self.channel, data), is_click=False)

    async def click_button(self, member, label, channel=None):
        """Click the table message's button that is labelled `label`, or the only one that starts with it.

        If `label` is "All-in" and the table has no such button, this goes all-in through the modal.
        """
        message = self.get_table_message(channel)
        buttons = get_buttons(message)
        if label.startswith("All") and not any(name.startswith("All-in") for name in buttons):
            return await self.select_raise_preset(member, label, channel)
        [label] = [label] if label in buttons else [name for name in buttons if name.startswith(label)]
        return InteractionResult(await member.click(message, custom_id=buttons[label]), is_click=True)

    async def check_or_call(self, member, channel=None):
        label = next(label for label in self.get_button_labels(channel) if label.startswith(("Check", "Call")))
        return await self.click_button(member, label, channel)

    async def select_raise_preset(self, member, label, channel=None):
        """Open the raise modal, and submit the only preset whose label starts with `label`."""
        message = self.get_table_message(channel)
        [custom_id] = [custom_id for custom_id in get_buttons(message).values() if custom_id.endswith(":raise:ask")]
        modal_result = await member.click(message, custom_id=custom_id)
        options = modal_result.modal["components"][0]["component"]["options"]
        [value] = [option["value"] for option in options if option["label"].startswith(label)]
        return InteractionResult(await member.submit_modal(modal_result, {"preset": value}), is_click=True)

    async def fold_hand(self, member, channel=None):
        """Fold. Beside a free check, this sends the id of the Fold button that earlier releases showed there."""
        message = self.get_table_message(channel)
        if "Fold" in (buttons := get_buttons(message)):
            return await self.click_button(member, "Fold", channel)
        return await self.click_custom_id(member, message, buttons["Check"].replace(":call:", ":fold:"), channel)

    async def click_panel_button(self, member, label, channel=None):
        """Click `label` on the panel of `member`, and return the panel's new text."""
        panel = self.get_panel(member, channel)
        if label not in (buttons := get_buttons(panel)):
            await member.click(panel, custom_id=buttons.get("More") or buttons["Less"])
            panel = self.get_panel(member, channel)
        assert (await member.click(panel, custom_id=get_buttons(panel)[label])).acknowledged
        return get_message_text(self.get_panel(member, channel))

    async def click_stale_button(self, member, message, label):
        """Click `label` on `message`, an earlier version of a message, as an out-of-date client does."""
        return await self.click_custom_id(member, message, get_buttons(message)[label])

    async def click_custom_id(self, member, message, custom_id, channel=None):
        """Send a click on `custom_id`, whether or not `message` still has that button."""
        data = {"custom_id": custom_id, "component_type": 2}
        channel, backend = channel or self.channel, self.env.backend
        stored = backend.messages.get(channel.id, {}).get(message.id)
        extra = stored and {"message": dict(serializers.message_payload(backend, stored))}
        result = await member._dispatch_interaction(3, channel, data, extra=extra, source_message_id=message.id)
        return InteractionResult(result, is_click=True)

    async def submit_modal(self, member, modal_result, text):
        return InteractionResult(await member.submit_modal(modal_result.result, {"amount": text}), is_click=True)

    async def seat_members(self, *members, channel=None, **options):
        await self.run_command(members[0], "newgame", channel, **options)
        for member in members[1:]:
            await self.run_command(member, "join", channel)

    async def start_game(self, *members, channel=None, **options):
        await self.seat_members(*members, channel=channel, **options)
        await self.run_command(members[0], "deal", channel)

    # Time, faults and guild changes

    async def advance_time(self, seconds):
        await self.env.advance_time(seconds)

    async def restart_bot(self, **options):
        await self.env.restart_bot(PokerBot(self.database, ShardConfig(), **options))
        await self.env.settle()

    def create_bot_message(self, embeds, buttons, channel_id=None):
        """Store a bot message without a gateway event, as if an earlier process had sent it. Return its id."""
        components = [
            {"type": 2, "style": 2, "label": label, "custom_id": custom_id} for label, custom_id in buttons.items()
        ]
        rows = [{"type": 1, "components": list(row)} for row in batched(components, 5, strict=False)]
        backend = self.env.backend
        return backend.create_message(
            channel_id or self.channel.id,
            backend.bot_user.id,
            embeds=embeds,
            components=rows,
            broadcast=False,
        ).id

    async def dispatch_shard_event(self, event):
        """Dispatch the shard `event` "disconnect" or "resumed", which simcord never emits."""
        with self.env._bot_scope():
            self.bot.dispatch(f"shard_{event}", 0)
        await self.env.settle()

    def inject_fault(self, method, path, status, code=0, times=None):
        self.env.inject_error(method, path, status=status, code=code, times=times)

    def clear_faults(self):
        self.env.backend.faults.clear()

    def allow_command_for_everyone(self, name):
        """Override the default permissions of command `name`, as a guild administrator can."""
        [command_id] = [int(c["id"]) for c in self.env.backend.commands[None].values() if c["name"] == name]
        self.guild.set_command_permissions(command_id, {self.guild.default_role: True})

    def close_dms(self, member):
        self.inject_fault("POST", f"/channels/{member.user.dm_channel.id}/messages", 403, 50007)

    async def allow_permissions(self, channel=None, **permissions):
        allowed = discord.Permissions(**permissions).value
        self.env.backend.set_overwrite((channel or self.channel).id, Overwrite(self.bot.user.id, 1, allowed, 0))
        await self.env.settle()

    async def deny_permissions(self, channel=None, **permissions):
        denied = discord.Permissions(**permissions).value
        self.env.backend.set_overwrite((channel or self.channel).id, Overwrite(self.bot.user.id, 1, 0, denied))
        await self.env.settle()

    async def unarchive_thread(self, thread):
        with self.env._bot_scope():
            await self.bot.http.edit_channel(thread.id, archived=False)
        await self.env.settle()

    async def hide_channel_from(self, member):
        denied = discord.Permissions(view_channel=True).value
        self.env.backend.set_overwrite(self.channel.id, Overwrite(member.id, 1, 0, denied))
        await self.env.settle()

    async def dispatch_event(self, event, *arguments, **options):
        """Call the backend method `event`: delete_channel, delete_message, edit_channel or remove_guild."""
        getattr(self.env.backend, event)(*arguments, **options)
        await self.env.settle()

    # Queries

    def get_public_messages(self, channel=None):
        history = (channel or self.channel).history()
        return [message for message in history if message.author.bot and not message.flags.ephemeral]

    def get_table_messages(self, channel=None):
        return [
            message
            for message in self.get_public_messages(channel)
            if message.flags.components_v2 or (message.embeds and message.embeds[0].author.name)
        ]

    def get_table_message(self, channel=None):
        return self.get_table_messages(channel)[-1]

    def get_table_text(self, channel=None):
        return get_message_text(self.get_table_message(channel))

    def get_button_labels(self, channel=None):
        return list(get_buttons(self.get_table_message(channel)))

    def get_raw_messages(self, channel):
        """Return the bot's backend message records, including ephemeral ones. Faster than `get_public_messages`."""
        backend = self.env.backend
        return [m for m in backend.messages.get(channel.id, {}).values() if m.author_id == backend.bot_user.id]

    def read_text_attachments(self, raw_message):
        """Return the decoded contents of every attachment of `raw_message` that is not a PNG."""
        files = [file for file in raw_message.attachments if not file["filename"].endswith(".png")]
        return [self.env.backend.cdn.get(file["url"]).decode() for file in files]

    def get_panel(self, member, channel=None):
        return self.get_panels(member, channel)[-1]

    def get_panels(self, member, channel=None):
        return list(filter(is_panel, (channel or self.channel).history(viewer=member)))

    def get_threads(self):
        channels = self.env.backend.channels.values()
        return [ChannelHandle(self.env, self.guild, c) for c in channels if c.parent_id == self.channel.id]

    def is_archived(self, thread):
        return self.env.backend.channels[thread.id].thread_metadata.archived

    def get_scheduled_events(self):
        return list(self.env.backend.guilds[self.guild.id].scheduled_events)

    def get_dms(self, member):
        return member.user.dm_channel.history()

    def read_attachment(self, attachment):
        return self.env.backend.cdn.get(attachment.url)

    @property
    def requests(self):
        return list(self.env.http_requests)

    def get_counted_requests(self, since=0):
        """Return the requests from index `since` on that count toward Discord's global rate limit.

        The one-time uploads of the card emojis are excluded.
        """
        excluded_paths = "/interactions", "/webhooks", "/applications"
        return [request for request in self.requests[since:] if not request.path.startswith(excluded_paths)]

    def get_session(self, channel=None):
        """Return the open `TableSession` in `channel`, or None. Its `game` stays readable after it closes."""
        return self.bot.tables.find_by_channel((channel or self.channel).id)

    def get_game(self, channel=None):
        session = self.get_session(channel)
        return session and session.game

    def get_balance(self, member):
        with self.database.read_transaction() as connection:
            return ledger.get_balance(connection, self.guild.id, member.id)

    def read_stored_state(self):
        """Return every serialized game and every ledger row."""
        with self.database.read_transaction() as connection:
            return [
                connection.exec_driver_sql(f"SELECT {query}").all() for query in ("game FROM tables", "* FROM ledger")
            ]

    def run_audit(self):
        with self.database.read_transaction() as connection:
            return audit_database(connection)
