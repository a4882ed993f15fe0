"""`python -m game`: the demo, interactive play and lazy imports."""

import io
import re
import subprocess
import sys

import pytest

from game.cli import main
from game.opponents import STRATEGIES_BY_DIFFICULTY


@pytest.fixture
def run_cli(monkeypatch, capsys):
    """Return a function that runs `main`, asserts exit code 0, and returns the standard output."""

    def run_with_input(command_line, stdin_text=""):
        monkeypatch.setattr(sys, "stdin", io.StringIO(stdin_text))
        assert main(command_line.split()) == 0
        return capsys.readouterr().out

    return run_with_input


def test_demo_prints_complete_round(stack_deck, run_cli):
    stack_deck("8c9h QcAc 8d9sTh4dQh")
    output = run_cli("")
    assert "The flop: 8♦ 9♠ 10♥\nThe turn: 4♦\nThe river: Q♥\n" in output
    assert "Table cards:\n8 of Diamonds\n9 of Spades\n10 of Hearts\n4 of Diamonds\nQ of Hearts\n" in output
    assert "Player 1 has:\n8 of Clubs\n9 of Hearts\n\nPlayer 2 has:\nQ of Clubs\nA of Clubs\n" in output
    assert output.endswith("🏆 Player 1 wins with two pair, Nines and Eights\n")


def test_single_player_seven_card_demo_runs_without_site_packages():
    command = [sys.executable, "-S", "-m", "game", "--mode", "seven", "--players", "1"]
    output = subprocess.check_output(command, encoding="utf-8")
    assert len(set(re.findall(r"(?m)^\w+ of \w+$", output))) == 7


def test_player_count_above_mode_limit_is_rejected(capsys):
    with pytest.raises(SystemExit):
        main(["--mode", "seven", "--players", "8"])
    assert "seven is for 1 to 7 players, not 8" in capsys.readouterr().err


def test_play_holdem_reports_invalid_input_and_hides_computer_cards(stack_deck, run_cli):
    stack_deck("7c2d AsAd")
    output = run_cli("play --players 2", "dance\nraise 5\nraise 50bb\nq\n")
    assert "Your cards: A♠ A♦ (pair of Aces)" in output
    assert "> Type a choice's number or name" in output
    assert "5 is too small; enter 20 to 1,000." in output
    assert "🏆 Player 1 wins 20 uncontested" in output
    assert "7♣" not in output


def test_players_option_is_accepted_before_subcommand(run_cli):
    assert run_cli("--players 2 play", "q\n").count("bought in") == 2


def test_play_blackjack_prints_result_and_bankroll(stack_deck, run_cli):
    stack_deck("5cTd6h8s Kc")
    output = run_cli("play --mode blackjack", "double\n")
    assert "Dealer: 10♦ and one face down" in output
    assert "🏆 Player 1 beats the dealer, who has 18" in output
    assert "Bankroll: 10,020" in output


def test_amount_that_differs_from_fixed_amount_of_move_is_rejected(stack_deck, run_cli):
    stack_deck("7c2d AsAd Ks9h4cJd3s")
    output = run_cli("play --players 2", "all-in 60\ncall 60\nfold 60\ncall 5\nq\n")
    assert output.count("That choice takes no amount") == 3
    assert "🏆 Player 1 wins 20 with" in output


def test_quit_prints_result_of_checked_down_hand(stack_deck, run_cli):
    stack_deck("7c2d AsAd Ks9h4cJd3s")
    assert "🏆 Player 1 wins 10 with a pair of Aces" in run_cli("play --players 2", "q\n")


def test_help_and_invalid_level_error_list_every_difficulty(capsys):
    for arguments in (["play", "--help"], ["play", "--mode", "blackjack", "--level", "genius"]):
        with pytest.raises(SystemExit):
            main(arguments)
    captured = capsys.readouterr()
    for difficulty in STRATEGIES_BY_DIFFICULTY:
        assert difficulty in captured.out
        assert difficulty in captured.err


LAZY_IMPORT_SCRIPT = """
import sys
import game.cli

lazy_modules = {"game.views", "game.opponents"}
assert lazy_modules.isdisjoint(sys.modules)
assert set(game.__all__) <= set(dir(game))

from game import *

PokerGame().deal()
print(advise.__name__)
assert lazy_modules <= sys.modules.keys()  # fails if a module is renamed, which would make the first check vacuous
"""


def test_cli_import_defers_views_and_opponents_and_public_names_still_resolve():
    assert subprocess.check_output([sys.executable, "-S", "-c", LAZY_IMPORT_SCRIPT], text=True) == "advise\n"
