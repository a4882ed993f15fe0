"""The /setup commands, and the buttons of /setup reset and /setup check."""

import logging
import platform
from importlib.metadata import version

import discord
from discord import app_commands

from bot import clock, locales
from bot.cogs.base import PokerCog, can_manage_guild, get_display_name
from bot.cogs.options.definitions import (
    MAX_CHOICES,
    MODE_CHOICES,
    AmountOption,
    BlindsOption,
    Choices,
    TimeZoneOption,
    create_value_choices,
)
from bot.cogs.options.time_zones import parse_time_zone, search_time_zones
from bot.delivery.responder import InteractionResponder, handle_interaction
from bot.delivery.setup_check import SetupCheck
from bot.storage import guild_reset, guild_settings
from bot.storage.guild_reset import STALE_RESET_TEXT, ChipsInPlayError, ResetPlan
from bot.storage.guild_settings import GuildSettings
from bot.ui import setup as setup_ui
from bot.ui.custom_ids import ResetCustomId, SetupCheckCustomId
from bot.ui.payload import MessagePayload
from game.errors import Refusal
from game.modes import MODES
from game.parsing import parse_amount, parse_blinds
from game.table.bank import MAX_AMOUNT
from game.table.timing import MAX_TURN_SECONDS, MIN_TURN_SECONDS
from game.text import ENGLISH, Text, join_with_dots, use_locale

MIN_BANKROLL = 100

log = logging.getLogger(__name__)


class SetupCog(PokerCog):
    group = app_commands.Group(
        name="setup", description="This server's settings", default_permissions=discord.Permissions(manage_guild=True)
    )

    @group.command(name="show", description="See this server's settings")
    async def show_settings(self, interaction: discord.Interaction) -> None:
        async with handle_interaction(interaction) as responder:
            _require_manager(interaction)
            settings = await self.load_settings(interaction)
            await responder.send(setup_ui.build_settings_message(settings, clock.time()))

    @group.command(name="set", description="Change this server's settings")
    @app_commands.describe(
        mode="What /newgame opens when no mode is picked",
        blinds="A cash game's blinds when none are given, like 5/10",
        timer="Seconds for each decision when no timer is given, from 10 to 300",
        bankroll="The chips that a new player starts with, from 100 to 1,000,000,000",
        daily="What /daily tops a player up to, at most 1,000,000,000; 0 turns it off",
        dms="Whether cards come by DM, for members who have not chosen with /prefs",
        language="The language of what the whole channel reads",
        timezone="The zone that start times are typed in, like London or New York",
        organisers="The role that runs tournaments and seasons",
        reset="A setting to put back to its default",
    )
    @app_commands.choices(
        mode=MODE_CHOICES,
        language=[app_commands.Choice(name=name, value=code) for code, name in locales.LANGUAGE_NAMES.items()],
        reset=create_value_choices(GuildSettings._fields),
    )
    async def change_settings(
        self,
        interaction: discord.Interaction,
        mode: str | None = None,
        blinds: BlindsOption | None = None,
        timer: app_commands.Range[int, MIN_TURN_SECONDS, MAX_TURN_SECONDS] | None = None,
        bankroll: AmountOption | None = None,
        daily: AmountOption | None = None,
        dms: bool | None = None,
        language: str | None = None,
        timezone: TimeZoneOption | None = None,
        organisers: discord.Role | None = None,
        reset: str | None = None,
    ) -> None:
        async with handle_interaction(interaction) as responder:
            _require_manager(interaction)
            option_values = {
                "mode": None if mode is None else MODES[mode].name,
                "blinds": None if blinds is None else "{}/{}".format(*parse_blinds(blinds)),
                "timer": timer,
                "bankroll": None if bankroll is None else _parse_chips(bankroll, MIN_BANKROLL),
                "daily": None if daily is None else _parse_chips(daily, 0),
                "dms": dms,
                "language": language,
                "timezone": None if timezone is None else parse_time_zone(timezone),
                "organisers": None if organisers is None else _require_role_id(organisers),
            }
            changes: dict[str, object] = {name: value for name, value in option_values.items() if value is not None}
            if reset:
                if option_values[reset] is not None:
                    raise Refusal("That both sets and resets {setting}; choose one.", setting=reset)
                changes[reset] = None
            guild_id = interaction.guild_id or 0
            settings = await self.database.write(guild_settings.update_settings, guild_id, changes)
            locales.get_guild_locale_overrides(interaction.client)[guild_id] = settings.language
            await self.tables.on_settings_changed(guild_id)
            await responder.send(setup_ui.build_settings_message(settings, clock.time()))

    @change_settings.autocomplete("timezone")
    async def _suggest_time_zones(self, interaction: discord.Interaction, query: str) -> Choices:
        names = search_time_zones(query)[:MAX_CHOICES]
        return [app_commands.Choice(name=name.replace("_", " "), value=name) for name in names]

    @group.command(name="reset", description="Reset every bankroll and the standings in this server; asks first")
    async def request_reset(self, interaction: discord.Interaction) -> None:
        async with handle_interaction(interaction) as responder:
            _require_manager(interaction)
            try:
                plan = await self.database.read(guild_reset.plan_reset, interaction.guild_id or 0)
            except ChipsInPlayError as error:
                await responder.send(setup_ui.build_reset_blocked_message(error.channel_ids))
            else:
                await responder.send(setup_ui.build_reset_confirmation(ResetCustomId(*plan, int(clock.time()))))

    @group.command(
        name="check", description="Try everything that I need from Discord in this channel, and report on it"
    )
    async def check_channel(self, interaction: discord.Interaction) -> None:
        async with handle_interaction(interaction) as responder:
            _require_manager(interaction)
            await responder.send(Text("Checking this channel. You will see a few test messages come and go."))
            results = await SetupCheck(responder).run()
            lines = [self._format_versions(), *(result.text for result in results)]
            with use_locale(ENGLISH):  # logged because delivery of the report may fail
                log.info("/setup check:\n%s", "\n".join(map(str, lines)))
            await responder.send(setup_ui.build_setup_check_report(sum(result.is_failure for result in results), lines))

    def _format_versions(self) -> Text:
        dialect = self.database.engine.dialect
        return join_with_dots(
            f"pokerbot {version('discord-pokerbot')}",
            f"discord.py {discord.__version__}",
            f"Python {platform.python_version()}",
            f"{dialect.name} {'.'.join(map(str, dialect.server_version_info or ()))}",
            platform.system(),
        )


def _require_manager(interaction: discord.Interaction) -> None:
    """Raise `Refusal` unless the member has Manage Server. A guild can override `default_permissions`."""
    if not can_manage_guild(interaction):
        raise Refusal("Only someone with Manage Server can use /setup.")


def _parse_chips(text: str, minimum: int) -> int:
    return parse_amount(text, minimum, MAX_AMOUNT, allow_all=False)


def _require_role_id(organisers: discord.Role) -> int:
    """Return the id of `organisers`. Raises `Refusal` for the @everyone role."""
    if organisers.is_default():
        raise Refusal("To let everyone create tournaments, use /setup set reset:organisers.")
    return organisers.id


async def handle_reset_click(cog: PokerCog, custom_id: ResetCustomId, responder: InteractionResponder) -> None:
    admin, guild_id, now = responder.interaction.user, responder.interaction.guild_id or 0, clock.time()
    if not can_manage_guild(responder.interaction):
        raise Refusal("Only someone with Manage Server can reset this server's chips.")
    if now - custom_id.requested_at > 60 * setup_ui.RESET_CONFIRMATION_MINUTES:
        raise Refusal(STALE_RESET_TEXT)
    plan = ResetPlan(custom_id.reset_count, custom_id.bankroll)
    try:
        await cog.database.write(responder.guard_against_expiry(guild_reset.apply_reset), guild_id, plan, admin.id, now)
    except ChipsInPlayError as error:
        await responder.send(setup_ui.build_reset_blocked_message(error.channel_ids))
        return
    cog.tables.on_all_bankrolls_changed(guild_id)
    announcement = Text(
        "{admin} reset this server: every bankroll is {n}, and the standings start again.",
        admin=get_display_name(admin),
        n=custom_id.bankroll,
    )
    await responder.acknowledge()  # so that `update_private` still targets the confirmation prompt
    await responder.send(announcement, public=True)
    await responder.update_private(MessagePayload(str(Text("The reset is done."))))


async def handle_check_click(cog: PokerCog, custom_id: SetupCheckCustomId, responder: InteractionResponder) -> None:
    if report := responder.interaction.message:
        await responder.update_private(setup_ui.build_completed_setup_check_report(report.content))
