"""`chain`."""

from __future__ import annotations

import time
from collections.abc import Iterable
from itertools import chain as concatenated
from itertools import islice
from pathlib import Path
from typing import Annotated

import typer

import wordgraph
from wordgraph.cli import views
from wordgraph.cli.answering import TERMINAL_ROWS, answer, aside, wants_json
from wordgraph.cli.options import Dict, Json, Limit, Moves, Wordlist, new_app, session_of, split
from wordgraph.core.phrasing import counted

app = new_app()


@app.command()
def chain(
    ctx: typer.Context,
    words: Annotated[
        list[str] | None, typer.Argument(metavar="START END", help="The chain's two ends.")
    ] = None,
    start: Annotated[
        str | None, typer.Option("--start", "-s", metavar="WORD", help="The first word.")
    ] = None,
    stop: Annotated[
        str | None, typer.Option("--stop", "-e", metavar="WORD", help="The last word.")
    ] = None,
    every: Annotated[bool, typer.Option("--all", help="Give every shortest chain.")] = False,
    count: Annotated[bool, typer.Option("--count", help="Count the shortest chains.")] = False,
    top: Annotated[
        int | None, typer.Option(metavar="K", help="Give the K best chains, longer ones included.")
    ] = None,
    familiar: Annotated[
        bool, typer.Option("--familiar", help="Avoid obscure words, even if that takes longer.")
    ] = False,
    avoid: Annotated[
        list[str] | None, typer.Option(metavar="WORD", help="Keep off this word. Repeatable.")
    ] = None,
    via: Annotated[
        list[str] | None,
        typer.Option(metavar="WORD", help="Pass through this word. Repeatable, in order."),
    ] = None,
    max_steps: Annotated[int | None, typer.Option(metavar="N", help="At most N steps.")] = None,
    any_ends: Annotated[
        bool, typer.Option("--any-ends", help="Allow ends that the dictionary lacks, as names.")
    ] = False,
    moves: Moves = "change",
    draw: Annotated[
        Path | None, typer.Option(metavar="FILE", help="Draw all shortest chains: .svg or .png.")
    ] = None,
    verbose: Annotated[
        bool, typer.Option("--verbose", "-v", help="Add the graph's size and timings.")
    ] = False,
    name: Dict = None,
    wordlist: Wordlist = None,
    limit: Limit = None,
    as_json: Json = False,
) -> None:
    """Find the shortest chain between two words, changing one letter at a time.

    \b
      wordgraph chain cat dog
      wordgraph chain black white --familiar
      wordgraph chain cat mouse --moves change,add,remove
      wordgraph chain -s cat -e dog words.txt
    """
    session, began = session_of(ctx), time.perf_counter()
    start, stop, wordlist = _ends(words or [], start, stop, wordlist)
    if top is not None and (every or count):
        raise wordgraph.InputError("--top ranks chains of any length, so drop --all and --count.")
    options: wordgraph.ChainOptions = {
        "moves": moves,
        "avoid": split(avoid),
        "via": split(via),
        "max_steps": max_steps,
        "familiar": familiar,
        "any_ends": any_ends,
    }
    question = _Question(ctx, session.dictionary(name, wordlist), start, stop, options)
    opened = time.perf_counter()
    try:
        if draw:
            question.chains.draw(start, stop, draw, **options)
            session.reporter.notice(f"Drew {draw}")
        if count:
            question.count()
        elif every:
            question.all(limit)
        elif top is not None:
            question.top(top, limit)
        else:
            question.best()
    except wordgraph.NoSolutionError as error:
        nothing = {"chains": (), "words": None, "steps": None} | ({"count": 0} if count else {})
        answer(ctx, lambda: nothing, lambda: ["0"] * count, missing=str(error))
    finally:
        if verbose:
            nodes, edges = question.chains.loaded(moves)
            session.reporter.notice(
                f"Graph searched: {nodes:,} words, {edges:,} edges. "
                f"Opening took {opened - began:.3f} s, "
                f"building and searching {time.perf_counter() - opened:.3f} s."
            )


def _ends(
    words: list[str], start: str | None, stop: str | None, wordlist: Path | None
) -> tuple[str, str, Path | None]:
    """Make sense of both styles: START END, and -s START -e END [FILE]."""
    if start is None and stop is None and len(words) == 2:
        return words[0], words[1], wordlist
    if start is not None and stop is not None and len(words) <= (wordlist is None):
        return start, stop, Path(words[0]) if words else wordlist
    raise wordgraph.InputError(
        "A chain needs two words: `chain START END`, or `chain -s START -e END [FILE]`."
    )


class _Question:
    """One pair of words, and the four ways of answering for it."""

    def __init__(
        self,
        ctx: typer.Context,
        dictionary: wordgraph.Dictionary,
        start: str,
        end: str,
        options: wordgraph.ChainOptions,
    ) -> None:
        self.ctx = ctx
        self.chains = dictionary.chains
        self.ends = start, end
        self.options = options

    def best(self) -> None:
        best = self.chains.best(*self.ends, **self.options)
        answer(
            self.ctx,
            lambda: _data(best, [best]),
            lambda: lines([best]),
            lambda: views.chains.chain(best),
        )
        obscure = f"; obscure: {' '.join(best.obscure)}" if best.obscure else ""
        aside(self.ctx, best.size + obscure)
        session = session_of(self.ctx)
        if wants_json(self.ctx) or session.is_batch:
            return
        may_do_better = best.obscure and not self.options["familiar"]
        if may_do_better and self.chains.count(*self.ends, **self.options | {"familiar": True}):
            session.reporter.notice("A chain of familiar words exists too: pass --familiar.")

    def count(self) -> None:
        first = next(self.chains.all(*self.ends, **self.options))
        total = self.chains.count(*self.ends, **self.options)
        answer(
            self.ctx,
            lambda: {"count": total, "words": len(first.words), "steps": first.steps},
            lambda: [str(total)],
            lambda: views.console.heading(f"{counted(total, 'shortest chain')} of {first.size}"),
        )

    def all(self, limit: int | None) -> None:
        stream = self.chains.all(*self.ends, **self.options)
        first = next(stream)
        found = islice(concatenated([first], stream), limit)

        def view() -> None:
            total = self.chains.count(*self.ends, **self.options)
            title = f"{counted(total, 'shortest chain')} of {first.size}"
            views.chains.chains(title, list(islice(found, limit or TERMINAL_ROWS)), total)

        answer(self.ctx, lambda: _data(first, found), lambda: lines(found), view)

    def top(self, k: int, limit: int | None) -> None:
        found = self.chains.top(*self.ends, min(k, limit or k), **self.options)
        title = f"The best {counted(len(found), 'chain')}, from {found[0].size}"
        answer(
            self.ctx,
            lambda: _data(found[0], found),
            lambda: lines(found),
            lambda: views.chains.chains(title, found, len(found)),
        )


def lines(found: Iterable[wordgraph.Chain]) -> Iterable[str]:
    return (" ".join(each.words) for each in found)


def _data(first: wordgraph.Chain, found: Iterable[wordgraph.Chain]) -> dict[str, object]:
    obscure: set[str] = set()

    def noted(each: wordgraph.Chain) -> tuple[str, ...]:
        obscure.update(each.obscure)
        return each.words

    return {
        "chains": map(noted, found),
        "words": len(first.words),
        "steps": first.steps,
        "obscure": lambda: sorted(obscure),
    }
