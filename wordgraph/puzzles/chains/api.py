"""Chains between two words."""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import replace
from itertools import islice
from typing import TypedDict, Unpack

from wordgraph.core import limits
from wordgraph.core.errors import InputError, NoSolutionError
from wordgraph.core.outputs import File, save, suffix_of
from wordgraph.core.phrasing import counted, listed
from wordgraph.letters.alphabet import as_words
from wordgraph.letters.edits import CHANGE, Moves, parse_moves
from wordgraph.lexicon.lexicon import Facet, Lexicon, check_options, current
from wordgraph.puzzles.chains.ladder import Ladder, Path, Terrain, find_ladder
from wordgraph.puzzles.chains.links import Links
from wordgraph.puzzles.chains.network import WordGraph
from wordgraph.puzzles.chains.results import Chain
from wordgraph.puzzles.chains.routes import Route


class ChainOptions(TypedDict, total=False):
    moves: str | Iterable[str]
    avoid: Iterable[str]
    via: Iterable[str]
    max_steps: int | None
    familiar: bool
    any_ends: bool


def new_graph(lexicon: Lexicon, moves: Moves, guests: Sequence[str] = ()) -> WordGraph:
    links = Links(lexicon.reader, moves, guests)
    return WordGraph(links, is_rated=lexicon.edition.rating != "none")


def word_graph(lexicon: Lexicon, moves: Moves) -> WordGraph:
    """The warm graph for these moves."""
    return lexicon.cached(("graph", moves), lambda: new_graph(lexicon, moves))


def as_chain(lexicon: Lexicon, graph: WordGraph, path: Path) -> Chain:
    obscure = filter(graph.is_obscure, path[1:-1])
    return Chain(lexicon.all_spelled(path), path, lexicon.all_spelled(obscure))


class Chains(Facet):
    """Each method but `count` raises `NoSolutionError` when there is no chain."""

    @current
    def best(self, start: str, end: str, **options: Unpack[ChainOptions]) -> Chain:
        """The shortest chain, and among equals the most familiar.

        With `familiar`, the chain with the fewest obscure words, and among equals the shortest.
        """
        route = self._route(start, end, options)
        if not (path := route.best()):
            raise self._no_chain(route)
        return as_chain(self._lexicon, route.terrain.graph, path)

    @current
    def top(self, start: str, end: str, k: int, **options: Unpack[ChainOptions]) -> list[Chain]:
        """The `k` best chains, in the order of `best`, longer ones included."""
        limits.check_range("The number of chains", k, 1, limits.TOP_CHAINS)
        route = self._route(start, end, options)
        found: list[Chain] = []
        for path in islice(route.ranked(), k):
            found.append(as_chain(self._lexicon, route.terrain.graph, path))
            self._lexicon.reporter.progress("Ranking chains", len(found), k)
        if not found:
            raise self._no_chain(route)
        return found

    @current
    def all(self, start: str, end: str, **options: Unpack[ChainOptions]) -> Iterator[Chain]:
        """Every shortest chain, the best first. With `familiar`, of familiar words only."""
        route, ladders = self._ladders(start, end, options)
        paths = route.shortest_paths(ladders)
        return (as_chain(self._lexicon, route.terrain.graph, path) for path in paths)

    @current
    def count(self, start: str, end: str, **options: Unpack[ChainOptions]) -> int:
        """How many chains `all` gives, without listing them."""
        route = _restricted(self._route(start, end, options))
        return sum(ladder.count() for ladder in route.ladders())

    @current
    def draw(self, start: str, end: str, file: File, **options: Unpack[ChainOptions]) -> None:
        """Draw the chains of `all` to an SVG or PNG file."""
        from wordgraph.puzzles.chains.drawing import picture

        route, ladders = self._ladders(start, end, options)
        graph, path = route.terrain.graph, next(route.shortest_paths(ladders))
        best, total = as_chain(self._lexicon, graph, path), sum(x.count() for x in ladders)
        title = (
            f"{best.words[0]} → {best.words[-1]}: {counted(total, 'shortest chain')} of {best.size}"
        )
        spelled = self._lexicon.spelled
        save(file, picture(ladders, path, title, suffix_of(file), spelled, graph.is_obscure))

    def loaded(self, moves: str | Iterable[str] = "change") -> tuple[int, int]:
        """How many words and edges of the graph the searches so far have needed."""
        network = word_graph(self._lexicon, parse_moves(moves)).network
        return len(network), network.number_of_edges()

    def _ladders(self, start: str, end: str, options: ChainOptions) -> tuple[Route, list[Ladder]]:
        route = _restricted(self._route(start, end, options))
        if not (ladders := route.ladders()):
            raise self._no_chain(route)
        return route, ladders

    def _route(self, start: str, end: str, options: ChainOptions) -> Route:
        check_options(options, ChainOptions)
        lexicon, moves = self._lexicon, parse_moves(options.get("moves", CHANGE))
        limits.check_range("The step limit", options.get("max_steps"), 0)
        start, end = lexicon.alphabet.word(start), lexicon.alphabet.word(end)
        via = [w for w in self._words(options.get("via", ())) if w not in (start, end)]
        avoid, stops = frozenset(self._words(options.get("avoid", ()))), (start, *via, end)
        graph = word_graph(lexicon, moves)
        if not graph.links.changes_length and (
            odd := next((w for w in stops if len(w) != len(start)), "")
        ):
            raise InputError(
                f"The lengths differ: {start} has {counted(len(start), 'letter')} and {odd} has "
                f"{len(odd)}. To let words grow and shrink, pass --moves change,add,remove."
            )
        if clash := avoid.intersection(stops):
            raise InputError(f"The chain cannot both use and avoid {min(clash)}.")
        if start == end and via:
            raise InputError(f"A chain from {start} to itself has no room for --via words.")
        for word in stops:
            if word not in graph and (word in via or not options.get("any_ends")):
                raise lexicon.unknown(word, "" if word in via else "To allow it, pass --any-ends.")
        if guests := [word for word in dict.fromkeys((start, end)) if word not in graph]:
            graph = new_graph(lexicon, moves, guests)  # The warm graph must not learn them.
        return Route(
            Terrain(graph, avoid), stops, options.get("max_steps"), options.get("familiar", False)
        )

    def _words(self, texts: Iterable[str]) -> list[str]:
        return list(dict.fromkeys(map(self._lexicon.alphabet.word, as_words(texts))))

    def _no_chain(self, route: Route) -> NoSolutionError:
        start, *via, end = self._lexicon.all_spelled(route.stops)
        kind = "chain of familiar words" if route.terrain.familiar_only else "chain"
        through = f" by way of {listed(via, 'and')}" if via else ""
        opening = f"No {kind} joins {start} to {end}{through}"
        if route.max_steps is not None and (longer := replace(route, max_steps=None).ladders()):
            return NoSolutionError(
                f"{opening} in {counted(route.max_steps, 'step')}: the shortest takes "
                f"{longer[0].steps}."
            )
        if via and find_ladder(route.terrain, route.stops[0], route.stops[-1]):
            return NoSolutionError(f"{opening} without using a word twice.")

        def how_many(word: str, *, backwards: bool) -> str:
            count, is_all = route.terrain.reach(word, backwards=backwards)
            return f"{'' if is_all else 'at least '}{counted(count, 'other word')}"

        verb = "can be reached from" if route.terrain.graph.links.is_one_way else "can reach"
        return NoSolutionError(
            f"{opening}: {start} can reach {how_many(route.stops[0], backwards=False)}, "
            f"and {end} {verb} {how_many(route.stops[-1], backwards=True)}."
        )


def _restricted(route: Route) -> Route:
    """For questions about all the shortest chains, `familiar` closes the obscure words."""
    terrain = replace(route.terrain, familiar_only=route.familiar)
    return replace(route, terrain=terrain, familiar=False)
