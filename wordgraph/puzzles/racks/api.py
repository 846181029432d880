"""Words from tiles."""

from __future__ import annotations

from collections.abc import Iterable
from pathlib import Path
from typing import TYPE_CHECKING, Unpack

from wordgraph.core.arguments import Several, as_words
from wordgraph.core.errors import InputError
from wordgraph.core.results import Found
from wordgraph.letters.alphabet import tally
from wordgraph.letters.edits import changes
from wordgraph.letters.filters import Filters, Sieve
from wordgraph.letters.patterns import Pattern
from wordgraph.letters.rack import Rack, subtract
from wordgraph.letters.records import Word, spellings_of
from wordgraph.letters.tiles import tile_set
from wordgraph.lexicon.draws import words_within
from wordgraph.lexicon.facet import Facet, current
from wordgraph.puzzles.racks.hive import HIVE_LETTERS, SHORTEST, bee_words
from wordgraph.puzzles.racks.plays import ordered, plays
from wordgraph.puzzles.racks.results import Hive, Play, SortKey, WordFacts

if TYPE_CHECKING:
    from wordgraph.puzzles.racks.phrases_api import Phrases


class Racks(Facet):
    """`tiles` is a tile set's name or file; by default that of the dictionary's language."""

    @current
    def plays(
        self,
        rack: str,
        *,
        exact: bool = False,
        pattern: str | None = None,
        through: Several | None = None,
        tiles: str | Path | None = None,
        sort: SortKey = "score",
        **filters: Unpack[Filters],
    ) -> Found[Play]:
        """Every word that the rack makes, once each. A blank is ?, _ or a dot."""
        alphabet = self._lexicon.alphabet
        held, values = Rack.parse(rack, alphabet), tile_set(tiles, alphabet)
        sieve = self._lexicon.sieve(filters)
        shape = None if pattern is None else self._pattern(pattern)
        choices = sorted(set(alphabet.run(through, "list of board letters"))) or [""]
        boards = [tally((shape.letters if shape else "") + letter) for letter in choices]
        drawn = words_within(self._lexicon.reader, held, boards, *_lengths(sieve, shape))
        words = sieve.keep(w for w in drawn if not shape or shape.regex.fullmatch(w.word))
        return Found(
            ordered(
                plays(words, held, boards, values, exact=exact),
                sort,
                values,
                self._lexicon.unwelcome,
            )
        )

    @current
    def match(
        self,
        pattern: str,
        *,
        tiles: str | Path | None = None,
        sort: SortKey = "alphabet",
        **filters: Unpack[Filters],
    ) -> Found[Play]:
        """Every word that fits a crossword pattern."""
        lexicon, sieve, shape = self._lexicon, self._lexicon.sieve(filters), self._pattern(pattern)
        texts = filter(shape.regex.fullmatch, lexicon.reader.texts(*_lengths(sieve, shape)))
        words = sieve.keep(lexicon.reader.words(sieve.texts(texts)))
        values = tile_set(tiles, lexicon.alphabet)
        return Found(
            ordered(
                (Play.of(w, values.score(w.word)) for w in words),
                sort,
                values,
                self._lexicon.unwelcome,
            )
        )

    @current
    def word(
        self, text: str, *, tiles: str | Path | None = None, **filters: Unpack[Filters]
    ) -> WordFacts:
        """All that is known of some letters, whether or not they are a word.

        The filters narrow its hooks, anagrams and neighbours.
        """
        keep = self._lexicon.sieve(filters).keep
        lexicon, values = self._lexicon, tile_set(tiles, self._lexicon.alphabet)
        word, reader, letters = lexicon.alphabet.word(text), lexicon.reader, lexicon.edition.letters
        entry = next(iter(reader.entries([word])), None)
        spellings = spellings_of(entry) if entry else ()
        longer = sorted(keep(reader.words_with_tallies(tally(word + letter) for letter in letters)))
        with_letter: dict[str, tuple[str, ...]] = {}
        for other in longer:
            letter = subtract(other.tally, word)
            with_letter[letter] = with_letter.get(letter, ()) + _shown([other])
        return WordFacts(
            word=spellings[0] if spellings else word,
            valid=entry is not None,
            spellings=spellings,
            definition=lexicon.definitions([word]).get(word),
            commonness=entry.commonness if entry else None,
            score=values.score(word),
            combinations=values.combinations(word) if values.score(word) is not None else None,
            front_hooks=tuple(w.word[0] for w in longer if w.word[1:] == word),
            back_hooks=tuple(w.word[-1] for w in longer if w.word[:-1] == word),
            anagrams=_shown(
                w for w in keep(reader.words_with_tallies([tally(word)])) if w.word != word
            ),
            with_letter=dict(sorted(with_letter.items())),
            neighbors=_shown(keep(reader.words(changes(word, letters)))),
            suggestions=() if entry else tuple(lexicon.near_spellings(word)),
            dictionaries=tuple(lexicon.dictionaries_with(text)),
        )

    @current
    def bee(self, letters: str, center: str, **filters: Unpack[Filters]) -> Hive:
        """The Spelling Bee's words, best first. `letters` may include the centre or not."""
        middle = self._lexicon.alphabet.word(center, "centre letter")
        if len(middle) != 1:
            raise InputError(f"The centre is one letter, but {center!r} is {len(middle)}.")
        hive = set(self._lexicon.alphabet.run(letters, "hive") + middle)
        if len(hive) > HIVE_LETTERS >= len(hive - {middle}):
            raise InputError(f"The centre letter {middle} is not among the seven of {letters!r}.")
        sieve = self._lexicon.sieve(filters)
        words = self._lexicon.reader.words_using("".join(hive), 0, SHORTEST, sieve.longest)
        return Hive(bee_words(sieve.keep(words), hive, middle, self._lexicon.unwelcome))

    @current
    def phrases(
        self,
        phrase: str,
        *,
        max_words: int | None = None,
        include: Iterable[str] = (),
        exclude: Iterable[str] = (),
        **filters: Unpack[Filters],
    ) -> Phrases:
        """The phrases that use every letter, each of whose words passes the filters.

        Spaces, case and punctuation are ignored.
        """
        from wordgraph.puzzles.racks.phrases_api import find_phrases

        return find_phrases(
            self._lexicon,
            phrase,
            self._lexicon.sieve(filters),
            max_words=max_words,
            include=as_words(include),
            exclude=as_words(exclude),
        )

    def _pattern(self, text: str) -> Pattern:
        return Pattern.parse(text, self._lexicon.alphabet, self._lexicon.edition.letters)


def _lengths(sieve: Sieve, pattern: Pattern | None) -> tuple[int, int]:
    bounds = pattern or sieve
    return max(sieve.shortest, bounds.shortest), min(sieve.longest, bounds.longest)


def _shown(words: Iterable[Word]) -> tuple[str, ...]:
    return tuple(spellings_of(word)[0] for word in sorted(words))
