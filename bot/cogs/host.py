"""Commands that are restricted to a table's host and to members with Manage Server."""

from functools import partial

import discord
from discord import app_commands

from bot.cogs.base import PokerCog, can_manage_guild, get_display_name, is_organiser
from bot.cogs.options.definitions import VARIANT_CHOICES, BlindsOption, create_value_choices
from bot.cogs.tournament_control import (
    apply_tournament_mutation,
    require_creator_or_organiser,
    require_tournament_control,
    toggle_tournament_pause,
)
from bot.delivery.discord_errors import DISCORD_ERRORS, UNKNOWN_MEMBER_CODES, get_error_code
from bot.delivery.responder import InteractionResponder, handle_interaction
from bot.discord_compat import fetch_member
from bot.runtime.session import TableSession
from bot.runtime.tournament_manager import TournamentRuntime
from bot.storage.commits import TableMutation
from bot.ui.status_lines import format_closing_notice
from bot.ui.tournament import build_end_confirmation
from game import PokerGame
from game.errors import Refusal
from game.opponents import STRATEGIES_BY_DIFFICULTY, create_computer_player
from game.table.bank import Bank
from game.text import EMPTY_TEXT, Text, join_sentences
from game.tournament.config import MAX_COMPUTERS
from game.tournament.schedule import ScheduledTournament


class HostCog(PokerCog):
    """/endgame, /pause, /kick, /addbot, /stakes and /bombpot."""

    @app_commands.command(name="endgame", description="Close the table after this round and return everyone's chips")
    async def close_table(self, interaction: discord.Interaction) -> None:
        async with handle_interaction(interaction) as responder:
            if runtime := self._find_target_tournament(interaction):
                # The member may expect only one table to close, or may have repeated the command after it closed.
                await require_tournament_control(self, runtime, interaction)
                session = runtime.session
                await responder.send(build_end_confirmation(session.id, session.state.scheduled_tournament))
            else:
                await request_table_close(self, responder)

    @app_commands.command(name="pause", description="Stop the table's clock, or start it again")
    async def toggle_pause(self, interaction: discord.Interaction) -> None:
        async with handle_interaction(interaction) as responder:
            if runtime := self._find_target_tournament(interaction):
                await toggle_tournament_pause(self, runtime, responder)
            else:
                await toggle_table_pause(self, responder)

    @app_commands.command(
        name="kick", description="Free a player's seat at this poker table, after the hand. They stay in the server"
    )
    @app_commands.describe(member="Who to remove. Pick this bot to remove a computer player")
    async def kick_player(self, interaction: discord.Interaction, member: discord.User) -> None:
        def mutate(game: PokerGame) -> Text:
            computer_ids = [player.id for player in game.seats.seated_players if player.is_computer]
            is_this_bot = member == interaction.client.user
            player = game.seats.find_player(computer_ids[-1] if computer_ids and is_this_bot else member.id)
            game.kick_player(player.id if player else member.id)
            player_name = player.name if player else get_display_name(member)
            names = {"host": get_display_name(interaction.user), "player": player_name}
            if player and game.seats.is_seated(player.id):
                return Text("{host} removes {player} from the table after this hand.", **names)
            return Text("{host} removed {player} from the table.", **names)

        await self._apply_as_host(interaction, mutate, public=True)

    @app_commands.command(
        name="addbot", description="Seat a computer player; the table becomes practice, with no chips at stake"
    )
    @app_commands.describe(level="How well it plays (default: easy)", count="How many (default: 1)")
    @app_commands.choices(level=create_value_choices(STRATEGIES_BY_DIFFICULTY))
    async def add_computers(
        self,
        interaction: discord.Interaction,
        level: str = "easy",
        count: app_commands.Range[int, 1, MAX_COMPUTERS] = 1,
    ) -> None:
        runtime = self.tournaments.find_by_channel(interaction.channel_id)
        if runtime is None or self.tables.find_by_channel(interaction.channel_id):
            await self._apply_as_host(interaction, lambda game: add_computer_players(game, level, count))
            return
        async with handle_interaction(interaction) as responder:
            await require_tournament_control(self, runtime, interaction)
            await apply_tournament_mutation(runtime, partial(_register_computer_players, level, count), responder)

    @app_commands.command(name="stakes", description="Change a cash table's blinds or game, from the next hand")
    @app_commands.describe(blinds="The small and big blind, like 10/20", game="What to play")
    @app_commands.choices(game=VARIANT_CHOICES)
    async def change_stakes(
        self, interaction: discord.Interaction, blinds: BlindsOption | None = None, game: str | None = None
    ) -> None:
        def mutate(poker_game: PokerGame) -> Text:
            poker_game.change_stakes(interaction.user.id, blinds, game)
            needs_acceptance = any(player.must_accept_stakes for player in poker_game.players)
            return join_sentences(
                Text("The new stakes start with the next hand."),
                Text("The others sit out until they accept.") if needs_acceptance else EMPTY_TEXT,
            )

        await self._apply_as_host(interaction, mutate)

    @app_commands.command(
        name="bombpot",
        description="Make a cash table's next hand a bomb pot: everyone antes, and betting starts on the flop",
    )
    async def call_bomb_pot(self, interaction: discord.Interaction) -> None:
        def mutate(game: PokerGame) -> Text:
            game.call_bomb_pot()
            return Text("The next hand is a bomb pot.")

        await self._apply_as_host(interaction, mutate)

    def _find_target_tournament(self, interaction: discord.Interaction) -> TournamentRuntime | None:
        """Return the channel's tournament, unless the channel also has a standalone table, which takes precedence."""
        return (
            None
            if self.find_standalone_table(interaction)
            else self.tournaments.find_by_channel(interaction.channel_id)
        )

    async def _apply_as_host(
        self, interaction: discord.Interaction, mutation: TableMutation, *, public: bool = False
    ) -> None:
        async with handle_interaction(interaction) as responder:
            session = self.require_table(interaction)
            host_mutation = await restrict_to_host(session, interaction, mutation)
            await self.tables.apply_and_respond(session, host_mutation, responder, public=public)


async def request_table_close(cog: PokerCog, responder: InteractionResponder) -> None:
    """Close the channel's standalone table after its active round. Raises `Refusal` if the member may not."""

    def close(game: PokerGame) -> Text:
        game.request_close()
        return Text("The table has closed.") if game.is_closed else format_closing_notice(game)

    def close_if_authorised(game: PokerGame) -> Text | None:
        tournament = game.tournament
        if not (tournament and tournament.is_running) or game.is_practice:
            return close_as_host(game)
        # The host role is transferable, and a later host must not be able to end a running sit-and-go.
        creator = tournament.entrants.get(game.creator_id or 0)
        creator_name = creator.name if creator else ""
        require_creator_or_organiser(interaction, settings, tournament.config, game.creator_id, creator_name)
        return close(game)

    interaction = responder.interaction
    session, settings = cog.require_table(interaction), await cog.load_settings(interaction)
    close_as_host = await restrict_to_host(session, interaction, close)
    await cog.tables.apply_and_respond(session, close_if_authorised, responder)


async def toggle_table_pause(cog: PokerCog, responder: InteractionResponder) -> None:
    """Pause or resume the channel's standalone table. Raises `Refusal` if the member may not."""

    def toggle(game: PokerGame) -> Text:
        game.toggle_pause(skips_cooldown=has_organiser_rights and not game.seats.is_seated(interaction.user.id))
        return Text("Paused. Use /pause to resume.") if game.timing.is_paused else Text("Play has resumed.")

    def toggle_if_authorised(game: PokerGame) -> Text | None:
        return toggle(game) if game.may_override_pause(interaction.user.id) else toggle_as_host(game)

    interaction = responder.interaction
    session = cog.require_table(interaction)
    has_organiser_rights = is_organiser(interaction, await cog.load_settings(interaction))
    toggle_as_host = await restrict_to_host(session, interaction, toggle)
    await cog.tables.apply_and_respond(session, toggle_if_authorised, responder)


def _register_computer_players(difficulty: str, count: int, scheduled: ScheduledTournament, bank: Bank) -> Text:
    used_ids, players = set(scheduled.tournament.entrants), []
    for _ in range(count):
        players.append(create_computer_player(difficulty, used_ids))
        used_ids.add(players[-1].id)
    scheduled.add_computers(players, bank)
    return join_sentences(
        Text(
            "{n} computer player ({level}) entered.",
            "{n} computer players ({level}) entered.",
            n=count,
            level=difficulty,
        ),
        Text("This tournament is for practice: no bankroll or standing changes."),
        Text("Every entry is refunded.") if bank.ledger_entries else EMPTY_TEXT,
    )


async def restrict_to_host(
    session: TableSession, interaction: discord.Interaction, mutation: TableMutation
) -> TableMutation:
    """Wrap `mutation` so that it raises `Refusal` unless the member is the host or has Manage Server.

    If the host has left the guild, the member becomes the host first. Raises `Refusal` at a tournament table.
    """
    if session.tournament_session:
        raise Refusal("This table belongs to a tournament; use that command at a /newgame table.")
    host_id = session.game.seats.host_id
    if host_id and not _has_host_rights(interaction, host_id) and await _has_left_guild(interaction, host_id):
        await session.apply_mutation(lambda game: game.replace_host(host_id, interaction.user.id))

    def mutate_as_host(game: PokerGame) -> Text | None:
        if _has_host_rights(interaction, game.seats.host_id):
            return mutation(game)
        if host := game.seats.host:
            raise Refusal("Only the host, {host}, or someone with Manage Server can do that; ask them.", host=host.name)
        raise Refusal("Only someone with Manage Server can do that; ask them.")

    return mutate_as_host


def add_computer_players(game: PokerGame, difficulty: str = "easy", count: int = 1) -> Text:
    for _ in range(count):
        game.add_computer(difficulty)
    return join_sentences(
        Text(
            "A computer player ({level}) sat down.",
            "{n} computer players ({level}) sat down.",
            n=count,
            level=difficulty,
        ),
        Text("This table is for practice: no bankroll or standing changes."),
        Text("Every buy-in is refunded.") if game.bankrolls.ledger_entries else EMPTY_TEXT,
    )


def _has_host_rights(interaction: discord.Interaction, host_id: int | None) -> bool:
    return interaction.user.id == host_id or can_manage_guild(interaction)


async def _has_left_guild(interaction: discord.Interaction, member_id: int) -> bool:
    """Fetch the member on demand, because member removal events require a privileged intent."""
    try:
        await fetch_member(interaction.client, interaction.guild_id or 0, member_id)
    except DISCORD_ERRORS as error:
        return get_error_code(error) in UNKNOWN_MEMBER_CODES
    return False
