"""Wordle advice: suggestions, evaluation and the exact strategy."""

from __future__ import annotations

from collections import Counter
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from os import PathLike
from pathlib import Path
from typing import Any

import numpy as np

from wordgraph import api
from wordgraph.core import limits
from wordgraph.core.errors import InputError, NoSolutionError
from wordgraph.core.outputs import File
from wordgraph.core.phrasing import counted
from wordgraph.lexicon.lexicon import Facet, current
from wordgraph.puzzles.wordle import hard as hard_mode
from wordgraph.puzzles.wordle.api import read_boards, read_clues, word_length
from wordgraph.puzzles.wordle.clues import is_solved
from wordgraph.puzzles.wordle.game import Game
from wordgraph.puzzles.wordle.notation import Notation
from wordgraph.puzzles.wordle.pools import index_of, pool_of
from wordgraph.puzzles.wordle.position import NEVER
from wordgraph.puzzles.wordle.proof import Proof, prove
from wordgraph.puzzles.wordle.review import GridRow, ReviewRow, read_grid, review_game
from wordgraph.puzzles.wordle.search import Solver
from wordgraph.puzzles.wordle.state import TURNS, State
from wordgraph.puzzles.wordle.strategy import AMPLE_TURNS, Player, Strategy

Words = File | Iterable[str]


@dataclass(frozen=True, slots=True)
class Suggestion:
    word: str
    bits: float
    expected_left: float
    worst_case: int
    chance: float


@dataclass(frozen=True)
class Advice:
    """`candidates` has the possible answers of each board, likeliest first; none once solved."""

    suggestions: list[Suggestion]
    strategy: str
    total_guesses: int | None
    candidates: list[list[str]]
    weighted: bool
    off_list: bool


@dataclass(frozen=True)
class Evaluation:
    """`histogram` counts games by their guesses; `lost` are those that took more than six."""

    games: int
    total_guesses: int
    mean: float
    worst: int
    lost: int
    histogram: dict[int, int]
    opener: str
    strategy: str
    missing: list[str]


@dataclass(frozen=True)
class Solution:
    """`tree` is {"guess": word, "next": {marks in digits: tree}}, if it was asked for."""

    guess: str
    total_guesses: int
    proven: bool
    games: int
    tree: dict[str, Any] | None


class Coach(Facet):
    """A clue is GUESS:MARKS. A list of words may be given as a path, or as the words."""

    @current
    def suggest(
        self,
        *clues: str,
        hard: bool = False,
        strategy: Strategy = "auto",
        exclude: Words | None = None,
        notation: Notation | None = None,
        length: int | None = None,
        limit: int | None = None,
    ) -> Advice:
        """The next guesses, best first. For several boards, a clue is GUESS:MARKS,MARKS..."""
        lexicon, player = self._lexicon, self._player(strategy)
        boards = read_boards(lexicon, clues, notation)
        if len(boards) > 1 and (hard or strategy == "optimal"):
            raise InputError("--hard and --strategy optimal are for one board only.")
        pool = pool_of(lexicon, word_length(length, *(clue.guess for clue in boards[0])))
        past = [pool.index[word] for word in self._words(exclude) if word in pool.index]
        states = {
            number: pool.state(board, hard=hard).without(past)
            for number, board in enumerate(boards, 1)
            if not is_solved(board)
        }
        if not states:
            return Advice([], strategy, None, [[] for _ in boards], weighted=False, off_list=False)
        for number, state in states.items():
            self._check_fits(state, f" on board {number}" * (len(boards) > 1))
        ranking = player.rank(list(states.values()))
        self._announce_shortlist(player)
        scores, order = ranking.scores, ranking.order[:limit]
        columns = (
            [pool.shown[guess] for guess in scores.guesses[order].tolist()],
            scores.bits[order].round(9).tolist(),
            scores.expected_left[order].round(9).tolist(),
            scores.worst_case[order].tolist(),
            scores.chance[order].round(9).tolist(),
        )
        return Advice(
            list(map(Suggestion, *columns)),
            ranking.strategy,
            ranking.total,
            [states[n].likeliest() if n in states else [] for n in range(1, len(boards) + 1)],
            weighted=pool.weights is not None,
            off_list=any(state.is_off_list for state in states.values()),
        )

    @current
    def evaluate(
        self,
        *,
        opener: str | None = None,
        strategy: Strategy = "auto",
        hard: bool = False,
        targets: Words | None = None,
        length: int | None = None,
    ) -> Evaluation:
        """Play every answer, or every target, as `suggest` would."""
        lexicon, player, wanted = self._lexicon, self._player(strategy), self._words(targets)
        if wanted and length is None and opener is None:
            length = Counter(map(len, wanted)).most_common(1)[0][0]
        pool = pool_of(lexicon, word_length(length, *self._words([opener] if opener else [])))
        start = pool.state(hard=hard)
        known = np.array([pool.index[word] for word in wanted if word in pool.index], int)
        hidden = start.answers if targets is None else known
        if not len(hidden):
            raise InputError(f"No target is a {pool.marker.length}-letter word of the dictionary.")
        first = player.choose(start) if opener is None else index_of(lexicon, pool, opener)
        histogram = dict(sorted(player.play(start, first, hidden).items()))
        self._announce_shortlist(player)
        total = sum(guesses * games for guesses, games in histogram.items())
        return Evaluation(
            games=len(hidden),
            total_guesses=total,
            mean=total / len(hidden),
            worst=max(histogram),
            lost=sum(games for guesses, games in histogram.items() if guesses > TURNS),
            histogram=histogram,
            opener=pool.shown[first],
            strategy=strategy,
            missing=[word for word in wanted if word not in pool.index],
        )

    @current
    def optimal(
        self,
        *clues: str,
        opener: str | None = None,
        hard: bool = False,
        max_guesses: int = TURNS,
        tree: bool = False,
        time_limit: float | None = None,
        notation: Notation | None = None,
        length: int | None = None,
    ) -> Solution:
        """The fewest total guesses from here on. The clues count towards `max_guesses`."""
        lexicon, read = self._lexicon, read_clues(self._lexicon, clues, notation)
        limits.check_range("The guess limit", max_guesses, 1, AMPLE_TURNS)
        named = [*(clue.guess for clue in read), *self._words([opener] if opener else [])]
        pool = pool_of(lexicon, word_length(length, *named))
        if is_solved(read):
            raise NoSolutionError("That game is already won.")
        state, turns = pool.state(read, hard=hard), max_guesses - len(read)
        self._check_fits(state)
        position = state.position()
        solver = Solver(
            pool.marker, hard, lambda work: lexicon.reporter.progress("Searching", work >> 20)
        )
        if opener is None:
            proof = prove(position, turns, lexicon.reporter, self._journals(), time_limit)
        else:
            guess = index_of(lexicon, pool, opener)
            if hard and (why := hard_mode.objection(read, pool.words[guess])):
                raise InputError(why)
            cost = solver.cost(
                position, guess, pool.marker.marks(guess, state.answers), turns, NEVER
            )
            proof = Proof(guess if cost < NEVER else None, cost, is_complete=True)
        if proof.guess is None and not proof.is_complete:
            raise InputError("Time ran out before any strategy was found. Run it again to go on.")
        if proof.guess is None:
            limit = counted(max_guesses, "guess", "guesses")
            raise NoSolutionError(
                f"No strategy{f' that plays {opener} next' if opener else ''} wins all "
                f"{counted(len(state.answers), 'game')} within {limit}."
            )
        plan = solver.tree(position, proof.guess, turns, pool.shown) if tree else None
        return Solution(
            pool.shown[proof.guess], proof.cost, proof.is_complete, len(state.answers), plan
        )

    @current
    def review(self, answer: str, *guesses: str, hard: bool = False) -> list[ReviewRow]:
        """The skill and luck of each guess of a game."""
        return review_game(self._lexicon, answer, guesses, hard=hard)

    @current
    def review_grid(self, answer: str, grid: str, *, hard: bool = False) -> list[GridRow]:
        """The guesses that could have made each row of a share grid."""
        return read_grid(self._lexicon, answer, grid, hard=hard)

    @current
    def new_game(
        self,
        *,
        length: int = 5,
        hard: bool = False,
        adversarial: bool = False,
        seed: int | None = None,
    ) -> Game:
        return Game(self._lexicon, length, hard=hard, adversarial=adversarial, seed=seed)

    @current
    def read_words(self, file: File) -> list[str]:
        """A list's words as they are played, to pass to many questions without rereading it."""
        return list(self._words(file))

    def _player(self, strategy: str) -> Player:
        return Player(strategy, self._lexicon.reporter, self._journals())

    def _journals(self) -> Path:
        return Path(f"{self._lexicon.database.path}.proofs")

    def _words(self, given: Words | None) -> Sequence[str]:
        lexicon = self._lexicon
        if isinstance(given, str | PathLike):
            return api.read_words(Path(given).expanduser(), lexicon.alphabet, lexicon.reporter)
        return list(dict.fromkeys(map(lexicon.alphabet.word, given or ())))

    def _check_fits(self, state: State, where: str = "") -> None:
        if not len(state.fitting):
            raise NoSolutionError(f"No word in the dictionary fits those clues{where}.")
        if state.is_off_list:
            self._lexicon.reporter.notice(
                f"No listed answer fits{where}, so the other accepted words are used."
            )

    def _announce_shortlist(self, player: Player) -> None:
        if player.shortlisted:
            self._lexicon.reporter.notice(
                "With so many words, only a shortlist of the most promising guesses was measured."
            )
