"""`wordle suggest`, `evaluate`, `optimal` and `review`."""

from __future__ import annotations

import json
import sys
from collections.abc import Iterator
from pathlib import Path
from typing import Annotated, Any

import typer

import wordgraph
from wordgraph import api
from wordgraph.cli import views
from wordgraph.cli.answering import (
    answer,
    aside,
    fact_rows,
    fall_short,
    is_for_a_person,
    or_nothing,
    plain,
    row,
)
from wordgraph.cli.commands.wordle_options import Clues, Exclude, Hard, Length, Notation, Strategy
from wordgraph.cli.options import Dict, Json, Limit, Wordlist, new_app, session_of, split
from wordgraph.core.phrasing import counted, quoted

app = new_app()

SUGGESTIONS = 10
LARGEST_GRID = 100_000  # bytes
Opener = Annotated[str | None, typer.Option(metavar="WORD", help="Play this word first.")]


@app.command()
def suggest(
    ctx: typer.Context,
    clues: Clues = None,
    hard: Hard = False,
    strategy: Strategy = "auto",
    exclude: Exclude = None,
    notation: Notation = None,
    length: Length = None,
    name: Dict = None,
    wordlist: Wordlist = None,
    limit: Limit = None,
    as_json: Json = False,
) -> None:
    """Suggest the best next guesses, or the best openers.

    \b
      wordgraph wordle suggest crane:-y--g
      wordgraph wordle suggest crane:-y--g,g----     # two boards
    """
    coach = session_of(ctx).dictionary(name, wordlist).coach
    with or_nothing(ctx, {"suggestions": []}):
        advice = coach.suggest(
            *clues or [],
            hard=hard,
            strategy=strategy,
            exclude=exclude,
            notation=notation,
            length=length,
            limit=limit or (SUGGESTIONS if is_for_a_person(ctx) else None),
        )
    answer(
        ctx,
        lambda: advice,
        lambda: [
            row(s.word, f"{s.bits:.4f}", f"{s.expected_left:.2f}", s.worst_case, f"{s.chance:.4f}")
            for s in advice.suggestions
        ],
        lambda: views.guesses.advice(advice),
        missing=None if advice.suggestions else "That game is already won.",
    )
    aside(ctx, f"Strategy: {advice.strategy}")


@app.command()
def evaluate(
    ctx: typer.Context,
    opener: Opener = None,
    strategy: Strategy = "auto",
    hard: Hard = False,
    targets: Annotated[
        Path | None, typer.Option(metavar="FILE", help="Play these words, not every answer.")
    ] = None,
    length: Length = None,
    name: Dict = None,
    wordlist: Wordlist = None,
    as_json: Json = False,
) -> None:
    """Play every answer, and show how a strategy fares.

    \b
      wordgraph wordle evaluate --opener crane --strategy entropy
    """
    session = session_of(ctx)
    result = session.dictionary(name, wordlist).coach.evaluate(
        opener=opener, strategy=strategy, hard=hard, targets=targets, length=length
    )
    answer(ctx, lambda: result, lambda: fact_rows(result), lambda: views.guesses.evaluation(result))
    if result.missing:
        session.reporter.notice(
            f"{counted(len(result.missing), 'target was', 'targets were')} left out, as not among "
            f"the dictionary's words of this length: {quoted(' '.join(result.missing), 200)}"
        )


@app.command()
def optimal(
    ctx: typer.Context,
    clues: Clues = None,
    opener: Opener = None,
    hard: Hard = False,
    max_guesses: Annotated[
        int, typer.Option(metavar="N", help="The game's limit, clues included.")
    ] = 6,
    tree: Annotated[
        Path | None, typer.Option(metavar="FILE", help="Write the strategy: .json, or else text.")
    ] = None,
    time_limit: Annotated[
        float | None, typer.Option(metavar="SECONDS", min=0, help="Then give the best so far.")
    ] = None,
    notation: Notation = None,
    length: Length = None,
    name: Dict = None,
    wordlist: Wordlist = None,
    as_json: Json = False,
) -> None:
    """Prove the strategy with the fewest total guesses.

    Without --opener every guess is tried, on every core. From the start of a game that takes
    minutes; if it is stopped, the same command resumes it.

    \b
      wordgraph wordle optimal --opener crane --tree crane.txt
    """
    coach = session_of(ctx).dictionary(name, wordlist).coach
    if tree and not tree.expanduser().parent.is_dir():  # Say so before the search, not after.
        raise wordgraph.InputError(f"{tree} cannot be written: there is no folder {tree.parent}.")
    with or_nothing(ctx, {"guess": None, "total_guesses": None, "proven": True}):
        found = coach.optimal(
            *clues or [],
            opener=opener,
            hard=hard,
            max_guesses=max_guesses,
            tree=tree is not None,
            time_limit=time_limit,
            notation=notation,
            length=length,
        )
    if tree and found.tree:
        is_json = tree.suffix.lower() == ".json"
        text = (
            json.dumps(found.tree, ensure_ascii=False)
            if is_json
            else "\n".join(_outline(found.tree))
        )
        api.save(tree, f"{text}\n".encode())
    answer(
        ctx,
        lambda: {key: value for key, value in plain(found).items() if key != "tree"},
        lambda: [row(found.guess, found.total_guesses, "proven" if found.proven else "unproven")],
        lambda: views.guesses.solution(found, opener is not None),
    )


def _outline(tree: dict[str, Any], lead: str = "", depth: int = 0) -> Iterator[str]:
    yield f"{'  ' * depth}{lead}{tree['guess']}"
    for marks, subtree in tree["next"].items():
        yield from _outline(subtree, f"{marks.translate(str.maketrans('012', '-yg'))} ", depth + 1)


@app.command()
def review(
    ctx: typer.Context,
    hidden: Annotated[str, typer.Argument(metavar="ANSWER", help="The game's answer.")],
    guesses: Annotated[
        list[str] | None, typer.Argument(metavar="[GUESS]...", help="The guesses, in order.")
    ] = None,
    grid: Annotated[
        Path | None, typer.Option(metavar="FILE", help="A share grid; - to paste one.")
    ] = None,
    hard: Hard = False,
    name: Dict = None,
    wordlist: Wordlist = None,
    limit: Limit = None,
    as_json: Json = False,
) -> None:
    """Judge a game's skill and luck, or decode a share grid.

    \b
      wordgraph wordle review smart crane toast smart
      wordgraph wordle review smart --grid -
    """
    coach, given = session_of(ctx).dictionary(name, wordlist).coach, " ".join(guesses or [])
    if grid and given:
        raise wordgraph.InputError("Give either the guesses or --grid, not both.")
    if not grid and set(given).isdisjoint("⬛⬜🟨🟩🟦🟧"):
        rows = coach.review(hidden, *split(guesses), hard=hard)
        lines = [row(*plain(each).values()) for each in rows]
        answer(ctx, lambda: {"rows": rows}, lambda: lines, lambda: views.guesses.review(rows))
        return
    found = coach.review_grid(hidden, _grid_text(ctx, grid) if grid else given, hard=hard)
    answer(
        ctx,
        lambda: {"rows": [{"marks": r.marks, "guesses": r.guesses[:limit]} for r in found]},
        lambda: [row(r.marks, " ".join(r.guesses[:limit])) for r in found],
        lambda: views.guesses.grid_rows(found, limit),
    )
    if not all(r.guesses for r in found):
        fall_short(ctx, f"Some row fits no guess. Is {hidden} the answer?")


def _grid_text(ctx: typer.Context, file: Path) -> str:
    if str(file) == "-":
        if sys.stdin.isatty():
            session_of(ctx).reporter.notice("Paste the grid, then press Enter and Ctrl-D.")
        return sys.stdin.read(LARGEST_GRID)
    with file.open("rb") as stream:
        data = stream.read(LARGEST_GRID)
    return data.decode("utf-16" if data[:2] in (b"\xff\xfe", b"\xfe\xff") else "utf-8", "replace")
