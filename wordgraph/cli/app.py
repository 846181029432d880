"""The top-level command, and the one place where errors become messages and exit codes."""

from __future__ import annotations

import io
import os
import sys
from collections.abc import Sequence
from functools import cache
from importlib import import_module
from pathlib import Path
from typing import Annotated, Any

import typer
from typer.core import TyperGroup

import wordgraph
from wordgraph.cli.session import FOUND, INTERRUPTED, Session
from wordgraph.core.errors import WordgraphError

# Command -> its module and summary. Only the module of the command that runs is ever loaded.
COMMANDS = {
    "chain": ("chain", "Find the shortest chain between two words."),
    "graph": ("graph", "Explore the word graph; set and check ladders."),
    "rack": ("rack_match", "List the words that some tiles make."),
    "match": ("rack_match", "List the words that fit a crossword pattern."),
    "word": ("word", "Look a word up: score, anagrams, hooks, neighbours."),
    "anagram": ("word", "Find the phrases that use every letter."),
    "bee": ("word", "Solve a Spelling Bee."),
    "wordle": ("wordle", "Solve, play and review Wordle."),
    "import": ("import_", "Load word lists into a dictionary."),
    "dict": ("dict_", "List, export, edit and remove dictionaries."),
    "shell": ("shell", "Take many commands, each answered at once."),
    "reverse-bits": ("reverse_bits", "Reverse a number's binary digits."),
}


class LazyGroup(TyperGroup):
    def list_commands(self, ctx: Any) -> list[str]:
        return list(COMMANDS)

    def get_command(self, ctx: Any, cmd_name: str) -> Any:
        if cmd_name in COMMANDS and cmd_name not in self.commands:
            module = import_module(f"wordgraph.cli.commands.{COMMANDS[cmd_name][0]}")
            self.commands.update(typer.main.get_group(module.app).commands)
        return self.commands.get(cmd_name)

    def resolve_command(self, ctx: Any, args: list[str]) -> Any:
        if args[0] not in COMMANDS:  # Load them all, so that typer can suggest one.
            for name in COMMANDS:
                self.get_command(ctx, name)
        return super().resolve_command(ctx, args)

    def format_commands(self, ctx: Any, formatter: Any) -> None:
        with formatter.section("Commands"):
            formatter.write_dl([(name, summary) for name, (_, summary) in COMMANDS.items()])

    def invoke(self, ctx: Any) -> Any:
        try:
            try:
                return super().invoke(ctx)
            finally:
                sys.stdout.flush()
        except BrokenPipeError:  # `| head` has seen enough.
            _discard_output()
            ctx.obj.is_unheard = True
            return FOUND


app = typer.Typer(
    cls=LazyGroup,
    rich_markup_mode=None,
    no_args_is_help=True,
    context_settings={"help_option_names": ["-h", "--help"]},
)


def _show_version(asked: bool) -> None:
    if asked:
        print(f"wordgraph {wordgraph.__version__}")
        raise typer.Exit


@app.callback()
def options(
    ctx: typer.Context,
    db: Annotated[
        Path | None,
        typer.Option(metavar="PATH", help="The store. Default: $WORDGRAPH_DB, or see `dict path`."),
    ] = None,
    version: Annotated[
        bool,
        typer.Option("--version", help="Show the version.", is_eager=True, callback=_show_version),
    ] = False,
) -> None:
    """Solve word chains, racks and Wordle. English is built in, so just ask:

    \b
      wordgraph chain cat dog
      wordgraph rack retains
      wordgraph wordle filter crane:-y--g
    """
    ctx.obj.choose_store(db)


@cache
def root() -> Any:
    return typer.main.get_command(app)


def run(arguments: Sequence[str], session: Session) -> int:
    """Run one command, and return its exit status."""
    try:
        status = root().main(arguments, "wordgraph", standalone_mode=False, obj=session)
    except WordgraphError as error:
        return session.fail(str(error))
    except typer.TyperException as error:
        return session.fail(_usage_message(error))
    except typer.Abort:
        return session.fail("Stopped; nothing was changed.")
    except OSError as error:
        _discard_output_if_stuck()
        return session.fail(f"{error.filename or 'Output'}: {error.strerror}.")
    except Exception as error:
        if os.environ.get("WORDGRAPH_DEBUG"):
            raise
        return session.fail(
            f"wordgraph failed unexpectedly: {error!r}. WORDGRAPH_DEBUG=1 shows where."
        )
    finally:
        session.reporter.clear()
    if status == INTERRUPTED:
        session.reporter.notice("Interrupted.")
    return status or FOUND


def run_process(arguments: Sequence[str]) -> int:
    for stream in (sys.stdin, sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(encoding=None if stream.isatty() else "utf-8", errors="replace")
    session = Session()
    try:
        return run(arguments, session)
    except KeyboardInterrupt:
        return INTERRUPTED
    finally:
        session.close()


def _usage_message(error: typer.TyperException) -> str:
    message, context = error.format_message(), getattr(error, "ctx", None)
    if context is None or message.startswith("Usage:"):
        return message
    return f"{message if message[-1] in '.?' else message + '.'} See `{context.command_path} -h`."


def _discard_output() -> None:
    os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())


def _discard_output_if_stuck() -> None:
    """Output that cannot be written would otherwise fail once more, noisily, at exit."""
    try:
        sys.stdout.flush()
    except OSError:
        _discard_output()
