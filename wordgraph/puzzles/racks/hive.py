"""The Spelling Bee."""

from collections.abc import Container, Iterable

from wordgraph.core.codes import readable
from wordgraph.core.commonness import LAST
from wordgraph.letters.records import Word, spellings_of
from wordgraph.puzzles.racks.results import BeeWord

HIVE_LETTERS = 7
SHORTEST = 4
PANGRAM_BONUS = 7


def bee_words(
    words: Iterable[Word], letters: set[str], center: str, unwelcome: Container[str]
) -> list[BeeWord]:
    """Those that the hive allows, best first."""
    found = []
    for word in words:
        used, size = set(word.word), len(word.word)
        if size >= SHORTEST and center in used and used <= letters:
            score = (1 if size == SHORTEST else size) + PANGRAM_BONUS * (used == letters)
            entry = BeeWord(spellings_of(word)[0], readable(word.word), score, used == letters)
            found.append(
                (-score, word.commonness == LAST or word.word in unwelcome, word.word, entry)
            )
    return [entry for *_, entry in sorted(found)]
