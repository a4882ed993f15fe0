"""Runs the test launcher with a short pause between rounds in every mode, because a restart resets that pause."""

import runpy

from game.modes.blackjack.game_format import BlackjackFormat
from game.tournament.formats import TournamentTableFormat

TournamentTableFormat.next_deal_seconds = BlackjackFormat.next_deal_seconds = 0.1
runpy.run_module("tests.support.launch")
