"""Options that many commands share."""

from pathlib import Path
from typing import Annotated, Any

import typer

from wordgraph.cli.session import Session
from wordgraph.core.limits import check_range
from wordgraph.letters.alphabet import as_words


def new_app(**settings: Any) -> typer.Typer:
    return typer.Typer(rich_markup_mode=None, add_completion=False, **settings)


def new_group(app: typer.Typer, name: str, summary: str) -> typer.Typer:
    group = new_app(help=summary, no_args_is_help=True)
    app.add_typer(group, name=name)
    return group


def session_of(ctx: typer.Context) -> Session:
    session: Session = ctx.obj
    return session


def split(values: list[str] | None) -> list[str]:
    """The words of a repeatable option, each use of which may hold several."""
    return [word for value in values or [] for word in as_words(value)]


def dictionary_names(ctx: typer.Context, incomplete: str) -> list[str]:
    session = Session()
    session.choose_store(ctx.find_root().params.get("db"))
    return [name for name in session.dictionary_names() if name.startswith(incomplete)]


def _checked_limit(limit: int | None) -> int | None:
    check_range("--limit", limit, 1)
    return limit


Dict = Annotated[
    str | None,
    typer.Option(
        "--dict", "-d", metavar="NAME", help="Use this dictionary.", autocompletion=dictionary_names
    ),
]
Wordlist = Annotated[
    Path | None, typer.Option(metavar="FILE", help="Use this word list as the dictionary.")
]
Moves = Annotated[
    str, typer.Option(metavar="LIST", help="Any mix of change, add, remove and anagram.")
]
Seed = Annotated[int | None, typer.Option(metavar="N", help="The same seed gives the same puzzle.")]
Tiles = Annotated[
    str | None, typer.Option(metavar="SET", help="english, wwf, french, german, or a TOML file.")
]
Json = Annotated[bool, typer.Option("--json", help="Print one JSON object.")]
Limit = Annotated[
    int | None, typer.Option(metavar="N", help="Give only the first N.", callback=_checked_limit)
]
