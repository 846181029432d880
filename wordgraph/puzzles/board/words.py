"""A dictionary's words as tiles, found by the hash of their tallies."""

from bisect import bisect_left
from collections.abc import Sequence
from functools import cached_property, lru_cache
from itertools import pairwise
from typing import Any

import numpy as np
from numpy.typing import NDArray

from wordgraph.puzzles.board.kit import EMPTY, NUMBER, Kit, letters

Array = NDArray[Any]

FILTER_BITS = 22
SHIFT = np.uint64(64 - FILTER_BITS)
# A tally's hash is the sum of its tiles' keys.
KEYS = np.random.default_rng(0).integers(0, 1 << 64, NUMBER + 1, np.uint64)
KEYS[[0, NUMBER]] = 0

Crossing = tuple[
    int, int, int
]  # A square, a bit for each tile that fits it, and the points beside.


def numbers(tiles: str) -> Array:
    return np.frombuffer(tiles.encode("latin-1"), np.uint8) & NUMBER


class Words:
    """`tiles` has a row for each word, padded with zeros. Anagrams are neighbours in it."""

    def __init__(self, kit: Kit, texts: Sequence[str]) -> None:
        self.kit, self.texts, self.known = kit, texts, frozenset(texts)
        tiles = np.array(texts or [EMPTY], "S")
        tiles = tiles.view(np.uint8).reshape(len(tiles), -1) & NUMBER
        hashes = np.zeros(len(tiles), np.uint64)
        for column in tiles.T:
            hashes += KEYS.take(column)
        order = hashes.argsort()
        self.tiles, hashes = tiles.take(order, axis=0), hashes[order]
        firsts = np.flatnonzero(np.append(True, hashes[1:] != hashes[:-1]))
        self._hashes, self._bounds = hashes[firsts], np.append(firsts, len(hashes))
        self._might_be = np.zeros(1 << FILTER_BITS, bool)
        self._might_be[self._hashes >> SHIFT] = True
        self.crossings = lru_cache(1 << 16)(self._crossings)
        self._fitting = lru_cache(1 << 16)(self._fitting_afresh)

    def find(self, hashes: Array) -> tuple[Array, Array, Array]:
        """The indexes of the hashes that words have; for each, its first word and their number."""
        which = self._might_be.take((hashes >> SHIFT).view(np.int64)).nonzero()[0]
        wanted = hashes.take(which)
        places = self._hashes.searchsorted(wanted)
        is_found = self._hashes.take(places, mode="clip") == wanted
        places = places[is_found]
        firsts = self._bounds.take(places)
        return which[is_found], firsts, self._bounds.take(places + 1) - firsts

    @cached_property
    def starts(self) -> "Starts":
        return Starts(self.texts)

    def _crossings(self, line: str) -> list[Crossing]:
        """What a line asks of a word that crosses it at an empty square beside a tile."""
        found, place = [], -1
        for before, behind in pairwise(line.split(EMPTY)):
            place += len(before) + 1
            if before or behind:
                found.append((place, *self._fitting(before, behind)))
        return found

    def _fitting_afresh(self, before: str, behind: str) -> tuple[int, int]:
        start, end, mask = letters(before), letters(behind), 0
        tried = start + f"{end} {start}".join(self.kit.all) + end  # With each tile in turn.
        for word in self.known.intersection(tried.split(" ")):
            mask |= 1 << (ord(word[len(start)]) & NUMBER)
        return mask, self.kit.worth(before + behind)


class Starts(dict[str, bool]):
    """Whether some word starts so: a trie that grows only where it is walked."""

    def __init__(self, texts: Sequence[str]) -> None:
        self._sorted = [*sorted(texts), "\x80"]

    def __missing__(self, start: str) -> bool:
        return self.setdefault(
            start, self._sorted[bisect_left(self._sorted, start)].startswith(start)
        )
