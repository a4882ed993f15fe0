"""Cards, hand ranking and the rules of every mode, independent of Discord.

The names in `__all__`, as docs/api.md describes them, are the public API. Everything else may change.
"""

import sys

if sys.version_info < (3, 15):  # noqa: UP036
    sys.exit("Python 3.15 or newer is required: install it, and create the virtual environment again with it.")

# Imported on first use. The `lazy` keyword would be a syntax error before the version check could run.
__lazy_modules__ = ["game.opponents.advice", "game.poker_game", "game.ranking.equity"]

from game.card import Card, Suit
from game.deck import Deck
from game.errors import Refusal
from game.hand import Hand
from game.opponents.advice import advise
from game.player import Player
from game.poker_game import PokerGame
from game.ranking.best_hand import best_hand
from game.ranking.equity import equity
from game.ranking.matches import winning_pair, winning_three
from game.tournament.icm import icm

# The distribution's version. pip upgrades only when it changes, so raise it with each entry in CHANGELOG.md.
__version__ = "0.3.0"

__all__ = [
    "Card",
    "Deck",
    "Hand",
    "Player",
    "PokerGame",
    "Refusal",
    "Suit",
    "advise",
    "best_hand",
    "equity",
    "icm",
    "winning_pair",
    "winning_three",
]
