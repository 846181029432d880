"""Word chains, racks and Wordle, solved exactly from a dictionary in SQLite.

    >>> import wordgraph
    >>> english = wordgraph.Store().dictionary()
    >>> english.chains.best("lead", "gold").words
    ('lead', 'load', 'goad', 'gold')

The names in `__all__` are the whole public interface. Each is loaded when it is first used.
"""

from typing import TYPE_CHECKING

__version__ = "0.1.0"

if TYPE_CHECKING:
    from wordgraph.api.chains import ChainOptions
    from wordgraph.api.coach import Advice, Evaluation, Solution, Suggestion
    from wordgraph.api.dictionary import Dictionary, DictionaryInfo, Difference
    from wordgraph.api.game import Game
    from wordgraph.api.marking import wordle_score
    from wordgraph.api.phrases import Phrases
    from wordgraph.api.racks import Filters, WordFacts
    from wordgraph.api.review import GridRow, ReviewRow
    from wordgraph.api.store import Store
    from wordgraph.api.wordle import Candidates
    from wordgraph.binary import reverse_bits
    from wordgraph.chains.chain import Chain
    from wordgraph.chains.exploring import GraphStats
    from wordgraph.chains.setting import Verdict
    from wordgraph.errors import (
        InputError,
        NoSolutionError,
        StoreError,
        UnknownWordError,
        WordgraphError,
        WordListError,
    )
    from wordgraph.importing.report import ImportReport
    from wordgraph.racks.bee import BeeWord
    from wordgraph.racks.plays import Play
    from wordgraph.reporting import Reporter
else:
    from wordgraph.lazy import lazy_exports

    __getattr__ = lazy_exports(
        __name__,
        {
            "api.chains": ["ChainOptions"],
            "api.coach": ["Advice", "Evaluation", "Solution", "Suggestion"],
            "api.dictionary": ["Dictionary", "DictionaryInfo", "Difference"],
            "api.game": ["Game"],
            "api.marking": ["wordle_score"],
            "api.phrases": ["Phrases"],
            "api.racks": ["Filters", "WordFacts"],
            "api.review": ["GridRow", "ReviewRow"],
            "api.store": ["Store"],
            "api.wordle": ["Candidates"],
            "binary": ["reverse_bits"],
            "chains.chain": ["Chain"],
            "chains.exploring": ["GraphStats"],
            "chains.setting": ["Verdict"],
            "errors": [
                "InputError",
                "NoSolutionError",
                "StoreError",
                "UnknownWordError",
                "WordListError",
                "WordgraphError",
            ],
            "importing.report": ["ImportReport"],
            "racks.bee": ["BeeWord"],
            "racks.plays": ["Play"],
            "reporting": ["Reporter"],
        },
    )

__all__ = [
    "Advice",
    "BeeWord",
    "Candidates",
    "Chain",
    "ChainOptions",
    "Dictionary",
    "DictionaryInfo",
    "Difference",
    "Evaluation",
    "Filters",
    "Game",
    "GraphStats",
    "GridRow",
    "ImportReport",
    "InputError",
    "NoSolutionError",
    "Phrases",
    "Play",
    "Reporter",
    "ReviewRow",
    "Solution",
    "Store",
    "StoreError",
    "Suggestion",
    "UnknownWordError",
    "Verdict",
    "WordFacts",
    "WordListError",
    "WordgraphError",
    "reverse_bits",
    "wordle_score",
]
