"""`Phrases`: the anagrams of a phrase."""

from collections.abc import Callable, Iterator, Sequence
from functools import cache, partial

from wordgraph.core import clock, limits
from wordgraph.core.commonness import LAST, rank
from wordgraph.core.errors import InputError
from wordgraph.core.phrasing import counted, quoted
from wordgraph.core.reporting import Reporter
from wordgraph.core.results import Count
from wordgraph.letters.alphabet import is_letter, tally
from wordgraph.letters.filters import Sieve
from wordgraph.letters.rack import Rack, subtract
from wordgraph.letters.records import Word, spellings_of
from wordgraph.lexicon.draws import words_within
from wordgraph.lexicon.lexicon import Lexicon
from wordgraph.puzzles.racks.phrases import Candidate, PhraseFinder
from wordgraph.puzzles.racks.results import Phrase, PhraseList, PhraseStream

GOAL = "any phrase was found"


class Phrases:
    """The phrases of some letters, worked out as they are asked for. Iterate for them all."""

    def __init__(
        self, finder: Callable[[bool], PhraseFinder], included: Phrase, reporter: Reporter
    ):
        self._finder = cache(finder)  # Even setting it up can outlast a time limit.
        self._included = included
        self._reporter = reporter

    def __repr__(self) -> str:
        return "<Phrases>"

    def __iter__(self) -> Iterator[Phrase]:
        return iter(self.all())

    @clock.limited(GOAL)
    def all(self, *, time_limit: float | None = None) -> PhraseStream:
        blocks = clock.paced(self._finder(False).blocks(self._included))
        return PhraseStream(blocks, self._reporter.notice)

    @clock.limited(GOAL)
    def count(self, *, time_limit: float | None = None) -> Count:
        number, is_complete = self._finder(False).count()
        total = Count(number)
        if not is_complete:
            total.complete = False
            self._reporter.notice(f"Time ran out after counting {counted(number, 'phrase')}.")
        return total

    @clock.limited(GOAL)
    def best(self, limit: int, *, time_limit: float | None = None) -> PhraseList:
        """The phrases with the fewest words, and among those the most familiar.

        None has a vulgar word, unless it was included by name.
        """
        limits.check_range("The limit", limit, 1)
        phrases, is_exact = self._finder(True).best(limit)
        found = PhraseList(self._included + phrase for phrase in phrases)
        if not is_exact:
            found.complete = clock.seconds_left() > 0
            why = "There were too many phrases to rank" if found.complete else "Time ran out"
            self._reporter.notice(f"{why}; these are the best seen.")
        return found


def find_phrases(
    lexicon: Lexicon,
    text: str,
    sieve: Sieve,
    *,
    max_words: int | None,
    include: Sequence[str],
    exclude: Sequence[str],
) -> Phrases:
    limits.check_range("The number of words", max_words, max(len(include), 1))
    alphabet = lexicon.alphabet
    letters = tally(alphabet.word("".join(filter(is_letter, alphabet.letters(text))), "phrase"))
    included, excluded = list(map(alphabet.word, include)), set(map(alphabet.word, exclude))
    for word in included:
        if word in excluded:
            raise InputError(f"A phrase cannot both include and exclude {word}.")
        if missing := subtract(word, letters):
            raise InputError(f"{quoted(text)} has no {quoted(missing[0])} left for {word}.")
        letters = subtract(letters, word)
    drawn = words_within(lexicon.reader, Rack(letters, 0), [""], sieve.shortest, sieve.longest)

    def finder(is_polite: bool) -> PhraseFinder:
        barred = excluded | lexicon.unwelcome if is_polite else excluded
        words = [
            Candidate(word.word, spellings_of(word)[0], _cost(word))
            for word in clock.watched(sieve.keep(drawn))
            if not subtract(word.tally, letters) and word.word not in barred
        ]
        room = None if max_words is None else max_words - len(included)
        return PhraseFinder(
            letters, words, room, partial(lexicon.reporter.progress, "Trying words")
        )

    return Phrases(finder, lexicon.all_spelled(included), lexicon.reporter)


def _cost(word: Word) -> int:
    return 10_000 if word.commonness == LAST else round(100 - rank(word.commonness))
