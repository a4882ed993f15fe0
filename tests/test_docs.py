"""Checks that the documentation matches the code."""

import argparse
import doctest
import re
from pathlib import Path

import pytest

import game
from bot import __main__ as pokerbot
from bot.cogs import COGS
from bot.settings import SETTING_NAMES
from game import cli
from game.modes import MODES

ROOT = Path(__file__).parent.parent
PAGES = [ROOT / "README.md", ROOT / "benchmarks" / "README.md", *sorted((ROOT / "docs").glob("*.md"))]


def read_page(name):
    return (ROOT / "docs" / f"{name}.md").read_text(encoding="utf-8")


def test_api_examples_pass_and_import_every_public_name():
    results = doctest.testfile(str(ROOT / "docs" / "api.md"), module_relative=False, encoding="utf-8")
    assert results.failed == 0
    assert results.attempted > 20
    assert [name for name in game.__all__ if not re.search(rf"import .*\b{name}\b", read_page("api"))] == []


def test_every_slash_command_and_option_is_documented():
    top_level_commands = [command for cog in COGS for command in cog.__cog_app_commands__]
    commands = [command for group in top_level_commands for command in getattr(group, "commands", [group])]
    assert len(commands) > 15
    manual = read_page("playing") + read_page("poker-night") + read_page("server")
    for command in commands:
        usage = re.search(rf"\| `/{command.qualified_name}\b([^`]*)`", manual)
        assert usage, command.qualified_name
        for option in command.parameters:
            assert option.name in usage[1] or f"| `{option.name}` |" in manual, option.name


def test_every_setting_and_mode_is_documented():
    example = (ROOT / ".env.example").read_text(encoding="utf-8")
    assert [name for name in SETTING_NAMES if f"| `{name}` |" not in read_page("hosting")] == []
    assert [name for name in SETTING_NAMES if f"{name}=" not in example] == []
    assert [name for name in MODES if f"| `{name}` |" not in read_page("rules")] == []


@pytest.mark.parametrize(("parser", "page_name"), [(pokerbot._build_parser(), "hosting"), (cli._build_parser(), "api")])
def test_every_cli_command_and_flag_is_documented(parser, page_name):
    [commands] = [action for action in parser._actions if isinstance(action, argparse._SubParsersAction)]
    for subparser in (parser, *commands.choices.values()):
        usage = " ".join(re.findall(rf"`{subparser.prog}\b[^`]*`", read_page(page_name)))
        flags = {flag for action in subparser._actions for flag in action.option_strings} - {"-h", "--help"}
        assert usage, subparser.prog
        assert [flag for flag in flags if flag not in usage] == []


@pytest.mark.parametrize("path", PAGES, ids=lambda path: path.relative_to(ROOT).as_posix())
def test_linked_files_and_source_paths_exist(path):
    text = path.read_text(encoding="utf-8")
    links = [path.parent / link for link in re.findall(r"(?:\]\(|src=\")([\w./-]+)", text) if link != "https"]
    sources = [ROOT / source for source in re.findall(r"`((?:bot|game|tests|benchmarks)/[\w./]*)`", text)]
    assert [target for target in links + sources if not target.exists()] == []
