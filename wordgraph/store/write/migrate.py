"""Brings a store up to date. Alembic is slow to load, so this is imported only when needed."""

from alembic import command
from alembic.config import Config
from alembic.script import ScriptDirectory
from sqlalchemy import Connection

from wordgraph.core.errors import StoreError
from wordgraph.core.resources import shipped


def _config() -> Config:
    config = Config()
    config.set_main_option("script_location", str(shipped("migrations")).replace("%", "%%"))
    return config


def known_revisions() -> list[str]:
    """Newest first."""
    return [script.revision for script in ScriptDirectory.from_config(_config()).walk_revisions()]


def upgrade(connection: Connection) -> None:
    """Apply every missing revision, inside the caller's transaction.

    Foreign keys are off, as SQLite has them by default: were they on, a revision that
    rebuilds a table would delete its children. They are checked once at the end instead.
    """
    config = _config()
    config.attributes["connection"] = connection
    command.upgrade(config, "head")
    if connection.exec_driver_sql("PRAGMA foreign_key_check").first():
        raise StoreError("Upgrading the store would break it, so it was left as it was.")
