"""Tells a store from any other file, and which format it has."""

import sqlite3
from pathlib import Path

from wordgraph.store.failures import FOREIGN, TRUNCATED, problem

REVISION = "0002"
# The released formats that questions can read as they are, as they must in a read-only folder.
READABLE = {"0001", REVISION}
APPLICATION_ID = 0x57475248  # "WGRH", in the file's header.
OWN_TABLES = {"alembic_version", "dictionaries", "words", "buckets", "positions"}


def revision_of(connection: sqlite3.Connection, path: Path) -> str | None:
    """The store's format, or None for an empty file."""

    def ask(query: str) -> list[object]:
        return [value for (value,) in connection.execute(query)]

    connection.execute("BEGIN")
    try:
        names, (application,) = ask("SELECT name FROM sqlite_master"), ask("PRAGMA application_id")
        # SQLite overlooks a last page that is cut short, and a file of one byte.
        is_ragged = path.stat().st_size % connection.execute("PRAGMA page_size").fetchone()[0] != 0
        if not names and application == 0 and not is_ragged:
            return None
        is_restored_dump = application == 0 and OWN_TABLES.issubset(names)  # A dump has no header.
        if application != APPLICATION_ID and not is_restored_dump:
            raise problem(path, FOREIGN)
        if is_ragged:
            raise problem(path, TRUNCATED)
        return str(next(iter(ask("SELECT version_num FROM alembic_version")), None))
    finally:
        connection.rollback()
