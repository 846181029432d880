"""Phrase anagrams."""

from collections.abc import Iterator, Sequence
from functools import partial

from wordgraph.core import limits
from wordgraph.core.commonness import LAST, is_familiar, rank
from wordgraph.core.errors import InputError
from wordgraph.core.phrasing import quoted
from wordgraph.letters.alphabet import is_letter, tally
from wordgraph.letters.rack import Rack, subtract
from wordgraph.letters.records import Word, spellings_of
from wordgraph.lexicon.draws import words_within
from wordgraph.lexicon.lexicon import Lexicon
from wordgraph.puzzles.racks.phrases import Candidate, Phrase, PhraseFinder


class Phrases:
    """The phrases of some letters, worked out as they are asked for. Iterate for them all."""

    def __init__(self, finder: PhraseFinder, included: Phrase, lexicon: Lexicon) -> None:
        self._finder = finder
        self._included = included
        self._reporter = lexicon.reporter

    def __iter__(self) -> Iterator[Phrase]:
        return map(self._included.__add__, self._finder) if self._included else iter(self._finder)

    def count(self) -> int:
        return self._finder.count()

    def best(self, limit: int) -> list[Phrase]:
        """The phrases with the fewest words, and among those the most familiar."""
        limits.check_range("The limit", limit, 1)
        found, is_exact = self._finder.best(limit)
        if not is_exact:
            self._reporter.notice("There were too many phrases to rank; these are the best seen.")
        return [self._included + phrase for phrase in found]


def find_phrases(
    lexicon: Lexicon,
    text: str,
    *,
    min_length: int,
    max_words: int | None,
    include: Sequence[str],
    exclude: Sequence[str],
    familiar: bool,
) -> Phrases:
    limits.check_range("The shortest length", min_length, 1, limits.WORD_LETTERS)
    limits.check_range("The number of words", max_words, max(len(include), 1))
    if familiar and lexicon.edition.rating == "none":
        raise InputError(f"{lexicon.edition.name!r} has no commonness, so no word is --familiar.")
    alphabet = lexicon.alphabet
    letters = tally(alphabet.word("".join(filter(is_letter, alphabet.spell(text))), "phrase"))
    included, excluded = list(map(alphabet.word, include)), set(map(alphabet.word, exclude))
    for word in included:
        if word in excluded:
            raise InputError(f"A phrase cannot both include and exclude {word}.")
        if missing := subtract(word, letters):
            raise InputError(f"{quoted(text)} has no {missing[0]!r} left for {word}.")
        letters = subtract(letters, word)
    words = [
        Candidate(word.word, spellings_of(word)[0], _cost(word))
        for word in words_within(lexicon.reader, Rack(letters, 0), [""], min_length, len(letters))
        if not subtract(word.tally, letters)
        and word.word not in excluded
        and (is_familiar(word.commonness) or not familiar)
    ]
    room = None if max_words is None else max_words - len(included)
    finder = PhraseFinder(letters, words, room, partial(lexicon.reporter.progress, "Trying words"))
    return Phrases(finder, lexicon.all_spelled(included), lexicon)


def _cost(word: Word) -> int:
    return 10_000 if word.commonness == LAST else round(100 - rank(word.commonness))
