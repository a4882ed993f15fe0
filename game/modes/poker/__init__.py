"""Poker with betting: the round, its variants and the cash game format."""
