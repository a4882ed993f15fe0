"""Commands that show or change a bankroll."""

from collections.abc import Iterator

import discord
from discord import app_commands

from bot import clock
from bot.cogs.base import PokerCog, can_manage_guild, get_display_name
from bot.cogs.options.definitions import AmountOption
from bot.delivery.responder import handle_interaction
from bot.storage import ledger
from bot.ui.markdown import truncate_lines
from bot.ui.payload import MessagePayload
from game.errors import Refusal
from game.parsing import parse_amount
from game.table.bank import MAX_AMOUNT
from game.text import Text


class BankCog(PokerCog):
    @app_commands.command(name="balance", description="See your bankroll and your chips at tables, privately")
    async def show_balance(self, interaction: discord.Interaction) -> None:
        async with handle_interaction(interaction) as responder:
            guild_id, member_id = interaction.guild_id or 0, interaction.user.id
            balances = await self.database.read(ledger.get_member_balances, guild_id, member_id)
            lines = [Text("Bankroll: **{n}**", n=balances.bankroll)]
            for channel_id, chips in balances.escrow_by_channel.items():
                lines += self._format_escrow(channel_id, member_id, chips)
            if balances.escrow_by_channel:
                lines.append(Text("In all: {n}", n=balances.total))
            daily_target = (await self.load_settings(interaction)).daily
            if balances.total < daily_target:
                lines.append(Text("/daily tops you up to {n}, once a day.", n=daily_target))
            await responder.send(MessagePayload(truncate_lines(2_000, map(str, lines))))

    @app_commands.command(name="daily", description="Short of chips? Top your bankroll up, once a day")
    async def claim_daily_top_up(self, interaction: discord.Interaction) -> None:
        async with handle_interaction(interaction) as responder:
            guild_id, member_id = interaction.guild_id or 0, interaction.user.id
            daily_target = (await self.load_settings(interaction)).daily
            top_up = await self.database.write(ledger.apply_daily_top_up, guild_id, member_id, clock.time())
            self.tables.on_bankrolls_changed(guild_id, {member_id})
            await responder.send(
                Text("You got {chips}, which makes {n} in all.", chips=_format_chips(top_up), n=daily_target)
            )

    @app_commands.command(
        name="grant", description="Add chips to a member's bankroll, or take some; posted in the channel"
    )
    @app_commands.describe(member="Whose bankroll", amount="How many chips, like 5000 or 5k; with a minus to take them")
    @app_commands.default_permissions(manage_guild=True)
    async def grant_chips(self, interaction: discord.Interaction, member: discord.User, amount: AmountOption) -> None:
        async with handle_interaction(interaction) as responder:
            # A guild can override `default_permissions`, so the permission is checked here too.
            if not can_manage_guild(interaction):
                raise Refusal("Only someone with Manage Server can grant chips; if you are short, use /daily.")
            if member.bot:
                raise Refusal("Bots have no bankroll; pick a member.")
            chips = parse_amount(amount, -MAX_AMOUNT, MAX_AMOUNT, allow_all=False)
            if not chips:
                raise Refusal("Enter how many chips to add, or a negative number to take chips away.")
            guild_id = interaction.guild_id or 0
            await self.database.write(ledger.grant_chips, guild_id, member.id, chips, interaction.user.id, clock.time())
            self.tables.on_bankrolls_changed(guild_id, {member.id})
            names = {"admin": get_display_name(interaction.user), "member": get_display_name(member)}
            if chips > 0:
                announcement = Text("{admin} granted {chips} to {member}.", chips=_format_chips(chips), **names)
            else:
                announcement = Text("{admin} took {chips} from {member}.", chips=_format_chips(-chips), **names)
            await responder.send(announcement, public=True)

    def _format_escrow(self, channel_id: int, member_id: int, chips: int) -> Iterator[Text]:
        """Divide `chips` between the channel's tournaments and its table: a channel can have both at once."""
        runtime, session = self.tournaments.find_by_channel(channel_id), self.tables.find_by_channel(channel_id)
        channel, tournament_chips, is_running = f"<#{channel_id}>", 0, False
        if runtime:
            tournament_chips += runtime.session.state.escrow.get(member_id, 0)
            is_running = runtime.session.tournament.is_running
        if session and (sit_and_go := session.game.tournament):
            tournament_chips += session.state.escrow.get(member_id, 0)
            is_running |= sit_and_go.is_running
        if tournament_chips and is_running:  # the escrow is then neither the entry fee nor the stack
            yield Text(
                "In the tournament in {channel}, your share of the prizes still to be won: {n}",
                channel=channel,
                n=tournament_chips,
            )
        elif tournament_chips:
            yield Text("In the tournament in {channel}: {n}", channel=channel, n=tournament_chips)
        if chips > tournament_chips or not tournament_chips:
            yield Text("At the table in {channel}: {n}", channel=channel, n=chips - tournament_chips)


def _format_chips(count: int) -> Text:
    return Text("{n} chip", "{n} chips", n=count)
