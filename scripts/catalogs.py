"""Updates the gettext catalogs from the source: `python -m scripts.catalogs [NEW_LOCALE_CODE ...]`."""

import ast
import sys
from collections.abc import Iterator
from pathlib import Path

from babel.messages import Catalog, pofile
from discord import app_commands

from bot.cogs import COGS
from game import Refusal

ROOT = Path(__file__).parent.parent
CATALOG_DIRECTORY = ROOT / "bot" / "locales"
DESCRIPTION_COMMENT = "Describes a command or an option: at most 100 characters."


def build_source_catalog() -> Catalog:
    """Return a catalog of every template and command description in the source."""
    catalog = Catalog()
    for path, template, plural in _extract_templates():
        catalog.add((template, plural) if plural else template, locations=[(path, 0)])
    for path, description in _extract_command_descriptions():
        catalog.add(description, locations=[(path, 0)], auto_comments=[DESCRIPTION_COMMENT])
    for entry in catalog:
        entry.flags -= {"python-format", "python-brace-format"}  # the tests check placeholders
    return catalog


def _extract_templates() -> Iterator[tuple[str, str, str]]:
    """Yield (path, template, plural or "") for each `Text` and `Refusal` outside the command-line packages."""
    constructor_names = {"Text", "Refusal", *(subclass.__name__ for subclass in Refusal.__subclasses__())}
    for path in sorted([*ROOT.glob("game/**/*.py"), *ROOT.glob("bot/*/**/*.py")]):
        calls = (node for node in ast.walk(ast.parse(path.read_bytes())) if isinstance(node, ast.Call))
        for call in sorted(calls, key=lambda call: call.lineno):
            if isinstance(call.func, ast.Name) and call.func.id in constructor_names:
                templates = [str(argument.value) for argument in call.args if isinstance(argument, ast.Constant)]
                if templates and templates[0] not in ("", "{text}") and "cli" not in path.parts:
                    yield path.relative_to(ROOT).as_posix(), templates[0], "".join(templates[1:])


def _extract_command_descriptions() -> Iterator[tuple[str, str]]:
    """Yield (path, description) for each slash command and each of its options."""
    for cog in COGS:
        path = cog.__module__.replace(".", "/") + ".py"
        for root_command in cog.__cog_app_commands__:
            for command in (
                [root_command, *root_command.commands]
                if isinstance(root_command, app_commands.Group)
                else [root_command]
            ):
                yield path, command.description
                yield from ((path, option.description) for option in getattr(command, "parameters", ()))


def main(new_codes: list[str]) -> None:
    source_catalog = build_source_catalog()
    for code in {*new_codes, *(path.stem for path in CATALOG_DIRECTORY.glob("*.po"))}:
        path = CATALOG_DIRECTORY / f"{code}.po"
        catalog = Catalog(locale=code, fuzzy=False)
        if path.exists():
            with path.open("rb") as file:
                catalog = pofile.read_po(file)
        catalog.update(source_catalog, no_fuzzy_matching=True, update_creation_date=False)
        _clear_header_placeholders(catalog)
        with path.open("wb") as file:
            pofile.write_po(file, catalog, width=0, ignore_obsolete=True, include_lineno=False)
        untranslated_count = sum(not entry.string or not all(entry.string) for entry in catalog)
        print(f"{path.name}: {untranslated_count} to translate")


def _clear_header_placeholders(catalog: Catalog) -> None:
    catalog.project, catalog.version = "discord-pokerbot", ""
    catalog.last_translator = catalog.language_team = catalog.msgid_bugs_address = ""
    catalog.revision_date = catalog.creation_date
    if "FIRST AUTHOR" in catalog.header_comment:
        catalog.header_comment = "# See docs/languages.md."


if __name__ == "__main__":
    main(sys.argv[1:])
