"""Rack words in a terminal."""

from __future__ import annotations

from collections import Counter
from collections.abc import Sequence
from itertools import groupby

from rich.text import Text

import wordgraph
from wordgraph.cli.views import ROWS
from wordgraph.cli.views.console import (
    console,
    facts,
    flow,
    heading,
    hint,
    indented,
    rest,
    show,
    word_run,
)
from wordgraph.cli.views.tables import Table
from wordgraph.core.phrasing import counted
from wordgraph.puzzles.racks.results import Hive

BEST_PLAYS = 8
BLANK = "underline magenta"


def _word(play: wordgraph.Play) -> Text:
    text = Text("/".join(play.spellings), "bold")
    if len(play.word) == len(play.played):
        letters = play.played
        for letter in play.blanks:
            place = letters.rindex(letter)
            text.stylize(BLANK, place, place + 1)
            letters = f"{letters[:place]} {letters[place + 1 :]}"
    return text


def _play_table(found: Sequence[wordgraph.Play]) -> None:
    columns: dict[str, list[object]] = {
        "Word": [_word(play) for play in found],
        ">Score": [play.score for play in found],
        "Bingo": [Text(f"+{play.bonus}", "green") if play.bonus else None for play in found],
        "Blanks": [play.blanks for play in found],
        "Board": [play.board for play in found],
        "Left": [play.leave for play in found],
        ">Front hooks": [play.front_hooks for play in found],
        "Back hooks": [play.back_hooks for play in found],
    }
    used = {name: cells for name, cells in columns.items() if set(map(str, cells)) - {"", "None"}}
    show(Table(*used, rows=zip(*used.values(), strict=True)))


def by_length(words: Sequence[tuple[int, Text]], lines: int) -> bool:
    """The words of each length, longest first, in at most `lines` lines each. True if cut."""
    rows, is_cut = [], False
    for length, group in groupby(sorted(words, key=lambda w: -w[0]), key=lambda w: w[0]):
        texts = [text for _, text in group]
        room = lines * max((console().width - 12) // (max(map(len, texts)) + 2), 1)
        if len(texts) > room:
            kept = max(room - 1 - 8 // (length + 1), 1)
            texts, is_cut = [*texts[:kept], Text(f"+{len(texts) - kept:,} more", "dim")], True
        rows.append((Text(counted(length, "letter"), "dim"), flow(texts)))
    show(Table(">", "", rows=rows, header=False))
    return is_cut


def plays(found: Sequence[wordgraph.Play], limit: int | None, *, grouped: bool) -> None:
    heading(counted(len(found), "word"))
    if limit or not grouped or len(found) <= ROWS:
        _play_table(found[: limit or ROWS])
        rest(len(found[: limit or ROWS]), len(found))
        return
    _play_table(sorted(found, key=lambda play: -(play.score or 0) - play.bonus)[:BEST_PLAYS])
    show("")
    if by_length([(len(play.played), Text(play.word)) for play in found], lines=2):
        hint("For more, pass --limit N, or pipe the output.")


def matches(found: Sequence[wordgraph.Play], limit: int | None) -> None:
    word_run(counted(len(found), "word"), ["/".join(play.spellings) for play in found], limit)


def word_facts(found: wordgraph.WordFacts) -> None:
    heading(f"{'/'.join(found.spellings) or found.word}: {'valid' if found.valid else 'not valid'}")
    facts(
        [
            ("Definition", found.definition),
            ("Dictionaries", ", ".join(found.dictionaries)),
            ("Commonness", None if found.commonness is None else f"{found.commonness:g} of 100"),
            ("Score", found.score),
            ("Combinations", found.combinations),
            ("Front hooks", " ".join(found.front_hooks)),
            ("Back hooks", " ".join(found.back_hooks)),
            ("Anagrams", " ".join(found.anagrams)),
            ("Neighbours", " ".join(found.neighbors)),
            *((f"With {letter}", " ".join(words)) for letter, words in found.with_letter.items()),
        ]
    )


def phrases(best: Sequence[Sequence[str]], total: int | None) -> None:
    heading("The best phrases" if total is None else counted(total, "phrase"))
    show(indented(Text("\n".join(map(" ".join, best)))))
    if total is None:
        hint("For more, pass --limit N, or pipe the output. --count counts them all.")
    else:
        rest(len(best), total)


def _bee_heading(found: Hive) -> None:
    words, pangrams = counted(len(found), "word"), counted(found.pangrams, "pangram")
    heading(f"{words}, {pangrams}, {counted(found.total, 'point')}")


def bee(found: Hive, limit: int | None) -> None:
    _bee_heading(found)
    words = [
        (len(w.played), Text(w.word + "*", "bold yellow") if w.pangram else Text(w.word))
        for w in found[:limit]
    ]
    is_cut = by_length(words, lines=limit or (len(found) if len(found) <= 200 else 2))
    if any(w.pangram for w in found):
        hint("* marks a pangram.")
    if is_cut:
        hint("For more, pass --limit N, or pipe the output.")


def bee_hints(found: Hive) -> None:
    _bee_heading(found)
    grid = found.hints
    totals = sum(grid.values(), Counter[int]())
    lengths = sorted(totals)
    rows = [
        (first, *(counts[length] or "·" for length in lengths), counts.total())
        for first, counts in [*grid.items(), ("all", totals)]
    ]
    show(Table("", *(f">{length}" for length in lengths), ">all", rows=rows))
