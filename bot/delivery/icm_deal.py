"""Publishes an ICM deal to the thread of each table."""

from collections.abc import Mapping

import discord

from bot.delivery.discord_errors import suppress_permanent_errors
from bot.delivery.outbox import TournamentOutbox
from bot.delivery.posting import post_once
from bot.storage.versioned_rows import TournamentRow
from bot.ui.icm_deal import build_icm_deal_buttons, format_icm_deal, format_icm_deal_result
from bot.ui.markdown import escape_markdown, format_mentions
from bot.ui.payload import MessagePayload
from bot.ui.tournament_moves import build_tournament_components
from game.tournament.schedule import ScheduledTournament


class IcmDealMessages:
    """Posts a deal once its amounts are final, edits it as players accept, and replaces it with its result.

    A permanent error in a thread is ignored, because the lobby shows the same deal.
    """

    def __init__(self, client: discord.Client, row: TournamentRow, outbox: TournamentOutbox) -> None:
        self._client, self._row, self._outbox = client, row, outbox
        self._displayed_texts: dict[int, str] = {}  # by thread id

    async def refresh(self, scheduled: ScheduledTournament, thread_ids: Mapping[int, int]) -> None:
        """Bring the threads up to date with `scheduled`. `thread_ids` is keyed by table number."""
        tournament, outbox = scheduled.tournament, self._outbox
        if tournament.icm_deal is None or tournament.icm_deal_number != outbox.posted_deal_number:
            for old_thread_id in list(outbox.deal_message_ids):
                await self._edit_message(
                    old_thread_id, MessagePayload(escape_markdown(format_icm_deal_result(tournament)))
                )
                del outbox.deal_message_ids[old_thread_id]
            self._displayed_texts.clear()
        # Release 0.2.0 has already directed the players of deal 0 to the lobby.
        if not (tournament.icm_deal and tournament.icm_deal_number and tournament.seating.all_tables_idle):
            return
        outbox.posted_deal_number = tournament.icm_deal_number
        deal_text = format_icm_deal(tournament, scheduled.now)
        components = build_tournament_components(self._row.id, build_icm_deal_buttons(tournament))
        for table_number, players in tournament.seating.group_by_table(tournament.remaining_players).items():
            thread_id = thread_ids.get(table_number)
            if thread_id is None or self._displayed_texts.get(thread_id) == deal_text:
                continue
            member_ids = tuple(player.id for player in players if not player.is_computer)
            content = f"{deal_text}\n{format_mentions(member_ids)}"
            payload = MessagePayload(content, components=components, mention_ids=member_ids)
            if thread_id in outbox.deal_message_ids:
                await self._edit_message(thread_id, payload)
            else:
                await self._post_message(thread_id, payload)
            self._displayed_texts[thread_id] = deal_text

    async def _post_message(self, thread_id: int, payload: MessagePayload) -> None:
        idempotency_key = self._row.id, "deal", self._outbox.posted_deal_number, thread_id
        with suppress_permanent_errors():
            message = await post_once(self._client, self._get_thread(thread_id), payload, *idempotency_key)
            self._outbox.deal_message_ids[thread_id] = message.id

    async def _edit_message(self, thread_id: int, payload: MessagePayload) -> None:
        message = self._get_thread(thread_id).get_partial_message(self._outbox.deal_message_ids[thread_id])
        with suppress_permanent_errors():
            await message.edit(**payload.to_edit_kwargs())

    def _get_thread(self, thread_id: int) -> discord.PartialMessageable:
        return self._client.get_partial_messageable(thread_id, guild_id=self._row.guild_id)
