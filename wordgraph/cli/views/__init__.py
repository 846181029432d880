"""What a person sees in a terminal. Pipes and JSON never load these, nor rich."""

from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from wordgraph.cli.views.chains import chain, chains, graph_stats, puzzle
    from wordgraph.cli.views.console import (
        ProgressBar,
        heading,
        hint,
        notice,
        summary,
        word_run,
    )
    from wordgraph.cli.views.racks import bee, bee_hints, matches, phrases, plays, word_facts
    from wordgraph.cli.views.store import dictionaries, dictionary_info, difference
    from wordgraph.cli.views.wordle import (
        advice,
        board,
        candidates,
        evaluation,
        grid_rows,
        marked,
        review,
        solution,
    )
else:
    from wordgraph.lazy import lazy_exports

    __getattr__ = lazy_exports(
        __name__,
        {
            "chains": ["chain", "chains", "graph_stats", "puzzle"],
            "console": ["ProgressBar", "heading", "hint", "notice", "summary", "word_run"],
            "racks": ["bee", "bee_hints", "matches", "phrases", "plays", "word_facts"],
            "store": ["dictionaries", "dictionary_info", "difference"],
            "wordle": [
                "advice",
                "board",
                "candidates",
                "evaluation",
                "grid_rows",
                "marked",
                "review",
                "solution",
            ],
        },
    )

__all__ = [
    "ProgressBar",
    "advice",
    "bee",
    "bee_hints",
    "board",
    "candidates",
    "chain",
    "chains",
    "dictionaries",
    "dictionary_info",
    "difference",
    "evaluation",
    "graph_stats",
    "grid_rows",
    "heading",
    "hint",
    "marked",
    "matches",
    "notice",
    "phrases",
    "plays",
    "puzzle",
    "review",
    "solution",
    "summary",
    "word_facts",
    "word_run",
]
