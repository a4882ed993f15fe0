"""The Discord bot."""

# Must be the first import: on an older Python, which cannot compile this package, `game` exits with a short message.
from game import __version__

__all__ = ["__version__"]
