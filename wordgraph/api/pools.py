"""The warm Wordle tables of a dictionary."""

from wordgraph import limits
from wordgraph.api.lexicon import Lexicon
from wordgraph.errors import InputError
from wordgraph.phrasing import quoted
from wordgraph.wordle.state import LONGEST, SHORTEST, Pool


def pool_of(lexicon: Lexicon, length: int) -> Pool:
    def load() -> Pool:
        if not (entries := lexicon.reader.entries_of_length(length)):
            raise InputError(
                f"The dictionary {lexicon.edition.name!r} has no words of {length} letters. "
                "Choose another --length."
            )
        return Pool(entries, is_guessed=lexicon.edition.answers == "guessed")

    limits.check_range("The word length", length, SHORTEST, LONGEST)
    return lexicon.cached(("pool", length), load)


def index_of(lexicon: Lexicon, pool: Pool, text: str) -> int:
    """A word that has to be in the dictionary."""
    word = lexicon.alphabet.word(text)
    if len(word) != pool.marker.length:
        raise InputError(f"{quoted(word)} has {len(word)} letters, not {pool.marker.length}.")
    if word not in pool.index:
        raise lexicon.unknown(word)
    return pool.index[word]
