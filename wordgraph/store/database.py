"""One store: checked, created and upgraded when it is first used."""

from __future__ import annotations

import os
import sqlite3
import threading
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path
from typing import TYPE_CHECKING, Any

from wordgraph.core.errors import StoreError
from wordgraph.store import connections, formats
from wordgraph.store.failures import explaining, problem

if TYPE_CHECKING:
    from wordgraph.store.write.writer import Writer


class Database:
    """Without a path, the store is in memory. Threads take turns, by `lock`."""

    def __init__(self, path: Path | None) -> None:
        self.path = path
        self.lock = threading.RLock()
        self._connection: sqlite3.Connection | None = None
        self._openings = 0
        self._revision: str | None = None
        self._verified: tuple[int, ...] | None = None

    def rows(self, query: str, **parameters: object) -> list[Any]:
        """The rows of one statement, which sees a committed state."""
        with self.lock, explaining(self.path):
            return self._checked().execute(query, parameters).fetchall()

    def version(self) -> tuple[object, ...]:
        """A cheap value that stays the same only for as long as nothing is committed."""
        with self.lock, explaining(self.path):
            connection = self._checked()
            by_others = connection.execute("PRAGMA data_version").fetchone()
            return self._openings, by_others, connection.total_changes

    @contextmanager
    def writing(self, *, is_patient: bool = True) -> Iterator[Writer]:
        """A transaction: all of it happens, or none."""
        from wordgraph.store.write.writer import changing

        with self.lock, explaining(self.path):
            self._checked()
            if self._revision != formats.REVISION:
                self._upgrade()
            with (
                self._writable(is_patient=is_patient) as connection,
                changing(connection) as writer,
            ):
                yield writer

    def is_writable(self) -> bool:
        """Whether it has today's format, and is not write-protected."""
        with self.lock, explaining(self.path):
            self._checked()
            return self._revision == formats.REVISION and (not self.path or _may_write(self.path))

    def close(self) -> None:
        with self.lock:
            if self._connection and self.path:
                self._connection.close()
                self._connection = None

    def _checked(self) -> sqlite3.Connection:
        """Check the file again whenever it has changed: it may even be another file by now."""
        if self.path is None:
            if self._connection is None:
                self._connection = connections.in_memory()
                self._upgrade()
            return self._connection
        signature = _signature(self.path)
        if self._connection and signature and signature == self._verified:
            return self._connection
        self.close()
        self._verified = self._revision = None
        if self.path.is_dir():
            raise problem(self.path, "is a folder. Give --db the path of a file.")
        if signature is None:
            self.path.parent.mkdir(parents=True, exist_ok=True)
            self._upgrade()
        self._connection, self._openings = connections.for_reading(self.path), self._openings + 1
        self._revision = formats.revision_of(self._connection, self.path)
        if self._revision not in formats.READABLE:
            self._upgrade()
        elif self._revision != formats.REVISION and _may_write(self.path):
            with suppress(sqlite3.Error, StoreError):  # The question needs no upgrade.
                self._upgrade(is_patient=False)
        self._verified = signature
        return self._connection

    def _upgrade(self, *, is_patient: bool = True) -> None:
        from wordgraph.store.write import migrate

        if self._revision not in (None, *migrate.known_revisions()):
            raise problem(
                self.path,
                f"comes from a newer release (format {self._revision}), so it was left alone. "
                "Upgrade wordgraph, or choose another store with --db.",
            )
        with self._writable(is_patient=is_patient) as connection:
            migrate.upgrade(connection)
        self._revision = formats.REVISION

    @contextmanager
    def _writable(self, *, is_patient: bool = True) -> Iterator[sqlite3.Connection]:
        if self.path is None:
            yield self._checked()
            return
        connection = connections.for_writing(self.path, is_patient=is_patient)
        try:
            yield connection
        finally:
            connection.close()


def _signature(path: Path) -> tuple[int, ...] | None:
    try:
        status = path.stat()
    except FileNotFoundError:
        return None
    return status.st_ino, status.st_size, status.st_mtime_ns


def _may_write(path: Path) -> bool:
    return os.access(path, os.W_OK) and os.access(path.parent, os.W_OK)
