"""Pauses and ends a multi-table tournament, and checks who may control one."""

import discord

from bot.cogs.base import PokerCog, is_organiser
from bot.delivery.responder import InteractionResponder
from bot.runtime.tournament_manager import TournamentRuntime
from bot.storage.commits import TournamentMutation
from bot.storage.guild_settings import GuildSettings
from bot.ui.lobby import format_series_status
from bot.ui.replies import format_early_end_points_notice
from game.errors import Refusal
from game.table.bank import Bank
from game.text import Text, join_sentences
from game.tournament.config import TournamentConfig
from game.tournament.schedule import ScheduledTournament
from game.tournament.state import TournamentEndReason


async def toggle_tournament_pause(cog: PokerCog, runtime: TournamentRuntime, responder: InteractionResponder) -> None:
    """Pause or resume every table of `runtime`. Raises `Refusal` if the member may not."""
    interaction = responder.interaction
    settings = await cog.load_settings(interaction)

    def mutate(scheduled: ScheduledTournament, bank: Bank) -> Text:
        tournament, member_id = scheduled.tournament, interaction.user.id
        if not tournament.may_override_pause(member_id):
            _require_control(interaction, settings, scheduled)
        is_playing = any(entrant.id == member_id for entrant in tournament.remaining_players)
        tournament.toggle_pause(skips_cooldown=is_organiser(interaction, settings) and not is_playing)
        if tournament.clock.is_paused:
            return Text("Paused at every table. Use /tournament pause to resume.")
        return Text("Play has resumed.")

    await apply_tournament_mutation(runtime, mutate, responder)


async def request_tournament_end(
    cog: PokerCog, runtime: TournamentRuntime, responder: InteractionResponder, *, allows_running: bool = True
) -> None:
    """End the tournament of `runtime` after its active hands. Raises `Refusal` if the member may not.

    `allows_running` is False if the member confirmed a refund, which a running tournament may no longer give.
    """

    def mutate(scheduled: ScheduledTournament, bank: Bank) -> Text:
        tournament = scheduled.tournament
        if tournament.is_running and not allows_running:
            raise Refusal("The tournament has started since you asked; to end it, use /endgame again.")
        tournament.request_end(TournamentEndReason.REQUESTED, bank)
        if not (tournament.is_running or tournament.placements.finishes):
            return join_sentences(
                Text("It is called off, and every entry is refunded."), format_series_status(scheduled)
            )
        pending_end_text = Text("The tournament ends when the hands in play are over.")
        return join_sentences(
            pending_end_text if tournament.is_running else Text("The tournament has ended."),
            format_early_end_points_notice(tournament, season_name),
        )

    season_name = runtime.lobby.season_name
    await require_tournament_control(cog, runtime, responder.interaction)
    await apply_tournament_mutation(runtime, mutate, responder)


async def apply_tournament_mutation(
    runtime: TournamentRuntime, mutation: TournamentMutation, responder: InteractionResponder
) -> None:
    """Commit `mutation`, send the text that it returns, and publish the lobby."""
    reply_text = await runtime.session.apply_mutation(responder.guard_against_expiry(mutation))
    if reply_text:  # sent as the initial response, because follow-ups are rate limited per channel
        await responder.send(reply_text)
    await runtime.lobby.publish_now(None if reply_text else responder)


def require_creator_or_organiser(
    interaction: discord.Interaction,
    settings: GuildSettings,
    config: TournamentConfig,
    creator_id: int | None,
    creator_name: str,
) -> None:
    """Raise `Refusal` unless the member may control the tournament.

    An official tournament counts for the season, so its creator controls it only while they are an organiser.
    """
    if is_organiser(interaction, settings) or (interaction.user.id == creator_id and not config.is_official):
        return
    if config.is_official or not creator_name:
        raise Refusal("Only someone with Manage Server or the organisers' role can do that; ask one.")
    raise Refusal("Only the organiser, {name}, or someone with Manage Server can do that; ask them.", name=creator_name)


async def require_tournament_control(
    cog: PokerCog, runtime: TournamentRuntime, interaction: discord.Interaction
) -> None:
    """Raise `Refusal` unless the member may control the tournament of `runtime`."""
    scheduled = runtime.session.state.scheduled_tournament
    _require_control(interaction, await cog.load_settings(interaction), scheduled)


def _require_control(interaction: discord.Interaction, settings: GuildSettings, scheduled: ScheduledTournament) -> None:
    require_creator_or_organiser(
        interaction, settings, scheduled.tournament.config, scheduled.organiser_id, scheduled.organiser_name
    )
