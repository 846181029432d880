"""Options that the Wordle commands share."""

from pathlib import Path
from typing import Annotated

import typer

from wordgraph.puzzles.wordle import results

Clues = Annotated[
    list[str] | None, typer.Argument(metavar="[CLUE]...", help="GUESS:MARKS, as crane:-y--g.")
]
Notation = Annotated[
    results.Notation | None,
    typer.Option(
        metavar="NAME", help="letters, symbols, colors, digits or emoji. Default: detected."
    ),
]
Length = Annotated[int | None, typer.Option(metavar="N", help="Word length. Default: 5.")]
Hard = Annotated[bool, typer.Option("--hard", help="Every guess must use all that was found.")]
Strategy = Annotated[
    results.Strategy,
    typer.Option(metavar="NAME", help="entropy, minimax, optimal, or auto: optimal when quick."),
]
Exclude = Annotated[
    Path | None, typer.Option(metavar="FILE", help="Words that cannot be the answer.")
]
