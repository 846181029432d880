"""Writes a whole dictionary, one word length at a time so that memory stays small."""

from collections.abc import Iterable, Sequence
from itertools import islice, repeat

from sqlalchemy import Connection

from wordgraph.records import Entry, Origin
from wordgraph.store import catalog
from wordgraph.store.derived import Grid, hooks

# Rows go straight to the driver as tuples, which spares them Core's work on each one.
# The driver binds None and bool slowly, hence -1 for NULL, and 0 or 1.
_INSERT_WORD = """
    INSERT INTO words (dictionary_id, length, tally, word, mask, front_hooks, back_hooks,
                       commonness, is_answer, weight, spellings, definition)
    VALUES ({:d}, {:d}, ?, ?, ?, ?, ?, nullif(?, -1), ?, nullif(?, -1), ?, ?)"""
_INSERT_BUCKET = """
    INSERT INTO buckets (dictionary_id, length, pattern, word) VALUES ({:d}, {:d}, ?, ?)"""
BATCH = 20_000


def write_dictionary(
    connection: Connection, origin: Origin, groups: Iterable[Sequence[Entry]]
) -> int:
    """Store `groups`, each of one length and the longest first. Returns the number of words."""
    dictionary_id = catalog.create(connection, origin)
    size = 0
    letters: set[str] = set()
    longer: list[str] = []
    for entries in groups:
        words = [entry.word for entry in entries]
        insert_words(connection, dictionary_id, entries, longer)
        insert_buckets(connection, dictionary_id, Grid(words).shared_buckets())
        size += len(words)
        letters.update("".join(words))
        longer = words
    catalog.restamp(connection, dictionary_id, size, letters)
    return size


def insert_words(
    connection: Connection, dictionary_id: int, entries: Sequence[Entry], longer: Iterable[str]
) -> None:
    """Insert words of one length, with the hooks that the `longer` words give them."""
    words = [entry.word for entry in entries]
    grid = Grid(words)
    front, back = hooks(set(words), longer)
    rows = zip(
        grid.tallies(),
        words,
        grid.masks(),
        map(front.get, words, repeat("")),
        map(back.get, words, repeat("")),
        [-1 if entry.commonness is None else entry.commonness for entry in entries],
        [1 if entry.is_answer else 0 for entry in entries],
        [-1 if entry.weight is None else entry.weight for entry in entries],
        [entry.spellings for entry in entries],
        [entry.definition for entry in entries],
        strict=True,
    )
    while batch := list(islice(rows, BATCH)):
        connection.exec_driver_sql(_INSERT_WORD.format(dictionary_id, grid.length), batch)


def insert_buckets(
    connection: Connection, dictionary_id: int, members: list[tuple[str, str]]
) -> None:
    """Insert (pattern, word) pairs of one length."""
    if members:
        statement = _INSERT_BUCKET.format(dictionary_id, len(members[0][0]))
        connection.exec_driver_sql(statement, members)
