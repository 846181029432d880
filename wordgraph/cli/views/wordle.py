"""Wordle in a terminal."""

from __future__ import annotations

from rich.text import Text

import wordgraph
from wordgraph.cli.views.console import console, hint, show, word_run
from wordgraph.phrasing import counted

# By the mark's digit. The brackets say the same as the colours, for when there are none.
TILES = {
    "0": (" {} ", "bold white on bright_black"),
    "1": ("({})", "bold black on yellow"),
    "2": ("[{}]", "bold black on green"),
}


def tiles(word: str, digits: str) -> Text:
    row = Text()
    for letter, digit in zip(word, digits, strict=False):
        shape, style = TILES[digit]
        row.append(shape.format(letter.upper() if len(letter.upper()) == 1 else letter), style)
    return row


def marked(guess: str, digits: str, marks: str) -> None:
    show(Text.assemble(tiles(guess.strip(), digits), "  ", marks))


def candidates(found: wordgraph.Candidates, limit: int | None, *, with_regex: bool) -> None:
    word_run(counted(len(found.answers), "likely answer"), found.answers, limit)
    if found.others:
        word_run(
            counted(len(found.others), "other word fits", "other words fit"), found.others, limit
        )
    if with_regex:
        hint("To select the same words from `dict export NAME --played`:")
        console().print(found.regex, soft_wrap=True)
