"""Leaderboards, player statistics and hand histories."""

from typing import Literal

import discord
from discord import app_commands

from bot import clock
from bot.cogs.base import PokerCog, get_display_name
from bot.concurrency import run_in_worker
from bot.delivery.responder import handle_interaction
from bot.storage import history, seasons, standings
from bot.ui import history as history_ui
from bot.ui.markdown import escape_markdown
from bot.ui.stats import build_leaderboard_message, build_stats_message
from game.errors import Refusal
from game.table.bank import GameCategory
from game.text import Text, create_literal

MAX_EXPORTED_HANDS = 100
_CATEGORY_NAMES: frozendict[GameCategory, tuple[Text, Text]] = frozendict(
    {  # in a heading, and in a sentence
        "poker": (Text("Poker"), Text("poker")),
        "cash": (Text("Cash game"), Text("a cash game")),
        "tournament": (Text("Tournament"), Text("a tournament")),
        "blackjack": (Text("Blackjack"), Text("blackjack")),
    }
)


class StatsCog(PokerCog):
    @app_commands.command(name="leaderboard", description="Who has won the most chips in this server")
    @app_commands.describe(
        period="The last 7 days, the last 30, the latest season, or all time (default: all)",
        game="Default: poker, which is cash games and tournaments together",
    )
    async def show_leaderboard(
        self,
        interaction: discord.Interaction,
        period: Literal["week", "month", "season", "all"] = "all",
        game: GameCategory = "poker",
    ) -> None:
        async with handle_interaction(interaction) as responder:
            guild_id, reader_id = interaction.guild_id or 0, interaction.user.id
            if period == "season":
                season = next(iter(await self.database.read(seasons.get_seasons, guild_id)), None)
                if season is None:
                    raise Refusal(seasons.NO_SEASON_TEXT)
                has_ended = season.ended_at is not None
                rows = await self.database.read(
                    standings.get_season_leaderboard, guild_id, season.id, has_ended, game, reader_id
                )
                period_title, period_phrase = create_literal(season.name), Text("in {season}", season=season.name)
            else:
                days = standings.PERIOD_DAYS[period]
                rows = await self.database.write(
                    standings.get_leaderboard, guild_id, game, days, reader_id, clock.time()
                )
                period_title = Text("last {n} days", n=days) if days else Text("all time")
                period_phrase = Text("in the last {n} days", n=days) if days else Text("yet")
            game_title, game_phrase = _CATEGORY_NAMES[game]
            if not rows:
                raise Refusal(
                    "Nobody has played {game} for chips here {when}; use /newgame to start.",
                    game=game_phrase,
                    when=period_phrase,
                )
            title = Text("{game} leaderboard · {span}", game=game_title, span=period_title)
            with responder.use_guild_locale():
                await responder.send(build_leaderboard_message(escape_markdown(title), rows), public=True)

    @app_commands.command(name="stats", description="A member's results and style of play in this server")
    @app_commands.describe(member="Default: you")
    async def show_stats(self, interaction: discord.Interaction, member: discord.User | None = None) -> None:
        async with handle_interaction(interaction) as responder:
            target = member or interaction.user
            account, name = (interaction.guild_id or 0, target.id), get_display_name(target)
            poker = await self.database.read(standings.get_player_stats, *account, "poker")
            cash = await self.database.read(standings.get_player_stats, *account, "cash")
            blackjack = await self.database.read(standings.get_player_stats, *account, "blackjack")
            all_stats = [stats for stats in (poker, blackjack) if stats]
            if not all_stats:
                raise Refusal("{name} has not played for chips here yet; use /newgame to start.", name=name)
            title_count = await self.database.read(seasons.count_championships, *account)
            with responder.use_guild_locale():
                message = await run_in_worker(build_stats_message, name, all_stats, cash, title_count)
            await responder.send(message, public=True)

    @app_commands.command(
        name="history", description="Your recent poker hands, privately: replay them, or take them to a tracker"
    )
    async def show_history(self, interaction: discord.Interaction) -> None:
        async with handle_interaction(interaction) as responder:
            guild_id, reader_id = interaction.guild_id or 0, interaction.user.id
            hands = await self.database.read(history.get_recent_hands, guild_id, reader_id, MAX_EXPORTED_HANDS)
            if not hands:
                raise Refusal("You have played no hold'em or Omaha hand here yet; use /newgame to start.")
            await responder.send(await run_in_worker(history_ui.build_history_message, hands, reader_id))
