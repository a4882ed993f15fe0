"""Sends SIGKILL to the bot KILLS times during play, and checks that no round, card or chip is lost or repeated."""

import asyncio
import os
import random
import re
import shutil
import tempfile
import time
from collections import Counter
from itertools import count
from pathlib import Path

from sqlalchemy import NullPool, create_engine, func, select

from benchmarks.measure import print_result
from bot.storage import history, schema
from bot.storage.audit import audit_database
from bot.ui.custom_ids import parse_custom_id
from game.modes import MODES
from game.modes.poker.round import PokerRound
from game.serialization import deserialize_table
from game.table.bank import Bank
from tests.support.fake_discord import FakeDiscordServer, get_buttons, get_message_text
from tests.support.process import BotProcess
from tests.support.secrecy import find_cards, parse_round_number
from tests.support.tournament_driver import TournamentDriver

SEED, KILL_COUNT = int(os.environ.get("SEED", "1")), int(os.environ.get("KILLS", "200"))
WRITE_COUNT_RANGE = 1, 150  # messages and edits before each kill; a count is independent of CPU speed
RETRY_TIMEOUT_SECONDS, PROGRESS_TIMEOUT_SECONDS = 1, 60
NON_TURN_MOVES = ("cards", "join", "leave", "rebuy", "back", "post", "deal")
MEMBER_IDS = count(1)


class TableScenario:
    """Three members who act on the table's message, and retry if it does not change."""

    def __init__(self, discord, mode):
        self.discord, self.mode, self.channel = discord, mode, discord.create_channel()
        self.members = [next(MEMBER_IDS) for _ in range(3)]
        self.setups = {}  # by round number, as stored at a kill
        self.stored_round_count = 0
        self._last_text, self._last_action_at = None, 0.0

    @property
    def is_closed(self):
        return bool(re.search("Table closed|Final standings|Called off", self.discord.get_table_text(self.channel)))

    async def run_step(self, rng, *, should_end=False):
        discord, host = self.discord, self.members[0]
        messages, text = discord.get_table_messages(self.channel), discord.get_table_text(self.channel)
        message = messages[-1] if messages else None
        if self.is_closed or (
            text == self._last_text and time.monotonic() < self._last_action_at + RETRY_TIMEOUT_SECONDS
        ):
            return
        self._last_text, self._last_action_at = text, time.monotonic()
        if not message:
            await discord.send_command(self.channel, host, "newgame", mode=self.mode.name)
            return
        if should_end:
            await discord.send_command(self.channel, host, "endgame")
        buttons = [
            button for button in map(parse_custom_id, get_buttons(message).values()) if button.amount is not None
        ]
        buttons_by_move = {button.move: button for button in buttons}
        if actor := discord.get_actor_id(self.channel):
            moves = [button for button in buttons if button.move not in NON_TURN_MOVES]
            [move] = rng.choices(moves, [12 if button.move == "call" else 1 for button in moves])
            for _ in range(rng.choice([1, 1, 2])):
                await discord.click_custom_id(message, actor, move.custom_id)
        elif "Lobby" in text and (absent := [m for m in self.members if not re.search(rf"Player {m}\b", text)]):
            await discord.send_command(self.channel, absent[0], "join")
        elif button := buttons_by_move.get("rebuy") or buttons_by_move.get("deal"):
            for member in self.members if button.move == "rebuy" else [host]:
                await discord.click_custom_id(message, member, button.custom_id)

    def record_stored_game(self, game):
        """Record the setup of the active round of `game`. Fails if a round was lost or dealt again."""
        assert game.round_number >= self.stored_round_count, f"{self}: a stored round was lost"
        self.stored_round_count = game.round_number
        if game.round:
            setup = self.setups.setdefault(game.round_number, game.round.setup)
            assert setup == game.round.setup, f"{self}: round {game.round_number} was dealt again"

    def check_results(self, connection):
        """Check the results, cards and history of every round, and return the round count."""
        texts = [
            text
            for text in map(get_message_text, self.discord.get_table_messages(self.channel))
            if parse_round_number(text)
        ]
        numbers = [parse_round_number(text) for text in texts]
        match = re.search(r"([\d,]+) (?:hand|round)s? played", self.discord.get_table_text(self.channel))
        round_count = int(match[1].replace(",", "")) if match else max([self.stored_round_count, *numbers])
        assert numbers == list(range(1, round_count + 1)), f"{self}: {round_count} rounds, and results for {numbers}"
        dealt_cards = self._collect_dealt_cards()
        for number, text in enumerate(texts, 1):
            assert "🏆" in text, f"{self}: round {number} has no result:\n{text}"
            self._check_cards(number, text, dealt_cards)
        if self.mode.create_round is PokerRound:
            guild = self.discord.guild_id_by_channel[self.channel]
            stored_hands = {
                h.finished_at: h.record.hand
                for m in self.members
                for h in history.get_recent_hands(connection, guild, m, 10**6)
            }
            max_history_length = max(len(history.get_recent_hands(connection, guild, m, 10**6)) for m in self.members)
            assert max_history_length <= len(stored_hands) == round_count, (
                f"{self}: {round_count} hands, and {max(max_history_length, len(stored_hands))} in the history"
            )
            for number, finished_at in enumerate(sorted(stored_hands), 1):
                for seat in stored_hands[finished_at].seats:
                    cards = dealt_cards.get((number, seat.player_id), seat.hole_cards)
                    assert cards == seat.hole_cards, f"{self}: hand {number} was stored with other cards"
        return round_count

    def _collect_dealt_cards(self):
        """Return the cards by (round number, member id), from the stored setups and the DMs."""
        dealt_cards = {
            (n, participant.id): participant.cards
            for n, setup in self.setups.items()
            for participant in setup.participants
        }
        for member in self.members:
            dm_texts = [get_message_text(dm) for dm in self.discord.messages[member].values()]
            assert len(set(map(parse_round_number, dm_texts))) == len(dm_texts), f"{self}: a DM was duplicated"
            for dm in dm_texts:
                cards = tuple(find_cards(dm))
                stored = dealt_cards.setdefault((parse_round_number(dm), member), cards)
                assert stored == cards, f"{self}: a DM has other cards than were stored:\n{dm}"
        return dealt_cards

    def _check_cards(self, number, text, dealt_cards):
        error_message = f"{self}: round {number} ended with other cards than were dealt:\n{text}"
        for member in self.members:
            visible = find_cards("\n".join(re.findall(rf"^Player {member} · .*", text, re.MULTILINE)))
            assert not visible or set(dealt_cards.get((number, member), ())) <= set(visible), error_message
        if (setup := self.setups.get(number)) and self.mode.has_private_cards:
            in_play = {*setup.board, *(card for participant in setup.participants for card in participant.cards)}
            assert set(find_cards(text)) <= in_play, error_message

    def __str__(self):
        return f"The {self.mode.name} table of {self.members}"


class TournamentScenario(TournamentDriver):
    """A tournament of six members that starts on two tables."""

    def __init__(self, discord):
        super().__init__(discord, [next(MEMBER_IDS) for _ in range(6)])
        self._next_attempt_at = 0.0

    @property
    def is_closed(self):
        return bool(self.results_message)

    async def run_step(self, rng, *, should_end=False):
        discord = self.discord
        await self.play_moves(max_all_in_count=4 if should_end else rng.choice([0, 1, 2]))
        if self.is_closed or time.monotonic() < self._next_attempt_at:
            return
        self._next_attempt_at = time.monotonic() + RETRY_TIMEOUT_SECONDS
        if not discord.get_table_messages(self.channel):
            await discord.send_command(self.channel, self.organiser, "tournament create", seats=4, timer=300)
        elif custom_id := get_buttons(self.lobby).get("I'm in"):
            for member in self.members:
                await discord.click_custom_id(self.lobby, member, custom_id)
        elif "Start" in get_buttons(self.lobby):
            absent = [
                m
                for m in self.members
                if not re.search(rf"Player {m}\b", discord.get_table_text(self.channel).partition("Entrants")[2])
            ]
            for member in absent or [self.organiser]:
                await self.click_button(member, "Register" if absent else "Start")

    def check_results(self, connection):
        discord = self.discord
        assert len(discord.get_table_messages(self.channel)) == 2, f"{self}: its lobby or its results were duplicated"
        names = [t["name"] for t in discord.threads.values() if t["parent_id"] == str(self.channel)]
        assert len(names) == len(set(names)), f"{self}: a thread was duplicated: {names}"
        ranked_ids = sorted(map(int, re.findall(r"\d\w\w: Player (\d+)", get_message_text(self.results_message))))
        assert ranked_ids == self.members, f"{self}: places went to {ranked_ids}"
        total_balance = select(func.sum(schema.bankrolls.c.balance)).where(
            schema.bankrolls.c.member_id.in_(self.members)
        )
        assert connection.scalar(total_balance) == 10_000 * len(self.members), f"{self}: the pool was not paid"

    def __str__(self):
        return f"The tournament of {self.members}"


def check_database(engine, tables):
    """Audit the database and record each table's game. Return the audit and the number of active rounds."""
    columns = schema.tables.c
    query = select(columns.channel_id, columns.game).where(~columns.closed, columns.tournament_id.is_(None))
    with engine.connect() as connection:
        audit = audit_database(connection)
        rows = connection.execute(query).all()
    assert not audit.problems, f"Audit: {audit.problems}"
    games = {row.channel_id: deserialize_table(row.game, Bank()) for row in rows}
    for table in tables:
        if table.channel in games:
            table.record_stored_game(games[table.channel])
    return audit, sum(game.round is not None for game in games.values())


async def play_until(is_done, tables, rng, *, should_end=False):
    deadline = time.monotonic() + PROGRESS_TIMEOUT_SECONDS
    while not is_done() and not all(table.is_closed for table in tables):
        visible = [
            f"{table}:\n{table.discord.get_table_text(table.channel)}" for table in tables if not table.is_closed
        ]
        assert time.monotonic() < deadline, "\n\n".join(["Stuck:", *visible])
        for table in tables:
            await table.run_step(rng, should_end=should_end)
        await asyncio.sleep(0.02)


async def run_benchmark(directory):
    rng, interrupted_count = random.Random(SEED), 0
    async with FakeDiscordServer() as discord:
        tables = [TableScenario(discord, mode) for mode in MODES.values()]
        tournaments = [TournamentScenario(discord)]
        bot = BotProcess(discord, directory, speed=30, script=Path(__file__).with_name("fast_launcher.py"))
        try:
            await bot.start()
            for _ in range(KILL_COUNT):
                writes, write_count = [], rng.randint(*WRITE_COUNT_RANGE)
                discord.on_message = writes.append
                await play_until(
                    lambda writes=writes, write_count=write_count: len(writes) >= write_count, tables + tournaments, rng
                )
                await bot.stop()
                interrupted_count += check_database(open_database_copy(directory), tables)[1]
                open_modes = {table.mode.name for table in tables if not table.is_closed}
                tables += [TableScenario(discord, mode) for mode in MODES.values() if mode.name not in open_modes]
                tournaments += [TournamentScenario(discord)] if tournaments[-1].is_closed else []
                await bot.start()
            await play_until(lambda: False, tables + tournaments, rng, should_end=True)
        finally:
            await bot.stop()
        engine = open_database_copy(directory)
        audit, _ = check_database(engine, tables)
        assert not audit.table_count + audit.escrow_chips, (
            f"{audit.table_count} tables still hold {audit.escrow_chips} chips"
        )
        round_count = Counter()
        with engine.connect() as connection:
            for table in tables:
                round_count[table.mode.name] += table.check_results(connection)
            for tournament in tournaments:
                tournament.check_results(connection)
    assert not re.search("Traceback|ERROR", bot.log), bot.log
    assert interrupted_count, "No kill interrupted a round; increase KILLS."
    print_result("kills", f"{KILL_COUNT:,}", "every check passed")
    print_result("rounds that were active at a kill", f"{interrupted_count:,}")
    print_result("tournaments completed", f"{len(tournaments):,}")
    print_result(
        "rounds played", f"{round_count.total():,}", ", ".join(f"{name} {n:,}" for name, n in round_count.items())
    )


def open_database_copy(directory):
    """Return an engine on a copy of the database. Opening the original would recover its WAL before the bot does."""
    copy_directory = directory / "copy"
    shutil.rmtree(copy_directory, ignore_errors=True)
    copy_directory.mkdir()
    for file in directory.glob("pokerbot.db*"):
        shutil.copy(file, copy_directory)
    return create_engine(f"sqlite:///{copy_directory / 'pokerbot.db'}", poolclass=NullPool)


with tempfile.TemporaryDirectory() as temporary_directory:
    try:
        asyncio.run(run_benchmark(Path(temporary_directory)))
    except Exception as error:
        error.add_note(f"SEED={SEED} KILLS={KILL_COUNT}")
        raise
