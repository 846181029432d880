"""`chain`."""

from __future__ import annotations

import time
from pathlib import Path
from typing import Annotated

import typer

import wordgraph
from wordgraph.cli import views
from wordgraph.cli.options import Dict, Json, Wordlist, new_app, session_of
from wordgraph.cli.output import answer

app = new_app()


@app.command()
def chain(
    ctx: typer.Context,
    words: Annotated[list[str] | None, typer.Argument(metavar="START END")] = None,
    start: Annotated[str | None, typer.Option("--start", "-s", metavar="WORD")] = None,
    stop: Annotated[str | None, typer.Option("--stop", "-e", metavar="WORD")] = None,
    verbose: Annotated[bool, typer.Option("--verbose", "-v")] = False,
    name: Dict = None,
    wordlist: Wordlist = None,
    as_json: Json = False,
) -> None:
    """Find the shortest chain between two words, changing one letter at a time."""
    session = session_of(ctx)
    start, stop, wordlist = _ends(words or [], start, stop, wordlist)
    chains, began = session.dictionary(name, wordlist).chains, time.perf_counter()
    try:
        best = chains.best(start, stop)
    except wordgraph.NoSolutionError as error:
        nothing: dict[str, object] = {"chains": [], "words": None, "steps": None}
        return answer(ctx, lambda: nothing, list, missing=str(error))
    answer(
        ctx,
        lambda: {"chains": [best.words], "words": len(best.words), "steps": best.steps},
        lambda: [" ".join(best.words)],
        lambda: views.chain(best),
    )
    if verbose:
        nodes, edges = chains.loaded()
        seconds = time.perf_counter() - began
        session.reporter.notice(f"Graph: {nodes:,} words, {edges:,} edges; {seconds:.3f} s.")
    return None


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
