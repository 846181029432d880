"""One answer, three audiences: JSON for programs, plain lines for pipes, views for people."""

import json
import sys
from collections.abc import Callable, Iterable, Iterator, Mapping
from contextlib import contextmanager
from dataclasses import fields, is_dataclass
from itertools import islice
from typing import Any, NoReturn

import typer

from wordgraph.cli.options import session_of
from wordgraph.cli.session import NOT_FOUND
from wordgraph.core.errors import NoSolutionError

TERMINAL_ROWS = 20  # What a terminal shows of a long table, unless --limit says otherwise.
CHUNK = 4096


def answer(
    ctx: typer.Context,
    data: Callable[[], object],
    lines: Callable[[], Iterable[str]],
    view: Callable[[], None] | None = None,
    *,
    missing: str | None = None,
) -> None:
    """Print an answer, working out only the form that is wanted.

    `missing` says that the question has no result, and why; the exit status is then 1.
    """
    session_of(ctx).reporter.clear()
    if wants_json(ctx):
        write_json(data())
    elif view and sys.stdout.isatty():
        if not missing:
            view()
    else:
        write_lines(lines())
    if missing:
        fall_short(ctx, missing)


def aside(ctx: typer.Context, remark: str) -> None:
    """What a view would have said, for the person who is watching a pipe."""
    if not (wants_json(ctx) or is_for_a_person(ctx) or session_of(ctx).is_batch):
        session_of(ctx).reporter.notice(remark)


def fall_short(ctx: typer.Context, reason: str) -> NoReturn:
    session_of(ctx).reporter.notice(reason)
    raise typer.Exit(NOT_FOUND)


@contextmanager
def or_nothing(ctx: typer.Context, empty: object) -> Iterator[None]:
    """Answer with `empty` and the reason if the question turns out to have no solution."""
    try:
        yield
    except NoSolutionError as error:
        answer(ctx, lambda: empty, list, missing=str(error))


def wants_json(ctx: typer.Context) -> bool:
    return bool(ctx.params.get("as_json"))


def is_for_a_person(ctx: typer.Context) -> bool:
    return sys.stdout.isatty() and not wants_json(ctx)


def row(*cells: object) -> str:
    """A line of tab-separated cells, without the empty ones at its end."""
    return "\t".join("" if cell is None else str(cell) for cell in cells).rstrip("\t")


def fact_rows(record: object) -> list[str]:
    """A dataclass as lines of name and value; the items of a list are set apart by spaces."""

    def cell(value: object) -> object:
        if isinstance(value, Mapping):
            return " ".join(f"{key}:{cell(item)}".replace(" ", ",") for key, item in value.items())
        if isinstance(value, tuple | list):
            return " ".join(map(str, value))
        return str(value).lower() if isinstance(value, bool) else value

    return [row(name, cell(value)) for name, value in plain(record).items()]


def write_lines(lines: Iterable[str]) -> None:
    for chunk in _chunks(lines):
        print("\n".join(chunk))


def plain(value: Any) -> dict[str, Any]:
    """A dataclass's fields, as JSON takes them."""
    if not is_dataclass(value):
        raise TypeError(f"{type(value).__name__} has no JSON form")
    return {field.name: getattr(value, field.name) for field in fields(value)}


_encode = json.JSONEncoder(ensure_ascii=False, default=plain).encode


def write_json(data: object) -> None:
    """One line of JSON. An iterator is streamed; a function is called when its turn comes."""
    write = sys.stdout.write
    write("{")
    for index, (key, value) in enumerate(
        (data if isinstance(data, Mapping) else plain(data)).items()
    ):
        write(f"{', ' if index else ''}{_encode(key)}: ")
        if isinstance(value, Iterator):
            write("[")
            for number, chunk in enumerate(_chunks(value)):
                write((", " if number else "") + _encode(chunk)[1:-1])
            write("]")
        else:
            write(_encode(value() if callable(value) else value))
    write("}\n")


def _chunks(items: Iterable[Any]) -> Iterator[list[Any]]:
    """Small at first, so that a slow stream shows its start at once."""
    stream, size = iter(items), 64
    while chunk := list(islice(stream, size)):
        yield chunk
        size = min(2 * size, CHUNK)
