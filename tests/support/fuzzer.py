"""Fuzzes the bot in simcord with random commands, clicks and faults.

A session checks the audit, card secrecy, the error log, and that every table can still be closed.
"""

import importlib
import logging
import pkgutil
import random
import re
import tempfile
from collections import Counter, deque
from copy import deepcopy
from inspect import getsource
from pathlib import Path
from typing import NamedTuple
from unittest.mock import patch

import discord
from discord import AppCommandOptionType as OptionType
from discord import app_commands

import game as game_package
from bot.delivery.permissions import INVITE_PERMISSIONS
from bot.settings import ShardConfig
from bot.storage.database import Database
from bot.ui.custom_ids import SHOW, EraseCustomId, PanelCustomId, PrivacyNoticeCustomId, ReplayCustomId, parse_custom_id
from bot.ui.history import POST_REPLAY
from bot.ui.replay import TABLE_REPLAY_MOVES
from game.modes import MODES
from tests.support.components import list_buttons, list_texts, replace_card_emojis
from tests.support.harness import capture_error_logs, open_harness
from tests.support.secrecy import SecrecyChecker, parse_round_number

AMOUNTS = ("20", "50", "100", "500", "1k", "3bb", "all")
OPTION_SAMPLES = {  # values of free-text options, by option name
    "amount": (*AMOUNTS, "-9000", "-10000"),
    "ante": ("1", "2", "10", "1bb", "500"),
    "blinds": ("1/2", "5/10", "25/50", "100/200"),
    "buy_in": ("40", "200", "1k", "20bb", "9000"),
    "hands": ("AhKh QsQd", "2c2d vs 7h8h vs AsKs", "AhKhQdJd vs 9h9c8s8c"),
    "board": ("3c 7d Jh", "3c 7d Jh 9s"),
    "timezone": ("London", "new york", "Asia/Kolkata", "EST"),
    "name": ("Winter", "Friday night", "**Spring** @everyone"),
    "season": ("Winter", "Season 1", "season 2"),
    "start": ("in 2m", "in 11m", "20:00", "friday 8pm", "8"),
    "stack": ("100", "1500", "20k"),
    "bankroll": ("100", "5k", "50000"),
    "daily": ("0", "500", "20k"),
    "night": ("Friday night", "1"),
}
INVALID_INPUTS = ("0", "-1", "x", "1e9", "9" * 15, "@everyone", "**", "١٢", "1/0")
EXAMPLE_CARD_SOURCES = ("help", "odds")  # their replies name cards that belong to no game
HISTORY_SOURCES = ("history", "replayer")
COMMAND_WEIGHTS = {"join": 5, "deal": 3, "endgame": 0.5, "pause": 0.5, "addbot": 0.5}  # any other command has 1
FAULT_ROUTES = ("/channels/*", "/channels/*", "/webhooks/*", "/interactions/*", "/users/@me/channels", "*")
FAULTS = ((500, 0), (502, 0), (503, 0), (429, 0), (403, 0), (408, 0))
TABLE_HEADING_PATTERN = re.compile(r"\*\*((Hand|Round) [\d,]+ · |Lobby|Table closed|Final standings|Called off)")
SYNC_TIMEOUT_SECONDS, CLOSE_TIMEOUT_SECONDS = 180, 3 * 3_600
POLL_SECONDS = 2  # one dealer step, which is shorter than any pause between rounds


class Button(NamedTuple):
    """A button on a message in a channel."""

    channel: object
    message: object
    custom_id: str

    @property
    def kind(self):
        """The button's move, or its custom id's prefix if it has none."""
        return getattr(parse_custom_id(self.custom_id), "move", self.custom_id.partition(":")[0])

    @property
    def panel_custom_id(self):
        return click if isinstance(click := parse_custom_id(self.custom_id), PanelCustomId) else None

    @property
    def is_in_replayer(self):
        return isinstance(parse_custom_id(self.custom_id), ReplayCustomId) or self.kind in TABLE_REPLAY_MOVES

    @property
    def name(self):
        """The key of this button in `Coverage`."""
        location = "panel" if self.panel_custom_id else "replayer" if self.is_in_replayer else "button"
        return f"{location} {self.kind}"


class Coverage:
    """Counts the commands, options, buttons and modes that sessions reach."""

    def __init__(self):
        self.expected = {f"mode {name}" for name in MODES} | set(find_buttons_in_source())
        self.expected |= {f"button {EraseCustomId.prefix}", f"button {PrivacyNoticeCustomId.prefix}"}
        self.hit_counts = Counter()

    @property
    def missing(self):
        return sorted(self.expected - set(self.hit_counts))


def find_buttons_in_source():
    """Yield the coverage key of each button in the source, so that one that is never rendered is reported."""
    module_names = [info.name for info in pkgutil.walk_packages(game_package.__path__, "game.")]
    for module_name in (*module_names, "bot.ui.lobby", "bot.ui.panel", "bot.ui.table_view"):
        if not module_name.endswith("__main__"):
            module = importlib.import_module(module_name)
            for name in re.findall(
                r"\b(?:ButtonSpec|LegalMove|_build_selected_button)\(\s*([A-Z_]+)\b", getsource(module)
            ):
                yield f"{'panel' if module_name.endswith('.panel') else 'button'} {getattr(module, name)}"


def get_raw_message_text(message):
    """Return the content, embed text, alt text and button labels of a backend message record."""
    parts = [message.content, *list_texts(message.components)]
    for embed in message.embeds:
        parts += [embed.get("title"), embed.get("description"), embed.get("footer", {}).get("text")]
        parts += [f"{field['name']}\n{field['value']}" for field in embed.get("fields", ())]
    parts += [attachment.get("description") for attachment in message.attachments]
    parts += [button.get("label") for button in list_buttons(message.components)]
    return replace_card_emojis("\n".join(filter(None, parts)))


def get_heading(message):
    """Return the first text display of a backend message record, or "" if it has none."""
    return next(iter(list_texts(message.components)), "")


def get_custom_ids(message):
    return [button["custom_id"] for button in list_buttons(message.components)]


class FuzzSession:
    """Fuzzes one guild, from its first command until every table has closed."""

    def __init__(self, harness, rng, coverage, error_records):
        self.harness, self.rng, self.coverage, self.error_records = harness, rng, coverage, error_records
        self.manager = harness.create_member("Mo", is_manager=True)
        self.members = [
            harness.ann,
            harness.bo,
            harness.cy,
            self.manager,
            *(harness.create_member(f"P{n}") for n in range(8)),
        ]
        self.channels = [harness.channel, harness.guild.create_text_channel("second"), harness.create_thread()]
        self.commands = [c for c in harness.bot.tree.walk_commands() if isinstance(c, app_commands.Command)]
        self.secrecy, self.recent_steps = SecrecyChecker(), deque(maxlen=25)
        self.table_sessions, self.checked_versions, self.source_by_message_id = {}, {}, {}
        self.seen_buttons, self.open_modals = deque(maxlen=300), deque(maxlen=5)
        self.injected_faults, self.may_responses_fail = set(), False
        self.click_counts, self.lobby_message_ids = Counter(), set()
        self.sharing_member = None
        for command in self.commands:
            coverage.expected.add(f"/{command.qualified_name}")
            for option in command.parameters:
                name = f"/{command.qualified_name} {option.display_name}"
                coverage.expected |= {name, *(f"{name}:{choice.value}" for choice in option.choices)}

    @property
    def tournament_threads(self):
        """The threads that have an open tournament table."""
        sessions = ((thread, self.harness.get_session(thread)) for thread in self.harness.get_threads())
        return [thread for thread, session in sessions if session and session.tournament_session]

    @property
    def all_channels(self):
        channel_ids = {channel.id for channel in self.channels}
        return self.channels + [thread for thread in self.harness.get_threads() if thread.id not in channel_ids]

    async def run_steps(self, step_count):
        """Run `step_count` weighted random actions, then close every table. Each action takes a channel."""
        action_weights = {
            self.play_turn: 36,
            self.run_random_command: 24,
            self.open_table: 5,
            self.click_random_button: 9,
            self.use_panel: 14,
            self.use_replayer: 3,
            self.click_stale_button: 5,
            self.submit_stale_modal: 1,
            self.advance_random_time: 12,
            self.join_all_members: 0.5,
            self.inject_random_fault: 2,
            self.clear_faults: 3,
            self.restart_bot: 0.7,
            self.disconnect_gateway: 0.5,
            self.delete_message: 1,
            self.delete_channel: 0.3,
            self.close_dms: 0.2,
            self.start_tournament: 1,
        }
        await self.harness.allow_permissions(**dict(permission for permission in INVITE_PERMISSIONS if permission[1]))
        await self.harness.advance_time(0)
        for step in range(step_count):
            [action] = self.rng.choices(list(action_weights), action_weights.values())
            action = self.restart_bot if step == step_count // 2 else action  # every session has a restart
            await action(self.rng.choice(self.channels + self.tournament_threads))
            self.check_messages()
            if step % 10 == 0:
                self.run_audit()
        await self.close_tables()

    # Member actions

    def choose_member(self, channel):
        """Return a random member, biased toward the players and the host of the table in `channel`."""
        game, roll = self.harness.get_game(channel), self.rng.random()
        ids = [] if not game or roll < 0.25 else [player.id for player in game.players]
        if ids and roll > 0.75:
            ids = [game.seats.host_id]
        return self.rng.choice([member for member in self.members if member.id in ids] or self.members)

    async def run_random_command(self, channel):
        weights = [COMMAND_WEIGHTS.get(command.qualified_name, 1) for command in self.commands]
        [command] = self.rng.choices(self.commands, weights)
        member = self.rng.choice(self.members) if command.name in ("join", "forgetme") else self.choose_member(channel)
        if (command.root_parent or command).default_permissions:
            member = self.manager  # Discord hides the command from other members
        parameters = [option for option in command.parameters if option.required or self.rng.random() < 0.4]
        options = {option.display_name: self.choose_option_value(option, channel) for option in parameters}
        await self.run_command(member, command.qualified_name, channel, **options)
        if command.name == "forgetme":
            candidates = [
                button for button in self.get_visible_buttons(channel, member) if button.kind == EraseCustomId.prefix
            ]
            for button in candidates[-1:]:
                await self.click_button(member, button)

    def choose_option_value(self, option, channel):
        if option.name == "language":
            return "en"  # the checks parse English text
        if option.choices:
            return self.rng.choice(option.choices).value
        match option.type:
            case OptionType.user:
                return self.harness.bot_member if self.rng.random() < 0.15 else self.choose_member(channel)
            case OptionType.boolean:
                return self.rng.random() < 0.5
            case OptionType.role:
                return self.rng.choice([self.harness.guild.default_role, self.harness.guild.create_role("Hosts")])
            case OptionType.channel:
                return self.rng.choice(self.channels)
            case OptionType.integer if option.min_value is not None and option.max_value is not None:
                return self.rng.choice([option.min_value, self.rng.randint(option.min_value, option.max_value)])
        assert option.name in OPTION_SAMPLES, f"OPTION_SAMPLES has no entry for the option {option.name}"
        is_invalid = option.type is OptionType.string and self.rng.random() < 0.15
        text = self.rng.choice(INVALID_INPUTS if is_invalid else OPTION_SAMPLES[option.name])
        return text[: option.max_value] if is_invalid else text

    async def open_table(self, channel):
        """Open a table with options that its mode accepts, because fully random options are usually refused."""
        if self.harness.get_game(channel):
            return
        [mode] = self.rng.choices(list(MODES.values()), [1 + 3 * m.has_decisions for m in MODES.values()])
        [newgame] = [command for command in self.commands if command.qualified_name == "newgame"]
        parameters = [
            option for option in newgame.parameters if option.name in mode.option_names and self.rng.random() < 0.5
        ]
        options = {option.display_name: self.choose_option_value(option, channel) for option in parameters}
        host, *joiners = self.rng.sample(self.members, self.rng.randint(1, 5))
        await self.run_command(host, "newgame", channel, mode=mode.name, **options)
        for joiner in joiners:
            await self.run_command(joiner, "join", channel)

    async def start_tournament(self, _):
        """Create, fill and start a tournament, which random commands would seldom do."""
        channel, rng = self.harness.channel, self.rng
        if not self.harness.bot.tournaments.find_by_channel(channel.id):
            options = {"seats": 4, "stack": rng.choice(["100", "1500"]), "speed": "turbo", "buy_in": "200"}
            options |= rng.choice([{}, {"late": 20, "reentries": 1}])
            await self.run_command(self.manager, "tournament create", channel, **options)
        entries = [(member, "register") for member in rng.sample(self.members, rng.randint(2, 10))]
        for member, move in [*entries, (self.manager, "start")]:
            if candidates := [button for button in self.get_visible_buttons(channel, member) if button.kind == move]:
                await self.click_button(member, candidates[-1])

    async def join_all_members(self, channel):
        for member in self.members:
            await self.run_command(member, "join", channel)

    async def run_command(self, member, name, channel, /, **options):
        self.log_step(f"{member.name} in {channel.name}: /{name} {options or ''}")
        self.coverage.hit_counts[f"/{name}"] += 1
        for option, value in options.items():
            self.coverage.hit_counts.update([f"/{name} {option}", f"/{name} {option}:{value}"])
        result = await self.await_interaction(self.harness.run_command(member, name, channel, **options))
        self.check_messages(source=name)
        return result

    def get_visible_buttons(self, channel, member):
        messages = [message for message in self.harness.get_raw_messages(channel) if message.visible_to(member.id)]
        return [Button(channel, message, custom_id) for message in messages for custom_id in get_custom_ids(message)]

    async def play_turn(self, channel):
        game = self.harness.get_game(channel)
        if not game:
            return await self.open_table(channel)
        member = next((m for m in self.members if game.actor and m.id == game.actor.id), None)
        if game.round and not member:
            return await self.advance_time(POLL_SECONDS)
        member = member or self.choose_member(channel)
        moves = {legal.move for legal in game.round.get_legal_moves()} if game.round else {"deal"}
        buttons = self.get_visible_buttons(channel, member)
        # Buttons that were never clicked take priority; otherwise rare moves such as a split would go untested.
        unclicked = [b for b in buttons if not self.click_counts[b.name]]
        if choices := unclicked or [button for button in buttons if button.kind in moves]:
            weights = [4 if button.kind == "call" else 1 for button in choices]
            return await self.click_button(member, self.rng.choices(choices, weights)[0])
        return await self.advance_time(6)

    async def click_random_button(self, channel):
        member = self.choose_member(channel)
        if buttons := self.get_visible_buttons(channel, member):
            await self.click_button(member, self.rng.choice(buttons))

    async def use_panel(self, channel):
        game = self.harness.get_game(channel)
        seated = [member for member in self.members if game and game.seats.find_player(member.id)]
        candidates = [
            (m, button) for m in seated for button in self.get_visible_buttons(channel, m) if button.panel_custom_id
        ]
        if candidates:
            weights = [1 / (1 + self.click_counts[button.name]) for _, button in candidates]
            await self.click_button(*self.rng.choices(candidates, weights)[0])

    async def use_replayer(self, channel):
        member = self.choose_member(channel)
        await self.run_command(member, "history", channel)
        for _ in range(4):
            if candidates := [button for button in self.get_visible_buttons(channel, member) if button.is_in_replayer]:
                weights = [1 / (1 + self.click_counts[button.name]) for button in candidates]
                await self.click_button(member, self.rng.choices(candidates, weights)[0])

    async def click_stale_button(self, channel):
        member = self.choose_member(channel)
        message_ids = {message.id for message in self.harness.get_raw_messages(channel)}
        candidates = [b for b in self.seen_buttons if b.message.id in message_ids and b.message.visible_to(member.id)]
        if candidates:
            await self.click_button(member, self.rng.choice(candidates[-self.rng.choice([15, 300]) :]), is_stale=True)

    async def click_button(self, member, button, *, is_stale=False):
        self.log_step(f"{member.name} in {button.channel.name}: {'stale ' * is_stale}button {button.custom_id}")
        self.coverage.hit_counts["stale button" if is_stale else button.name] += 1
        if (click := button.panel_custom_id) and click.move == SHOW:
            self.secrecy.show_requests.add((click.table_id, click.amount, member.id))
        self.click_counts[button.name] += not is_stale
        result = await self.await_interaction(
            self.harness.click_custom_id(member, button.message, button.custom_id, button.channel)
        )
        if button.is_in_replayer:
            self.sharing_member = member if button.kind == POST_REPLAY else None
            self.check_messages(source="replayer")
        if result and result.result.modal:
            self.coverage.expected.add(f"modal {button.kind}")
            self.open_modals.append((member, button, result))
            if self.rng.random() < 0.8:
                await self.submit_modal(member, button, result)

    async def submit_stale_modal(self, channel):
        message_ids = {message.id for message in self.harness.get_raw_messages(channel)}
        if modals := [modal for modal in self.open_modals if modal[1].message.id in message_ids]:
            await self.submit_modal(*self.rng.choice(modals))

    async def submit_modal(self, member, button, modal):
        self.open_modals.remove((member, button, modal))
        text = self.rng.choice(INVALID_INPUTS if self.rng.random() < 0.2 else AMOUNTS)
        self.log_step(f"{member.name} types {text!r} in modal {button.custom_id}")
        self.coverage.hit_counts[f"modal {button.kind}"] += 1
        await self.await_interaction(self.harness.submit_modal(member, modal, text))

    async def await_interaction(self, interaction):
        """Return the result of `interaction`, or None if an injected fault prevented the response."""
        try:
            return await interaction
        except AssertionError as error:
            if not (self.may_responses_fail and "was not answered" in str(error)):
                raise
        return None

    # Time and faults

    async def advance_random_time(self, _):
        [seconds] = self.rng.choices([1, 3, 7, 25, 50, 130, 1_000, 3_700], [20, 30, 30, 8, 8, 2, 0.7, 0.3])
        await self.advance_time(seconds)

    async def advance_time(self, seconds):
        self.log_step(f"wait {seconds} s")
        while seconds > 0:
            games = filter(None, map(self.harness.get_game, self.all_channels))
            is_active = any(game.round or ((game.round_number or game.tournament) and game.can_deal) for game in games)
            await self.harness.advance_time(interval := min(seconds, POLL_SECONDS if is_active else 60))
            seconds -= interval
            self.check_messages()

    async def inject_random_fault(self, _):
        route, fault = self.rng.choice(FAULT_ROUTES), self.rng.choice(FAULTS)
        repeat_count = self.rng.choice([1, 1, 2, 5, 20])
        self.log_step(f"{route} fails {repeat_count} times with {fault}")
        self.injected_faults.add(fault)
        self.may_responses_fail |= route in ("*", "/interactions/*")
        self.harness.inject_fault("*", route, *fault, times=repeat_count)

    async def close_dms(self, channel):
        member = self.choose_member(channel)
        self.log_step(f"{member.name} closes their DMs")
        self.harness.close_dms(member)

    async def clear_faults(self, _=None):
        self.log_step("faults cleared")
        self.harness.clear_faults()
        self.may_responses_fail = False

    async def restart_bot(self, _):
        await self.clear_faults()  # a fault would prevent the login
        self.log_step("restart")
        self.coverage.hit_counts["restart"] += 1
        await self.harness.restart_bot()

    async def disconnect_gateway(self, _):
        self.log_step("gateway disconnected")
        await self.harness.dispatch_shard_event("disconnect")
        await self.advance_time(self.rng.choice([1, 10, 100]))
        await self.harness.dispatch_shard_event("resumed")

    async def delete_message(self, channel):
        if public_messages := [
            message for message in self.harness.get_raw_messages(channel) if message.visible_to(None)
        ]:
            message = self.rng.choice(public_messages[-3:])
            self.log_step(f"message {message.id} is deleted in {channel.name}")
            await self.harness.dispatch_event("delete_message", channel.id, message.id)

    async def delete_channel(self, channel):
        if channel is not self.harness.channel:  # the parent of every thread
            self.log_step(f"{channel.name} is deleted")
            await self.harness.dispatch_event("delete_channel", channel.id)
            if channel not in self.channels:  # a tournament thread, which the bot replaces
                await self.harness.advance_time(0)
                return
            replacement = (
                self.harness.create_thread()
                if self.rng.random() < 0.5
                else self.harness.guild.create_text_channel("new")
            )
            self.channels[self.channels.index(channel)] = replacement
            await self.harness.advance_time(0)

    # Checks

    def log_step(self, description):
        self.recent_steps.append(description)

    def check_messages(self, source=None):
        """Record the visible cards, then check every changed message and the error log.

        `source` is the name of the command that produced any new messages, or "replayer".
        """
        self.lobby_message_ids |= {runtime.lobby.outbox.message_id for runtime in self.harness.bot.tournaments}
        for channel in self.all_channels:
            if session := self.harness.get_session(channel):
                self.table_sessions[session.id] = session
        for session in list(self.table_sessions.values()):
            if session.tournament_session:  # its id is its first thread's; the history follows it to a new thread
                self.secrecy.rounds[session.channel_id] = self.secrecy.rounds[session.id]
            self.secrecy.record_round(session.channel_id, session.id, session.game)
            if session.game.round_number:
                self.coverage.hit_counts[f"mode {session.game.mode.name}"] = 1
            if session.game.is_closed:
                del self.table_sessions[session.id]
        for channel in self.all_channels:
            for message in self.iter_changed_messages(channel):
                self.check_channel_message(channel, message, self.source_by_message_id.setdefault(message.id, source))
        for member in self.members:
            for message in self.iter_changed_messages(member.user.dm_channel):
                self.secrecy.check_private(member.id, get_raw_message_text(message))
        for record in self.error_records:
            error = record.exc_info and record.exc_info[1]
            is_injected = (
                isinstance(error, discord.HTTPException) and (error.status, error.code) in self.injected_faults
            )
            assert is_injected, f"An error was logged:\n{logging.Formatter().format(record)}"
        self.error_records.clear()

    def iter_changed_messages(self, channel):
        for message in self.harness.get_raw_messages(channel):
            version = message.content, message.embeds, message.components, message.attachments
            if self.checked_versions.get(message.id) != version:
                self.checked_versions[message.id] = deepcopy(version)
                self.coverage.hit_counts["message"] += 1
                yield message

    def check_channel_message(self, channel, message, source):
        buttons = [Button(channel, message, custom_id) for custom_id in get_custom_ids(message)]
        self.seen_buttons += buttons
        self.coverage.expected |= {button.name for button in buttons}
        text = "\n\n".join([get_raw_message_text(message), *self.harness.read_text_attachments(message)])
        if message.visible_to(None) and self.sharing_member and "shares a past hand" in text:
            self.secrecy.check_history(self.sharing_member.id, text)  # the member chose to reveal their own cards
        elif message.visible_to(None):
            self.secrecy.check_public(channel.id, text)
        elif source not in EXAMPLE_CARD_SOURCES:
            [reader] = [member for member in self.members if message.visible_to(member.id)]
            check = self.secrecy.check_history if source in HISTORY_SOURCES else self.secrecy.check_private
            check(reader.id, text)

    def run_audit(self):
        audit = self.harness.run_audit()
        assert not audit.problems, f"Audit: {audit.problems}"
        return audit

    def find_latest_table_message(self, channel):
        public_messages = [message for message in self.harness.get_raw_messages(channel) if message.visible_to(None)]
        messages = [
            m
            for m in public_messages
            if TABLE_HEADING_PATTERN.match(get_heading(m)) and m.id not in self.lobby_message_ids
        ]
        if self.harness.get_game(channel):  # with an open table, these headings are a tournament's results
            messages = [m for m in messages if not get_heading(m).startswith(("**Final standings", "**Called off"))]
        return messages[-1] if messages else None

    def is_message_stale(self, channel):
        """Return whether the latest table message in `channel` differs from the game in its round or buttons."""
        game, message = self.harness.get_game(channel), self.find_latest_table_message(channel)
        if not game:
            return bool(message and get_custom_ids(message))
        if not message or (parse_round_number(get_heading(message)) or 0) != game.round_number:
            return True
        shown = [(click.move, click.state_id) for click in map(parse_custom_id, get_custom_ids(message))]
        return sorted(shown) != sorted(
            (option.move, game.state_id) for option in self.harness.get_session(channel).view.buttons
        )

    async def wait_for_sync(self):
        """Fail unless each table message is current within `SYNC_TIMEOUT_SECONDS`."""
        for channel in self.channels + self.tournament_threads:
            for _ in range(SYNC_TIMEOUT_SECONDS // 10):
                if self.is_message_stale(channel):
                    await self.advance_time(10)
            message = self.find_latest_table_message(channel)
            assert not self.is_message_stale(channel), (
                f"Stuck: {channel.name} shows:\n{message and get_raw_message_text(message)}"
            )

    async def close_tables(self):
        """Clear the faults, end every table and tournament, and check that no chips remain in escrow."""
        await self.clear_faults()
        await self.wait_for_sync()
        for channel in self.channels:
            await self.run_command(self.manager, "endgame", channel)
        for _ in range(CLOSE_TIMEOUT_SECONDS // 60):
            for channel in self.channels:  # repeated, because a weekly tournament creates a successor
                if self.harness.bot.tournaments.find_by_channel(channel.id):
                    await self.run_command(self.manager, "tournament end", channel)
            if any(map(self.harness.get_game, self.channels)) or list(self.harness.bot.tournaments):
                await self.advance_time(60)
        await self.wait_for_sync()
        assert not list(self.harness.bot.tournaments), "Stuck: a tournament has not ended"
        audit = self.run_audit()
        assert not audit.table_count + audit.escrow_chips, (
            f"Stuck: {audit.table_count} tables hold {audit.escrow_chips} chips"
        )


async def run_fuzz_session(seed, step_count, coverage, session_class=FuzzSession):
    """Run one session on a temporary database. A failure is annotated with its last steps and its seed."""
    with (
        capture_error_logs() as error_records,
        tempfile.TemporaryDirectory() as directory,
        Database(f"sqlite:///{Path(directory) / 'pokerbot.db'}") as database,
        patch("game.deck.SYSTEM_RNG", random.Random(f"cards {seed}")),
        # Virtual time stands still between waits, so the one-second window of the DM rate limit would never reset.
        patch("bot.delivery.connection.MAX_BULK_REQUESTS_PER_SECOND", 1_000_000),
    ):
        database.lock_and_migrate(ShardConfig())
        random.seed(seed)  # seeds the retry jitter
        async with open_harness(database) as harness:
            session = session_class(harness, random.Random(seed), coverage, error_records)
            try:
                await session.run_steps(step_count)
            except Exception as error:
                error.add_note("\n  ".join(["The last steps:", *session.recent_steps]))
                error.add_note(f"To repeat: SEED={seed} STEPS={step_count} make bench ONLY=fuzz")
                raise
