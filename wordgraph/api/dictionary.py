"""`Dictionary`: one named word list, and the door to each puzzle."""

from __future__ import annotations

from dataclasses import dataclass
from functools import cached_property

from wordgraph import api
from wordgraph.core import limits
from wordgraph.letters.records import Edition
from wordgraph.lexicon.lexicon import Facet, current


@dataclass(frozen=True)
class DictionaryInfo:
    name: str
    words: int
    language: str | None
    source: str
    commonness: str  # "own", "borrowed" or "none"
    answers: str  # "all", "listed" or "guessed"
    letters: str
    is_default: bool

    @classmethod
    def of(cls, edition: Edition, default_name: str) -> DictionaryInfo:
        return cls(
            edition.name,
            edition.words,
            edition.alphabet.language,
            edition.source,
            edition.rating,
            edition.answers,
            edition.letters,
            edition.name == default_name,
        )


@dataclass(frozen=True)
class Difference:
    only_first: tuple[str, ...]
    only_second: tuple[str, ...]
    shared: int


class Dictionary(Facet):
    """Get one from `Store`. It notices when the stored dictionary changes."""

    @property
    def name(self) -> str:
        return self._lexicon.edition.name

    @cached_property
    def chains(self) -> api.Chains:
        return api.Chains(self._lexicon)

    @cached_property
    def graph(self) -> api.Graph:
        return api.Graph(self._lexicon)

    @cached_property
    def racks(self) -> api.Racks:
        return api.Racks(self._lexicon)

    @cached_property
    def wordle(self) -> api.Wordle:
        return api.Wordle(self._lexicon)

    @cached_property
    def coach(self) -> api.Coach:
        return api.Coach(self._lexicon)

    @current
    def __contains__(self, text: str) -> bool:
        word = self._lexicon.alphabet.letters(text.strip())
        return word.isprintable() and bool(self._lexicon.reader.words([word]))

    @current
    def export(self, *, played: bool = False) -> list[str]:
        """Every spelling, sorted; or every word as it is played."""
        return sorted(self._lexicon.reader.texts(1, limits.WORD_LETTERS, spelled=not played))

    @current
    def lengths(self) -> dict[int, int]:
        """How many words there are of each length."""
        return self._lexicon.reader.census()

    @current
    def add(self, *words: str) -> list[str]:
        """Add words, all or none. Returns those that were new."""
        return api.add_words(self._lexicon.database, self._lexicon.edition, words)

    @current
    def drop(self, *words: str) -> list[str]:
        """Drop words with all their spellings. Returns those that were there."""
        return api.drop_words(self._lexicon.database, self._lexicon.edition, words)

    def diff(self, other: Dictionary) -> Difference:
        ours, theirs = set(self.export()), set(other.export())
        only_ours, only_theirs = tuple(sorted(ours - theirs)), tuple(sorted(theirs - ours))
        return Difference(only_ours, only_theirs, len(ours) - len(only_ours))
