"""Commands that need no table."""

import math

import discord
from discord import app_commands

from bot import clock
from bot.cogs.base import PokerCog
from bot.cogs.help_menu import list_help_topics
from bot.cogs.interaction_filter import MemberRateLimiter
from bot.cogs.options.definitions import CardsOption
from bot.concurrency import run_in_worker
from bot.delivery.responder import handle_interaction
from bot.ui.help import build_help_message
from bot.ui.markdown import escape_markdown
from bot.ui.payload import MessagePayload
from game import equity
from game.card import format_cards
from game.errors import Refusal
from game.parsing import parse_hands_and_board
from game.text import Text, format_percent

ODDS_MAX_USES, ODDS_WINDOW_SECONDS = 3, 15
VARIANT_BY_HAND_SIZE = frozendict({2: Text("Hold'em"), 4: Text("Omaha")})


class ReferenceCog(PokerCog):
    async def cog_load(self) -> None:
        self._odds_limiter = MemberRateLimiter(ODDS_MAX_USES, ODDS_WINDOW_SECONDS)

    @app_commands.command(name="help", description="How to play, the hand rankings, the modes and the commands")
    async def show_help(self, interaction: discord.Interaction) -> None:
        async with handle_interaction(interaction) as responder:
            await responder.send(build_help_message(await list_help_topics(self, interaction)))

    @app_commands.command(name="odds", description="Exact hold'em or Omaha odds for two to nine hands, privately")
    @app_commands.describe(
        hands="Like AhKh QsQd, or A♥ K♥ vs Q♠ Q♦; for Omaha, AhKhQdJd vs 9s9c8s8c",
        board="The board so far, like 2c 7d Jh",
    )
    async def calculate_odds(
        self, interaction: discord.Interaction, hands: CardsOption, board: CardsOption = ""
    ) -> None:
        async with handle_interaction(interaction) as responder:
            hole_cards, board_cards = parse_hands_and_board(hands, board)
            if retry_seconds := self._odds_limiter.record_use(interaction.user.id, clock.monotonic()):
                raise Refusal(
                    Text(
                        "/odds is cooling down; try again in {n} second.",
                        "/odds is cooling down; try again in {n} seconds.",
                        n=math.ceil(retry_seconds),
                    )
                )
            equities = await run_in_worker(equity, hole_cards, board_cards)
            variant = VARIANT_BY_HAND_SIZE[len(hole_cards[0])]  # shown because eight cards could be either variant
            if board_cards:
                board_text = escape_markdown(format_cards(board_cards))
                heading = Text("**{game}** · equity on {table}:", game=variant, table=board_text)
            else:
                heading = Text("**{game}** · preflop equity:", game=variant)
            lines = [
                f"{escape_markdown(format_cards(hand))} **{format_percent(hand_equity, decimal_places=1)}**"
                for hand, hand_equity in zip(hole_cards, equities, strict=True)
            ]
            await responder.send(MessagePayload("\n".join([str(heading), *lines])))
