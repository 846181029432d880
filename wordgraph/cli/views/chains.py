"""Chains in a terminal."""

from __future__ import annotations

from collections import Counter
from collections.abc import Sequence

from rich.text import Text

import wordgraph
from wordgraph.cli.views.console import facts, heading, hint, histogram, indented, rest, show
from wordgraph.cli.views.tables import Table

NEW_LETTER, OBSCURE = "bold underline cyan", "yellow"


def _rungs(chain: wordgraph.Chain) -> list[Text]:
    rungs = []
    for word, played, (place, _) in zip(chain.words, chain.played, chain.changes(), strict=True):
        rung = Text(word)
        if place is not None and len(word) == len(played):
            rung.stylize(NEW_LETTER, place, place + 1)
        rungs.append(rung)
    return rungs


def chain(found: wordgraph.Chain) -> None:
    rows = [
        (rung, Text(move, "dim"), Text("obscure" if word in found.obscure else "", OBSCURE))
        for rung, word, (_, move) in zip(_rungs(found), found.words, found.changes(), strict=True)
    ]
    show(indented(Table("", "", "", rows=rows, header=False)))
    heading(found.size)


def chains(title: str, found: Sequence[wordgraph.Chain], total: int) -> None:
    heading(title)
    rows = []
    for number, each in enumerate(found, 1):
        rungs = [
            rung + Text("*", OBSCURE) if word in each.obscure else rung
            for rung, word in zip(_rungs(each), each.words, strict=True)
        ]
        rows.append((Text(f"{number}.", "dim"), Text(" ").join(rungs)))
    show(Table(">", "", rows=rows, header=False))
    if any(each.obscure for each in found):
        hint("* marks an obscure word.")
    rest(len(found), total)


def graph_stats(length: int, found: wordgraph.GraphStats) -> None:
    heading(f"The graph of {length}-letter words")
    facts(
        [
            ("Words", found.words),
            ("Edges", found.edges),
            ("Components", found.components),
            ("Isolated words", found.isolated),
            ("Largest component", f"{found.largest_component:,} words"),
            ("Its diameter", f"{found.diameter} steps"),
        ]
    )
    width = max(found.degrees) // 16 + 1
    bands: Counter[str] = Counter()
    for degree, words in found.degrees.items():
        low = degree - degree % width
        bands[f"{low}–{low + width - 1}" if width > 1 else str(low)] += words
    histogram("Neighbours", "Words", bands)


def puzzle(found: Sequence[wordgraph.Chain], *, solution: bool) -> None:
    for each in found:
        if solution:
            chain(each)
        else:
            first, *hidden, last = each.words
            show(indented(Text("\n".join([first, *("_" * len(word) for word in hidden), last]))))
            heading(each.size)
