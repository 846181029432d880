"""Joins the store to the solvers, and keeps their graphs and tables warm.

The parts named here pull in large libraries, so they are reached through this lazy table.
"""

from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from wordgraph.api.chains import Chains
    from wordgraph.api.coach import Coach
    from wordgraph.api.editing import add_words, drop_words
    from wordgraph.api.files import save
    from wordgraph.api.graph import Graph
    from wordgraph.api.imports import import_bundled, import_files, import_wordlist, read_words
    from wordgraph.api.phrases import Phrases, find_phrases
    from wordgraph.api.racks import Racks
    from wordgraph.api.wordle import Wordle
    from wordgraph.api.wordlists import WatchedFile
else:
    from wordgraph.lazy import lazy_exports

    __getattr__ = lazy_exports(
        __name__,
        {
            "chains": ["Chains"],
            "coach": ["Coach"],
            "editing": ["add_words", "drop_words"],
            "files": ["save"],
            "graph": ["Graph"],
            "imports": ["import_bundled", "import_files", "import_wordlist", "read_words"],
            "phrases": ["Phrases", "find_phrases"],
            "racks": ["Racks"],
            "wordle": ["Wordle"],
            "wordlists": ["WatchedFile"],
        },
    )

__all__ = [
    "Chains",
    "Coach",
    "Graph",
    "Phrases",
    "Racks",
    "WatchedFile",
    "Wordle",
    "add_words",
    "drop_words",
    "find_phrases",
    "import_bundled",
    "import_files",
    "import_wordlist",
    "read_words",
    "save",
]
