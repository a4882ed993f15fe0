"""Outboxes record what was sent to Discord. They are stored after a send, so a crash can repeat but never skip one."""

import asyncio
import json
import logging
import math
import secrets
from copy import deepcopy
from dataclasses import dataclass, field
from typing import Annotated

import discord

from bot import locales
from bot.delivery.responder import InteractionResponder, InteractionToken
from bot.storage import preferences, versioned_rows
from bot.storage.commits import CommittedTable
from bot.storage.database import Database
from bot.storage.preferences import Preferences
from game.serialization import deserialize_document, serialize_document
from game.serialization.codec import DECODE_ERRORS
from game.serialization.upgrades import UpgradeSteps
from game.stored_names import StoredAs
from game.text import Locale

log = logging.getLogger(__name__)


@dataclass(slots=True)
class TableOutbox:
    """The delivery progress of a table."""

    message_id: int | None = None  # the current table message
    post_count: Annotated[int, StoredAs("posts")] = 0
    nonce_salt: Annotated[str, StoredAs("salt")] = ""  # part of each idempotency key
    last_finalized_round: Annotated[int, StoredAs("settled_page")] = 0
    ping_message_id: Annotated[int | None, StoredAs("ping_id")] = None
    pinged_state_id: Annotated[int | None, StoredAs("pinged_turn")] = None
    seat_offer_message_ids: Annotated[dict[int, int], StoredAs("seat_calls")] = field(default_factory=dict)  # by member
    notified_arrivals: Annotated[list[int], StoredAs("greeted")] = field(default_factory=list)  # member ids
    pending_deletions: Annotated[list[int], StoredAs("litter")] = field(default_factory=list)  # message ids
    dm_round: Annotated[int, StoredAs("dm_page")] = 0
    dm_recipient_ids: Annotated[list[int], StoredAs("dms_sent")] = field(default_factory=list)
    dm_channel_ids: Annotated[dict[int, int], StoredAs("dm_channels")] = field(default_factory=dict)
    closed_dm_member_ids: Annotated[list[int], StoredAs("dms_closed")] = field(default_factory=list)
    notified_closed_dms: Annotated[list[int], StoredAs("told_dms_closed")] = field(default_factory=list)


@dataclass(slots=True)
class TournamentOutbox:
    """The delivery progress of a tournament's lobby and notifications."""

    message_id: int | None = None
    post_count: Annotated[int, StoredAs("posts")] = 0
    scheduled_event_id: Annotated[int | None, StoredAs("scheduled_id")] = None
    reminded_start_time: Annotated[float | None, StoredAs("reminded_of")] = None
    # By member id: the `entry_count` at their last reported elimination.
    notified_eliminations: Annotated[dict[int, int], StoredAs("told_out")] = field(default_factory=dict)
    has_notified_proposal: Annotated[bool, StoredAs("told_of_offer")] = False
    has_notified_results: Annotated[bool, StoredAs("told_results")] = False
    failed_proposal_count: Annotated[int, StoredAs("failed_offers")] = 0
    requested_check_in: float | None = None  # the `opened_at` of the last check-in whose entrants were pinged
    reported_check_in: float | None = None  # the `opened_at` of the last check-in whose timeout was reported
    paused_at: float | None = None  # None unless the tournament is paused
    posted_deal_number: int = 0  # the ICM deal that `deal_message_ids` show
    deal_message_ids: dict[int, int] = field(default_factory=dict)  # by thread id


# By the version that each step reads. An outbox with no version has version 1.
_UPGRADE_STEPS: dict[type, UpgradeSteps] = {TableOutbox: {}, TournamentOutbox: {}}


def serialize_outbox(outbox: TableOutbox | TournamentOutbox) -> str:
    return json.dumps(serialize_document(type(outbox), outbox, _UPGRADE_STEPS[type(outbox)]))


def deserialize_outbox[T: (TableOutbox, TournamentOutbox)](outbox_type: type[T], text: str, row_id: int) -> T:
    """Return the stored outbox. A corrupt one is logged and replaced, which at worst repeats messages."""
    try:
        return deserialize_document(outbox_type, json.loads(text), _UPGRADE_STEPS[outbox_type])
    except DECODE_ERRORS as error:
        log.error("The outbox of row %s is corrupt, so its messages may be posted again: %r", row_id, error)
        return outbox_type()


class DeliveryContext:
    """A table's latest committed state, its outbox, and its players' interaction tokens and preferences."""

    def __init__(self, database: Database, state: CommittedTable, *, is_resumed: bool) -> None:
        self.state = state
        self.table_id, self.guild_id, self.channel_id = state.row.id, state.row.guild_id, state.row.channel_id
        self.is_resumed = is_resumed
        self.ping_due_state_id: int | None = None
        self.preferences: dict[int, Preferences] = {}
        self._tokens: dict[int, InteractionToken] = {}  # the latest, by member id
        # By member id: when their panel can no longer be edited. No entry until a panel has been requested.
        self.panel_expiry_times: dict[int, float] = {}
        self.outbox = deserialize_outbox(TableOutbox, state.row.outbox, self.table_id)
        self.stored_outbox = deepcopy(self.outbox)
        self.database, self._outbox_lock = database, asyncio.Lock()

    def cache_token(self, responder: InteractionResponder) -> None:
        """Cache the token of an acknowledged interaction, which is the only way to send an ephemeral message."""
        tokens = self._tokens | {responder.interaction.user.id: responder.token}
        self._tokens = {
            member_id: token for member_id, token in tokens.items() if self.state.game.seats.find_player(member_id)
        }

    def get_usable_token(self, member_id: int) -> InteractionToken | None:
        token = self._tokens.get(member_id)
        return token if token and token.is_usable else None

    def record_panel_failure(self, member_id: int) -> None:
        self.panel_expiry_times[member_id] = -math.inf

    def get_member_locale(self, client: discord.Client, member_id: int) -> Locale:
        """Return the locale of the member's latest interaction, or the guild's if none is cached."""
        if token := self._tokens.get(member_id):
            return locales.get_member_locale(token.interaction)
        return locales.get_guild_locale(client, self.guild_id)

    async def load_preferences(self) -> None:
        players = self.state.game.seats.human_players
        if uncached_ids := [player.id for player in players if player.id not in self.preferences]:
            loaded = await self.database.read(preferences.get_preferences, self.guild_id, uncached_ids)
            self.preferences = loaded | self.preferences

    def get_preferences(self, member_id: int) -> Preferences:
        return self.preferences.get(member_id, Preferences())

    def serialize_outbox_for_new_channel(self) -> str:
        outbox = TableOutbox(
            last_finalized_round=max(self.outbox.last_finalized_round, self.state.view.round_number - 1),
            dm_round=self.outbox.dm_round,
            dm_recipient_ids=self.outbox.dm_recipient_ids,
            nonce_salt=secrets.token_hex(4),
        )
        return serialize_outbox(outbox)

    async def store_outbox(self) -> None:
        async with self._outbox_lock:
            if self.outbox != self.stored_outbox:
                outbox = deepcopy(self.outbox)
                await self.database.write(versioned_rows.save_table_outbox, self.table_id, serialize_outbox(outbox))
                self.stored_outbox = outbox
