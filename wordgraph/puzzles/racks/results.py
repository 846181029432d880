"""Words from tiles, as they are handed to the user."""

from collections import Counter
from collections.abc import Callable, Iterator
from dataclasses import dataclass
from itertools import chain, islice
from typing import Literal

from wordgraph.core.clock import OutOfTimeError
from wordgraph.core.codes import letters_of, readable
from wordgraph.core.phrasing import counted
from wordgraph.core.results import Found, Json, Result, Stream, as_json, completeness
from wordgraph.letters.records import Word, spellings_of

SortKey = Literal["score", "length", "alphabet", "commonness", "probability"]
Phrase = tuple[str, ...]


@dataclass(frozen=True, slots=True)
class Play(Result):
    """`score` is the face value with blanks at zero, or None without tiles; `bonus` is apart."""

    word: str
    played: str
    spellings: tuple[str, ...]
    score: int | None
    bonus: int
    blanks: str
    leave: str
    board: str
    front_hooks: str
    back_hooks: str
    commonness: float | None

    @classmethod
    def of(
        cls,
        word: Word,
        score: int | None,
        bonus: int = 0,
        blanks: str = "",
        leave: str = "",
        board: str = "",
    ) -> "Play":
        spellings, played, front, back = (
            spellings_of(word),
            word.word,
            word.front_hooks,
            word.back_hooks,
        )
        if not (played + leave + front + back + blanks + board).isascii():
            played, blanks, leave, board, front, back = map(
                readable, (played, blanks, leave, board, front, back)
            )
        return cls(
            spellings[0],
            played,
            spellings,
            score,
            bonus,
            blanks,
            leave,
            board,
            front,
            back,
            word.commonness,
        )


@dataclass(frozen=True)
class WordFacts(Result):
    """`with_letter` maps each letter to the words that it makes with these, rearranged."""

    word: str
    valid: bool
    spellings: tuple[str, ...]
    definition: str | None
    commonness: float | None
    score: int | None
    combinations: int | None
    front_hooks: tuple[str, ...]
    back_hooks: tuple[str, ...]
    anagrams: tuple[str, ...]
    with_letter: dict[str, tuple[str, ...]]
    neighbors: tuple[str, ...]
    suggestions: tuple[str, ...]
    dictionaries: tuple[str, ...] = ()  # Those in the store that have the word.


@dataclass(frozen=True)
class BeeWord(Result):
    word: str
    played: str
    score: int
    pangram: bool


class Hive(Found[BeeWord]):
    """The words of one Spelling Bee."""

    @property
    def total(self) -> int:
        return sum(word.score for word in self)

    @property
    def pangrams(self) -> int:
        return sum(word.pangram for word in self)

    @property
    def hints(self) -> dict[str, Counter[int]]:
        """How many words have each first letter and length."""
        grid: dict[str, Counter[int]] = {}
        for first, length in sorted(
            (each[0], len(each)) for each in map(letters_of, (word.played for word in self))
        ):
            grid.setdefault(first, Counter())[length] += 1
        return grid

    def to_json(self, limit: int | None = None, *, hints: bool = False) -> Json:
        shown = {"hints": as_json(self.hints)} if hints else super().to_json(limit)
        return shown | {"total": self.total, "count": len(self), "pangrams": self.pangrams}


class PhraseList(Found[Phrase]):
    def to_json(self, limit: int | None = None) -> Json:
        shown = list(map(list, self[:limit]))
        return {"phrases": shown, "count": len(shown)} | completeness(self.complete)


class PhraseStream(Stream[Phrase]):
    """Every phrase, in no useful order. It can be read once."""

    def __init__(self, blocks: Iterator[list[Phrase]], notice: Callable[[str], None]) -> None:
        self.complete = True
        self._blocks = blocks
        self._notice = notice
        self._given = 0
        self._first = next(blocks, [])

    def __repr__(self) -> str:
        return f"<Phrases, {self._given:,} read>"

    def __bool__(self) -> bool:
        return bool(self._first)

    def __iter__(self) -> Iterator[Phrase]:
        return chain.from_iterable(self._counted_blocks())

    def json_items(self, limit: int | None = None) -> Iterator[tuple[str, object]]:
        yield "phrases", islice(self, limit)
        yield "count", min(self._given, limit or self._given)
        yield from completeness(self.complete).items()

    def _counted_blocks(self) -> Iterator[list[Phrase]]:
        try:
            for block in chain([self._first] * (not self._given), self._blocks):
                self._given += len(block)
                yield block
        except OutOfTimeError:
            self.complete = False
            self._notice(f"Time ran out after {counted(self._given, 'phrase')}; there may be more.")
