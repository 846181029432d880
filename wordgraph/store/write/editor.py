"""Adds and drops single words, leaving everything as a fresh import would have made it."""

from collections.abc import Iterable

from sqlalchemy import ColumnElement, Connection, delete, func, select

from wordgraph.letters.records import Edition, Entry
from wordgraph.store import clustered
from wordgraph.store.queries import CLUSTERED_ENTRIES, ENTRIES_BY_WORD, wanted
from wordgraph.store.write import derived, rows
from wordgraph.store.write.schema import buckets, words


class Editor:
    """Changes one dictionary inside the caller's transaction."""

    def __init__(self, connection: Connection, edition: Edition) -> None:
        self._connection = connection
        self.id = edition.id
        self.clusters = edition.alphabet.clusters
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
        tally: ColumnElement[str] = (
            words.c.tally
        )  # Of clusters: each between bars, once its padding has gone.
        tally = func.replace(tally, " ", "").concat("|") if self.clusters else tally

        def is_in_use(letter: str) -> bool:
            text = f"|{clustered.stored_word(letter)}|" if self.clusters else letter
            return bool(self._connection.scalar(first.where(func.instr(tally, text) > 0)))

        return set(filter(is_in_use, self.letters))

    def _write(self, entry: Entry) -> None:
        self._delete(entry.word)
        longer = {w for c in self.letters for w in (c + entry.word, entry.word + c)}
        hooked = [found.word for found in self._existing(longer)]
        rows.insert_words(self._connection, self.id, [entry], hooked, clusters=self.clusters)
        self.size += 1

    def _delete(self, word: str) -> None:
        key = {"dictionary_id": self.id, "length": len(word), "word": clustered.stored_word(word)}
        self.size -= self._connection.execute(delete(words).filter_by(**key)).rowcount

    def _mend_around(self, word: str) -> None:
        """Redo the buckets that `word` falls in, and the hooks of the words that it extends."""
        for pattern in derived.patterns(word):
            self._connection.execute(
                delete(buckets).filter_by(
                    dictionary_id=self.id, length=len(word), pattern=clustered.stored_word(pattern)
                )
            )
            members = self._existing(pattern.replace(derived.WILDCARD, c) for c in self.letters)
            if len(members) > 1:
                pairs = [(pattern, member.word) for member in members]
                rows.insert_buckets(self._connection, self.id, pairs, clusters=self.clusters)
        for stem in self._existing({word[1:], word[:-1]}):
            self._write(stem)

    def _existing(self, texts: Iterable[str]) -> list[Entry]:
        if self.clusters:
            parameters = {"id": self.id, "wanted": clustered.wanted(texts)}
            found = self._connection.exec_driver_sql(CLUSTERED_ENTRIES, parameters)
            return [clustered.loaded_entry(Entry._make(row)) for row in found]
        parameters = {"id": self.id, "wanted": wanted(texts)}
        return list(map(Entry._make, self._connection.exec_driver_sql(ENTRIES_BY_WORD, parameters)))
