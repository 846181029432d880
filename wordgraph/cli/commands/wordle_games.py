"""`wordle assist` and `wordle play`: the two commands that talk with the player."""

from typing import Annotated

import typer

import wordgraph
from wordgraph.cli import views
from wordgraph.cli.commands.wordle_options import Exclude, Hard, Length, Notation, Strategy
from wordgraph.cli.options import Dict, Seed, Wordlist
from wordgraph.cli.parsing import App, session_of
from wordgraph.core.phrasing import counted

app = App()

SUGGESTIONS = 3
SLIPS = wordgraph.InputError, wordgraph.NoSolutionError


@app.command()
def assist(
    ctx: typer.Context,
    hard: Hard = False,
    strategy: Strategy = "auto",
    exclude: Exclude = None,
    time_limit: Annotated[
        float | None, typer.Option(metavar="SECONDS", min=0, help="For each piece of advice.")
    ] = None,
    notation: Notation = None,
    length: Length = None,
    name: Dict = None,
    wordlist: Wordlist = None,
) -> None:
    """Help with today's game, guess by guess."""
    session = session_of(ctx)
    dictionary = session.dictionary(name, wordlist)
    pen = views.words.Pen(lambda: dictionary)
    game = dictionary.coach.assist(
        hard=hard,
        strategy=strategy,
        exclude=exclude,
        notation=notation,
        length=length,
        limit=SUGGESTIONS,
        time_limit=time_limit,
    )
    views.console.hint(
        "Type the marks (g right place, y elsewhere, - miss), or another guess and its marks, as "
        "`crane -y--g`. You can also type list, undo or quit."
    )
    views.guesses.advice(pen, game.advice)
    while not game.is_solved:
        pen.footnotes()
        match session.ask(f"{len(game.clues) + 1}. {game.advice.suggestions[0].word}> "):
            case None | "quit" | "exit" | "q":
                return
            case "undo" | "u" if game.clues:
                views.console.heading(f"Took back {game.undo()}.")
                views.guesses.advice(pen, game.advice)
            case "undo" | "u":
                session.reporter.notice("There is nothing to undo.")
            case "list" | "l":
                for words in game.advice.candidates:
                    pen.run(counted(len(words), "word"), words)
            case str(line) if line:
                try:
                    if game.enter(line).suggestions:
                        views.guesses.advice(pen, game.advice)
                except SLIPS as slip:
                    session.reporter.notice(f"{slip} Type it again, or undo.")
    views.console.heading(f"Solved in {counted(len(game.clues), 'guess', 'guesses')}.")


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
        match session.ask(f"{turn}> "):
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
