"""Slash commands, click handlers and gateway listeners. Each parses its input, calls a service and responds."""

from bot.cogs.bank import BankCog
from bot.cogs.gateway import GatewayCog
from bot.cogs.host import HostCog
from bot.cogs.preferences import PreferencesCog
from bot.cogs.privacy import PrivacyCog
from bot.cogs.reference import ReferenceCog
from bot.cogs.router import RouterCog
from bot.cogs.season import SeasonCog
from bot.cogs.setup import SetupCog
from bot.cogs.stats import StatsCog
from bot.cogs.table import TableCog
from bot.cogs.tournament import TournamentCog

COGS = (  # in registration order, which is also the order within a topic of /help
    TableCog,
    HostCog,
    RouterCog,
    BankCog,
    PreferencesCog,
    PrivacyCog,
    StatsCog,
    ReferenceCog,
    TournamentCog,
    SeasonCog,
    SetupCog,
    GatewayCog,
)
