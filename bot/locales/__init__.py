"""The gettext catalogs, one `.po` file for each language, and locale selection for guilds and members."""

import io
from dataclasses import replace
from functools import cache
from gettext import GNUTranslations
from importlib.resources import files
from weakref import WeakKeyDictionary

import babel
import discord
from babel import numbers
from babel.messages import mofile, pofile

from game.text import ENGLISH, Locale

CATALOG_FILES = frozendict(
    (file.name.removesuffix(".po"), file)
    for file in sorted(files(__name__).iterdir(), key=str)
    if file.name.endswith(".po")
)
LANGUAGE_NAMES = frozendict(
    (code, str(babel.Locale.parse(code).language_name).capitalize()) for code in ("en", *CATALOG_FILES)
)

_overrides_by_client: WeakKeyDictionary[discord.Client, dict[int, str | None]] = WeakKeyDictionary()


@cache
def find_locale(locale_tag: str) -> Locale | None:
    """Load a locale, or return None if it has no catalog. `es-419` gets the `es` catalog and its own number format."""
    code = locale_tag.replace("-", "_")
    language_code = code.partition("_")[0]
    if language_code == "en":
        return ENGLISH
    if (catalog_file := CATALOG_FILES.get(code) or CATALOG_FILES.get(language_code)) is None:
        return None
    mo_file = io.BytesIO()
    mofile.write_mo(mo_file, pofile.read_po(io.BytesIO(catalog_file.read_bytes())))
    translations = GNUTranslations(io.BytesIO(mo_file.getvalue()))
    return Locale(code, translations, numbers.get_group_symbol(code), numbers.get_decimal_symbol(code))


def get_guild_locale_overrides(client: discord.Client) -> dict[int, str | None]:
    """Return the mutable cache of `/setup set language:` values by guild id. Every message reads it."""
    return _overrides_by_client.setdefault(client, {})


def get_guild_locale(client: discord.Client, guild_id: int) -> Locale:
    """Return the guild's configured locale, else its Discord locale. One without a catalog becomes English."""
    guild = client.get_guild(guild_id)
    locale_tag = get_guild_locale_overrides(client).get(guild_id) or (guild.preferred_locale.value if guild else "en")
    return find_locale(locale_tag) or ENGLISH


def get_member_locale(interaction: discord.Interaction) -> Locale:
    """Return the member's Discord locale, or the guild's if the member's has no catalog."""
    guild_locale = get_guild_locale(interaction.client, interaction.guild_id or 0)
    return _attach_guild_locale(find_locale(interaction.locale.value) or guild_locale, guild_locale)


@cache
def _attach_guild_locale(locale: Locale, guild_locale: Locale) -> Locale:
    return locale if locale is guild_locale else replace(locale, guild_locale=guild_locale)
