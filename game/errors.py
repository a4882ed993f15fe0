"""Exceptions raised by the rules."""

from game.text import ENGLISH, Text, TextArgument, use_locale

PRICE_CHANGED = Text("The price has changed; press again.")


class Refusal(ValueError):
    """A request that the rules do not allow. No state has changed. `text` is one sentence for the player."""

    def __init__(self, message: str | Text, plural: str = "", /, **arguments: TextArgument) -> None:
        """`message` is a `Text`, or the template of one with `plural` and `arguments`."""
        self.text = message if isinstance(message, Text) else Text(message, plural, **arguments)
        with use_locale(ENGLISH):  # `str(error)` is for API callers and logs
            super().__init__(str(self.text))


class TableFullError(Refusal):
    """Every seat is taken or reserved. The caller may add the player to the waiting list."""


class PriceNotShownError(Exception):
    """A Join button would take `price` chips, or join a game, that its message did not show."""

    def __init__(self, price: int) -> None:
        self.price = price
