"""The questions that the solvers' data comes from."""

import json
from collections.abc import Iterable, Sequence
from operator import attrgetter
from typing import Any

from sqlalchemy import ColumnElement, Executable, Select, bindparam, func, select

from wordgraph.core.errors import DictionaryChangedError
from wordgraph.letters.records import Edition, Entry, Word
from wordgraph.store.database import Database
from wordgraph.store.masks import mask
from wordgraph.store.write.schema import buckets, dictionaries, words

# However many values are looked up, they travel as one JSON array, so one statement serves.
_WANTED = func.json_each(bindparam("wanted")).table_valued("value")
_IN_DICTIONARY = words.c.dictionary_id == bindparam("id")
_OF_LENGTH = words.c.length == bindparam("length")
_BETWEEN = words.c.length.between(bindparam("shortest"), bindparam("longest"))


def _columns(names: Iterable[str]) -> Select[Any]:
    return select(*(words.c[name] for name in names))


def _looked_up(names: Iterable[str], key: ColumnElement[bool]) -> Select[Any]:
    # An outer join, because that obliges SQLite to seek each wanted value in turn.
    return _columns(names).select_from(_WANTED.outerjoin(words, _IN_DICTIONARY & key))


_STAMP = select(dictionaries.c.stamp).where(dictionaries.c.id == bindparam("id"))
_HAS_WANTED_LENGTH = words.c.length == func.length(_WANTED.c.value)
_IS_WANTED = _HAS_WANTED_LENGTH & (words.c.word == _WANTED.c.value)
_HAS_WANTED_TALLY = _HAS_WANTED_LENGTH & (words.c.tally == _WANTED.c.value)
ENTRIES_BY_WORD = _looked_up(Entry._fields, _IS_WANTED)
_WORDS_BY_WORD = _looked_up(Word._fields, _IS_WANTED)
_WORDS_BY_TALLY = _looked_up(Word._fields, _HAS_WANTED_TALLY)
_ENTRIES_OF_LENGTH = _columns(Entry._fields).where(_IN_DICTIONARY, _OF_LENGTH)
_RATINGS_OF_LENGTH = _columns(["word", "commonness"]).where(_IN_DICTIONARY, _OF_LENGTH)
_SPELLINGS_OF_LENGTH = _columns(["word", "spellings"]).where(
    _IN_DICTIONARY, _OF_LENGTH, words.c.spellings != ""
)
_ANAGRAM_SETS = (
    select(func.group_concat(words.c.word, " "))
    .where(_IN_DICTIONARY, _OF_LENGTH)
    .group_by(words.c.tally)
    .having(func.count() > 1)
)
_BUCKETS = (
    select(func.group_concat(buckets.c.word, " "))
    .where(buckets.c.dictionary_id == bindparam("id"), buckets.c.length == bindparam("length"))
    .group_by(buckets.c.pattern)
)


def wanted(values: Iterable[str]) -> str:
    return json.dumps(list(values), ensure_ascii=False)


class Reader:
    """Reads one edition of a dictionary, and notices if it has been replaced meanwhile."""

    def __init__(self, database: Database, edition: Edition) -> None:
        self.database = database
        self.edition = edition
        self._confirmed_at: object = None

    def is_current(self) -> bool:
        """Stamps never repeat, so while ours stands, all that was read belongs together."""
        if (version := self.database.version()) != self._confirmed_at:
            with self.database.reading() as connection:
                if connection.scalar(_STAMP, {"id": self.edition.id}) != self.edition.stamp:
                    return False
            self._confirmed_at = version
        return True

    def entries(self, texts: Iterable[str]) -> list[Entry]:
        """Those of `texts` that are words."""
        rows = self._rows(ENTRIES_BY_WORD, wanted=wanted(texts))
        return [Entry._make(row) for row in rows if row[0]]

    def entries_of_length(self, length: int) -> list[Entry]:
        entries = map(Entry._make, self._rows(_ENTRIES_OF_LENGTH, length=length))
        return sorted(entries, key=attrgetter("word"))

    def words(self, texts: Iterable[str]) -> list[Word]:
        """Those of `texts` that are words."""
        rows = self._rows(_WORDS_BY_WORD, wanted=wanted(texts))
        return [Word._make(row) for row in rows if row[0]]

    def words_with_tallies(self, tallies: Iterable[str]) -> list[Word]:
        rows = self._rows(_WORDS_BY_TALLY, wanted=wanted(tallies))
        return [Word._make(row) for row in rows if row[0]]

    def words_using(self, letters: str, strays: int, shortest: int, longest: int) -> list[Word]:
        """Every word made of `letters` and at most `strays` others; perhaps a few more."""
        query = _columns(Word._fields).where(_IN_DICTIONARY, _BETWEEN)
        if strays <= 4:  # Past that, the test costs more than it saves.
            outside: ColumnElement[int] = words.c.mask.bitwise_and(~mask(letters))
            for _ in range(strays):
                outside = outside.bitwise_and(outside - 1)  # Clears the lowest bit.
            query = query.where(outside == 0)
        return list(map(Word._make, self._rows(query, shortest=shortest, longest=longest)))

    def texts(self, shortest: int, longest: int, *, spelled: bool = False) -> list[str]:
        """The words of these lengths, or all their spellings, in no particular order."""
        text = func.coalesce(func.nullif(words.c.spellings, ""), words.c.word)
        query = (
            select(func.group_concat(text if spelled else words.c.word, " "))
            .where(_IN_DICTIONARY, _BETWEEN)
            .group_by(words.c.length)
        )
        rows = self._rows(query, shortest=shortest, longest=longest)
        return [word for (joined,) in rows for word in joined.split(" ")]

    def ratings(self, length: int) -> dict[str, float | None]:
        """The commonness of each word of one length."""
        return dict(self._rows(_RATINGS_OF_LENGTH, length=length))

    def spellings(self, length: int) -> dict[str, str]:
        """The spellings of those words that are not spelled just as they are played."""
        return dict(self._rows(_SPELLINGS_OF_LENGTH, length=length))

    def buckets(self, length: int) -> list[list[str]]:
        """The sets of words that differ in just one place."""
        return [joined.split(" ") for (joined,) in self._rows(_BUCKETS, length=length)]

    def anagram_sets(self, length: int) -> list[list[str]]:
        return [joined.split(" ") for (joined,) in self._rows(_ANAGRAM_SETS, length=length)]

    def census(self) -> dict[int, int]:
        query = select(words.c.length, func.count()).where(_IN_DICTIONARY).group_by(words.c.length)
        return dict(self._rows(query))

    def _rows(self, query: Executable, **parameters: object) -> Sequence[Any]:
        parameters["id"] = self.edition.id
        with self.database.reading() as connection:
            rows = connection.execute(query, parameters).all()
        if not self.is_current():
            raise DictionaryChangedError(
                f"The dictionary {self.edition.name!r} changed while it was being read. Ask again."
            )
        return rows
