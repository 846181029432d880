"""`dict ...`."""

from __future__ import annotations

from typing import Annotated

import typer

from wordgraph.cli import views
from wordgraph.cli.options import Json, dictionary_names, new_app, new_group, session_of
from wordgraph.cli.output import answer, row, write_lines
from wordgraph.phrasing import printable

app = new_app()
group = new_group(app, "dict", "List, export, edit and remove dictionaries.")

Name = Annotated[
    str, typer.Argument(metavar="NAME", help="A dictionary.", autocompletion=dictionary_names)
]


@group.command("list")
def list_(ctx: typer.Context, as_json: Json = False) -> None:
    """List the dictionaries in the store."""
    found = session_of(ctx).store.dictionaries()
    answer(
        ctx,
        lambda: {"dictionaries": found},
        lambda: [row(info.name, info.words) for info in found],
        lambda: views.dictionaries(found),
    )


@group.command()
def export(
    ctx: typer.Context,
    name: Name,
    played: Annotated[
        bool, typer.Option("--played", help="Words as they are played (mere), not spelled (mère).")
    ] = False,
) -> None:
    """Print a dictionary, one word a line, sorted."""
    write_lines(session_of(ctx).store.dictionary(name).export(played=played))


@group.command()
def use(ctx: typer.Context, name: Name, as_json: Json = False) -> None:
    """Make a dictionary the default."""
    session_of(ctx).store.use(name)
    answer(ctx, lambda: {"default": name}, lambda: [f"The default dictionary is now {name!r}."])


@group.command()
def path(ctx: typer.Context, as_json: Json = False) -> None:
    """Print the path of the SQLite file."""
    where = str(session_of(ctx).store.path)
    answer(ctx, lambda: {"path": where}, lambda: [printable(where)])
