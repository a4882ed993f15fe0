"""The bot's exceptions. Those of the game rules are in `game.errors`."""

from game.errors import Refusal


class ConfigurationError(Exception):
    """A failure that only the operator can fix. The message states the cause and the remedy."""


class TokenRejectedError(ConfigurationError):
    """Discord rejected the bot token."""


class ServiceUnavailableError(Exception):
    """A service that the bot depends on is unavailable. A later retry may succeed."""


class DatabaseUnavailableError(ServiceUnavailableError):
    """The database could not be read or written."""


class CommitUncertainError(DatabaseUnavailableError):
    """The connection failed during COMMIT, so the transaction may or may not have been applied."""


class MarkdownRefusal(Refusal):
    """A refusal that contains a link and is sent as markdown. The caller must escape any name in it."""
