"""Turns SQLite's failures into messages that name the cause and the way out."""

import sqlite3
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from wordgraph.core.errors import StoreError

FOREIGN = "is not a wordgraph store, so it was left alone. Choose another file with --db."
RESTORE = "Restore a copy, or move it away and import your dictionaries again."
TRUNCATED = "is damaged: it has been cut short. Copy it again, or move it away and import again."
READ_ONLY = "cannot be written: it or its folder is read-only. Choose another store with --db."
FAILURES = {
    sqlite3.SQLITE_BUSY: "is locked by another program. Let that finish or close it, then retry.",
    sqlite3.SQLITE_NOTADB: FOREIGN,
    sqlite3.SQLITE_CORRUPT: f"is damaged. {RESTORE}",
    sqlite3.SQLITE_FULL: "could not grow: the disk is full. Nothing was changed; free some space.",
    sqlite3.SQLITE_IOERR: "hit a disk error; is the disk full? Nothing was changed.",
    sqlite3.SQLITE_READONLY: READ_ONLY,
    sqlite3.SQLITE_CANTOPEN: "cannot be opened or written. Check that it and its folder are not "
    "read-only, or choose another store with --db.",
}


def problem(path: Path | None, what: str) -> StoreError:
    return StoreError(f"The store {path or 'in memory'} {what}")


@contextmanager
def explaining(path: Path | None) -> Iterator[None]:
    try:
        yield
    except sqlite3.Error as error:
        raise problem(path, _cause(error, path)) from error
    except OSError as error:
        advice = "Choose another store with --db."
        raise problem(path, f"cannot be used: {error.strerror}. {advice}") from error


def _cause(error: sqlite3.Error, path: Path | None) -> str:
    code = getattr(error, "sqlite_errorcode", 0) & 0xFF
    if code == sqlite3.SQLITE_CORRUPT and path and _is_cut_short(path):
        return TRUNCATED
    if code in FAILURES:
        return FAILURES[code]
    if "json_each" in str(error):
        return (
            f"cannot be read with this Python's SQLite, {sqlite3.sqlite_version}. wordgraph needs "
            "SQLite 3.38 or later, or one that was built with its JSON extension."
        )
    if str(error).startswith("no such"):
        return f"has lost a part ({error}). {RESTORE}"
    return f"cannot be used. SQLite says: {error}."


def _is_cut_short(path: Path) -> bool:
    """Whether the file is smaller than its own header says."""
    with path.open("rb") as file:
        header = file.read(100)
    promised = int.from_bytes(header[16:18]) * int.from_bytes(header[28:32])
    return path.stat().st_size < max(promised, 100)
