"""The base class of every cog, and a member's display name and permissions."""

import discord
from discord.ext import commands

from bot.cogs import redirects
from bot.cogs.interaction_filter import InteractionFilter
from bot.delivery.permissions import describe_missing_permissions
from bot.runtime.session import TABLE_CLOSED_TEXT, TableSession
from bot.runtime.table_manager import TableManager
from bot.runtime.tournament_manager import TournamentManager
from bot.settings import RetentionPolicy
from bot.storage import guild_settings, preferences
from bot.storage.database import Database
from bot.storage.guild_settings import GuildSettings
from bot.storage.preferences import PingTiming, Preferences
from bot.ui.markdown import sanitize_name
from game import Player
from game.errors import Refusal

Member = discord.Member | discord.User


def get_display_name(member: Member) -> str:
    return sanitize_name(member.display_name, sanitize_name(member.name))


def create_player(member: Member) -> Player:
    return Player(get_display_name(member), id=member.id, username=member.name)


def can_manage_guild(interaction: discord.Interaction) -> bool:
    return interaction.permissions.manage_guild or interaction.permissions.administrator


def is_organiser(interaction: discord.Interaction, settings: GuildSettings) -> bool:
    """Return whether the member has Manage Server or the role in `settings.organisers`."""
    member = interaction.user
    roles = member.roles if isinstance(member, discord.Member) else []
    return can_manage_guild(interaction) or any(role.id == settings.organisers for role in roles)


class PokerCog(commands.Cog):
    """Holds the shared services, and resolves an interaction's table and guild settings."""

    def __init__(
        self,
        tables: TableManager,
        tournaments: TournamentManager,
        database: Database,
        interaction_filter: InteractionFilter,
        retention: RetentionPolicy,
    ) -> None:
        self.tables, self.tournaments, self.database = tables, tournaments, database
        self.interaction_filter, self.retention = interaction_filter, retention

    async def load_settings(self, interaction: discord.Interaction) -> GuildSettings:
        return await self.database.read(guild_settings.get_settings, interaction.guild_id or 0)

    async def update_preferences(
        self, interaction: discord.Interaction, dms: bool | None, pings: PingTiming | None
    ) -> Preferences:
        """Store and return the member's preferences. An argument of None leaves that preference unchanged."""
        guild_id, member_id = interaction.guild_id or 0, interaction.user.id
        updated = await self.database.write(preferences.update_preferences, guild_id, member_id, dms, pings)
        self.tables.on_preferences_changed(guild_id, member_id, updated)
        return updated

    def find_standalone_table(self, interaction: discord.Interaction) -> TableSession | None:
        """Return the channel's table, unless it belongs to a multi-table tournament."""
        session = self.tables.find_by_channel(interaction.channel_id)
        return session if session and not session.tournament_session else None

    def require_table(self, interaction: discord.Interaction) -> TableSession:
        """Return the channel's table. Raises `Refusal` if there is none, or if the bot has lost a permission."""
        session = self.tables.find_by_channel(interaction.channel_id)
        if session is None:
            if self.tournaments.find_by_channel(interaction.channel_id):
                raise Refusal("This channel has a tournament lobby but no table; use /newgame to open one.")
            raise Refusal("There is no table in this channel; use /newgame to open one.")
        if missing := describe_missing_permissions(interaction):
            session.delivery.mark_channel_unavailable()
            raise Refusal(
                "I no longer have {missing} here, so the table closes and its chips go back; "
                "ask an admin to allow that.",
                missing=missing,
            )
        return session

    def require_member_table(self, interaction: discord.Interaction, *, is_leaving: bool = False) -> TableSession:
        """Like `require_table`, but first redirect a member who has no table here to a tournament, if any."""
        if self.is_table_missing_for_member(interaction):
            self.redirect_to_tournament(interaction, is_leaving=is_leaving)
        return self.require_table(interaction)

    def is_table_missing_for_member(self, interaction: discord.Interaction) -> bool:
        """Return whether the channel has no table, or a tournament table at which the member is not seated."""
        session = self.tables.find_by_channel(interaction.channel_id)
        if session is None:
            return True
        return bool(session.tournament_session) and not session.game.seats.find_player(interaction.user.id)

    def redirect_to_tournament(self, interaction: discord.Interaction, *, is_leaving: bool = False) -> None:
        """Raise a `MarkdownRefusal` that points to the member's relevant tournament, if there is one."""
        if runtime := redirects.find_relevant_tournament(self.tournaments, interaction):
            is_in_channel = runtime is self.tournaments.find_by_channel(interaction.channel_id)
            raise redirects.create_seat_redirect(
                runtime, interaction.user.id, is_in_channel=is_in_channel, is_leaving=is_leaving
            )

    def require_clicked_table(self, interaction: discord.Interaction, table_id: int) -> TableSession:
        session = self.tables.find_by_channel(interaction.channel_id)
        if session is None or session.id != table_id:
            raise self.create_stale_button_refusal(interaction)
        return self.require_table(interaction)

    def create_stale_button_refusal(self, interaction: discord.Interaction) -> Refusal:
        if self.tables.find_by_channel(interaction.channel_id):
            return Refusal("That button is from an old table; use /table to see this channel's.")
        return Refusal(TABLE_CLOSED_TEXT)
