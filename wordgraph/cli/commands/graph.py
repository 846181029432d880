"""`graph ...`."""

from __future__ import annotations

import random
from pathlib import Path
from typing import Annotated

import typer

import wordgraph
from wordgraph.cli import views
from wordgraph.cli.answering import TERMINAL_ROWS, answer, fact_rows, or_nothing, plain, row
from wordgraph.cli.commands.chain import lines
from wordgraph.cli.options import (
    Dict,
    Json,
    Limit,
    Moves,
    Seed,
    Wordlist,
    new_app,
    new_group,
    session_of,
    split,
)
from wordgraph.core.phrasing import counted

app = new_app()
group = new_group(app, "graph", "Explore the word graph, set ladder puzzles and check answers.")

Word = Annotated[str, typer.Argument(metavar="WORD", help="A word of the dictionary.")]
Length = Annotated[int, typer.Option(metavar="N", help="Word length.")]


@group.command()
def stats(
    ctx: typer.Context,
    length: Length = 5,
    name: Dict = None,
    wordlist: Wordlist = None,
    as_json: Json = False,
) -> None:
    """Measure the graph of one word length."""
    with or_nothing(ctx, wordgraph.GraphStats(0, 0, 0, 0, 0, 0, {})):
        found = session_of(ctx).dictionary(name, wordlist).graph.stats(length)
    answer(
        ctx,
        lambda: found,
        lambda: fact_rows(found),
        lambda: views.chains.graph_stats(length, found),
    )


@group.command()
def neighbors(
    ctx: typer.Context,
    word: Word,
    moves: Moves = "change",
    name: Dict = None,
    wordlist: Wordlist = None,
    limit: Limit = None,
    as_json: Json = False,
) -> None:
    """List the words one move from a word."""
    found = session_of(ctx).dictionary(name, wordlist).graph.neighbors(word, moves)
    answer(
        ctx,
        lambda: {"neighbors": found[:limit]},
        lambda: found[:limit],
        lambda: views.console.word_run(counted(len(found), "neighbour"), found, limit),
        missing=None if found else f"No word is one move from {word}.",
    )


@group.command()
def farthest(
    ctx: typer.Context,
    word: Word,
    moves: Moves = "change",
    name: Dict = None,
    wordlist: Wordlist = None,
    limit: Limit = None,
    as_json: Json = False,
) -> None:
    """Find the words that take the most steps to reach from a word."""
    found = session_of(ctx).dictionary(name, wordlist).graph.farthest(word, moves)
    _answer_chains(ctx, found, "farthest word", limit, f"No word is one move from {word}.")


@group.command()
def longest(
    ctx: typer.Context,
    length: Length = 5,
    name: Dict = None,
    wordlist: Wordlist = None,
    limit: Limit = None,
    as_json: Json = False,
) -> None:
    """Find the pairs of one length whose shortest chain is longest."""
    with or_nothing(ctx, {"chains": [], "steps": None}):
        found = session_of(ctx).dictionary(name, wordlist).graph.longest(length)
    _answer_chains(ctx, found, "hardest pair", limit, f"No two {length}-letter words are linked.")


def _answer_chains(
    ctx: typer.Context, found: list[wordgraph.Chain], what: str, limit: int | None, none: str
) -> None:
    answer(
        ctx,
        lambda: {
            "chains": [each.words for each in found[:limit]],
            "steps": found[0].steps if found else None,
        },
        lambda: lines(found[:limit]),
        lambda: views.chains.chains(
            f"{counted(len(found), what)}, at {found[0].size}",
            found[: limit or TERMINAL_ROWS],
            len(found),
        ),
        missing=None if found else none,
    )


@group.command()
def export(
    ctx: typer.Context,
    file: Annotated[Path, typer.Argument(metavar="FILE", help="A .graphml, .gexf or .dot file.")],
    length: Annotated[
        int | None, typer.Option(metavar="N", help="Word length. Default: all.")
    ] = None,
    moves: Moves = "change",
    name: Dict = None,
    wordlist: Wordlist = None,
    as_json: Json = False,
) -> None:
    """Write the graph for Gephi or Graphviz.

    \b
      wordgraph graph export three.gexf --length 3
    """
    with or_nothing(ctx, {"file": None, "words": 0, "edges": 0}):
        words, edges = session_of(ctx).dictionary(name, wordlist).graph.export(file, length, moves)
    answer(
        ctx,
        lambda: {"file": str(file), "words": words, "edges": edges},
        lambda: [f"Wrote {counted(words, 'word')} and {counted(edges, 'edge')} to {file}"],
    )


@group.command()
def puzzle(
    ctx: typer.Context,
    length: Length = 4,
    steps: Annotated[int, typer.Option(metavar="N", help="Steps in the shortest chain.")] = 4,
    count: Annotated[int, typer.Option(metavar="N", help="How many puzzles.")] = 1,
    unique: Annotated[bool, typer.Option("--unique", help="Exactly one shortest chain.")] = False,
    solution: Annotated[bool, typer.Option("--solution", help="Show the solution.")] = False,
    seed: Seed = None,
    name: Dict = None,
    wordlist: Wordlist = None,
    as_json: Json = False,
) -> None:
    """Make a ladder puzzle of familiar words.

    \b
      wordgraph graph puzzle --length 5 --steps 6 --unique
    """
    graph = session_of(ctx).dictionary(name, wordlist).graph
    seed = random.randrange(1_000_000) if seed is None else seed
    with or_nothing(ctx, {"puzzles": [], "seed": seed}):
        found = graph.puzzles(length, steps, count=count, unique=unique, seed=seed)
    puzzles = [
        {"start": each.words[0], "end": each.words[-1], "steps": each.steps}
        | ({"solution": each.words} if solution else {})
        for each in found
    ]
    answer(
        ctx,
        lambda: {"puzzles": puzzles, "seed": seed},
        lambda: lines(found) if solution else [row(*each.values()) for each in puzzles],
        lambda: views.chains.puzzle(found, solution=solution),
    )
    if len(found) < count:
        session_of(ctx).reporter.notice(f"Only {counted(len(found), 'puzzle')} could be made.")
    if not solution and not as_json:
        session_of(ctx).reporter.notice(f"For the solution, add --seed {seed} --solution")


@group.command()
def check(
    ctx: typer.Context,
    words: Annotated[list[str], typer.Argument(metavar="WORD...", help="The chain, in order.")],
    moves: Moves = "change",
    name: Dict = None,
    wordlist: Wordlist = None,
    as_json: Json = False,
) -> None:
    """Judge a chain: is it valid, and is it the shortest?

    \b
      wordgraph graph check cat cot cog dog
    """
    verdict = session_of(ctx).dictionary(name, wordlist).graph.check(*split(words), moves=moves)
    best = verdict.shortest
    report = []
    if best:
        comparison = "none is shorter"
        if best.steps < verdict.steps:
            comparison = f"the shortest takes {best.steps}: {' '.join(best.words)}"
        report = [f"Valid, in {counted(verdict.steps, 'step')}; {comparison}."]
    answer(
        ctx,
        lambda: plain(verdict) | {"shortest": best and best.words},
        lambda: report,
        missing=None if best else f"Rung {verdict.rung} is wrong: {verdict.problem}.",
    )
