"""Words from tiles."""

from __future__ import annotations

from collections.abc import Iterable
from dataclasses import dataclass
from pathlib import Path
from typing import TypedDict, Unpack

from wordgraph import api
from wordgraph.core import limits
from wordgraph.core.errors import InputError
from wordgraph.letters.alphabet import as_words, tally
from wordgraph.letters.edits import changes
from wordgraph.letters.patterns import Pattern, Sieve
from wordgraph.letters.rack import Rack, subtract
from wordgraph.letters.records import Word, spellings_of
from wordgraph.letters.tiles import tile_set
from wordgraph.lexicon.draws import words_within
from wordgraph.lexicon.lexicon import Facet, check_options, current
from wordgraph.puzzles.racks.hive import HIVE_LETTERS, SHORTEST, BeeWord, bee_words
from wordgraph.puzzles.racks.plays import Play, SortKey, ordered, plays


class Filters(TypedDict, total=False):
    min_length: int | None
    max_length: int | None
    starts: str | None
    ends: str | None
    contains: Iterable[str]
    excludes: str | None


@dataclass(frozen=True)
class WordFacts:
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


class Racks(Facet):
    """`tiles` is a tile set's name or file; by default that of the dictionary's language."""

    @current
    def plays(
        self,
        rack: str,
        *,
        exact: bool = False,
        pattern: str | None = None,
        through: str | None = None,
        tiles: str | Path | None = None,
        sort: SortKey = "score",
        **filters: Unpack[Filters],
    ) -> list[Play]:
        """Every word that the rack makes, once each. A blank is ?, _ or a dot."""
        alphabet = self._lexicon.alphabet
        held, values = Rack.parse(rack, alphabet), tile_set(tiles, alphabet)
        sieve = self._sieve(pattern, filters)
        fixed = sieve.pattern.letters if sieve.pattern else ""
        choices = sorted(set(self._letters(through, "list of board letters"))) or [""]
        boards = [tally(fixed + letter) for letter in choices]
        drawn = words_within(self._lexicon.reader, held, boards, sieve.shortest, sieve.longest)
        words = (word for word in drawn if sieve.admits(word.word))
        return ordered(plays(words, held, boards, values, exact=exact), sort, values)

    @current
    def match(
        self,
        pattern: str,
        *,
        tiles: str | Path | None = None,
        sort: SortKey = "alphabet",
        **filters: Unpack[Filters],
    ) -> list[Play]:
        """Every word that fits a crossword pattern."""
        lexicon, sieve = self._lexicon, self._sieve(pattern, filters)
        assert sieve.pattern is not None
        texts = lexicon.reader.texts(sieve.shortest, sieve.longest)
        words = lexicon.reader.words(
            filter(sieve.admits, filter(sieve.pattern.regex.fullmatch, texts))
        )
        values = tile_set(tiles, lexicon.alphabet)
        return ordered((Play.of(word, values.score(word.word)) for word in words), sort, values)

    @current
    def word(self, text: str, *, tiles: str | Path | None = None) -> WordFacts:
        """All that is known of some letters, whether or not they are a word."""
        lexicon, values = self._lexicon, tile_set(tiles, self._lexicon.alphabet)
        word, reader, letters = lexicon.alphabet.word(text), lexicon.reader, lexicon.edition.letters
        entry = next(iter(reader.entries([word])), None)
        spellings = spellings_of(entry) if entry else ()
        longer = sorted(reader.words_with_tallies(tally(word + letter) for letter in letters))
        with_letter: dict[str, tuple[str, ...]] = {}
        for other in longer:
            letter = subtract(other.tally, word)
            with_letter[letter] = with_letter.get(letter, ()) + _shown([other])
        return WordFacts(
            word=spellings[0] if spellings else word,
            valid=entry is not None,
            spellings=spellings,
            definition=(entry.definition or None) if entry else None,
            commonness=entry.commonness if entry else None,
            score=values.score(word),
            combinations=values.combinations(word) if values.score(word) is not None else None,
            front_hooks=tuple(w.word[0] for w in longer if w.word[1:] == word),
            back_hooks=tuple(w.word[-1] for w in longer if w.word[:-1] == word),
            anagrams=_shown(w for w in reader.words_with_tallies([tally(word)]) if w.word != word),
            with_letter=dict(sorted(with_letter.items())),
            neighbors=_shown(reader.words(changes(word, letters))),
            suggestions=() if entry else tuple(lexicon.near_spellings(word)),
        )

    @current
    def bee(self, letters: str, center: str) -> list[BeeWord]:
        """The Spelling Bee's words, best first. `letters` may include the centre or not."""
        middle = self._lexicon.alphabet.word(center, "centre letter")
        if len(middle) != 1:
            raise InputError(f"The centre is one letter, but {center!r} is {len(middle)}.")
        hive = set(self._letters(letters, "hive") + middle)
        if len(hive) > HIVE_LETTERS >= len(hive - {middle}):
            raise InputError(f"The centre letter {middle} is not among the seven of {letters!r}.")
        words = self._lexicon.reader.words_using("".join(hive), 0, SHORTEST, limits.WORD_LETTERS)
        return bee_words(words, hive, middle)

    @current
    def phrases(
        self,
        phrase: str,
        *,
        min_length: int = 1,
        max_words: int | None = None,
        include: Iterable[str] = (),
        exclude: Iterable[str] = (),
        familiar: bool = False,
    ) -> api.Phrases:
        """The phrases that use every letter. Spaces, case and punctuation are ignored."""
        return api.find_phrases(
            self._lexicon,
            phrase,
            min_length=min_length,
            max_words=max_words,
            include=as_words(include),
            exclude=as_words(exclude),
            familiar=familiar,
        )

    def _sieve(self, text: str | None, filters: Filters) -> Sieve:
        check_options(filters, Filters)
        lexicon, pattern = self._lexicon, None
        shortest, longest = filters.get("min_length"), filters.get("max_length")
        limits.check_range("The shortest length", shortest, 1, limits.WORD_LETTERS)
        limits.check_range("The longest length", longest, shortest or 1)
        shortest, longest = shortest or 1, min(longest or limits.WORD_LETTERS, limits.WORD_LETTERS)
        if text is not None:
            pattern = Pattern.parse(text, lexicon.alphabet, lexicon.edition.letters)
            shortest, longest = max(shortest, pattern.shortest), min(longest, pattern.longest)
        return Sieve(
            shortest,
            longest,
            pattern,
            self._letters(filters.get("starts"), "start"),
            self._letters(filters.get("ends"), "ending"),
            tuple(map(lexicon.alphabet.word, as_words(filters.get("contains", ())))),
            frozenset(self._letters(filters.get("excludes"), "list of excluded letters")),
        )

    def _letters(self, text: str | None, what: str) -> str:
        """Letters that may have spaces or commas between them."""
        return "" if text is None else self._lexicon.alphabet.word("".join(as_words(text)), what)


def _shown(words: Iterable[Word]) -> tuple[str, ...]:
    return tuple(spellings_of(word)[0] for word in sorted(words))
