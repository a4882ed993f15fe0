"""The Poker Hand History (PHH) format: its parser, writer and replay, and the codes that they share."""

from game.modes.poker.round import CALL, FOLD, RAISE

VARIANT_CODES = frozendict({"holdem": "NT", "omaha": "PO"})
MOVES_BY_VERB = frozendict({"f": FOLD, "cc": CALL, "cbr": RAISE})
