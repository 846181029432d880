"""Scoring and filtering. Neither needs numpy, so neither loads it."""

from collections.abc import Sequence
from dataclasses import dataclass

from wordgraph.core import limits
from wordgraph.core.commonness import LAST
from wordgraph.core.errors import InputError
from wordgraph.core.phrasing import quoted
from wordgraph.letters.records import Entry, spellings_of
from wordgraph.lexicon.lexicon import Facet, Lexicon, current
from wordgraph.puzzles.wordle.clues import Clue, Knowledge, check_together, is_solved
from wordgraph.puzzles.wordle.notation import Notation, parse_clue
from wordgraph.puzzles.wordle.scoring import mark_guess


@dataclass(frozen=True)
class Candidates:
    """`others` fit too and are accepted guesses. `regex` is a pipeline that selects both."""

    answers: tuple[str, ...]
    others: tuple[str, ...]
    regex: str


def read_clues(lexicon: Lexicon, typed: Sequence[str], notation: str | None) -> list[Clue]:
    clues, *others = read_boards(lexicon, typed, notation)
    if others:
        raise InputError("Only `suggest` and `assist` take the marks of several boards.")
    return clues


def read_boards(lexicon: Lexicon, typed: Sequence[str], notation: str | None) -> list[list[Clue]]:
    """The clues of each board. Once a board is solved, its marks may be left out or empty."""
    boards: list[list[Clue]] = [[] for _ in (typed[0] if typed else "").split(",")]
    for text in typed:
        guess, colon, marks = text.partition(":")
        given = marks.split(",")
        unsolved = [board for board in boards if not is_solved(board)]
        if len(given) not in (len(boards), len(unsolved)):
            raise InputError(f"The clue {quoted(text)} needs marks for each unsolved board.")
        for board, own in zip(
            boards if len(given) == len(boards) else unsolved, given, strict=True
        ):
            if len(boards) == 1 or any(board is other for other in unsolved):
                board.append(parse_clue(guess + colon + own, lexicon.alphabet, notation))
    for board in boards:
        check_together(board)
    return boards


def word_length(length: int | None, *words: str) -> int:
    """The length that `words` and an explicit `length` agree on; five if there is neither."""
    for word in words:
        if length not in (None, len(word)):
            raise InputError(f"{quoted(word)} has {len(word)} letters, but this game has {length}.")
        length = len(word)
    return 5 if length is None else length


def likeliest_first(entry: Entry) -> tuple[bool, float, str]:
    return entry.commonness == LAST, -(entry.weight or 0), entry.word


class Wordle(Facet):
    @current
    def score(self, hidden: str, guess: str, notation: Notation = "letters") -> str:
        """As `wordle_score`, by the letter rules of this dictionary's language."""
        return mark_guess(hidden, guess, notation, self._lexicon.alphabet)

    @current
    def filter(
        self, *clues: str, notation: Notation | None = None, length: int | None = None
    ) -> Candidates:
        """The words that fit every GUESS:MARKS clue."""
        lexicon = self._lexicon
        read = read_clues(lexicon, clues, notation)
        size = word_length(length, *(clue.guess for clue in read))
        limits.check_range("The word length", size, 1, limits.WORD_LETTERS)
        knowledge, letters = Knowledge(read, size), lexicon.edition.letters
        words = lexicon.cached(("texts", size), lambda: lexicon.reader.texts(size, size))
        fits = sorted(lexicon.reader.entries(knowledge.select(words, letters)), key=likeliest_first)
        return Candidates(
            tuple(spellings_of(entry)[0] for entry in fits if entry.is_answer),
            tuple(spellings_of(entry)[0] for entry in fits if not entry.is_answer),
            knowledge.grep(letters),
        )
