"""Exploring the word graph, and setting puzzles on it."""

from __future__ import annotations

from functools import partial
from itertools import islice
from random import Random, randrange
from typing import Unpack

import networkx as nx

from wordgraph.core import clock, limits
from wordgraph.core.arguments import Several, flattened
from wordgraph.core.codes import readable
from wordgraph.core.errors import InputError, NoSolutionError
from wordgraph.core.outputs import File
from wordgraph.core.phrasing import counted
from wordgraph.letters.edits import CHANGE, parse_moves
from wordgraph.letters.filters import Filters
from wordgraph.lexicon.facet import Facet, current
from wordgraph.puzzles.chains import exploring, setting
from wordgraph.puzzles.chains.ladder import Terrain
from wordgraph.puzzles.chains.loading import as_chain, least_commonness, new_graph, word_graph
from wordgraph.puzzles.chains.network import WordGraph
from wordgraph.puzzles.chains.results import (
    ChainList,
    GraphFile,
    GraphStats,
    Neighbors,
    Puzzles,
    Verdict,
)
from wordgraph.puzzles.chains.routes import Route


class Graph(Facet):
    @current
    @clock.limited("the graph was measured")
    def stats(
        self,
        length: int,
        *,
        familiar: bool = False,
        min_commonness: float | None = None,
        time_limit: float | None = None,
    ) -> GraphStats:
        """The graph of one word length, in which a move changes one letter."""
        network = self._of_length(
            length, least := least_commonness(familiar, min_commonness)
        ).network
        return self._lexicon.cached(("stats", length, least), lambda: exploring.stats(network))

    @current
    def neighbors(
        self, word: str, moves: Several = "change", **filters: Unpack[Filters]
    ) -> Neighbors:
        """The words one move away."""
        (graph, word), sieve = self._around(word, moves), self._lexicon.sieve(filters)
        kept = (w for w in sorted(graph.network[word]) if sieve.admits(w, graph.commonness(w)))
        return Neighbors(self._lexicon.all_spelled(kept))

    @current
    @clock.limited("the farthest words were found")
    def farthest(
        self,
        word: str,
        moves: Several = "change",
        *,
        familiar: bool = False,
        min_commonness: float | None = None,
        time_limit: float | None = None,
    ) -> ChainList:
        """A shortest chain to each of the words that take the most steps to reach."""
        graph, word = self._around(word, moves, least_commonness(familiar, min_commonness))
        _, *layers = Terrain(graph).layers(graph.network, word)
        return self._chains(graph, [(word, end) for end in sorted(layers[-1] if layers else [])])

    @current
    @clock.limited("the hardest pairs were found")
    def longest(
        self,
        length: int,
        *,
        familiar: bool = False,
        min_commonness: float | None = None,
        time_limit: float | None = None,
    ) -> ChainList:
        """A shortest chain for each of the hardest pairs of words of this length."""
        graph = self._of_length(length, least_commonness(familiar, min_commonness))
        return self._chains(graph, exploring.hardest_pairs(graph.network))

    @current
    def network(
        self,
        length: int | None = None,
        moves: Several = "change",
        *,
        familiar: bool = False,
        min_commonness: float | None = None,
    ) -> nx.Graph[str]:
        """A networkx graph of your own, of one word length or of them all."""
        lexicon, lengths = self._lexicon, [length] if length else self._lexicon.reader.census()
        limits.check_range("The word length", length, 1, limits.WORD_LETTERS)
        graph = new_graph(lexicon, parse_moves(moves), least_commonness(familiar, min_commonness))
        network: nx.Graph[str] = type(graph.network)()
        for size in lengths:
            graph.cover(size)
            for word in sorted(graph.links.words(size)):
                network.add_node(word, label=str(lexicon.spelled(word)))
                if (commonness := graph.commonness(word)) is not None:
                    network.nodes[word]["commonness"] = commonness
        network.add_edges_from(
            sorted(e for e in graph.network.edges if all(map(network.has_node, e)))
        )
        if not network:
            raise self._no_words(length or 0)
        return (
            nx.relabel_nodes(network, lambda word: str(readable(word)))
            if lexicon.alphabet.clusters
            else network
        )

    @current
    def export(
        self,
        file: File,
        length: int | None = None,
        moves: Several = "change",
        *,
        familiar: bool = False,
        min_commonness: float | None = None,
    ) -> GraphFile:
        """Write GraphML, GEXF or DOT, by the file's suffix. Returns its words and edges."""
        output = self._lexicon.output(file)
        exploring.serialized(nx.Graph(), output.suffix)  # Refuse a wrong suffix at once.
        network = self.network(length, moves, familiar=familiar, min_commonness=min_commonness)
        output.write(exploring.serialized(network, output.suffix))
        written = GraphFile((len(network), network.number_of_edges()))
        written.file = output.name
        return written

    @current
    @clock.limited("a puzzle was found")
    def puzzles(
        self,
        length: int,
        steps: int,
        *,
        count: int = 1,
        unique: bool = False,
        seed: int | None = None,
        min_commonness: float | None = None,
        time_limit: float | None = None,
    ) -> Puzzles:
        """Up to `count` solved ladders of familiar words, whose shortest chain has `steps`."""
        limits.check_range("The number of steps", steps, 1)
        limits.check_range("The number of puzzles", count, 1)
        lexicon, found = self._lexicon, Puzzles(seed=randrange(1_000_000) if seed is None else seed)
        progress = partial(lexicon.reporter.progress, "Looking for a puzzle")
        with found.gathering(lexicon.reporter, f"of {count:,} puzzles"):
            graph = self._of_length(length)
            paths = setting.puzzles(
                graph,
                length,
                steps,
                Random(found.seed),
                progress,
                unique=unique,
                admits=lexicon.sieve({"min_commonness": min_commonness}).admits,
            )
            for path in islice(paths, count):
                found.append(as_chain(lexicon, graph, path))
        if not found:
            raise NoSolutionError(
                f"No ladder of familiar {length}-letter words takes exactly "
                f"{counted(steps, 'step')}{' in only one way' * unique}. Try fewer steps."
            )
        return found

    @current
    def check(self, *words: Several, moves: Several = "change") -> Verdict:
        """Judge a player's chain."""
        played = [self._lexicon.alphabet.word(word) for word in flattened(*words)]
        if len(played) < 2:
            raise InputError("A chain to check needs two words or more.")
        graph, steps = word_graph(self._lexicon, parse_moves(moves)), len(played) - 1
        if fault := setting.first_fault(graph, played):
            return Verdict(False, steps, fault[0], readable(fault[1]))
        return Verdict(True, steps, shortest=self._chains(graph, [(played[0], played[-1])])[0])

    def _of_length(self, length: int, least: float | None = None) -> WordGraph:
        """A graph that holds this length and no other."""
        limits.check_range("The word length", length, 1, limits.WORD_LETTERS)
        graph = self._lexicon.cached(
            ("graph", length, least), lambda: new_graph(self._lexicon, CHANGE, least)
        )
        if not graph.links.words(length):
            raise self._no_words(length)
        graph.cover(length)
        return graph

    def _around(
        self, text: str, moves: Several, least: float | None = None
    ) -> tuple[WordGraph, str]:
        graph = word_graph(self._lexicon, parse_moves(moves))
        if (word := self._lexicon.alphabet.word(text)) not in graph:
            raise self._lexicon.unknown(word)
        graph = word_graph(self._lexicon, parse_moves(moves), least, [word])
        graph.expand([word])
        return graph, word

    def _chains(self, graph: WordGraph, pairs: list[tuple[str, str]]) -> ChainList:
        found = ChainList()
        with found.gathering(self._lexicon.reporter, f"of {len(pairs):,} chains"):
            for path in filter(None, (Route(Terrain(graph), pair).best() for pair in pairs)):
                found.append(as_chain(self._lexicon, graph, path))
        return found

    def _no_words(self, length: int) -> NoSolutionError:
        name = self._lexicon.edition.name
        return NoSolutionError(f"The dictionary {name!r} has no such words of {length} letters.")
