"""The /tournament commands, the lobby's buttons and the Re-enter button."""

from dataclasses import replace
from functools import partial
from typing import Literal

import discord
from discord import app_commands
from discord.app_commands import Range

from bot import clock, locales
from bot.cogs import redirects
from bot.cogs.base import Member, PokerCog, create_player, get_display_name, is_organiser
from bot.cogs.host import request_table_close, toggle_table_pause
from bot.cogs.options.definitions import (
    SPEED_CHOICES,
    VARIANT_CHOICES,
    AmountOption,
    Choices,
    NameOption,
    StartTimeOption,
)
from bot.cogs.options.start_times import parse_start_time, suggest_start_times
from bot.cogs.tournament_control import (
    apply_tournament_mutation,
    request_tournament_end,
    require_tournament_control,
    toggle_tournament_pause,
)
from bot.delivery.permissions import TOURNAMENT_PERMISSIONS, build_invite_url, describe_missing_permissions
from bot.delivery.responder import InteractionResponder, handle_interaction
from bot.runtime.session import TOURNAMENT_OVER_TEXT
from bot.runtime.tournament_manager import TournamentRuntime
from bot.ui import lobby, tournament_moves
from bot.ui.custom_ids import TournamentCustomId
from bot.ui.markdown import escape_markdown, format_countdown, sanitize_name
from bot.ui.payload import MessagePayload
from bot.ui.replies import format_bankroll_change, format_player_standing
from bot.ui.tournament import build_early_start_confirmation, build_lobby_message
from bot.ui.tournament_lists import build_list_message
from game import labels
from game.errors import Refusal
from game.parsing import parse_amount
from game.table.bank import MAX_AMOUNT, Bank
from game.table.blinds import MAX_SEATS
from game.table.timing import MAX_TURN_SECONDS, MIN_TURN_SECONDS
from game.text import EMPTY_TEXT, Text, join_sentences, use_locale
from game.tournament.config import (
    MAX_LATE_MINUTES,
    MAX_REENTRIES,
    MAX_STACK,
    MIN_STACK,
    MIN_TABLE_SIZE,
    TournamentConfig,
)
from game.tournament.schedule import ScheduledTournament
from game.tournament.tournament import Tournament

_DEFAULT_CONFIG = TournamentConfig()


class TournamentCog(PokerCog):
    group = app_commands.Group(name="tournament", description="A poker night, on as many tables as it takes")

    @group.command(name="create", description="Open a tournament's lobby in this channel; you need not play")
    @app_commands.describe(
        name="Default: Poker night",
        start="Like 20:00, 8pm, in 30m or friday 20:00 (default: when you press Start)",
        game="Default: holdem",
        buy_in="The entry, from each bankroll (default: 1,000)",
        stack="The chips that everyone starts with (default: 1,500)",
        speed="How fast the blinds rise (default: normal)",
        seats="At each table (default: 9)",
        timer="Seconds for each decision (default: the server's choice, or 45)",
        late="Minutes of late registration (default: none)",
        reentries="How often a player may enter again while registration is open (default: never)",
        ante="Whether the big blind antes, from level four (default: no)",
        repeat="Hold it again every week",
    )
    @app_commands.choices(game=VARIANT_CHOICES, speed=SPEED_CHOICES)
    async def create_tournament(
        self,
        interaction: discord.Interaction,
        name: NameOption = "",
        start: StartTimeOption | None = None,
        game: str = _DEFAULT_CONFIG.variant,
        buy_in: AmountOption | None = None,
        stack: AmountOption | None = None,
        speed: str = _DEFAULT_CONFIG.speed,
        seats: Range[int, MIN_TABLE_SIZE, MAX_SEATS] = MAX_SEATS,
        timer: Range[int, MIN_TURN_SECONDS, MAX_TURN_SECONDS] | None = None,
        late: Range[int, 0, MAX_LATE_MINUTES] = 0,
        reentries: Range[int, 0, MAX_REENTRIES] = 0,
        ante: bool = False,
        repeat: Literal["weekly"] | None = None,
    ) -> None:
        async with handle_interaction(interaction) as responder:
            settings = await self.load_settings(interaction)
            is_official = is_organiser(interaction, settings)
            if settings.organisers and not is_official:
                raise Refusal("Only this server's organisers can create a tournament; ask one, or use /newgame.")
            if not isinstance(interaction.channel, discord.TextChannel):
                raise Refusal("A tournament's tables are threads, so create it in a text channel.")
            if repeat and not start:
                raise Refusal("A weekly tournament needs a start; give one like friday 20:00.")
            config = TournamentConfig(
                name=sanitize_name(name, ""),
                variant=game,
                entry_fee=_parse_chips(buy_in, 1, MAX_AMOUNT, _DEFAULT_CONFIG.entry_fee),
                starting_stack=_parse_chips(stack, MIN_STACK, MAX_STACK, _DEFAULT_CONFIG.starting_stack),
                speed=speed,
                table_size=seats,
                turn_seconds=timer or settings.timer,
                late_minutes=late,
                max_reentries=reentries,
                has_ante=ante,
                is_official=is_official,
            )
            start_time = parse_start_time(start, settings.timezone, clock.time()) if start else None
            if await _report_missing_permissions(responder):
                return
            organiser_name, weekly_start = get_display_name(interaction.user), start_time if repeat else None
            scheduled = ScheduledTournament(
                Tournament(config), interaction.user.id, organiser_name, start_time, weekly_start, settings.timezone
            )
            runtime = await self.tournaments.create_tournament(scheduled, responder)
            await runtime.lobby.publish_now()
            await responder.send(_build_creation_reply(runtime, settings.timezone))

    @create_tournament.autocomplete("start")
    async def _suggest_start_times(self, interaction: discord.Interaction, text: str) -> Choices:
        settings = await self.load_settings(interaction)
        with use_locale(locales.get_member_locale(interaction)):
            return suggest_start_times(text, settings.timezone, clock.time())

    @group.command(name="status", description="See how the tournament stands, and your rank, privately")
    async def show_status(self, interaction: discord.Interaction) -> None:
        async with handle_interaction(interaction) as responder:
            runtime = self._require_tournament(interaction, allow_entered=True)
            session, thread_ids = runtime.session, runtime.tables.get_thread_ids()
            view = lobby.build_lobby_view(session.state.scheduled_tournament, runtime.lobby.season_name, thread_ids)
            standing = _format_standing(runtime, interaction.user.id)
            buttons = tuple(lobby.build_list_buttons(session.tournament))
            view = replace(view, sections=(*view.sections, standing), buttons=buttons)
            await responder.send(build_lobby_message(session.id, view))

    @group.command(name="pause", description="For the organiser: stop every table's clock, or start them again")
    async def toggle_pause(self, interaction: discord.Interaction) -> None:
        async with handle_interaction(interaction) as responder:
            if self._targets_table(interaction, requires_running=True):
                await toggle_table_pause(self, responder)
            else:
                await toggle_tournament_pause(self, self._require_tournament(interaction), responder)

    @group.command(
        name="end",
        description="For the organiser: end it and split the prizes. Before the start, this also stops a weekly series",
    )
    async def end_tournament(self, interaction: discord.Interaction) -> None:
        async with handle_interaction(interaction) as responder:
            if self._targets_table(interaction):
                await request_table_close(self, responder)
            else:
                await request_tournament_end(self, self._require_tournament(interaction), responder)

    @group.command(
        name="deal", description="For the organiser: propose dividing the prizes by ICM; every player must agree"
    )
    async def propose_icm_deal(self, interaction: discord.Interaction) -> None:
        def mutate(scheduled: ScheduledTournament, bank: Bank) -> Text:
            scheduled.tournament.propose_icm_deal()
            return Text("The deal is on offer. Play stops until the players answer or it expires.")

        async with handle_interaction(interaction) as responder:
            runtime = self._require_tournament(interaction)
            await require_tournament_control(self, runtime, interaction)
            await apply_tournament_mutation(runtime, mutate, responder)

    def _targets_table(self, interaction: discord.Interaction, *, requires_running: bool = False) -> bool:
        """Return whether a /tournament command applies to the channel's standalone table.

        The channel's own tournament takes precedence, except over a sit-and-go if the command `requires_running`
        and it has not started. Any other table is the target only if the member can see no tournament.
        """
        session = self.find_standalone_table(interaction)
        if session is None:
            return False
        if session.game.tournament is None:
            return redirects.find_relevant_tournament(self.tournaments, interaction) is None
        runtime = self.tournaments.find_by_channel(interaction.channel_id)
        return runtime is None or (requires_running and not runtime.session.tournament.is_running)

    def _require_tournament(
        self, interaction: discord.Interaction, *, allow_entered: bool = False
    ) -> TournamentRuntime:
        """Return the channel's tournament or, if `allow_entered`, one that the member entered. Raises `Refusal`."""
        runtime = redirects.find_relevant_tournament(self.tournaments, interaction)
        if runtime is None:
            raise Refusal("There is no tournament in this channel; use /tournament create to open one.")
        is_allowed_entrant = allow_entered and interaction.user.id in runtime.session.tournament.entrants
        if runtime is not self.tournaments.find_by_channel(interaction.channel_id) and not is_allowed_entrant:
            raise redirects.create_channel_redirect(runtime)
        return runtime


def _format_standing(runtime: TournamentRuntime, member_id: int) -> str:
    """Return the member's rank and the mention of their table's thread, as markdown."""
    standing = escape_markdown(format_player_standing(runtime.session.tournament, member_id))
    return " ".join(filter(None, (standing, redirects.find_thread_mention(runtime, member_id))))


def _parse_chips(text: str | None, minimum: int, maximum: int, default: int) -> int:
    return parse_amount(text, minimum, maximum, allow_all=False) if text else default


def _build_creation_reply(runtime: TournamentRuntime, time_zone: str) -> Text | MessagePayload:
    start_time = runtime.session.state.scheduled_tournament.start_time
    if runtime.lobby.is_channel_unavailable:
        return Text("I cannot post here, so there is no tournament; try another channel.")
    if runtime.lobby.displayed_view is None:
        return Text("The tournament is saved. Its lobby appears as soon as Discord lets me post.")
    if start_time is None:
        return Text(
            "The lobby is open. Press {register} to play too, and {start} when everyone is in.",
            register=labels.REGISTER,
            start=labels.START,
        )
    reply_text = Text(
        "The lobby is open; press {register} to play too. It starts {date}, {when}. "
        "The time zone is {zone}; /setup can change it.",
        register=labels.REGISTER,
        date=f"<t:{round(start_time)}:F>",
        when=format_countdown(start_time),
        zone=escape_markdown(time_zone),
    )
    return MessagePayload(str(reply_text))


async def handle_tournament_click(
    cog: PokerCog, custom_id: TournamentCustomId, responder: InteractionResponder
) -> None:
    interaction, runtime = responder.interaction, cog.tournaments.find_by_id(custom_id.tournament_id)
    if runtime is None or runtime.session.guild_id != interaction.guild_id:
        raise Refusal(TOURNAMENT_OVER_TEXT)
    move, number = custom_id.move, custom_id.amount
    if move in tournament_moves.LIST_MOVES:
        session, standing = runtime.session, _format_standing(runtime, interaction.user.id)
        thread_ids = runtime.tables.get_thread_ids()
        page = build_list_message(session.id, session.tournament, thread_ids, move, page_index=number, footer=standing)
        await responder.update_private(page)
        return
    if move == tournament_moves.CONFIRM_END:
        await request_tournament_end(cog, runtime, responder, allows_running=bool(number))
        return
    is_start = move in (tournament_moves.START, tournament_moves.START_NOW)
    if is_start:
        await require_tournament_control(cog, runtime, interaction)
    is_in_lobby = interaction.channel_id == runtime.session.channel_id
    if (is_start or move == tournament_moves.REGISTER) and is_in_lobby and await _report_missing_permissions(responder):
        return
    scheduled = runtime.session.state.scheduled_tournament
    if move == tournament_moves.START and scheduled.is_before_reminder(clock.time()):
        await responder.send(build_early_start_confirmation(runtime.session.id, scheduled))
        return
    mutation = partial(_apply_tournament_click, move, number, interaction.user)
    await apply_tournament_mutation(runtime, mutation, responder)


def _apply_tournament_click(move: str, number: int, member: Member, scheduled: ScheduledTournament, bank: Bank) -> Text:
    tournament = scheduled.tournament
    if move == tournament_moves.REGISTER:
        scheduled.register_player(create_player(member), bank)
        prompt = Text("The organiser would like to start now; if you agree, press {confirm}.", confirm=labels.IM_IN)
        return join_sentences(
            Text("You are in. I will ping you at your table."),
            format_bankroll_change(bank, member.id),
            prompt if scheduled.check_in and scheduled.check_in.is_early else EMPTY_TEXT,
        )
    if move == tournament_moves.UNREGISTER:
        scheduled.unregister_player(member.id, bank)
        return join_sentences(Text("You are no longer registered."), format_bankroll_change(bank, member.id))
    if move == tournament_moves.CHECK_IN:
        scheduled.confirm_entrant(member.id, bank)
        return Text("You are in. I will ping you at your table.")
    if move in (tournament_moves.START, tournament_moves.START_NOW):
        scheduled.request_start(member.id, bank)
        if scheduled.check_in:
            return Text("I have asked the entrants to check in; they have two minutes.")
        # For START, the updated lobby is the response.
        return Text("It has started.") if move == tournament_moves.START_NOW and tournament.is_running else EMPTY_TEXT
    tournament.answer_icm_deal(member.id, bank, deal_number=number, accepts=move == tournament_moves.ACCEPT_ICM_DEAL)
    return EMPTY_TEXT


async def _report_missing_permissions(responder: InteractionResponder) -> bool:
    """Return whether the bot lacks a tournament permission. If so, respond with the names and the invite URL."""
    if missing := describe_missing_permissions(responder.interaction, TOURNAMENT_PERMISSIONS):
        reply_text = Text(
            "For a tournament I need {missing} here; an admin can grant that, or use this link:", missing=missing
        )
        invite_url = build_invite_url(responder.interaction.application_id)
        await responder.send(MessagePayload(f"{escape_markdown(reply_text)} <{invite_url}>"))
    return bool(missing)
