"""Length limits on typed input, and parsers under fuzzed input."""

import pytest

from bot.cogs import COGS
from bot.ui.custom_ids import TableCustomId
from bot.ui.payload import build_amount_modal
from game.errors import Refusal
from game.parsing import MAX_AMOUNT_LENGTH, parse_blinds
from game.text import Text
from game.views.models import AmountPrompt
from tests.support.parsers import PARSERS, generate_fuzzed_input

STRING_OPTION_TYPE = 3


def get_string_options(harness):
    tree = harness.bot.tree
    assert len(tree.get_commands()) == sum(len(cog.__cog_app_commands__) for cog in COGS)
    return [
        (command.qualified_name, option)
        for command in tree.walk_commands()
        for option in command.to_dict(tree)["options"]
        if option["type"] == STRING_OPTION_TYPE
    ]


async def test_every_free_text_option_declares_a_max_length_of_at_most_200(harness):
    max_lengths = {
        (name, option["name"]): option.get("max_length", 6_000)
        for name, option in get_string_options(harness)
        if "choices" not in option
    }
    assert len(max_lengths) >= 6
    assert [option for option, max_length in max_lengths.items() if max_length > 200] == []


async def test_every_overlong_option_is_refused_before_its_command_runs(harness):
    for command, option in get_string_options(harness):
        max_length = option.get("max_length", 100)
        for length in (max_length + 1, 6_000):
            response = await harness.run_command_unvalidated(harness.ann, command, **{option["name"]: "1" * length})
            assert response.is_private
            assert response.text.replace("\\", "") == (
                f"That is too long for {option['name']}; type at most {max_length} characters."
            )
    assert harness.read_stored_state() == [[], []]


async def test_option_of_exactly_max_length_is_accepted(harness):
    await harness.seat_members(harness.ann, mode="holdem", blinds="25" + " " * 76 + "50")
    assert "25/50" in harness.get_table_text()


async def test_amount_modal_declares_its_max_length():
    modal = build_amount_modal(TableCustomId(1, 1, "raise", None), AmountPrompt(Text("Raise"), 20, 100, 10)).to_dict()
    assert [label["component"]["max_length"] for label in modal["components"]] == [MAX_AMOUNT_LENGTH]


def test_parse_blinds_enforces_its_own_length_limit():
    with pytest.raises(Refusal, match="too long for blinds"):
        parse_blinds("1" + " " * 5_998 + "x")


@pytest.mark.parametrize("name", PARSERS)
def test_parser_returns_or_raises_a_short_refusal_for_fuzzed_input(name, rng):
    parser, accepted_count = PARSERS[name], 0
    for _ in range(800):
        text, refusal = generate_fuzzed_input(parser, rng, min(parser.max_length, 3_000)), ""
        try:
            parser.parse(text)
            accepted_count += 1
        except Refusal as error:
            refusal = str(error)
        assert len(refusal) < 2_000, text  # Discord's limit for message content
    assert accepted_count > 20
