"""Builds the networkx graph from stored buckets, one word length at a time, as searches need it."""

from __future__ import annotations

from collections.abc import Iterable
from itertools import combinations, permutations
from typing import Protocol

import networkx as nx

from wordgraph.chains.moves import Moves, deletions, move_between
from wordgraph.commonness import LAST, is_familiar, rank

# What a word costs a chain. Each tier outweighs any sum of the tiers below it.
OBSCURE_COST = 10**9
LAST_COST = 10**12


class WordSource(Protocol):
    def ratings(self, length: int) -> dict[str, float | None]: ...
    def buckets(self, length: int) -> list[list[str]]: ...
    def anagram_sets(self, length: int) -> list[list[str]]: ...


class WordGraph:
    """`network` has a node for each word and an edge for each move, for the lengths covered.

    `guests` are words that the dictionary lacks, admitted as the ends of a chain.
    """

    def __init__(
        self, source: WordSource, moves: Moves, *, is_rated: bool, guests: Iterable[str] = ()
    ) -> None:
        self.source = source
        self.moves = moves
        self.is_rated = is_rated
        self.changes_length = not moves.isdisjoint({"add", "remove"})
        one_way = ("add" in moves) != ("remove" in moves)
        self.network: nx.Graph[str] = nx.DiGraph() if one_way else nx.Graph()
        self._commonness: dict[str, float | None] = {}
        self._words: dict[int, dict[str, float | None]] = {}
        self._covered: set[int] = set()
        for guest in guests:
            self._admit(guest)

    def words(self, length: int) -> dict[str, float | None]:
        """The words of one length, with their commonness."""
        if length not in self._words:
            self._words[length] = self.source.ratings(length)
            self._commonness |= self._words[length]
        return self._words[length]

    def __contains__(self, word: str) -> bool:
        return word in self.words(len(word))

    def cover(self, length: int) -> None:
        """Make sure that `network` has every word of this length, with all its edges."""
        if length in self._covered:
            return
        self.network.add_nodes_from(self.words(length))
        groups = self.source.buckets(length) if "change" in self.moves else []
        if "anagram" in self.moves:
            groups += self.source.anagram_sets(length)
        pairs = permutations if self.network.is_directed() else combinations
        self.network.add_edges_from(pair for group in groups for pair in pairs(group, 2))
        if self.changes_length:
            for other in {length - 1, length + 1} - self._covered:
                self._join(max(length, other))
        self._covered.add(length)

    def is_obscure(self, word: str) -> bool:
        """Without any commonness to go by, no word is."""
        return self.is_rated and not is_familiar(self._commonness.get(word))

    def cost(self, word: str) -> int:
        """Lower for a word that people would rather see in a chain."""
        commonness = self._commonness.get(word)
        tier = LAST_COST if commonness == LAST else OBSCURE_COST if self.is_obscure(word) else 0
        return tier + round(100 * (100 - rank(commonness)))

    def _join(self, length: int) -> None:
        """Link the words of this length to those that are a letter shorter.

        Shared buckets would miss most such pairs (head, ahead), so each deletion is looked up.
        """
        shorter = self.words(length - 1)
        pairs = [(w, stem) for w in self.words(length) for stem in deletions(w) if stem in shorter]
        self.network.add_edges_from(
            pairs if "remove" in self.moves else [(stem, word) for word, stem in pairs]
        )

    def _admit(self, guest: str) -> None:
        self.network.add_node(guest)
        others = [w for length in range(len(guest) - 1, len(guest) + 2) for w in self.words(length)]
        for other in [*others, *self.network]:
            for pair in ((guest, other), (other, guest)):
                if move_between(*pair) in self.moves:
                    self.network.add_edge(*pair)
