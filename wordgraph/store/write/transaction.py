"""Hands a connection to SQLAlchemy for one transaction."""

import sqlite3
from collections.abc import Iterator
from contextlib import contextmanager

from sqlalchemy import Connection, StaticPool, create_engine
from sqlalchemy.exc import DBAPIError

from wordgraph.store.formats import APPLICATION_ID

GUARDS = "SELECT name, sql FROM sqlite_master WHERE type = 'trigger' AND name GLOB 'by_hand_*'"


@contextmanager
def transaction(raw: sqlite3.Connection) -> Iterator[Connection]:
    engine = create_engine("sqlite://", creator=lambda: raw, poolclass=StaticPool)
    try:
        with engine.begin() as connection:
            # Taking the write lock first makes DDL atomic, and makes rival writers queue.
            connection.exec_driver_sql("BEGIN IMMEDIATE")
            yield connection
            connection.exec_driver_sql(f"PRAGMA application_id = {APPLICATION_ID}")
    except DBAPIError as error:
        raise error.orig or error from None


@contextmanager
def unguarded(connection: Connection) -> Iterator[None]:
    """Lift the triggers that watch for edits by hand. Nobody sees a transaction's inside.

    A condition in each trigger would do too, but every row of an import would pay for it.
    """
    guards = connection.exec_driver_sql(GUARDS).all()
    for name, _ in guards:
        connection.exec_driver_sql(
            f"DROP TRIGGER {connection.dialect.identifier_preparer.quote(name)}"
        )
    yield
    for _, statement in guards:
        connection.exec_driver_sql(statement)
