"""Options that the board commands share."""

import sys
from pathlib import Path
from typing import Annotated

import typer

from wordgraph.cli import streams
from wordgraph.cli.parsing import session_of
from wordgraph.core.text import LONGEST, decoded

Position = Annotated[
    str, typer.Argument(metavar="POSITION", help="CGP, empty, or a file of CGP, a grid or GCG.")
]
Rack = Annotated[
    str | None, typer.Argument(metavar="[RACK]", help="A blank is ?. Default: the position's.")
]
Turn = Annotated[int | None, typer.Option(metavar="N", help="In a game, just before this turn.")]
Layout = Annotated[str | None, typer.Option(metavar="NAME", help="standard, wwf or a TOML file.")]
Draw = Annotated[Path | None, typer.Option(metavar="FILE", help="Draw the board in an SVG file.")]


def given(ctx: typer.Context, position: str) -> str:
    """Standard input is read whole, since the spaces of a grid count."""
    if position != "-":
        return position
    if sys.stdin.isatty():
        how = streams.how_to_end_input()
        session_of(ctx).reporter.notice(f"Paste the position, then press Enter and {how}.")
    return decoded(sys.stdin.buffer.read(LONGEST + 1), "Standard input") + "\n"
