"""Joins the store to the solvers, and keeps their graphs and tables warm.

The parts named here pull in large libraries, so they are reached through this lazy table.
"""

from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from wordgraph.api.amending import add_words, drop_words
    from wordgraph.api.imports import import_bundled, import_files, import_wordlist, read_words
    from wordgraph.api.watched import WatchedFile
    from wordgraph.core.outputs import save
    from wordgraph.puzzles.chains.api import Chains
    from wordgraph.puzzles.chains.graph_api import Graph
    from wordgraph.puzzles.racks.api import Racks
    from wordgraph.puzzles.racks.results import Phrases, find_phrases
    from wordgraph.puzzles.wordle.api import Wordle
    from wordgraph.puzzles.wordle.coach_api import Coach
else:
    from importlib import import_module

    _HOMES = {
        "puzzles.chains.api": ["Chains"],
        "puzzles.wordle.coach_api": ["Coach"],
        "api.amending": ["add_words", "drop_words"],
        "core.outputs": ["save"],
        "puzzles.chains.graph_api": ["Graph"],
        "api.imports": ["import_bundled", "import_files", "import_wordlist", "read_words"],
        "puzzles.racks.results": ["Phrases", "find_phrases"],
        "puzzles.racks.api": ["Racks"],
        "puzzles.wordle.api": ["Wordle"],
        "api.watched": ["WatchedFile"],
    }

    def __getattr__(name):
        for home, names in _HOMES.items():
            if name in names:
                return getattr(import_module(f"wordgraph.{home}"), name)
        raise AttributeError(name)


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
