"""Chains between two words."""

from wordgraph.api.lexicon import Facet, current
from wordgraph.chains.chain import Chain
from wordgraph.chains.graph import WordGraph
from wordgraph.chains.ladder import Terrain, find_ladder, reach
from wordgraph.chains.moves import CHANGE
from wordgraph.errors import InputError, NoSolutionError
from wordgraph.phrasing import counted


class Chains(Facet):
    @current
    def best(self, start: str, end: str) -> Chain:
        """The shortest chain; among equals, the one with the most familiar words."""
        lexicon, graph = self._lexicon, self._graph()
        start, end = lexicon.alphabet.word(start), lexicon.alphabet.word(end)
        if len(start) != len(end):
            raise InputError(
                f"The lengths differ: {start} has {len(start)} letters and {end} has {len(end)}."
            )
        for word in (start, end):
            if word not in graph:
                raise lexicon.unknown(word)
        if ladder := find_ladder(Terrain(graph), start, end):
            path = next(ladder.paths(graph.cost))
            obscure = filter(graph.is_obscure, path[1:-1])
            return Chain(lexicon.all_spelled(path), path, lexicon.all_spelled(obscure))
        ahead, behind = reach(Terrain(graph), start, end)
        raise NoSolutionError(
            f"No chain joins {start} to {end}: {start} can reach {counted(ahead, 'other word')} "
            f"and {end} can reach {behind:,}."
        )

    def loaded(self) -> tuple[int, int]:
        """The words and edges of the graph that is in memory."""
        network = self._graph().network
        return len(network), network.number_of_edges()

    def _graph(self) -> WordGraph:
        reader = self._lexicon.reader
        is_rated = reader.edition.rating != "none"
        return self._lexicon.cached("graph", lambda: WordGraph(reader, CHANGE, is_rated=is_rated))
