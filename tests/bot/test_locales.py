"""The translation catalogs, and the choice of locale for each message."""

import re
from string import Formatter

import pytest
from babel.messages import pofile

from bot.locales import CATALOG_FILES, find_locale
from game import Refusal
from game.parsing import parse_amount
from game.text import EMPTY_TEXT, Text, format_percent, use_locale
from game.views.models import AmountPrompt, parse_prompt_input
from scripts.catalogs import build_source_catalog
from tests.support.harness import get_buttons, get_message_text

SOURCE_ENTRIES = [entry for entry in build_source_catalog() if entry.id]
WIDEST_NUMBER = "1,000,000,000"
# Discord's limits. An English text of up to 24 characters is assumed to be a button label.
MODAL_TEXT_LIMITS = dict.fromkeys(("Raise to", "Bet", "Your bet, an even number", "From {low} to {high}"), 45)
MAX_BUTTON_LENGTH, MAX_DESCRIPTION_LENGTH, MAX_CONTENT_LENGTH = 80, 100, 2_000


def get_plural_forms(text):
    return (text,) if isinstance(text, str) else text


def get_placeholders(template):
    return {(name, spec, conversion) for _, name, spec, conversion in Formatter().parse(template) if name is not None}


def get_markup_signature(template):
    return template.count("**"), template.count("]("), sorted(re.findall(r"(?<![\w}])/[a-z]+", template))


def get_max_length(entry):
    english = get_plural_forms(entry.id)[0]
    if entry.auto_comments:
        return MAX_DESCRIPTION_LENGTH
    return MODAL_TEXT_LIMITS.get(english, MAX_BUTTON_LENGTH if len(english) <= 24 else MAX_CONTENT_LENGTH)


@pytest.fixture(params=CATALOG_FILES)
def code(request):
    return request.param


def test_catalogs_and_modal_templates_exist():
    assert {"de", "es", "pt_BR"} <= set(CATALOG_FILES)
    assert set(MODAL_TEXT_LIMITS) <= {entry.id for entry in SOURCE_ENTRIES}


def test_catalog_is_complete_keeps_placeholders_and_fits_discord_limits(code):
    with CATALOG_FILES[code].open("rb") as file:
        catalog = pofile.read_po(file)
    assert {entry.id for entry in catalog if entry.id} == {entry.id for entry in SOURCE_ENTRIES}
    errors = []
    for entry in SOURCE_ENTRIES:
        translation, english = catalog[entry.id], get_plural_forms(entry.id)
        allowed = set().union(*map(get_placeholders, english))
        required = set.intersection(*map(get_placeholders, english))
        for form in get_plural_forms(translation.string):
            if not form or translation.fuzzy:
                errors.append(f"missing: {entry.id}")
            elif not required <= get_placeholders(form) <= allowed or get_markup_signature(
                form
            ) != get_markup_signature(english[-1]):
                errors.append(f"placeholders, bold, links or commands differ: {form}")
            elif len(re.sub(r"\{\w+\}", WIDEST_NUMBER, form)) > get_max_length(entry):
                errors.append(f"over {get_max_length(entry)} characters: {form}")
    assert errors == []


async def test_commands_and_help_fit_discord_limits_in_every_locale(harness):
    tree = harness.bot.tree
    payloads = [await command.get_translated_payload(tree, tree.translator) for command in tree.get_commands()]
    [newgame] = [item for item in payloads if item["name"] == "newgame"]
    assert {"de", "es-ES", "es-419", "pt-BR"} <= set(newgame["description_localizations"])
    assert not newgame.get("name_localizations")
    options = [option for item in payloads for option in item.get("options", ())]
    options += [option for item in options for option in item.get("options", ())]
    choices = [choice for option in options for choice in option.get("choices", ())]
    labels = [label for item in choices for label in item.get("name_localizations", {}).values()]
    assert labels
    assert [label for label in labels if len(label) > MAX_DESCRIPTION_LENGTH] == []


@pytest.mark.parametrize(
    ("locale", "text", "expected_amount"),
    [
        *(("de", "1.000", 1_000), ("de", "alles", 9_000), ("de", "1,5k", 1_500), ("de", "all", 9_000)),
        *(("pt-BR", "tudo", 9_000), ("pt-BR", "2.500 fichas", 2_500), ("es-ES", "todo", 9_000)),
        *(("es-419", "1,000", 1_000), ("es-ES", "mitad", 300), ("de", "Hälfte", 300), ("pt-BR", "pote", 600)),
    ],
)
def test_amounts_are_parsed_in_the_current_locale(locale, text, expected_amount):
    with use_locale(find_locale(locale)):
        assert parse_prompt_input(text, AmountPrompt(EMPTY_TEXT, 1, 9_000, pot=600)) == expected_amount


@pytest.mark.parametrize(("locale", "text"), [("de", "1,000"), ("de", "1.500k"), ("en-GB", "1.000")])
def test_ambiguous_amount_is_refused_with_an_english_exception_message(locale, text):
    with use_locale(find_locale(locale)), pytest.raises(Refusal, match="could mean more than one amount"):
        parse_amount(text, 1, 9_000_000)


def test_numbers_and_plurals_follow_the_locale():
    with use_locale(find_locale("de")):
        assert str(Text("{n} hand", "{n} hands", n=1)) == "1 Hand"
        assert str(Text("{n} hand", "{n} hands", n=1_200)) == "1.200 Hände"
        assert str(format_percent(0.635, decimal_places=1)) == "63,5%"


async def test_table_uses_the_guild_locale_and_private_messages_the_member_locale(harness):
    await harness.run_command(harness.create_member("Mo", is_manager=True), "setup set", language="de")
    harness.locales = {harness.ann.id: "pt-BR", harness.bo.id: "fr"}  # French has no catalog
    await harness.start_game(harness.ann, harness.bo, harness.cy, mode="holdem")
    await harness.restart_bot()
    await harness.run_command(harness.ann, "table")
    assert "Meine Karten" in get_buttons(harness.get_table_message())
    for member, expected_text, expected_label in (
        (harness.ann, "Suas cartas", "Mais"),
        (harness.bo, "Deine Karten", "Mehr"),
        (harness.cy, "Your cards", "More"),
    ):
        assert expected_text in get_message_text(harness.get_dms(member)[-1])
        await harness.click_button(member, "Meine Karten")
        assert expected_label in get_buttons(harness.get_panel(member))


async def test_guild_without_a_language_setting_uses_its_discord_locale(harness):
    await harness.dispatch_event("edit_guild", harness.guild.id, {"preferred_locale": "es-ES"})
    await harness.run_command(harness.ann, "newgame")
    assert "Repartir" in get_buttons(harness.get_table_message())
