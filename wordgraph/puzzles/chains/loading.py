"""From a dictionary to its graphs, and from a path back to a chain."""

from collections.abc import Sequence

from wordgraph.letters.edits import Moves
from wordgraph.lexicon.lexicon import ByLength, Lexicon
from wordgraph.puzzles.chains.ladder import Path
from wordgraph.puzzles.chains.links import Links, Stock
from wordgraph.puzzles.chains.network import WordGraph
from wordgraph.puzzles.chains.results import Chain


def new_graph(lexicon: Lexicon, moves: Moves, guests: Sequence[str] = ()) -> WordGraph:
    reader = lexicon.reader
    stock = Stock(
        ByLength(lambda length: set(reader.texts(length, length))),
        ByLength(reader.ratings),
        ByLength(reader.buckets, keep=False),
        ByLength(reader.anagram_sets, keep=False),
    )
    return WordGraph(Links(stock, moves, guests), is_rated=lexicon.edition.rating != "none")


def word_graph(lexicon: Lexicon, moves: Moves) -> WordGraph:
    """The warm graph for these moves."""
    return lexicon.cached(("graph", moves), lambda: new_graph(lexicon, moves))


def as_chain(lexicon: Lexicon, graph: WordGraph, path: Path) -> Chain:
    obscure = filter(graph.is_obscure, path[1:-1])
    return Chain(lexicon.all_spelled(path), path, lexicon.all_spelled(obscure))
