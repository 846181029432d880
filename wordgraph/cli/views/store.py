"""Dictionaries in a terminal."""

from __future__ import annotations

from collections.abc import Sequence

import wordgraph
from wordgraph.cli.views.console import hint, show, table


def dictionaries(found: Sequence[wordgraph.DictionaryInfo]) -> None:
    rows = [
        (d.name + (" (default)" if d.is_default else ""), d.words, d.language, d.source)
        for d in found
    ]
    if rows:
        show(table("Name", ">Words", "Language", "Source", rows=rows))
    if all(d.name != "english" for d in found):
        hint("The bundled dictionary, english, joins this list when it is first used.")
