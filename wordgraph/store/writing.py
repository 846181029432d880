"""Writes a whole dictionary, one word length at a time so that memory stays small."""

from collections.abc import Iterable, Sequence

from sqlalchemy import Connection

from wordgraph.alphabet import tally
from wordgraph.records import Entry, Origin
from wordgraph.store import catalog, derived

# Rows go to the driver as tuples, in key order: Core's per-row work would double an import.
# The driver is also slow to bind None and bool, hence -1 and 0/1.
_INSERT_WORD = """
    INSERT INTO words (dictionary_id, length, tally, word, mask, front_hooks, back_hooks,
                       commonness, is_answer, weight, spellings, definition)
    VALUES ({:d}, {:d}, ?, ?, ?, ?, ?, nullif(?, -1), ?, nullif(?, -1), ?, ?)"""
_INSERT_BUCKET = (
    "INSERT INTO buckets (dictionary_id, length, pattern, word) VALUES ({:d}, {:d}, ?, ?)"
)
BATCH = 50_000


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
        insert_buckets(connection, dictionary_id, sorted(derived.shared_buckets(words)))
        size += len(words)
        letters.update("".join(words))
        longer = words
    catalog.restamp(connection, dictionary_id, size, letters)
    return size


def insert_words(
    connection: Connection, dictionary_id: int, entries: Sequence[Entry], longer: Iterable[str]
) -> None:
    """Insert words of one length, with the hooks that the `longer` words give them."""
    if not entries:
        return
    statement = _INSERT_WORD.format(dictionary_id, len(entries[0].word))
    words = [entry.word for entry in entries]
    front, back = derived.hooks(set(words), longer)
    tallies = list(map(tally, words))
    order = sorted(range(len(words)), key=tallies.__getitem__)
    for first in range(0, len(order), BATCH):
        rows = []
        for i in order[first : first + BATCH]:
            word, commonness, is_answer, weight, spellings, definition = entries[i]
            rows.append(
                (
                    tallies[i],
                    word,
                    derived.mask(word),
                    front.get(word, ""),
                    back.get(word, ""),
                    -1 if commonness is None else commonness,
                    1 if is_answer else 0,
                    -1 if weight is None else weight,
                    spellings,
                    definition,
                )
            )
        connection.exec_driver_sql(statement, rows)


def insert_buckets(
    connection: Connection, dictionary_id: int, members: list[tuple[str, str]]
) -> None:
    """Insert (pattern, word) pairs of one length."""
    if members:
        statement = _INSERT_BUCKET.format(dictionary_id, len(members[0][0]))
        connection.exec_driver_sql(statement, members)
