"""`word`, `anagram` and `bee`."""

from __future__ import annotations

import itertools
from collections import Counter
from collections.abc import Iterator
from typing import Annotated

import typer

from wordgraph.cli import views
from wordgraph.cli.answering import (
    TERMINAL_ROWS,
    answer,
    fact_rows,
    fall_short,
    is_for_a_person,
    plain,
    row,
)
from wordgraph.cli.options import Dict, Json, Limit, Tiles, Wordlist, new_app, session_of, split
from wordgraph.core.phrasing import counted, listed

app = new_app()

QUICK_TO_COUNT = 16  # letters
NO_PHRASE = "No phrase uses exactly those letters."


@app.command()
def word(
    ctx: typer.Context,
    text: Annotated[str, typer.Argument(metavar="WORD", help="Any letters.")],
    tiles: Tiles = None,
    name: Dict = None,
    wordlist: Wordlist = None,
    as_json: Json = False,
) -> None:
    """Look a word up: is it valid, and its score, anagrams, hooks and neighbours."""
    session = session_of(ctx)
    dictionary = session.dictionary(name, wordlist)
    facts = dictionary.racks.word(text, tiles=tiles)
    names = (info.name for info in session.store.dictionaries())
    homes = [other for other in names if text in session.store.dictionary(other)]
    near = f" Did you mean {listed(facts.suggestions)}?" if facts.suggestions else ""
    answer(
        ctx,
        lambda: plain(facts) | {"dictionaries": homes},
        lambda: [*fact_rows(facts), row("dictionaries", *homes)],
        lambda: views.racks.word_facts(facts, homes),
    )
    if not facts.valid:
        fall_short(ctx, f"{facts.word!r} is not in the dictionary {dictionary.name!r}.{near}")


@app.command()
def anagram(
    ctx: typer.Context,
    words: Annotated[list[str], typer.Argument(metavar="PHRASE", help="Only its letters count.")],
    min_length: Annotated[int, typer.Option(metavar="N", help="Words of N letters or more.")] = 1,
    max_words: Annotated[int | None, typer.Option(metavar="N", help="At most N words.")] = None,
    include: Annotated[
        list[str] | None, typer.Option(metavar="WORD", help="Use this word. Repeatable.")
    ] = None,
    exclude: Annotated[
        list[str] | None, typer.Option(metavar="WORD", help="Never use this word. Repeatable.")
    ] = None,
    familiar: Annotated[bool, typer.Option("--familiar", help="Familiar words only.")] = False,
    count: Annotated[bool, typer.Option("--count", help="Count the phrases.")] = False,
    name: Dict = None,
    wordlist: Wordlist = None,
    limit: Limit = None,
    as_json: Json = False,
) -> None:
    """Find the phrases that use every letter of a phrase.

    A terminal, or --limit, gets the best first. A pipe gets them all.

    \b
      wordgraph anagram astronomer
      wordgraph anagram 'clint eastwood' --max-words 3 --familiar
    """
    text, racks = " ".join(words), session_of(ctx).dictionary(name, wordlist).racks
    phrases = racks.phrases(
        text,
        min_length=min_length,
        max_words=max_words,
        include=split(include),
        exclude=split(exclude),
        familiar=familiar,
    )
    if count:
        total = phrases.count()
        answer(
            ctx,
            lambda: {"count": total},
            lambda: [str(total)],
            missing=None if total else NO_PHRASE,
        )
    elif limit or is_for_a_person(ctx):
        best = phrases.best(limit or TERMINAL_ROWS)
        is_short = sum(map(str.isalpha, text)) <= QUICK_TO_COUNT
        is_all = len(best) < (limit or TERMINAL_ROWS)
        answer(
            ctx,
            lambda: {"phrases": best, "count": len(best)},
            lambda: map(" ".join, best),
            lambda: views.racks.phrases(
                best, len(best) if is_all else phrases.count() if is_short else None
            ),
            missing=None if best else NO_PHRASE,
        )
    else:
        _stream(ctx, iter(phrases))


def _stream(ctx: typer.Context, phrases: Iterator[tuple[str, ...]]) -> None:
    first = next(phrases, None)
    stream, tally = itertools.chain([first] if first else [], phrases), itertools.count()
    answer(
        ctx,
        lambda: {
            "phrases": (phrase for phrase, _ in zip(stream, tally, strict=False)),
            "count": lambda: next(tally),
        },
        lambda: map(" ".join, stream),
        missing=None if first else NO_PHRASE,
    )


@app.command()
def bee(
    ctx: typer.Context,
    letters: Annotated[str, typer.Argument(metavar="LETTERS", help="The hive's letters.")],
    center: Annotated[
        str, typer.Option("--center", "--centre", "-c", metavar="C", help="The required letter.")
    ],
    hints: Annotated[
        bool, typer.Option("--hints", help="Counts by first letter and length, and no words.")
    ] = False,
    name: Dict = None,
    wordlist: Wordlist = None,
    limit: Limit = None,
    as_json: Json = False,
) -> None:
    """Solve a Spelling Bee.

    \b
      wordgraph bee aeginrt --center r --hints
    """
    found = session_of(ctx).dictionary(name, wordlist).racks.bee(letters, center)
    total, pangrams = sum(w.score for w in found), sum(w.pangram for w in found)
    totals = {"total": total, "count": len(found), "pangrams": pangrams}
    title = (
        f"{counted(len(found), 'word')}, {counted(pangrams, 'pangram')}, {counted(total, 'point')}"
    )
    missing = None if found else "No word can be made in that hive."
    if not hints:
        answer(
            ctx,
            lambda: {"words": found[:limit], **totals},
            lambda: [row(w.word, w.score, "pangram" * w.pangram) for w in found[:limit]],
            lambda: views.racks.bee(title, found, limit),
            missing=missing,
        )
        return
    grid: dict[str, Counter[int]] = {}
    for first, length in sorted((w.played[0], len(w.played)) for w in found):
        grid.setdefault(first, Counter())[length] += 1
    answer(
        ctx,
        lambda: {"hints": grid, **totals},
        lambda: [row(first, *cell) for first, counts in grid.items() for cell in counts.items()],
        lambda: views.racks.bee_hints(title, grid),
        missing=missing,
    )
