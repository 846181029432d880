"""Chooses guesses, and plays a strategy against many answers at once."""

import math
from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass
from functools import reduce
from operator import add
from pathlib import Path
from typing import get_args

import numpy as np

from wordgraph.core import clock
from wordgraph.core.errors import InputError
from wordgraph.core.phrasing import listed, quoted
from wordgraph.core.reporting import Reporter
from wordgraph.puzzles.wordle.marker import Array
from wordgraph.puzzles.wordle.position import NEVER
from wordgraph.puzzles.wordle.proof import prove
from wordgraph.puzzles.wordle.ranking import Scores, measure, shortlist
from wordgraph.puzzles.wordle.results import TURNS, Strategy
from wordgraph.puzzles.wordle.search import UNSOLVED, Solver
from wordgraph.puzzles.wordle.state import State, either

# "Quick" is counted in work, not seconds, so that the same clues always get the same advice.
QUICK_ANSWERS, QUICK_WORK = 300, 150_000_000
MOST_CELLS = 160_000_000  # Guesses times answers; past this, only a shortlist is measured.
HURRIED_CELLS = 8_000_000  # The same, once time has run out.
NEAR_TIE = 0.1  # bits
AMPLE_TURNS = 100


class _TooSlowError(Exception):
    pass


@dataclass(frozen=True)
class Ranking:
    scores: Scores
    order: Array
    strategy: str
    total: int | None = None  # The guesses that best play needs, where the search was exact.


class Player:
    def __init__(self, strategy: str, reporter: Reporter, journals: Path | None = None) -> None:
        if strategy not in get_args(Strategy):
            raise InputError(
                f"{quoted(strategy)} is not a strategy. Use {listed(get_args(Strategy))}."
            )
        self.strategy = strategy
        self.reporter = reporter
        self.journals = journals
        self.shortlisted = False
        self.is_complete = True  # Whether no time limit has cut its work short.
        self._solver: Solver | None = None

    def rank(self, boards: Sequence[State]) -> Ranking:
        """Every guess, best first. After an exact search, the runners-up follow by entropy."""
        state, exact = boards[0], None
        first = [int(board.candidates[0]) for board in boards if len(board.candidates) == 1]
        try:
            scores = self._scores(boards, first)
        except clock.OutOfTimeError:
            self.is_complete = False
            with clock.extended(math.inf):
                scores = self._scores(boards, first, HURRIED_CELLS)
        try:
            exact = self._exact(state) if len(boards) == 1 and self.is_complete else None
        except clock.OutOfTimeError:
            self.is_complete = False
        first = [exact[1]] if exact else first
        if exact and exact[1] not in scores.guesses:
            own = measure(state.pool.marker, np.array(first), state.candidates, state.pool.weights)
            scores = scores.followed_by(own)
        order = self._order(scores, boards)
        order = order[np.argsort(~np.isin(scores.guesses[order], first), kind="stable")]
        if exact:
            return Ranking(scores, order, "optimal", exact[0])
        return Ranking(scores, order, "minimax" if self.strategy == "minimax" else "entropy")

    def choose(self, state: State) -> int:
        """The first of `rank`, with less work."""
        if len(state.candidates) == 1:
            return int(state.candidates[0])
        exact = self._exact(state)
        clock.check()
        if exact:
            return exact[1]
        pool, candidates = state.pool, state.candidates
        if len(candidates) <= 30:  # Nothing beats a likeliest answer that tells all others apart.
            own = measure(pool.marker, candidates, candidates, pool.weights)
            best = own.order(self._measure(state))[0]
            is_perfect = own.worst_case[best] == 1 and own.chance[best] == own.chance.max()
            if is_perfect and pool.is_welcome[candidates[best]]:
                return int(candidates[best])
        scores = self._scores([state], [])
        return int(scores.guesses[self._order(scores, [state])[0]])

    def play(self, start: State, opener: int, targets: Array) -> Counter[int]:
        """How many of `targets` take each number of guesses. Each position is solved once."""
        lengths: Counter[int] = Counter()
        stack: list[tuple[State, int | None, Array]] = [(start, opener, targets)]
        while stack:
            state, forced, hidden = stack.pop()
            try:
                guess = self.choose(state) if forced is None else forced
            except clock.OutOfTimeError:
                if not lengths:
                    raise
                self.is_complete = False
                break
            if len(hidden) == 1 and hidden[0] == guess:
                lengths[state.played + 1] += 1
                continue
            for code, left, following in state.outcomes(guess, hidden):
                if code == state.pool.marker.win:
                    lengths[following.played] += 1
                else:
                    stack.append((following, None, left))
            self.reporter.progress("Playing", lengths.total(), len(targets))
        return lengths

    def _order(self, scores: Scores, boards: Sequence[State]) -> Array:
        """Early in a weighed game, near ties in bits go to the guess with the most outcomes.

        With many answers, the outcomes that it makes foretell a guess's worth better than
        its last tenth of a bit: they are what bounds its cost in the exact search.
        """
        state, order = boards[0], scores.order(self._measure(boards[0]))
        if self._measure(state) == "weighted" and len(state.answers) > QUICK_ANSWERS:
            tied = np.count_nonzero(scores.bits[order[:50]] > scores.bits[order[0]] - NEAR_TIE)
            marks = state.pool.marker.table(scores.guesses[order[:tied]], state.answers)
            outcomes = np.array([len(set(row)) for row in marks.tolist()])
            order[:tied] = order[:tied][np.argsort(-outcomes, kind="stable")]
        return order

    def _measure(self, state: State) -> str:
        if self.strategy == "minimax":
            return "minimax"
        return "entropy" if state.pool.weights is None else "weighted"

    def _scores(self, boards: Sequence[State], wanted: list[int], cells: int = 0) -> Scores:
        pool, guesses = boards[0].pool, reduce(either, (board.advisable for board in boards))
        answers = np.concatenate([board.candidates for board in boards])
        if len(guesses) * len(answers) > (cells := cells or MOST_CELLS):
            self.shortlisted = True
            size = max(cells // 2 // len(answers), 100)
            likely = np.concatenate([board.answers for board in boards])
            guesses = np.union1d(
                shortlist(pool.marker, guesses, likely, size), [*wanted, answers.min()]
            )
        return reduce(
            add, (measure(pool.marker, guesses, b.candidates, pool.weights) for b in boards)
        )

    def _exact(self, state: State) -> tuple[int, int] | None:
        """(total, guess) by the exact search, if the strategy calls for it here."""
        if self.strategy == "optimal":
            return self._search(state)
        is_even = state.pool.weights is None
        if self.strategy != "auto" or not is_even or len(state.answers) > QUICK_ANSWERS:
            return None
        try:
            found = self._search(state, Solver(state.pool.marker, state.hard, _stop_unless_quick))
        except _TooSlowError:
            return None
        return found if found[1] in state.advisable else None

    def _search(self, state: State, solver: Solver | None = None) -> tuple[int, int]:
        """Win within the game's turns if that can be done; if not, still win soonest."""
        size, answers = len(state.answers), state.answers
        if size <= 2:
            return 2 * size - 1, int(answers[0])
        position = state.position()
        self._solver = self._solver or Solver(state.pool.marker, state.hard)
        cost, guess = NEVER, UNSOLVED
        for turns in (TURNS - state.played, AMPLE_TURNS):
            if guess != UNSOLVED:
                break
            if solver or size <= QUICK_ANSWERS:
                cost, guess = (solver or self._solver).best(position, turns)
            elif (proof := prove(position, turns, self.reporter, self.journals)).guess is not None:
                cost, guess = proof.cost, proof.guess
                self.is_complete &= proof.is_complete
        if guess == UNSOLVED:
            raise InputError(f"No strategy wins in {AMPLE_TURNS} guesses. Try --strategy entropy.")
        return cost, guess


def _stop_unless_quick(work: int) -> None:
    if work > QUICK_WORK:
        raise _TooSlowError
