"""In the scripts of India and Sri Lanka, a letter is a grapheme cluster.

These are Unicode 15.1's rules (UAX #29) for those blocks, fixed here so that a stored dictionary's
letters cannot change with a library's version.
"""

import re
import unicodedata
from functools import cache

from wordgraph.core.codes import code_of

BLOCKS = range(0x0900, 0x0E00)
# The scripts in which a virama joins two consonants into one letter: consonants, virama.
CONJUNCTS = {
    "\u0915-\u0939\u0958-\u095f\u0978-\u097f": "\u094d",  # Devanagari
    "\u0995-\u09b9\u09dc-\u09df\u09f0\u09f1": "\u09cd",  # Bengali
    "\u0a95-\u0ab9\u0af9": "\u0acd",  # Gujarati
    "\u0b15-\u0b39\u0b5c-\u0b5f\u0b71": "\u0b4d",  # Odia
    "\u0c15-\u0c39\u0c58-\u0c5a": "\u0c4d",  # Telugu
    "\u0d15-\u0d3a": "\u0d4d",  # Malayalam
}


@cache
def _cluster() -> re.Pattern[str]:
    def of_kind(kind: str) -> str:
        return "".join(c for c in map(chr, BLOCKS) if unicodedata.category(c)[0] == kind)

    nukta = "[\u093c\u09bc\u0abc\u0b3c\u0c3c]?"
    joined = (f"[{own}](?:{nukta}{virama}[{own}])+" for own, virama in CONJUNCTS.items())
    return re.compile(f"(?:{'|'.join(joined)}|[{of_kind('L')}])[{of_kind('M')}]*")


def coded(text: str) -> str:
    """`text` with one character for each cluster. Lone letters get one too, to sort among them."""
    return _cluster().sub(lambda found: code_of(found[0]), text)
