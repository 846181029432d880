"""How the store holds words whose letters are grapheme clusters.

Words and patterns are readable text, and `length` counts clusters. Hooks and a dictionary's letters
have spaces between clusters. In a tally each cluster follows a bar and is padded to one width, so
that the view `letter_tallies` can step through it. Masks are 0, which rules nothing out.
"""

import json
from collections.abc import Iterable

from wordgraph.core.codes import letters_of, readable
from wordgraph.letters.alphabet import tally
from wordgraph.letters.clusters import coded
from wordgraph.letters.records import Entry, Word


def stored_word(word: str) -> str:
    return str(readable(word))


def stored_tally(letters: str) -> str:
    clusters = sorted(letters_of(readable(letters)))
    width = max(map(len, clusters), default=0)
    return "".join(f"|{cluster:{width}}" for cluster in clusters)


def stored_letters(letters: str) -> str:
    return " ".join(sorted(letters_of(readable(letters))))


def wanted(values: Iterable[str], *, tallies: bool = False) -> str:
    """As stored, each with its length, which SQLite cannot count."""
    stored = stored_tally if tallies else stored_word
    return json.dumps([[stored(value), len(value)] for value in values], ensure_ascii=False)


def loaded_letters(text: str) -> str:
    return coded(text).replace(" ", "")


def loaded_word(row: Word) -> Word:
    word, hooks = coded(row.word), map(loaded_letters, (row.front_hooks, row.back_hooks))
    return Word(word, tally(word), row.commonness, row.spellings or row.word, *hooks)


def loaded_entry(row: Entry) -> Entry:
    return row._replace(word=coded(row.word), spellings=row.spellings or row.word)
