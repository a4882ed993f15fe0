"""Option types with length limits, option choices, and the translation of command descriptions."""

from collections.abc import Iterable

import discord
from discord import app_commands

from bot.cogs.options import start_times
from bot.locales import find_locale
from bot.ui.markdown import MAX_NAME_LENGTH
from game import parsing
from game.modes import MODES
from game.modes.poker.variants import VARIANTS
from game.text import EMPTY_TEXT, ENGLISH, Text, join_text, use_locale
from game.tournament.config import LEVEL_MINUTES

AmountOption = app_commands.Range[str, None, parsing.MAX_AMOUNT_LENGTH]
BlindsOption = app_commands.Range[str, None, parsing.MAX_BLINDS_LENGTH]
CardsOption = app_commands.Range[str, None, parsing.MAX_CARDS_INPUT_LENGTH]
StartTimeOption = app_commands.Range[str, None, start_times.MAX_START_TIME_LENGTH]
TimeZoneOption = app_commands.Range[str, None, 60]
NameOption = app_commands.Range[str, None, MAX_NAME_LENGTH]
AutocompleteOption = app_commands.Range[str, None, 100]  # a suggestion's value, or free text
MAX_CHOICE_LENGTH = 100  # Discord's limit for a choice's value
MAX_CHOICES = 25  # Discord's limit for one option

Choices = list[app_commands.Choice[str]]

_Location = app_commands.TranslationContextLocation
_DESCRIPTIONS = _Location.command_description, _Location.group_description, _Location.parameter_description


def create_localized_choice(label: Text, value: str) -> app_commands.Choice[str]:
    """Return a choice whose `label` is translated by `CommandTranslator`."""
    return app_commands.Choice(name=app_commands.locale_str(str(label), label=label), value=value)


def create_value_choices(values: Iterable[str]) -> Choices:
    return [app_commands.Choice(name=value, value=value) for value in values]


def filter_choices(query: str, options: list[tuple[str, str]]) -> Choices:
    """Return a choice for each `(label, value)` whose label contains `query`, up to `MAX_CHOICES`."""
    matches = [(label, value) for label, value in options if query.strip().casefold() in label.casefold()]
    return [app_commands.Choice(name=label, value=value) for label, value in matches[:MAX_CHOICES]]


SPEED_CHOICES = [
    create_localized_choice(Text("{speed}: every {n} minutes", speed=name, n=minutes), name)
    for name, minutes in LEVEL_MINUTES.items()
]
MODE_CHOICES = [
    create_localized_choice(join_text(": ", (mode.name, mode.summary)), mode.name) for mode in MODES.values()
]
VARIANT_CHOICES = create_value_choices(VARIANTS)


def check_option_lengths(interaction: discord.Interaction) -> Text:
    """Return the refusal text for an overlong option, or `EMPTY_TEXT`.

    Discord enforces the limits only after the current commands have been synced.
    """
    command = interaction.command
    for option in command.parameters if isinstance(command, app_commands.Command) else ():
        value = getattr(interaction.namespace, option.display_name)
        max_length = int(option.max_value or MAX_CHOICE_LENGTH)
        if isinstance(value, str) and len(value) > max_length:
            return Text(
                "That is too long for {option}; type at most {n} characters.", option=option.display_name, n=max_length
            )
    return EMPTY_TEXT


class CommandTranslator(app_commands.Translator):
    """Translates descriptions and choice labels for Discord. Command and option names stay in English."""

    async def translate(
        self, string: app_commands.locale_str, locale: discord.Locale, context: app_commands.TranslationContextTypes
    ) -> str | None:
        target_locale = find_locale(locale.value)
        if target_locale is None or target_locale is ENGLISH:
            return None
        if context.location in _DESCRIPTIONS:
            return target_locale.translations.gettext(string.message)
        with use_locale(target_locale):
            return str(string.extras["label"]) if "label" in string.extras else None
