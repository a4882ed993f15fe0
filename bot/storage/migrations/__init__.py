"""Schema migrations, run by Alembic."""

from pathlib import Path

from alembic import command
from alembic.config import Config
from alembic.migration import MigrationContext
from alembic.script import ScriptDirectory
from sqlalchemy import Connection

from bot.errors import ConfigurationError


def upgrade_schema(connection: Connection, revision: str = "head") -> None:
    """Migrate to `revision` in the caller's transaction, so that an interrupted migration changes nothing."""
    if not is_schema_current(connection):
        config = _create_config()
        config.attributes["connection"] = connection
        command.upgrade(config, revision)


def is_schema_current(connection: Connection) -> bool:
    """Return whether the schema is at the head revision. Raises `ConfigurationError` for an unknown revision."""
    scripts = ScriptDirectory.from_config(_create_config())
    current_revision = MigrationContext.configure(connection).get_current_revision()
    if current_revision not in {None, *(script.revision for script in scripts.walk_revisions())}:
        raise ConfigurationError(
            f"The database is in format {current_revision}, from a newer release; this one knows formats up to "
            f"{scripts.get_current_head()}. Upgrade the bot, or restore a backup made with this release."
        )
    return current_revision == scripts.get_current_head()


def _create_config() -> Config:
    config = Config()
    config.set_main_option("script_location", str(Path(__file__).parent).replace("%", "%%"))
    return config
