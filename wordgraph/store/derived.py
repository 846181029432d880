"""What an import works out ahead of time: letter masks, wildcard buckets and hooks."""

from collections import Counter
from collections.abc import Collection, Iterable, Iterator, Sequence
from itertools import compress

WILDCARD = "_"


class _Bits(dict[str, int]):
    def __missing__(self, letter: str) -> int:
        self[letter] = 1 << (ord(letter) - ord("a")) % 63
        return self[letter]


_bit = _Bits().__getitem__


def mask(letters: Iterable[str]) -> int:
    """One bit for each letter present.

    SQLite's integers have 63 bits to spare, so letters 63 code points apart share one. A mask
    can therefore rule a word out, but only its tally can rule it in.
    """
    return sum(set(map(_bit, letters)))


def patterns(word: str) -> list[str]:
    """cat -> _at, c_t, ca_."""
    return [word[:i] + WILDCARD + word[i + 1 :] for i in range(len(word))]


def shared_buckets(words: Sequence[str]) -> Iterator[tuple[str, str]]:
    """(pattern, word) for each pattern that two or more of these equally long words share."""
    if len(words) < 2:
        return
    length = len(words[0])
    # With the words in one grid of code points, a whole column is blanked in one assignment.
    grid = "\n".join(words).encode("utf-32-le")
    blanks = memoryview((WILDCARD * len(words)).encode("utf-32-le")).cast("I")
    for column in range(length):
        blanked = bytearray(grid)
        memoryview(blanked).cast("I")[column :: length + 1] = blanks
        found = blanked.decode("utf-32-le").split("\n")
        shared = {pattern for pattern, size in Counter(found).items() if size > 1}
        yield from compress(zip(found, words, strict=True), map(shared.__contains__, found))


def hooks(words: Collection[str], longer: Iterable[str]) -> tuple[dict[str, str], dict[str, str]]:
    """The letters that go before, and after, each of `words` to make one of `longer`."""
    front: dict[str, str] = {}
    back: dict[str, str] = {}
    for word in sorted(longer):
        if (stem := word[1:]) in words:
            front[stem] = front.get(stem, "") + word[0]
        if (stem := word[:-1]) in words:
            back[stem] = back.get(stem, "") + word[-1]
    return front, back
