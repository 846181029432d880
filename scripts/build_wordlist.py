"""Builds the bundled dictionary from Debian's scowl package, as wordlists/README.md describes."""

import argparse
import fnmatch
import gzip
import re
import shutil
from collections import defaultdict
from collections.abc import Iterator
from pathlib import Path

from wordgraph.core import commonness
from wordgraph.letters.alphabet import Alphabet

WORDLISTS = Path(__file__).resolve().parent.parent / "wordlists"
VARIETIES = ["english", "american", "british", "variant_1", "variant_2", "variant_3"]
ANSWER_LEVEL = 50
UNLISTED_TWO_LETTER_LEVEL = 70
ANSWER_SHARE = {
    10: 0.99, 20: 0.95, 35: 0.84, 40: 0.59, 50: 0.34, 55: 0.1, 60: 0.06, 70: 0.017, 80: 0.001,
}  # fmt: skip
INFLECTED_FACTOR = 0.01
LEAST_WEIGHT = 0.00001


def rows_of(name: str) -> list[list[str]]:
    lines = (WORDLISTS / name).read_text("utf-8").splitlines()
    return [line.split() for line in lines if not line.startswith("#")]


def read_levels(scowl: Path) -> dict[str, int]:
    """Each word with its lowest level."""
    english = Alphabet.of("en")
    levels: dict[str, int] = {}
    for level in commonness.FROM_SCOWL_LEVEL:
        for variety in VARIETIES:
            for spelling in (scowl / f"{variety}-words.{level}").read_text("utf-8").split():
                if re.fullmatch("[a-z]{2,}", word := english.fold(spelling)):
                    levels.setdefault(word, level)
    two_letters = {
        word: levels.get(word, UNLISTED_TWO_LETTER_LEVEL)
        for row in rows_of("two-letter-words.txt")
        for word in row
    }
    levels = {word: level for word, level in levels.items() if len(word) > 2} | two_letters
    for given, *words in rows_of("additions.txt"):
        levels |= {word: min(int(given), levels.get(word, 100)) for word in words}
    return levels


def stems(word: str) -> Iterator[str]:
    """The words of which this could be a plain plural or past tense."""
    if word.endswith("s") and not word.endswith("ss"):
        yield word[:-1]
    if word.endswith(("ses", "xes", "zes", "ches", "shes", "oes")):
        yield word[:-2]
    if word.endswith("ies"):
        yield word[:-3] + "y"
    if word.endswith("ed"):
        yield from (word[:-1], word[:-2])


def offensive_words(words: set[str]) -> set[str]:
    patterns = [pattern for row in rows_of("offensive.txt") for pattern in row]
    listed = re.compile("|".join(map(fnmatch.translate, patterns)))
    found = set(filter(listed.match, words))
    plurals = {word for word in words if word.endswith("s") and found.intersection(stems(word))}
    return found | plurals


def lines(levels: dict[str, int]) -> Iterator[str]:
    """One line for all the words of a length that are rated alike."""
    offensive = offensive_words(set(levels))
    classes = defaultdict(list)
    for word, level in sorted(levels.items()):
        stem_level = min((levels.get(stem, 100) for stem in stems(word)), default=100)
        inflected = stem_level <= max(level, ANSWER_LEVEL)
        rating = (
            commonness.FROM_SCOWL_LEVEL[level],
            level <= ANSWER_LEVEL and not inflected,
            ANSWER_SHARE[level] * (INFLECTED_FACTOR if inflected else 1),
        )
        if word in offensive:
            rating = commonness.LAST, False, LEAST_WEIGHT
        classes[len(word), *rating].append(word)
    for (length, points, is_answer, weight), words in sorted(classes.items()):
        yield f"{length}\t{points}\t{is_answer:d}\t{weight:g}\t{' '.join(words)}\n"


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--scowl", type=Path, default=Path("/usr/share/dict/scowl"))
    parser.add_argument("--copyright", type=Path, default=Path("/usr/share/doc/scowl/copyright"))
    arguments = parser.parse_args()
    if not arguments.scowl.is_dir():
        parser.error(f"{arguments.scowl} is missing: install Debian's scowl, or pass --scowl.")
    levels = read_levels(arguments.scowl)
    packed = gzip.compress("".join(lines(levels)).encode(), mtime=0)
    (WORDLISTS / "english.tsv.gz").write_bytes(packed)
    shutil.copyfile(arguments.copyright, WORDLISTS / "SCOWL-copyright")
    print(f"{len(levels):,} words, {len(packed):,} bytes")


if __name__ == "__main__":
    main()
