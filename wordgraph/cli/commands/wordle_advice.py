"""`wordle suggest`, `evaluate`, `optimal` and `review`."""

import sys
from itertools import islice
from pathlib import Path
from typing import Annotated

import typer

import wordgraph
from wordgraph.cli import streams, views
from wordgraph.cli.answering import (
    answer,
    aside,
    fact_rows,
    fall_short,
    is_for_a_person,
    or_nothing,
    row,
)
from wordgraph.cli.commands.wordle_options import Clues, Exclude, Hard, Length, Notation, Strategy
from wordgraph.cli.options import (
    Define,
    Dict,
    Json,
    Limit,
    TimeLimit,
    Wordlist,
)
from wordgraph.cli.parsing import App, seconds_left, session_of
from wordgraph.core.arguments import all_words
from wordgraph.core.phrasing import counted, quoted
from wordgraph.puzzles.wordle.results import Review, Solution

app = App()

SUGGESTIONS = 10
LONGEST_GRID = 1000  # lines
Opener = Annotated[str | None, typer.Option(metavar="WORD", help="Play this word first.")]


@app.command()
def suggest(
    ctx: typer.Context,
    clues: Clues = None,
    hard: Hard = False,
    strategy: Strategy = "auto",
    exclude: Exclude = None,
    define: Define = False,
    time_limit: TimeLimit = None,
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
            time_limit=seconds_left(ctx, time_limit),
        )
    answer(
        ctx,
        advice.to_json,
        lambda: [
            row(s.word, f"{s.bits:.4f}", f"{s.expected_left:.2f}", s.worst_case, f"{s.chance:.4f}")
            for s in advice.suggestions
        ],
        lambda pen: views.guesses.advice(pen, advice),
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
    time_limit: TimeLimit = None,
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
    coach = session.dictionary(name, wordlist).coach
    with or_nothing(ctx, {"games": 0}):
        result = coach.evaluate(
            opener=opener,
            strategy=strategy,
            hard=hard,
            targets=targets,
            length=length,
            time_limit=seconds_left(ctx, time_limit),
        )
    answer(
        ctx,
        result.to_json,
        lambda: fact_rows(result.to_json()),
        lambda _: views.guesses.evaluation(result),
    )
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
    time_limit: TimeLimit = None,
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
    with or_nothing(
        ctx, Solution.none_as_json(proven=True), late=Solution.none_as_json(proven=False)
    ):
        found = coach.optimal(
            *clues or [],
            opener=opener,
            hard=hard,
            max_guesses=max_guesses,
            tree=tree or False,
            time_limit=seconds_left(ctx, time_limit),
            notation=notation,
            length=length,
        )
    answer(
        ctx,
        found.to_json,
        lambda: [row(found.guess, found.total_guesses, "proven" if found.proven else "unproven")],
        lambda _: views.guesses.solution(found, opener is not None),
    )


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
    time_limit: TimeLimit = None,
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
        with or_nothing(ctx, Review().to_json()):
            rows = coach.review(
                hidden, all_words(guesses), hard=hard, time_limit=seconds_left(ctx, time_limit)
            )
        lines = [row(*each.to_json().values()) for each in rows]
        answer(ctx, rows.to_json, lambda: lines, lambda pen: views.guesses.review(pen, rows))
        return
    found = coach.review_grid(
        hidden, _pasted(ctx) if grid == Path("-") else grid or given, hard=hard
    )
    answer(
        ctx,
        lambda: found.to_json(limit),
        lambda: [row(r.marks, " ".join(r.guesses[:limit])) for r in found],
        lambda pen: views.guesses.grid_rows(pen, found, limit),
    )
    if not all(r.guesses for r in found):
        fall_short(ctx, f"Some row fits no guess. Is {hidden} the answer?")


def _pasted(ctx: typer.Context) -> str:
    session = session_of(ctx)
    if sys.stdin.isatty():
        session.reporter.notice(
            f"Paste the grid, then press Enter and {streams.how_to_end_input()}."
        )
    return "\n".join(islice(iter(lambda: session.ask(""), None), LONGEST_GRID))
