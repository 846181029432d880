"""The dictionary that comes with wordgraph."""

import gzip
from collections import defaultdict
from collections.abc import Iterator
from functools import cache
from operator import attrgetter

from wordgraph.core.reporting import Reporter
from wordgraph.core.resources import shipped
from wordgraph.letters.alphabet import Alphabet
from wordgraph.letters.records import Entry, Origin


def origin(name: str) -> Origin:
    return Origin(name, "bundled (SCOWL 2020.12.07)", Alphabet.of("en"), "guessed", "own")


def groups(reporter: Reporter) -> Iterator[list[Entry]]:
    """The entries of each length, longest first."""
    classes = _classes()
    for done, length in enumerate(sorted(classes, reverse=True)):
        reporter.progress("Storing words, by length", done, len(classes))
        entries = [
            Entry(word, commonness, is_answer, weight)
            for commonness, is_answer, weight, words in classes[length]
            for word in words.split()
        ]
        yield sorted(entries, key=attrgetter("word"))


def ratings(length: int) -> dict[str, float]:
    """The commonness of each word of one length, for other English lists to borrow."""
    rated: dict[str, float] = {}
    for commonness, _, _, words in _classes().get(length, []):
        rated |= dict.fromkeys(words.split(), commonness)
    return rated


@cache
def _classes() -> dict[int, list[tuple[float, bool, float, str]]]:
    """For each length: commonness, whether a likely answer, weight, and the words so rated."""
    text = gzip.decompress((shipped("wordlists") / "english.tsv.gz").read_bytes()).decode()
    classes = defaultdict(list)
    for line in text.splitlines():
        length, commonness, is_answer, weight, words = line.split("\t")
        classes[int(length)].append((float(commonness), is_answer == "1", float(weight), words))
    return dict(classes)
