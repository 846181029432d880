"""A word's letters as bits, so that SQL can rule most words out of a rack at a glance.

SQLite's integers have 63 bits to spare, so letters 63 code points apart share one. A mask can
therefore rule a word out, but only its tally can rule it in.
"""

BITS = 63
FIRST = ord("a")


def mask(letters: str) -> int:
    return sum({1 << (ord(letter) - FIRST) % BITS for letter in letters})
