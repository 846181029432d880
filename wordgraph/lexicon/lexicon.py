"""One dictionary's data as the rest of the API sees it: current, and loaded at most once."""

from collections.abc import Callable, Hashable, Iterable, Mapping
from difflib import get_close_matches
from functools import wraps
from typing import Any, Concatenate, ParamSpec, TypeVar

from wordgraph.core.commonness import LAST, rank
from wordgraph.core.errors import DictionaryChangedError, StoreError, UnknownWordError
from wordgraph.core.phrasing import listed, quoted
from wordgraph.core.reporting import Reporter
from wordgraph.letters.alphabet import Alphabet
from wordgraph.letters.edits import changes, deletions
from wordgraph.letters.records import Edition, spellings_of
from wordgraph.store.database import Database
from wordgraph.store.queries import Reader

T = TypeVar("T")
P = ParamSpec("P")
SUGGESTIONS = 5
LARGEST_FUZZY_SEARCH = 100_000


class Lexicon:
    """`locate` finds today's edition; `fingerprint` is that of the file it copies, if any."""

    def __init__(
        self,
        database: Database,
        locate: Callable[[], Edition],
        fingerprint: Callable[[], str | None],
        reporter: Reporter,
    ) -> None:
        self.reporter = reporter
        self.database = database
        self.reader = Reader(database, locate())
        self._locate = locate
        self._fingerprint = fingerprint
        self._cache: dict[Hashable, Any] = {}

    @property
    def edition(self) -> Edition:
        return self.reader.edition

    @property
    def alphabet(self) -> Alphabet:
        return self.edition.alphabet

    def refresh(self) -> None:
        """Forget what was loaded if the dictionary has changed since."""
        if self._fingerprint() != self.edition.fingerprint or not self.reader.is_current():
            self.reader = Reader(self.database, self._locate())
            self.forget()

    def forget(self) -> None:
        self._cache = {}

    def cached(self, key: Hashable, load: Callable[[], T]) -> T:
        if key not in self._cache:
            self._cache[key] = load()
        value: T = self._cache[key]
        return value

    def spelled(self, word: str) -> str:
        """How a played word is shown."""
        length = len(word)
        spellings = self.cached(("spellings", length), lambda: self.reader.spellings(length))
        return spellings[word].split()[0] if word in spellings else word

    def all_spelled(self, words: Iterable[str]) -> tuple[str, ...]:
        return tuple(map(self.spelled, words))

    def near_spellings(self, word: str) -> list[str]:
        """Words one slip of the fingers away, or failing that the most similar ones."""
        splits, letters = [(word[:i], word[i:]) for i in range(len(word) + 1)], self.edition.letters
        slips = {*changes(word, letters), *deletions(word)}
        slips |= {a + b[1:2] + b[:1] + b[2:] for a, b in splits}
        slips |= {a + c + b for a, b in splits for c in letters}
        near = self.reader.words(slips - {word})
        if (
            not near
            and len(rivals := self.reader.texts(len(word), len(word))) < LARGEST_FUZZY_SEARCH
        ):
            near = self.reader.words(get_close_matches(word, rivals, SUGGESTIONS, cutoff=0.7))
        near = [w for w in near if w.commonness != LAST]
        near.sort(
            key=lambda w: (
                sorted(word) != sorted(w.word),
                len(w.word) != len(word),
                -rank(w.commonness),
                w.word,
            )
        )
        return [spellings_of(w)[0] for w in near[:SUGGESTIONS]]

    def unknown(self, word: str, way_out: str = "") -> UnknownWordError:
        near = self.near_spellings(word)
        sentences = [
            f"{quoted(word)} is not in the dictionary {self.edition.name!r}.",
            f"Did you mean {listed(near)}?" if near else "",
            way_out,
        ]
        return UnknownWordError(" ".join(filter(None, sentences)), near)


def check_options(given: Mapping[str, object], kind: type) -> None:
    """Keyword arguments typed by a TypedDict are not checked at run time unless we do it."""
    if unknown := given.keys() - kind.__annotations__.keys():
        raise TypeError(f"unexpected keyword argument {min(unknown)!r}")


class Facet:
    """One family of questions about a dictionary."""

    def __init__(self, lexicon: Lexicon) -> None:
        self._lexicon = lexicon


F = TypeVar("F", bound=Facet)


def current(method: Callable[Concatenate[F, P], T]) -> Callable[Concatenate[F, P], T]:
    """Answer from the dictionary as it is now, starting again if it changes midway."""

    @wraps(method)
    def ask(self: F, /, *args: P.args, **kwargs: P.kwargs) -> T:
        try:
            self._lexicon.refresh()
            try:
                return method(self, *args, **kwargs)
            except DictionaryChangedError:
                self._lexicon.refresh()
                return method(self, *args, **kwargs)
        except (KeyboardInterrupt, StoreError):
            self._lexicon.forget()  # A graph or a table may have been left half built.
            raise

    return ask
