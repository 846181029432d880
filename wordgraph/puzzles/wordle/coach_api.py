"""Wordle advice: suggestions, evaluation and the exact strategy."""

from __future__ import annotations

from collections import Counter
from collections.abc import Iterable, Sequence
from dataclasses import replace
from functools import partial
from os import PathLike
from pathlib import Path
from typing import Any

import numpy as np

from wordgraph.core import clock, limits
from wordgraph.core.arguments import Several, flattened
from wordgraph.core.codes import readable
from wordgraph.core.errors import InputError, NoSolutionError
from wordgraph.core.outputs import File
from wordgraph.core.phrasing import counted, listed
from wordgraph.core.text import read_text
from wordgraph.lexicon.facet import Facet, current
from wordgraph.puzzles.wordle import hard as hard_mode
from wordgraph.puzzles.wordle.assistant import Assistant
from wordgraph.puzzles.wordle.boards import read_boards, read_clues, word_length
from wordgraph.puzzles.wordle.clues import Clue, is_solved
from wordgraph.puzzles.wordle.game import Game
from wordgraph.puzzles.wordle.marks import score
from wordgraph.puzzles.wordle.pools import index_of, pool_of
from wordgraph.puzzles.wordle.proof import prove
from wordgraph.puzzles.wordle.results import (
    TURNS,
    Advice,
    Evaluation,
    GridReview,
    Notation,
    Review,
    Solution,
    Strategy,
    Suggestion,
    tree_as_text,
)
from wordgraph.puzzles.wordle.review import judged, read_grid
from wordgraph.puzzles.wordle.sharing import Grid
from wordgraph.puzzles.wordle.state import State
from wordgraph.puzzles.wordle.strategy import AMPLE_TURNS, Player

Words = File | Iterable[str]


class Coach(Facet):
    """A clue is GUESS:MARKS. A list of words may be given as a path, or as the words."""

    @current
    @clock.limited()
    def suggest(
        self,
        *clues: Several,
        hard: bool = False,
        strategy: Strategy = "auto",
        exclude: Words | None = None,
        notation: Notation | None = None,
        length: int | None = None,
        limit: int | None = None,
        time_limit: float | None = None,
    ) -> Advice:
        """The next guesses, best first. For several boards, a clue is GUESS:MARKS,MARKS..."""
        lexicon, player = self._lexicon, self._player(strategy)
        boards = read_boards(lexicon.alphabet, flattened(*clues), notation)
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
        if player.is_complete:
            self._announce_shortlist(player)
        else:
            lexicon.reporter.notice("Time ran out, so this advice is the best so far, not proven.")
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
            complete=player.is_complete,
        )

    @current
    @clock.limited("any game was played")
    def evaluate(
        self,
        *,
        opener: str | None = None,
        strategy: Strategy = "auto",
        hard: bool = False,
        targets: Words | None = None,
        length: int | None = None,
        time_limit: float | None = None,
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
        if (played := sum(histogram.values())) < len(hidden):
            lexicon.reporter.notice(
                f"Time ran out after {played:,} of {len(hidden):,} games, which are no fair sample."
            )
        total = sum(guesses * games for guesses, games in histogram.items())
        return Evaluation(
            games=played,
            total_guesses=total,
            mean=total / played,
            worst=max(histogram),
            lost=sum(games for guesses, games in histogram.items() if guesses > TURNS),
            histogram=histogram,
            opener=pool.shown[first],
            strategy=strategy,
            missing=[readable(word) for word in wanted if word not in pool.index],
            complete=played == len(hidden),
        )

    @current
    @clock.limited("a strategy was found or ruled out")
    def optimal(
        self,
        *clues: Several,
        opener: str | None = None,
        hard: bool = False,
        max_guesses: int = TURNS,
        tree: bool | File = False,
        time_limit: float | None = None,
        notation: Notation | None = None,
        length: int | None = None,
    ) -> Solution:
        """The fewest total guesses from here on. The clues count towards `max_guesses`.

        `tree` asks for the whole strategy; if it is a path, that is also written there.
        """
        lexicon = self._lexicon
        read = read_clues(lexicon.alphabet, flattened(*clues), notation)
        output = lexicon.output(tree) if isinstance(tree, str | PathLike) else None
        limits.check_range("The guess limit", max_guesses, 1, AMPLE_TURNS)
        named = [*(clue.guess for clue in read), *self._words([opener] if opener else [])]
        pool = pool_of(lexicon, word_length(length, *named))
        if is_solved(read):
            raise NoSolutionError("That game is already won.")
        state, turns = pool.state(read, hard=hard), max_guesses - len(read)
        self._check_fits(state)
        guess = None if opener is None else index_of(lexicon, pool, opener)
        if hard and guess is not None and (why := hard_mode.objection(read, pool.words[guess])):
            raise InputError(why)
        proof = prove(
            state.position(),
            turns,
            lexicon.reporter,
            lexicon.beside_store(".proofs"),
            opener=guess,
            shown=pool.shown if tree else None,
        )
        if proof.guess is None:
            limit = counted(max_guesses, "guess", "guesses")
            raise NoSolutionError(
                f"No strategy{f' that plays {opener} next' if opener else ''} wins all "
                f"{counted(len(state.answers), 'game')} within {limit}."
            )
        if output and proof.tree:
            output.write(tree_as_text(proof.tree, output.suffix).encode())
        return Solution(
            pool.shown[proof.guess], proof.cost, proof.is_complete, len(state.answers), proof.tree
        )

    @current
    @clock.limited("the first guess was judged")
    def review(
        self, answer: str, *guesses: Several, hard: bool = False, time_limit: float | None = None
    ) -> Review:
        """The skill and luck of each guess of a game."""
        lexicon, typed, rows = self._lexicon, flattened(*guesses), Review()
        pool = pool_of(lexicon, length := len(lexicon.alphabet.word(answer)))
        index_of(lexicon, pool, answer)
        if guests := [w for w in lexicon.played(typed) if w not in pool.index and len(w) == length]:
            lexicon.reporter.notice(
                f"The dictionary lacks {listed(guests, 'and')}; reviewing anyway."
            )
            pool = pool_of(lexicon, length, guests)
        hidden, *played = (index_of(lexicon, pool, word) for word in [answer, *typed])
        if not played:
            raise InputError("Give the answer and then the guesses, or a share grid with --grid.")
        if hidden in played[:-1]:
            raise InputError(f"The game ends at {pool.shown[hidden]}, but more guesses follow.")
        clues = [Clue(pool.words[g], score(pool.words[hidden], pool.words[g])) for g in played]
        for turn, clue in enumerate(clues if hard else ()):
            if why := hard_mode.objection(clues[:turn], clue.guess):
                raise InputError(why)
        state = pool.state(hard=hard).without([pool.index[word] for word in guests])
        if hidden not in state.candidates:
            lexicon.reporter.notice(
                f"{pool.shown[hidden]} is not a listed answer; it was added as one."
            )
            state = replace(state, fitting=np.union1d(state.candidates, [hidden]), counts_all=True)
        with rows.gathering(lexicon.reporter, f"of {len(played)} guesses"):
            rows += judged(state, hidden, played, self._player("auto"))
        return rows

    @current
    def review_grid(self, answer: str, grid: str | Path, *, hard: bool = False) -> GridReview:
        """The guesses that could have made each row of a share grid: its text, or a `Path`."""
        pool = pool_of(self._lexicon, len(self._lexicon.alphabet.word(answer)))
        shared = Grid.parse(grid if isinstance(grid, str) else read_text(grid), pool.marker.length)
        return GridReview(read_grid(pool, index_of(self._lexicon, pool, answer), shared, hard=hard))

    @current
    def new_game(
        self,
        *,
        length: int = 5,
        hard: bool = False,
        adversarial: bool = False,
        seed: int | None = None,
    ) -> Game:
        lexicon, pool = self._lexicon, pool_of(self._lexicon, length)
        look_up = partial(index_of, lexicon, pool)
        return Game(pool, look_up, lexicon.reporter, hard=hard, adversarial=adversarial, seed=seed)

    @current
    def assist(self, /, *, exclude: Words | None = None, **options: Any) -> Assistant:
        """Follow a game clue by clue. The keywords are those of `suggest`."""
        return Assistant(partial(self.suggest, exclude=self._words(exclude), **options))

    @current
    def read_words(self, file: File) -> list[str]:
        """A list's words as they are played, to pass to many questions without rereading it."""
        return list(map(readable, self._words(file)))

    def _player(self, strategy: str) -> Player:
        return Player(strategy, self._lexicon.reporter, self._lexicon.beside_store(".proofs"))

    def _words(self, given: Words | None) -> Sequence[str]:
        lexicon = self._lexicon
        return (
            lexicon.read_list(given) if isinstance(given, str | PathLike) else lexicon.played(given)
        )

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
