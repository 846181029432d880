"""Dictionaries in a terminal."""

from __future__ import annotations

from collections.abc import Sequence

import wordgraph
from wordgraph.api.names import BUNDLED
from wordgraph.cli.views.console import facts, heading, hint, histogram, show, word_run
from wordgraph.cli.views.tables import Table
from wordgraph.core.phrasing import counted


def dictionaries(found: Sequence[wordgraph.DictionaryInfo]) -> None:
    rows = [
        (d.name + (" (default)" if d.is_default else ""), d.words, d.language, d.source)
        for d in found
    ]
    if rows:
        show(Table("Name", ">Words", "Language", "Source", rows=rows))
    if all(d.name != BUNDLED for d in found):
        hint(f"The bundled dictionary, {BUNDLED}, joins this list when it is first used.")


def dictionary_info(about: wordgraph.DictionaryInfo) -> None:
    heading(f"{about.name}: {counted(about.words, 'word')}{' (default)' * about.is_default}")
    facts(
        [
            ("Source", about.source),
            ("Language", about.language),
            ("Letters", about.letters[:200]),
            ("Commonness", about.commonness),
            ("Wordle answers", about.answers),
        ]
    )
    histogram("Letters", "Words", about.lengths or {})


def difference(first: str, second: str, found: wordgraph.Difference, limit: int | None) -> None:
    word_run(f"{counted(len(found.only_first), 'word')} only in {first}", found.only_first, limit)
    word_run(
        f"{counted(len(found.only_second), 'word')} only in {second}", found.only_second, limit
    )
    heading(f"{counted(found.shared, 'word')} in both")
