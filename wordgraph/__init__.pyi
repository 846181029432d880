# The public names. core/lazy.py reads this table, and loads each name when it is first used.

from wordgraph.api.credits import credits as credits
from wordgraph.api.dictionary import Dictionary as Dictionary
from wordgraph.api.results import DictionaryInfo as DictionaryInfo
from wordgraph.api.results import Difference as Difference
from wordgraph.api.results import Ruling as Ruling
from wordgraph.api.results import Update as Update
from wordgraph.api.store import Store as Store
from wordgraph.core.errors import InputError as InputError
from wordgraph.core.errors import NoSolutionError as NoSolutionError
from wordgraph.core.errors import StoreError as StoreError
from wordgraph.core.errors import TimeLimitError as TimeLimitError
from wordgraph.core.errors import UnknownWordError as UnknownWordError
from wordgraph.core.errors import WordgraphError as WordgraphError
from wordgraph.core.errors import WordListError as WordListError
from wordgraph.core.reporting import Reporter as Reporter
from wordgraph.importing.report import ImportReport as ImportReport
from wordgraph.letters.filters import Filters as Filters
from wordgraph.puzzles.bits.api import reverse_bits as reverse_bits
from wordgraph.puzzles.chains.results import Chain as Chain
from wordgraph.puzzles.chains.results import ChainOptions as ChainOptions
from wordgraph.puzzles.chains.results import GraphStats as GraphStats
from wordgraph.puzzles.chains.results import Verdict as Verdict
from wordgraph.puzzles.racks.phrases_api import Phrases as Phrases
from wordgraph.puzzles.racks.results import BeeWord as BeeWord
from wordgraph.puzzles.racks.results import Play as Play
from wordgraph.puzzles.racks.results import WordFacts as WordFacts
from wordgraph.puzzles.wordle.assistant import Assistant as Assistant
from wordgraph.puzzles.wordle.game import Game as Game
from wordgraph.puzzles.wordle.results import Advice as Advice
from wordgraph.puzzles.wordle.results import Candidates as Candidates
from wordgraph.puzzles.wordle.results import Evaluation as Evaluation
from wordgraph.puzzles.wordle.results import GridRow as GridRow
from wordgraph.puzzles.wordle.results import Hint as Hint
from wordgraph.puzzles.wordle.results import ReviewRow as ReviewRow
from wordgraph.puzzles.wordle.results import Solution as Solution
from wordgraph.puzzles.wordle.results import Suggestion as Suggestion
from wordgraph.puzzles.wordle.scoring import wordle_score as wordle_score

__version__: str
