"""`wordle assist` and `wordle play`: the two commands that talk with the player."""

from __future__ import annotations

import sys
from collections.abc import Callable
from contextlib import suppress
from functools import partial
from typing import Annotated

import typer

import wordgraph
from wordgraph.cli import views
from wordgraph.cli.commands.wordle_options import Exclude, Hard, Length, Notation, Strategy
from wordgraph.cli.options import Dict, Seed, Wordlist, new_app, session_of
from wordgraph.core.phrasing import counted

app = new_app()

SUGGESTIONS = 3
SLIPS = wordgraph.InputError, wordgraph.NoSolutionError


def _ask(ctx: typer.Context, prompt: str) -> str | None:
    """The player's next line, or None when there is no more input."""
    session_of(ctx).reporter.clear()
    if not sys.stdin.isatty():
        return line.strip() if (line := sys.stdin.readline()) else None
    with suppress(ImportError):
        import readline  # noqa: F401 (gives input() line editing)
    try:
        return input(prompt).strip()
    except EOFError:
        print()
        return None


@app.command()
def assist(
    ctx: typer.Context,
    hard: Hard = False,
    strategy: Strategy = "auto",
    exclude: Exclude = None,
    notation: Notation = None,
    length: Length = None,
    name: Dict = None,
    wordlist: Wordlist = None,
) -> None:
    """Help with today's game, guess by guess."""
    session = session_of(ctx)
    coach = session.dictionary(name, wordlist).coach
    advise: Callable[..., wordgraph.Advice] = partial(
        coach.suggest,
        hard=hard,
        strategy=strategy,
        exclude=coach.read_words(exclude) if exclude else None,
        notation=notation,
        length=length,
        limit=SUGGESTIONS,
    )
    clues: list[str] = []
    history = [advise()]
    views.console.hint(
        "Type the marks (g right place, y elsewhere, - miss), or another guess and its"
    )
    views.console.hint("marks, as `crane -y--g`. You can also type list, undo or quit.")
    views.guesses.advice(history[-1])
    while history[-1].suggestions:
        suggested = history[-1].suggestions[0].word
        match _ask(ctx, f"{len(clues) + 1}. {suggested}> "):
            case None | "quit" | "exit" | "q":
                return
            case "undo" | "u" if clues:
                views.console.heading(f"Took back {clues.pop()}.")
                history.pop()
                views.guesses.advice(history[-1])
            case "undo" | "u":
                session.reporter.notice("There is nothing to undo.")
            case "list" | "l":
                for words in history[-1].candidates:
                    views.console.word_run(counted(len(words), "word"), words)
            case str(line) if line:
                parts = line.replace(":", " ").split(None, 1)
                clue = ":".join(parts if len(parts) == 2 else [suggested, *parts])
                try:
                    history.append(advise(*clues, clue))
                except SLIPS as slip:
                    session.reporter.notice(f"{slip} Type it again, or undo.")
                    continue
                clues.append(clue)
                if history[-1].suggestions:
                    views.guesses.advice(history[-1])
    views.console.heading(f"Solved in {counted(len(clues), 'guess', 'guesses')}.")


@app.command()
def play(
    ctx: typer.Context,
    hard: Hard = False,
    adversarial: Annotated[
        bool, typer.Option("--adversarial", help="The host dodges as long as it can.")
    ] = False,
    seed: Seed = None,
    length: Length = None,
    name: Dict = None,
    wordlist: Wordlist = None,
) -> None:
    """Play Wordle in the terminal."""
    session = session_of(ctx)
    game = session.dictionary(name, wordlist).coach.new_game(
        length=5 if length is None else length, hard=hard, adversarial=adversarial, seed=seed
    )
    views.console.heading(f"Find the {game.length}-letter word.")
    views.console.hint(
        "[A] is in the right place, (A) is elsewhere. Type ? for a hint, ! to give up."
    )
    while not game.is_over:
        turn = f"{len(game.rows) + 1}{f'/{game.turns}' if game.turns else ''}"
        match _ask(ctx, f"{turn}> "):
            case None | "!":
                break
            case "?":
                best, left = game.hint()
                views.console.heading(
                    f"{counted(left, 'likely answer fits', 'likely answers fit')}. Try {best}."
                )
            case str(word) if word:
                try:
                    game.guess(word)
                except SLIPS as slip:
                    session.reporter.notice(str(slip))
                else:
                    views.guesses.board(game)
    turns = counted(len(game.rows), "guess", "guesses")
    views.console.heading(f"Solved in {turns}!" if game.is_won else f"The word was {game.answer}.")
    if game.rows:
        print(f"\n{game.share()}")
