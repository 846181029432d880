# The public names. core/lazy.py reads this table, and loads each name when it is first used.

from wordgraph.api.dictionary import Dictionary as Dictionary
from wordgraph.api.dictionary import DictionaryInfo as DictionaryInfo
from wordgraph.api.dictionary import Difference as Difference
from wordgraph.api.store import Store as Store
from wordgraph.core.errors import InputError as InputError
from wordgraph.core.errors import NoSolutionError as NoSolutionError
from wordgraph.core.errors import StoreError as StoreError
from wordgraph.core.errors import UnknownWordError as UnknownWordError
from wordgraph.core.errors import WordgraphError as WordgraphError
from wordgraph.core.errors import WordListError as WordListError
from wordgraph.core.reporting import Reporter as Reporter
from wordgraph.importing.report import ImportReport as ImportReport
from wordgraph.puzzles.bits.api import reverse_bits as reverse_bits
from wordgraph.puzzles.chains.api import ChainOptions as ChainOptions
from wordgraph.puzzles.chains.exploring import GraphStats as GraphStats
from wordgraph.puzzles.chains.results import Chain as Chain
from wordgraph.puzzles.chains.setting import Verdict as Verdict
from wordgraph.puzzles.racks.api import Filters as Filters
from wordgraph.puzzles.racks.api import WordFacts as WordFacts
from wordgraph.puzzles.racks.hive import BeeWord as BeeWord
from wordgraph.puzzles.racks.plays import Play as Play
from wordgraph.puzzles.racks.results import Phrases as Phrases
from wordgraph.puzzles.wordle.api import Candidates as Candidates
from wordgraph.puzzles.wordle.coach_api import Advice as Advice
from wordgraph.puzzles.wordle.coach_api import Evaluation as Evaluation
from wordgraph.puzzles.wordle.coach_api import Solution as Solution
from wordgraph.puzzles.wordle.coach_api import Suggestion as Suggestion
from wordgraph.puzzles.wordle.game import Game as Game
from wordgraph.puzzles.wordle.review import GridRow as GridRow
from wordgraph.puzzles.wordle.review import ReviewRow as ReviewRow
from wordgraph.puzzles.wordle.scoring import wordle_score as wordle_score

__version__: str
