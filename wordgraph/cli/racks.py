"""`rack`."""

from typing import Annotated

import typer

from wordgraph.cli import views
from wordgraph.cli.options import Dict, Json, Limit, Wordlist, new_app, session_of
from wordgraph.cli.output import answer, row

app = new_app()


@app.command()
def rack(
    ctx: typer.Context,
    letters: Annotated[str, typer.Argument(metavar="TILES", help="A blank is ?, _ or a dot.")],
    name: Dict = None,
    wordlist: Wordlist = None,
    limit: Limit = None,
    as_json: Json = False,
) -> None:
    """List the words that some tiles make, best score first."""
    found = session_of(ctx).dictionary(name, wordlist).racks.plays(letters)
    answer(
        ctx,
        lambda: {"words": found[:limit]},
        lambda: [row(play.word, play.score, play.blanks) for play in found[:limit]],
        lambda: views.plays(found, limit, grouped=True),
        missing=None if found else "No word can be made from those tiles.",
    )
