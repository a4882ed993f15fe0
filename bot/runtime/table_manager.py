"""The table sessions of this process."""

import asyncio
import logging
from collections.abc import Callable, Iterator, Mapping, Sequence
from contextlib import suppress
from copy import deepcopy
from functools import partial
from typing import NamedTuple
from weakref import WeakValueDictionary

from discord import Client

from bot import clock
from bot.concurrency import TaskTracker
from bot.delivery import guild_resources
from bot.delivery.diagnostics import explain_post_failure
from bot.delivery.outbox import DeliveryContext
from bot.delivery.responder import InteractionResponder
from bot.delivery.retry import RetryingJob
from bot.delivery.table import TableDelivery
from bot.errors import CommitUncertainError, DatabaseUnavailableError
from bot.runtime.scheduler import TableScheduler
from bot.runtime.session import TableSession, TournamentSession
from bot.settings import ShardConfig
from bot.storage import commits, preferences, versioned_rows
from bot.storage.commits import CommittedTable, TableMutation
from bot.storage.database import Database
from bot.storage.preferences import Preferences
from bot.storage.versioned_rows import RevisionConflictError, TableRow
from bot.ui.table_view import build_table_view
from game import PokerGame
from game.errors import Refusal
from game.text import Text


class CreationLimit(NamedTuple):
    """Limits on the number of open tables or tournaments, per member and per guild."""

    member_limit: int
    guild_limit: int
    member_refusal: Text
    guild_refusal: Text

    def enforce(self, creator_ids: Sequence[int | None], member_id: int, *, is_organiser: bool) -> None:
        """Raise `Refusal` if `member_id` may not create another. `creator_ids` has one entry for each open one.

        For an organiser, only their own count toward `guild_limit`, so other members cannot lock them out.
        """
        own_count = creator_ids.count(member_id)
        if not is_organiser and own_count >= self.member_limit:
            raise Refusal(self.member_refusal)
        if (own_count if is_organiser else len(creator_ids)) >= self.guild_limit:
            raise Refusal(self.guild_refusal)


MAX_TABLES_PER_MEMBER, MAX_TABLES_PER_GUILD = 3, 100
_CREATION_LIMIT = CreationLimit(
    MAX_TABLES_PER_MEMBER,
    MAX_TABLES_PER_GUILD,
    Text("You have opened {n} tables, the most that a member can; one has to close first.", n=MAX_TABLES_PER_MEMBER),
    Text("This server has {n} tables, the most it can; /endgame one first.", n=MAX_TABLES_PER_GUILD),
)
_LATE_COMMIT_SECONDS = 60
_MAX_REPLY_WAIT_SECONDS = 1  # how long a slow reply may delay the table's message
_CHANNEL_OCCUPIED_TEXT = Text("This channel has a table already; /join it, or have its host /endgame it first.")

log = logging.getLogger(__name__)


class TableManager:
    """Opens and finds tables. After each commit it resets the table's timer and publishes the new state."""

    def __init__(self, client: Client, database: Database, shards: ShardConfig, task_tracker: TaskTracker) -> None:
        self._client, self._database, self._shards, self._task_tracker = client, database, shards, task_tracker
        self._sessions: dict[int, TableSession] = {}  # includes closed tables until delivery finishes
        self._latest_by_channel: dict[int, TableSession] = {}
        self._creation_locks: WeakValueDictionary[int, asyncio.Lock] = WeakValueDictionary()
        self._refreshing_ids: set[int] = set()
        self.on_tournament_table_change: Callable[[TournamentSession], None] = lambda tournament_session: None
        self.scheduler = TableScheduler(client, self, shards, task_tracker)

    def __iter__(self) -> Iterator[TableSession]:
        return iter(list(self._sessions.values()))

    def find_by_channel(self, channel_id: int | None) -> TableSession | None:
        table = self._latest_by_channel.get(channel_id or 0)
        return table if table and not table.is_closed else None

    async def load(self, tournament_sessions: Mapping[int, TournamentSession]) -> None:
        rows = await self._database.read(versioned_rows.find_tables_by_shards, self._shards)
        await self._resume_tables(rows, tournament_sessions)

    async def open_table(
        self, game: PokerGame, mutation: TableMutation, responder: InteractionResponder, *, is_organiser: bool
    ) -> None:
        """Apply `mutation` to a new table and store it. Raise `Refusal` if the channel is taken or at a limit."""
        interaction = responder.interaction
        guild_id, channel_id = interaction.guild_id or 0, interaction.channel_id or 0
        async with self._creation_locks.setdefault(guild_id, asyncio.Lock()):
            if self.find_by_channel(channel_id):
                raise Refusal(_CHANNEL_OCCUPIED_TEXT)
            creator_ids = [
                table.game.creator_id
                for table in self
                if table.guild_id == guild_id and not (table.is_closed or table.tournament_session)
            ]
            _CREATION_LIMIT.enforce(creator_ids, interaction.user.id, is_organiser=is_organiser)
            game.set_creator(interaction.user.id)
            state = commits.create_unsaved_table(
                interaction.id, guild_id, channel_id, game, build_view=build_table_view
            )
            table = self._create_session(state, is_resumed=False)
            try:
                reply_text = await table.apply_mutation(responder.guard_against_expiry(mutation))
            except RevisionConflictError:  # an earlier /newgame was committed although it reported an error
                await self._resume_channel(channel_id)
                raise Refusal(_CHANNEL_OCCUPIED_TEXT) from None
            except CommitUncertainError:
                self._schedule_recovery(guild_id, channel_id)
                raise
            self._register_session(table)
        self.scheduler.schedule_table(table)
        await table.delivery.publish_now()
        await responder.send(explain_post_failure(interaction, table.delivery) or reply_text)
        table.delivery.cache_token(responder)

    async def open_tournament_table(self, session: TournamentSession, number: int, thread_id: int) -> None:
        game = PokerGame.from_tournament(session.tournament, number)
        state = commits.create_unsaved_table(
            thread_id, session.guild_id, thread_id, game, session.id, build_view=build_table_view
        )
        table = self._create_session(state, session, is_resumed=False)
        try:
            await table.apply_mutation(PokerGame.refresh_state)
        except RevisionConflictError:  # the previous attempt was committed, or the tournament was reloaded
            rows = await self._database.read(versioned_rows.find_tables_by_id, thread_id)
            if not rows:
                raise DatabaseUnavailableError("The tournament changed while a table was being opened.") from None
            [table] = await self._resume_tables(rows, {session.id: session})
        self._schedule_and_publish(self._register_session(table))
        self.on_tournament_table_change(session)

    async def move_table(self, table: TableSession, channel_id: int) -> None:
        previous_channel_id = table.channel_id
        await table.move_to_channel(channel_id, partial(self._create_delivery, is_resumed=False))
        self._latest_by_channel.pop(previous_channel_id, None)
        self._schedule_and_publish(self._register_session(table))

    async def apply_and_respond(
        self,
        table: TableSession,
        mutation: TableMutation,
        responder: InteractionResponder,
        *,
        public: bool = False,
        repost: bool = False,
    ) -> None:
        """Commit `mutation`. Respond to a click with the updated table, and send the mutation's reply text.

        With `repost`, a command is answered first, so that its reply is above the table's new message.
        """
        reply_text = await self._apply_member_mutation(table, mutation, responder)
        messages, publish_timer = table.delivery.messages, None
        messages.repost_requested |= repost and messages.newer_message_count > 0
        if responder.is_click:
            self.scheduler.schedule_table(table)
            await table.delivery.publish_now(responder)
            await responder.acknowledge()
        elif repost:
            publish_timer = asyncio.get_running_loop().call_later(_MAX_REPLY_WAIT_SECONDS, table.delivery.publish)
            self.scheduler.schedule_table(table)
        else:
            self._schedule_and_publish(table)
        if reply_text:
            await responder.send(reply_text, public=public)
        if publish_timer:
            publish_timer.cancel()
            table.delivery.publish()
        table.delivery.cache_token(responder)

    async def apply_and_publish(
        self, table: TableSession, mutation: TableMutation, responder: InteractionResponder
    ) -> Text:
        """Commit `mutation` and return its reply text. The caller responds to the interaction."""
        reply_text = await self._apply_member_mutation(table, mutation, responder)
        self._schedule_and_publish(table)
        return reply_text

    def on_preferences_changed(self, guild_id: int, member_id: int, member_preferences: Preferences) -> None:
        for table in self._sessions.values():
            if table.guild_id == guild_id and member_id in table.delivery.context.preferences:
                table.delivery.context.preferences[member_id] = member_preferences
                table.delivery.publish()

    async def on_settings_changed(self, guild_id: int) -> None:
        """Reload what defaults to the guild's settings: DM preferences, and bankrolls of members with no account."""
        guild_tables = [table for table in self if table.guild_id == guild_id]
        member_ids = {member_id for table in guild_tables for member_id in table.delivery.context.preferences}
        preferences_by_member = await self._database.read(preferences.get_preferences, guild_id, list(member_ids))
        for member_id, member_preferences in preferences_by_member.items():
            self.on_preferences_changed(guild_id, member_id, member_preferences)
        self.on_all_bankrolls_changed(guild_id)

    def on_all_bankrolls_changed(self, guild_id: int) -> None:
        for table in self:
            if table.guild_id == guild_id and table.game.bankrolls.queried_player_ids:
                self.schedule_refresh(table)

    def on_interaction_expired(self, channel_id: int | None) -> None:
        if table := self.find_by_channel(channel_id):
            self.scheduler.suspend_table(table)

    def on_bankrolls_changed(self, guild_id: int, member_ids: set[int], source_table_id: int = 0) -> None:
        """Refresh tables whose legal moves depend on the bankrolls of `member_ids`, such as a blackjack double."""
        for table in self._sessions.values():
            is_other_table = table.guild_id == guild_id and table.id != source_table_id
            if is_other_table and table.game.bankrolls.queried_player_ids & member_ids:
                self.schedule_refresh(table)

    def schedule_refresh(self, table: TableSession) -> None:
        if table.id not in self._refreshing_ids:
            self._refreshing_ids.add(table.id)
            self._task_tracker.start_task(self._refresh_table(table))

    async def _refresh_table(self, table: TableSession) -> None:
        try:
            with suppress(Refusal, DatabaseUnavailableError):
                await table.apply_mutation(PokerGame.refresh_state)
        finally:
            self._refreshing_ids.discard(table.id)
            self._schedule_and_publish(table)

    async def _apply_member_mutation(
        self, table: TableSession, mutation: TableMutation, responder: InteractionResponder
    ) -> Text:
        try:
            reply_text = await table.apply_mutation(responder.guard_against_expiry(mutation))
        except BaseException:
            self._schedule_and_publish(table)  # it may have been suspended, or reloaded from a newer row
            raise
        table.reset_idle_time()
        return reply_text

    # DeliveryListener

    def on_state_displayed(self, table_id: int) -> None:
        self.scheduler.on_state_displayed(self._sessions[table_id])

    async def on_channel_unavailable(self, table_id: int) -> None:
        table = self._sessions[table_id]
        if table.tournament_session:  # the tournament assigns it another thread
            self.on_tournament_table_change(table.tournament_session)
            return
        with suppress(Refusal):
            await table.apply_mutation(PokerGame.force_close)
        log.info("Table %s closed, as its channel is unavailable. Its chips were returned.", table_id)

    async def on_delivery_finished(self, table_id: int) -> None:
        table = self._sessions[table_id]
        if table.tournament_session:  # before the row is deleted, so that a restart repeats it
            await guild_resources.archive_thread(self._client, table.channel_id)
        await self._database.write(versioned_rows.delete_closed_table, table_id)
        del self._sessions[table_id]
        self.scheduler.schedule_table(table)
        if self._latest_by_channel.get(table.channel_id) is table:
            del self._latest_by_channel[table.channel_id]
        if table.tournament_session:
            self.on_tournament_table_change(table.tournament_session)

    def _schedule_recovery(self, guild_id: int, channel_id: int) -> None:
        """Load a table whose commit is uncertain: once the database responds, and again in case it was in flight."""

        async def recover_table() -> None:
            async with self._creation_locks.setdefault(guild_id, asyncio.Lock()):
                await self._resume_channel(channel_id)

        job = RetryingJob(f"Recovery of the table in channel {channel_id}", recover_table, self._task_tracker)
        job.schedule()
        asyncio.get_running_loop().call_later(_LATE_COMMIT_SECONDS, job.schedule)

    async def _resume_channel(self, channel_id: int) -> None:
        rows = await self._database.read(versioned_rows.find_open_tables, channel_id)
        for table in await self._resume_tables([row for row in rows if row.id not in self._sessions], {}):
            self._schedule_and_publish(table)

    def _schedule_and_publish(self, table: TableSession) -> None:
        self.scheduler.schedule_table(table)
        table.delivery.publish()

    async def _resume_tables(
        self, rows: list[TableRow], tournaments: Mapping[int, TournamentSession]
    ) -> list[TableSession]:
        copies = {session.id: deepcopy(session.tournament) for session in tournaments.values()}
        states = await self._database.run_in_thread(
            commits.load_tables, self._database, rows, clock.time(), copies, build_view=build_table_view
        )
        tables = (
            self._create_session(state, tournaments.get(state.row.tournament_id or 0), is_resumed=True)
            for state in states
        )
        return list(map(self._register_session, tables))

    def _create_session(
        self, state: CommittedTable, tournament_session: TournamentSession | None = None, *, is_resumed: bool
    ) -> TableSession:
        delivery = self._create_delivery(state, is_resumed=is_resumed)
        return TableSession(self._database, delivery, self.on_bankrolls_changed, tournament_session)

    def _create_delivery(self, state: CommittedTable, *, is_resumed: bool) -> TableDelivery:
        context = DeliveryContext(self._database, state, is_resumed=is_resumed)
        return TableDelivery(self._client, context, self._task_tracker, self)

    def _register_session(self, table: TableSession) -> TableSession:
        self._sessions[table.id] = table
        if not table.is_closed:
            self._latest_by_channel[table.channel_id] = table
        return table
