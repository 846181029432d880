"""The Wordle filter that people write themselves: plain_wordle.py WORDS GUESS:MARKS."""

import sys
from pathlib import Path


def marks(hidden: str, guess: str) -> str:
    spare = [h for h, g in zip(hidden, guess, strict=True) if h != g]
    result = ""
    for h, g in zip(hidden, guess, strict=True):
        result += "g" if h == g else "y" if g in spare else "-"
        if result[-1] == "y":
            spare.remove(g)
    return result


guess, wanted = sys.argv[2].split(":")
for word in Path(sys.argv[1]).read_text().split():
    if marks(word, guess) == wanted:
        print(word)
