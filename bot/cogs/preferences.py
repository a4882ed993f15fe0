"""The command for a member's DM and ping preferences."""

from typing import cast

import discord
from discord import app_commands

from bot.cogs.base import PokerCog
from bot.cogs.options.definitions import create_localized_choice
from bot.delivery.responder import handle_interaction
from bot.storage.preferences import PingTiming
from game import labels
from game.text import Text, join_sentences

_PING_TEXTS: frozendict[PingTiming, tuple[Text, Text]] = frozendict(
    {  # the choice's label, and its confirmation
        "now": (Text("at once"), Text("You are pinged as soon as it is your turn.")),
        "half": (Text("at half time"), Text("You are pinged when half of your turn has gone.")),
        "never": (Text("never"), Text("You are never pinged for your turn.")),
    }
)


class PreferencesCog(PokerCog):
    @app_commands.command(
        name="prefs", description="See or change whether your cards come by DM, and when you are pinged"
    )
    @app_commands.describe(dms="Whether your cards come by DM, in this server", ping="When to be pinged for your turn")
    @app_commands.choices(ping=[create_localized_choice(label, timing) for timing, (label, _) in _PING_TEXTS.items()])
    async def change_preferences(
        self, interaction: discord.Interaction, dms: bool | None = None, ping: str | None = None
    ) -> None:
        async with handle_interaction(interaction) as responder:
            preferences = await self.update_preferences(interaction, dms, cast(PingTiming | None, ping))
            if preferences.dms:
                dm_text = Text("Your cards come by DM.")
            else:
                dm_text = Text("You get no DMs; {my_cards} shows your cards.", my_cards=labels.MY_CARDS)
            _, ping_text = _PING_TEXTS[preferences.pings]
            await responder.send(join_sentences(dm_text, ping_text))
