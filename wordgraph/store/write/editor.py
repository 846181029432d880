"""Adds and drops single words, leaving everything as a fresh import would have made it."""

from collections.abc import Iterable

from sqlalchemy import Connection, delete, func, select

from wordgraph.letters.alphabet import tally
from wordgraph.letters.records import Edition, Entry
from wordgraph.store.queries import ENTRIES_BY_WORD, wanted
from wordgraph.store.write import derived, rows
from wordgraph.store.write.schema import buckets, words


class Editor:
    """Changes one dictionary inside the caller's transaction."""

    def __init__(self, connection: Connection, edition: Edition) -> None:
        self._connection = connection
        self.id = edition.id
        self.size = edition.words
        self.letters = set(edition.letters)

    def find(self, word: str) -> Entry | None:
        return next(iter(self._existing([word])), None)

    def put(self, entry: Entry) -> None:
        """Add a word, or overwrite it."""
        self.letters.update(entry.word)
        self._write(entry)
        self._mend_around(entry.word)

    def drop(self, word: str) -> None:
        self._delete(word)
        self._mend_around(word)

    def letters_in_use(self) -> set[str]:
        """A dropped word may have been the last with some letter."""
        first = select(words.c.length).filter_by(dictionary_id=self.id).limit(1)
        return {
            letter
            for letter in self.letters
            if self._connection.scalar(first.where(func.instr(words.c.word, letter) > 0))
        }

    def _write(self, entry: Entry) -> None:
        self._delete(entry.word)
        longer = {w for c in self.letters for w in (c + entry.word, entry.word + c)}
        hooked = [found.word for found in self._existing(longer)]
        rows.insert_words(self._connection, self.id, [entry], hooked)
        self.size += 1

    def _delete(self, word: str) -> None:
        self.size -= self._connection.execute(
            delete(words).filter_by(
                dictionary_id=self.id, length=len(word), tally=tally(word), word=word
            )
        ).rowcount

    def _mend_around(self, word: str) -> None:
        """Redo the buckets that `word` falls in, and the hooks of the words that it extends."""
        for pattern in derived.patterns(word):
            self._connection.execute(
                delete(buckets).filter_by(dictionary_id=self.id, length=len(word), pattern=pattern)
            )
            members = self._existing(pattern.replace(derived.WILDCARD, c) for c in self.letters)
            if len(members) > 1:
                pairs = [(pattern, member.word) for member in members]
                rows.insert_buckets(self._connection, self.id, pairs)
        for stem in self._existing({word[1:], word[:-1]}):
            self._write(stem)

    def _existing(self, texts: Iterable[str]) -> list[Entry]:
        parameters = {"id": self.id, "wanted": wanted(texts)}
        return list(map(Entry._make, self._connection.exec_driver_sql(ENTRIES_BY_WORD, parameters)))
