"""Limits on PHH files that would take minutes or gigabytes to parse."""

import pytest

from game.cli import main
from tests.support.parsers import SAMPLE_PHH

LONG_DOTTED_KEY = "a." * 30 + "a"
OVER_LIMIT_CASES = {
    "dotted key": ("a" + ".a" * 30_000 + " = 1", "8 dotted parts"),
    "dotted variant": ("variant" + ".a" * 2_000 + " = 1\nmin_bet = 1", "8 dotted parts"),
    "quoted parts": ("[a" + ' . \'a\' ."\\""' * 500 + "]", "8 dotted parts"),
    "key after strings": (f"x = {{a = '''''a'''', b = \"\\\\\", c = '\\', {LONG_DOTTED_KEY} = 1}}", "8 dotted parts"),
    "long stack": (SAMPLE_PHH.replace("[60,", f"[{'9' * 10_000},"), "500 digits"),
    "hex stack": (SAMPLE_PHH.replace("[60,", f"[0x{'f' * 10_000},"), "500 digits"),
    "long fraction": (SAMPLE_PHH.replace("[60,", f"[1.{'0' * 10_000},"), "500 digits"),
    "large stack": (SAMPLE_PHH.replace("[60,", f"[0x{'f' * 490},"), "not an amount of chips"),
    "deep lists": ("a = " + "[" * 5_000, "nested too deeply"),
    "deep variant": (
        "variant = " + "{a.a.a.a.a.a.a.a = " * 200 + "1" + "}" * 200 + "\nx = 1",
        "not no-limit",
    ),
    "many tables": ("[a.a.a.a.a.a.a.a]\n" * 63_000, "500,000 tables"),
    "long variant": (SAMPLE_PHH.replace("NT", "N" * 9_000), "not no-limit"),
    "long bet": (SAMPLE_PHH.replace("cbr 60", "cbr " + "9" * 9_000), "at most 200 characters"),
    "long comment": (SAMPLE_PHH.replace("cbr 60", "cbr 1 #" + "x" * 9_000), "cannot raise"),
    "long key twice": (f"[{'k' * 9_000}]\n" * 2, "Cannot declare"),
}


@pytest.mark.parametrize(("text", "expected_error"), OVER_LIMIT_CASES.values(), ids=OVER_LIMIT_CASES)
def test_file_over_limit_is_refused_with_one_short_line(text, expected_error, tmp_path, capsys):
    path = tmp_path / "hand.phh"
    path.write_text(text)
    assert main(["replay", str(path)]) == 1
    message = "".join(capsys.readouterr()).partition("refused: ")[2]
    assert len(message) < 400, message[:500]
    assert expected_error in message
    assert message.count("\n") == 1


def test_limits_do_not_apply_inside_strings_or_comments(tmp_path, capsys):
    content = LONG_DOTTED_KEY + " " + "9" * 600
    players_field = f"players = ['{content}', \"\\\"{content}\", '''\n'{content}''']  # {content}\n"
    path = tmp_path / "hand.phh"
    path.write_text(SAMPLE_PHH + players_field + "_a.b.c.d.e.f.g.h = 1.5\n")
    assert main(["replay", str(path)]) == 0
    assert capsys.readouterr().out == "hand: 130 490 440\n"
