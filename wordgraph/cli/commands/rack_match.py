"""`rack` and `match`."""

from __future__ import annotations

from collections.abc import Callable
from typing import Annotated, Literal

import typer

import wordgraph
from wordgraph.cli import views
from wordgraph.cli.answering import answer, row
from wordgraph.cli.options import Dict, Json, Limit, Tiles, Wordlist, new_app, session_of

app = new_app()

Sort = Annotated[
    Literal["score", "length", "alphabet", "commonness", "probability"],
    typer.Option(metavar="KEY", help="score, length, alphabet, commonness or probability."),
]
MinLength = Annotated[int | None, typer.Option(metavar="N", help="At least N letters.")]
MaxLength = Annotated[int | None, typer.Option(metavar="N", help="At most N letters.")]
Starts = Annotated[str | None, typer.Option(metavar="TEXT", help="Words that start so.")]
Ends = Annotated[str | None, typer.Option(metavar="TEXT", help="Words that end so.")]
Contains = Annotated[
    list[str] | None, typer.Option(metavar="TEXT", help="Words with this in them. Repeatable.")
]
Excludes = Annotated[str | None, typer.Option(metavar="LETTERS", help="Words with none of these.")]


@app.command()
def rack(
    ctx: typer.Context,
    letters: Annotated[str, typer.Argument(metavar="TILES", help="A blank is ?, _ or a dot.")],
    exact: Annotated[bool, typer.Option("--exact", help="Use every tile.")] = False,
    pattern: Annotated[
        str | None,
        typer.Option(
            metavar="P", help="The board: its letters are there, the rack fills the rest."
        ),
    ] = None,
    through: Annotated[
        str | None, typer.Option(metavar="LETTERS", help="Use any one of these board letters.")
    ] = None,
    min_length: MinLength = None,
    max_length: MaxLength = None,
    starts: Starts = None,
    ends: Ends = None,
    contains: Contains = None,
    excludes: Excludes = None,
    tiles: Tiles = None,
    sort: Sort = "score",
    name: Dict = None,
    wordlist: Wordlist = None,
    limit: Limit = None,
    as_json: Json = False,
) -> None:
    """List the words that some tiles make, best score first.

    \b
      wordgraph rack retains
      wordgraph rack quiz_ed --exact
      wordgraph rack retains --pattern '..g*'
    """
    racks = session_of(ctx).dictionary(name, wordlist).racks
    found = racks.plays(
        letters,
        exact=exact,
        pattern=pattern,
        through=through,
        tiles=tiles,
        sort=sort,
        **_filters(ctx),
    )
    _answer(
        ctx,
        found,
        lambda play: row(play.word, play.score, play.blanks, *play.spellings[1:]),
        lambda: views.racks.plays(found, limit, grouped=sort == "score"),
        "No word can be made from those tiles.",
    )


@app.command()
def match(
    ctx: typer.Context,
    pattern: Annotated[str, typer.Argument(metavar="PATTERN", help="Quote it for the shell.")],
    min_length: MinLength = None,
    max_length: MaxLength = None,
    starts: Starts = None,
    ends: Ends = None,
    contains: Contains = None,
    excludes: Excludes = None,
    tiles: Tiles = None,
    sort: Sort = "alphabet",
    name: Dict = None,
    wordlist: Wordlist = None,
    limit: Limit = None,
    as_json: Json = False,
) -> None:
    """List the words that fit a crossword pattern.

    \b
      ? . _    any one letter       [aeiou]   one of these
      *        any run of letters   [^aeiou]  none of these
      @ #      a vowel, a consonant
      1-9      the same digit is the same letter, different digits differ

    \b
      wordgraph match 'c?o??w*'
      wordgraph match 12321     # level, radar ...
    """
    racks = session_of(ctx).dictionary(name, wordlist).racks
    found = racks.match(pattern, tiles=tiles, sort=sort, **_filters(ctx))
    _answer(
        ctx,
        found,
        lambda play: row(*play.spellings),
        lambda: views.racks.matches(found, limit),
        "No word fits that pattern.",
    )


def _filters(ctx: typer.Context) -> wordgraph.Filters:
    given = ctx.params
    return {
        "min_length": given["min_length"],
        "max_length": given["max_length"],
        "starts": given["starts"],
        "ends": given["ends"],
        "contains": given["contains"] or (),
        "excludes": given["excludes"],
    }


def _answer(
    ctx: typer.Context,
    found: list[wordgraph.Play],
    line: Callable[[wordgraph.Play], str],
    view: Callable[[], None],
    none: str,
) -> None:
    shown = found[: ctx.params["limit"]]
    answer(
        ctx,
        lambda: {"words": shown},
        lambda: map(line, shown),
        view,
        missing=None if found else none,
    )
