"""Opens the file safely, runs transactions, and turns SQLite's failures into plain messages."""

import os
import sqlite3
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from sqlalchemy import Connection, NullPool, QueuePool, create_engine, event
from sqlalchemy.exc import DBAPIError

from wordgraph.core.errors import StoreError
from wordgraph.store.write.schema import APPLICATION_ID, REVISION

# Readers can work while a writer's changes stay in memory. Past this many pages (256 MB) they
# spill to the file, so a huge import keeps readers waiting instead of exhausting memory.
UNSPILLED_PAGES = 65_536
READER_WAIT, WRITER_WAIT = 10.0, 30.0

FOREIGN = "is not a wordgraph store, so it was left alone. Choose another file with --db."
DAMAGED = "is damaged. Restore a copy, or move it away and import your dictionaries again."
TRUNCATED = "is damaged: it has been cut short. Copy it again, or move it away and import again."
READ_ONLY = "cannot be written: it or its folder is read-only. Choose another store with --db."
FAILURES = {
    sqlite3.SQLITE_BUSY: "is locked by another program. Let that finish or close it, then retry.",
    sqlite3.SQLITE_NOTADB: FOREIGN,
    sqlite3.SQLITE_CORRUPT: DAMAGED,
    sqlite3.SQLITE_FULL: "could not grow: the disk is full. Nothing was changed; free some space.",
    sqlite3.SQLITE_IOERR: "hit a disk error; is the disk full? Nothing was changed.",
    sqlite3.SQLITE_READONLY: READ_ONLY,
    sqlite3.SQLITE_CANTOPEN: "cannot be opened or written. Check that it and its folder are not "
    "read-only, or choose another store with --db.",
}


class Database:
    """One store file, created and upgraded when it is first used."""

    def __init__(self, path: Path) -> None:
        self.path = path.expanduser().absolute()
        self._verified: tuple[int, ...] | None = None
        self._watcher: sqlite3.Connection | None = None
        self._watchers = 0
        self._readers = create_engine("sqlite://", creator=self._reader, poolclass=QueuePool)
        self._writers = create_engine("sqlite://", creator=self._writer, poolclass=NullPool)
        # Taking the write lock first makes DDL atomic, and makes rival writers queue.
        event.listen(self._writers, "begin", lambda c: c.exec_driver_sql("BEGIN IMMEDIATE"))

    @contextmanager
    def reading(self) -> Iterator[Connection]:
        """A connection on which each statement sees a committed state."""
        with self._explaining():
            self._verify()
            with self._readers.connect() as connection:
                yield connection

    @contextmanager
    def writing(self) -> Iterator[Connection]:
        """A transaction: all of it happens, or none."""
        with self._explaining():
            self._verify()
            with self._writers.begin() as connection:
                yield connection

    def version(self) -> tuple[object, ...]:
        """A cheap value that stays the same only for as long as nothing is committed."""
        with self._explaining():
            self._verify()
            if self._watcher is None:
                self._watcher, self._watchers = self._reader(), self._watchers + 1
            return self._watchers, *self._watcher.execute("PRAGMA data_version").fetchall()

    def close(self) -> None:
        self._readers.dispose()
        if self._watcher:
            self._watcher.close()
        self._watcher = None

    def _connect(self, mode: str, wait: float) -> sqlite3.Connection:
        uri = f"{self.path.as_uri()}?mode={mode}"
        return sqlite3.connect(
            uri, uri=True, isolation_level=None, check_same_thread=False, timeout=_patience(wait)
        )

    def _reader(self) -> sqlite3.Connection:
        # Not mode=ro, which cannot roll back what a killed writer left.
        connection = self._connect("rw", READER_WAIT)
        connection.execute("PRAGMA query_only = ON")
        return connection

    def _writer(self) -> sqlite3.Connection:
        connection = self._connect("rwc", WRITER_WAIT)
        if connection.execute("PRAGMA page_count").fetchone() == (0,):
            connection.execute("PRAGMA auto_vacuum = FULL")  # Freed pages go back to the disk.
        connection.execute(f"PRAGMA cache_size = {UNSPILLED_PAGES}")
        connection.execute("PRAGMA secure_delete = OFF")
        return connection

    def _verify(self) -> None:
        """Check the file again whenever it has changed: it may even be another file by now."""
        if self._verified is not None and self._verified == self._signature():
            return
        self.close()
        if self.path.is_dir():
            raise self._error("is a folder. Give --db the path of a file.")
        signature = self._signature()
        revision = self._revision() if signature else None
        if revision != REVISION:
            self._upgrade(revision)
        self._verified = signature

    def _signature(self) -> tuple[int, ...] | None:
        try:
            status = self.path.stat()
        except FileNotFoundError:
            return None
        return status.st_ino, status.st_size, status.st_mtime_ns

    def _revision(self) -> str | None:
        """The store's format, or None for an empty file."""
        with self._readers.connect() as connection:
            ask = connection.exec_driver_sql
            ask("BEGIN")
            is_empty = ask("SELECT count(*) FROM sqlite_master").scalar_one() == 0
            application = ask("PRAGMA application_id").scalar_one()
            # SQLite overlooks a last page that is cut short, and a file of one byte.
            is_ragged = self.path.stat().st_size % ask("PRAGMA page_size").scalar_one() != 0
            if is_empty and application == 0 and not is_ragged:
                return None
            if application != APPLICATION_ID:
                raise self._error(FOREIGN)
            if is_ragged:
                raise self._error(TRUNCATED)
            return str(ask("SELECT version_num FROM alembic_version").scalar())

    def _upgrade(self, revision: str | None) -> None:
        from wordgraph.store.write import migrate

        if revision is not None and revision not in migrate.known_revisions():
            raise self._error(
                f"comes from a newer release (format {revision}), so it was left alone. "
                "Upgrade wordgraph, or choose another store with --db."
            )
        self.path.parent.mkdir(parents=True, exist_ok=True)
        with self._writers.begin() as connection:
            migrate.upgrade(connection)

    @contextmanager
    def _explaining(self) -> Iterator[None]:
        try:
            yield
        except (DBAPIError, sqlite3.Error) as error:
            cause = error.orig if isinstance(error, DBAPIError) else error
            code = getattr(cause, "sqlite_errorcode", 0) & 0xFF
            if code == sqlite3.SQLITE_CORRUPT and self._is_cut_short():
                raise self._error(TRUNCATED) from error
            raise self._error(FAILURES.get(code, f"{DAMAGED} (SQLite says: {cause})")) from error
        except OSError as error:
            raise self._error(
                f"cannot be used: {error.strerror}. Choose another store with --db."
            ) from error

    def _is_cut_short(self) -> bool:
        """Whether the file is smaller than its own header says."""
        with self.path.open("rb") as file:
            header = file.read(100)
        promised = int.from_bytes(header[16:18]) * int.from_bytes(header[28:32])
        return self.path.stat().st_size < max(promised, 100)

    def _error(self, problem: str) -> StoreError:
        return StoreError(f"The store {self.path} {problem}")


def _patience(default: float) -> float:
    """Seconds to wait for another program's lock."""
    setting = os.environ.get("WORDGRAPH_LOCK_WAIT")
    try:
        return float(setting) if setting else default
    except ValueError:
        raise StoreError(f"WORDGRAPH_LOCK_WAIT must be seconds, not {setting!r}.") from None
