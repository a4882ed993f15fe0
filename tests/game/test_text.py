"""`Text` templates, and the formatting of numbers and lists."""

import ast
from pathlib import Path

import pytest

from game.errors import Refusal
from game.text import Text, format_list, format_ordinal, format_percent, join_with_dots

REPOSITORY_ROOT = Path(__file__).parents[2]


def test_format_list_renders_plurals_and_thousands_separators():
    texts = [Text("{n} win", "{n} wins", n=count) for count in (0, 1, 1_200)]
    assert str(format_list(texts)) == "0 wins, 1 win and 1,200 wins"


def test_join_with_dots_skips_empty_parts_but_not_zero():
    assert str(join_with_dots("", "a", Text(""), 0)) == "a · 0"
    assert not join_with_dots("", Text(""))


@pytest.mark.parametrize(
    ("fraction", "expected"), [(0, "0%"), (0.001, "<1%"), (0.5, "50%"), (0.999, ">99%"), (1, "100%")]
)
def test_format_percent_never_rounds_to_0_or_100(fraction, expected):
    assert str(format_percent(fraction)) == expected


@pytest.mark.parametrize(("fraction", "expected"), [(0.0001, "<0.1%"), (0.4621, "46.2%"), (0.9999, ">99.9%")])
def test_format_percent_applies_decimal_places(fraction, expected):
    assert str(format_percent(fraction, decimal_places=1)) == expected


@pytest.mark.parametrize(
    ("number", "expected"), [(1, "1st"), (2, "2nd"), (3, "3rd"), (4, "4th"), (11, "11th"), (21, "21st"), (112, "112th")]
)
def test_format_ordinal_selects_suffix(number, expected):
    assert str(format_ordinal(number)) == expected


def test_argument_is_not_interpreted_as_template():
    refusal = Refusal("Wait for {name}.", name=format_list(["{0}", "{name.__class__}"]))
    assert str(refusal) == "Wait for {0} and {name.__class__}."


def test_no_template_is_built_by_interpolation_or_concatenation():
    template_classes = (Text.__name__, Refusal.__name__)
    calls = [
        (path.relative_to(REPOSITORY_ROOT), node)
        for package in ("bot", "game")
        for path in (REPOSITORY_ROOT / package).rglob("*.py")
        for node in ast.walk(ast.parse(path.read_text(encoding="utf-8")))
        if isinstance(node, ast.Call) and isinstance(node.func, ast.Name) and node.func.id in template_classes
    ]
    violations = [
        f"{path}:{call.lineno}"
        for path, call in calls
        if any(isinstance(argument, ast.JoinedStr | ast.BinOp) for argument in call.args)
    ]
    assert calls
    assert violations == []
