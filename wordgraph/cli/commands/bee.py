"""`bee`."""

from typing import Annotated

import typer

import wordgraph
from wordgraph.cli import views
from wordgraph.cli.answering import answer, row
from wordgraph.cli.options import Define, Dict, Json, Limit, Wordlist, filtered
from wordgraph.cli.parsing import App, session_of

app = App()


@app.command()
@filtered()
def bee(
    ctx: typer.Context,
    letters: Annotated[str, typer.Argument(metavar="LETTERS", help="The hive's letters.")],
    center: Annotated[
        str, typer.Option("--center", "--centre", "-c", metavar="C", help="The required letter.")
    ],
    hints: Annotated[
        bool, typer.Option("--hints", help="Counts by first letter and length, and no words.")
    ] = False,
    *,
    filters: wordgraph.Filters,
    define: Define = False,
    name: Dict = None,
    wordlist: Wordlist = None,
    limit: Limit = None,
    as_json: Json = False,
) -> None:
    """Solve a Spelling Bee.

    \b
      wordgraph bee aeginrt --center r --hints
    """
    found = session_of(ctx).dictionary(name, wordlist).racks.bee(letters, center, **filters)

    def lines() -> list[str]:
        if hints:
            return [row(first, *cell) for first, by in found.hints.items() for cell in by.items()]
        return [row(w.word, w.score, "pangram" * w.pangram) for w in found[:limit]]

    answer(
        ctx,
        lambda: found.to_json(limit, hints=hints),
        lines,
        lambda pen: views.racks.bee_hints(found) if hints else views.racks.bee(pen, found, limit),
        missing=None if found else "No word can be made in that hive.",
    )
