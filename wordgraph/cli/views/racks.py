"""Rack words in a terminal."""

from __future__ import annotations

from collections.abc import Sequence
from itertools import groupby

from rich.text import Text

import wordgraph
from wordgraph.cli.output import TERMINAL_ROWS
from wordgraph.cli.views.console import console, flow, heading, hint, rest, show, table
from wordgraph.phrasing import counted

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
    show(table(*used, rows=zip(*used.values(), strict=True)))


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
    show(table(">", "", rows=rows, header=False))
    return is_cut


def plays(found: Sequence[wordgraph.Play], limit: int | None, *, grouped: bool) -> None:
    heading(counted(len(found), "word"))
    if limit or not grouped or len(found) <= TERMINAL_ROWS:
        _play_table(found[: limit or TERMINAL_ROWS])
        rest(len(found[: limit or TERMINAL_ROWS]), len(found))
        return
    _play_table(sorted(found, key=lambda play: -(play.score or 0) - play.bonus)[:BEST_PLAYS])
    show("")
    if by_length([(len(play.played), Text(play.word)) for play in found], lines=2):
        hint("For more, pass --limit N, or pipe the output.")
