"""The /season commands, and the page buttons of a season's standings."""

from datetime import datetime
from zoneinfo import ZoneInfo

import discord
from discord import app_commands

from bot import clock
from bot.cogs.base import PokerCog, get_display_name, is_organiser
from bot.cogs.options.definitions import AutocompleteOption, Choices, NameOption, filter_choices
from bot.delivery.avatars import get_avatar_cache
from bot.delivery.responder import InteractionResponder, handle_interaction
from bot.storage import seasons
from bot.ui.custom_ids import SeasonPageCustomId
from bot.ui.markdown import sanitize_name
from bot.ui.payload import MessagePayload
from bot.ui.season import build_season_standings_message, build_strike_announcement, format_season_start
from game.errors import Refusal
from game.text import Text

_UNKNOWN_SEASON_TEXT = Text("This server has no such season; pick one from the list in /season standings.")


class SeasonCog(PokerCog):
    group = app_commands.Group(name="season", description="A league of this server's tournaments")

    @group.command(name="start", description="For organisers: open a season, in which tournaments earn points")
    @app_commands.describe(
        name="Default: Season 1, Season 2 and so on",
        best="Count only this many of each player's best nights (default: all)",
    )
    async def start_season(
        self,
        interaction: discord.Interaction,
        name: NameOption = "",
        best: app_commands.Range[int, 1, 1_000] | None = None,
    ) -> None:
        async with handle_interaction(interaction) as responder:
            guild_id = await self._require_organiser(interaction)
            with responder.use_guild_locale():  # the default season name is translated
                season = await self.database.write(
                    seasons.start_season, guild_id, sanitize_name(name, ""), best, clock.time()
                )
            self._refresh_lobbies(guild_id)
            await responder.send(format_season_start(season), public=True)

    @group.command(name="standings", description="Every player's points, in this season or a past one")
    @app_commands.describe(season="Default: the latest")
    async def show_standings(self, interaction: discord.Interaction, season: AutocompleteOption = "") -> None:
        async with handle_interaction(interaction) as responder:
            guild_seasons = await self.database.read(seasons.get_seasons, interaction.guild_id or 0)
            query = sanitize_name(season, "").casefold()
            match = next((other for other in guild_seasons if not season or other.name.casefold() == query), None)
            if match is None:
                raise Refusal(_UNKNOWN_SEASON_TEXT if guild_seasons else seasons.NO_SEASON_TEXT)
            standings = await self.database.read(seasons.get_season_standings, match)
            await responder.send(_render_page(responder, standings), public=True)

    @group.command(name="end", description="For organisers: close the season for good, and crown its champion")
    async def end_season(self, interaction: discord.Interaction) -> None:
        async with handle_interaction(interaction) as responder:
            guild_id = await self._require_organiser(interaction)
            standings = await self.database.write(seasons.end_season, guild_id, clock.time())
            self._refresh_lobbies(guild_id)
            await responder.send(_render_page(responder, standings), public=True)

    @group.command(
        name="strike", description="For organisers: remove a tournament's points from the season; posted in the channel"
    )
    @app_commands.describe(night="The tournament that should not count")
    async def strike_tournament(self, interaction: discord.Interaction, night: AutocompleteOption) -> None:
        async with handle_interaction(interaction) as responder:
            guild_id, organiser = await self._require_organiser(interaction), interaction.user
            strike_result = await self.database.write(seasons.strike_tournament, guild_id, night.strip(), organiser.id)
            with responder.use_guild_locale():
                announcement = build_strike_announcement(get_display_name(organiser), *strike_result)
                await responder.send(announcement, public=True)

    @show_standings.autocomplete("season")
    async def _suggest_seasons(self, interaction: discord.Interaction, query: str) -> Choices:
        guild_seasons = await self.database.read(seasons.get_seasons, interaction.guild_id or 0)
        return filter_choices(query, [(season.name, season.name) for season in guild_seasons])

    @strike_tournament.autocomplete("night")
    async def _suggest_tournaments(self, interaction: discord.Interaction, query: str) -> Choices:
        zone = ZoneInfo((await self.load_settings(interaction)).timezone)
        options = []
        for tournament in await self.database.read(seasons.get_open_season_tournaments, interaction.guild_id or 0):
            finish_time = datetime.fromtimestamp(tournament.finished_at, zone)
            options.append((f"{finish_time:%Y-%m-%d %H:%M} · {tournament.name[:80]}", str(tournament.tournament_id)))
        return filter_choices(query, options)

    def _refresh_lobbies(self, guild_id: int) -> None:
        for runtime in self.tournaments:
            if runtime.session.guild_id == guild_id:
                runtime.lobby.invalidate_season()

    async def _require_organiser(self, interaction: discord.Interaction) -> int:
        """Return the guild id. Raises `Refusal` unless the member is an organiser."""
        if not is_organiser(interaction, await self.load_settings(interaction)):
            raise Refusal("Only someone with Manage Server or the organisers' role can run a season.")
        return interaction.guild_id or 0


async def handle_page_click(cog: PokerCog, custom_id: SeasonPageCustomId, responder: InteractionResponder) -> None:
    guild_seasons = await cog.database.read(seasons.get_seasons, responder.interaction.guild_id or 0)
    season = next((other for other in guild_seasons if other.id == custom_id.season_id), None)
    if season is None:
        raise Refusal(_UNKNOWN_SEASON_TEXT)
    standings = await cog.database.read(seasons.get_season_standings, season)
    await responder.update(_render_page(responder, standings, custom_id.page))


def _render_page(responder: InteractionResponder, standings: seasons.SeasonStandings, page: int = 1) -> MessagePayload:
    interaction = responder.interaction
    member_ids = [row.member_id for row in standings.rows]
    avatars = get_avatar_cache(interaction.client).get_player_avatars(interaction.guild_id or 0, member_ids)
    with responder.use_guild_locale():
        return build_season_standings_message(standings, page, avatars)
