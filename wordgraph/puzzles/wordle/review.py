"""Looking back at a game: skill and luck, or the guesses behind a share grid."""

from collections.abc import Sequence
from dataclasses import dataclass, replace

import numpy as np

from wordgraph.core.errors import InputError
from wordgraph.core.phrasing import listed
from wordgraph.lexicon.lexicon import Lexicon
from wordgraph.puzzles.wordle import hard as hard_mode
from wordgraph.puzzles.wordle.clues import Clue
from wordgraph.puzzles.wordle.marker import Array, Marker
from wordgraph.puzzles.wordle.marks import digits, score, to_code
from wordgraph.puzzles.wordle.pools import index_of, pool_of
from wordgraph.puzzles.wordle.ranking import measure
from wordgraph.puzzles.wordle.sharing import Grid
from wordgraph.puzzles.wordle.state import State
from wordgraph.puzzles.wordle.strategy import Player


@dataclass(frozen=True)
class ReviewRow:
    """`marks` are digits. `skill` and `luck` run from 0 to 100; docs/wordle.md defines them."""

    guess: str
    marks: str
    before: int
    after: int
    skill: int
    luck: int
    best: str


@dataclass(frozen=True)
class GridRow:
    marks: str
    guesses: list[str]


def review_game(
    lexicon: Lexicon, answer: str, guesses: Sequence[str], *, hard: bool
) -> list[ReviewRow]:
    pool = pool_of(lexicon, len(lexicon.alphabet.word(answer)))
    index_of(lexicon, pool, answer)
    words = dict.fromkeys(map(lexicon.alphabet.word, guesses))
    if guests := [w for w in words if w not in pool.index and len(w) == pool.marker.length]:
        lexicon.reporter.notice(f"The dictionary lacks {listed(guests, 'and')}; reviewing anyway.")
        pool = pool_of(lexicon, pool.marker.length, guests)
    hidden, played = index_of(lexicon, pool, answer), [index_of(lexicon, pool, g) for g in guesses]
    if not played:
        raise InputError("Give the answer and then the guesses, or a share grid with --grid.")
    if hidden in played[:-1]:
        raise InputError(f"The game ends at {pool.shown[hidden]}, but more guesses follow.")
    clues = [
        Clue(pool.words[guess], score(pool.words[hidden], pool.words[guess])) for guess in played
    ]
    for turn, clue in enumerate(clues if hard else ()):
        if why := hard_mode.objection(clues[:turn], clue.guess):
            raise InputError(why)
    state = pool.state(hard=hard).without([pool.index[word] for word in guests])
    player, rows = Player("auto", lexicon.reporter), []
    if hidden not in state.candidates:
        lexicon.reporter.notice(
            f"{pool.shown[hidden]} is not a listed answer; it was added as one."
        )
        state = replace(state, fitting=np.union1d(state.candidates, [hidden]), counts_all=True)
    for guess, clue in zip(played, clues, strict=True):
        best = player.choose(state)
        _, _, following = next(state.outcomes(guess, np.array([hidden])))
        left = len(state.candidates), len(following.candidates)
        skill, luck = _skill(state, guess, best), _luck(state, guess, to_code(clue.marks))
        rows.append(
            ReviewRow(pool.shown[guess], digits(clue.marks), *left, skill, luck, pool.shown[best])
        )
        state = following
    return rows


def _skill(state: State, guess: int, best: int) -> int:
    scores = measure(
        state.pool.marker, np.array([guess, best]), state.candidates, state.pool.weights
    )
    ours, theirs = (scores.bits + scores.chance).tolist()
    return int(min(round(100 * ours / theirs), 100))


def _luck(state: State, guess: int, code: int) -> int:
    marker, weights, candidates = state.pool.marker, state.pool.weights, state.candidates
    shares = None if weights is None else weights[candidates]
    outcomes = np.bincount(marker.marks(guess, candidates), shares, marker.outcomes)
    left = outcomes.copy()
    left[marker.win] = 0
    luck = outcomes[left > left[code]].sum() + outcomes[left == left[code]].sum() / 2
    return round(float(100 * luck / outcomes.sum()))


def read_grid(lexicon: Lexicon, answer: str, text: str, *, hard: bool) -> list[GridRow]:
    pool = pool_of(lexicon, len(lexicon.alphabet.word(answer)))
    marker, grid = pool.marker, Grid.parse(text, pool.marker.length)
    earned = marker.table(marker.everything, np.array([index_of(lexicon, pool, answer)]))[:, 0]
    options = [(earned == to_code(row)).nonzero()[0] for row in grid.rows]
    if hard or grid.hard:
        _keep_legal(marker, grid, options)
    return [
        GridRow(digits(row), [pool.shown[guess] for guess in guesses.tolist()])
        for row, guesses in zip(grid.rows, options, strict=True)
    ]


def _keep_legal(marker: Marker, grid: Grid, options: list[Array]) -> None:
    """In hard mode a guess must be allowed by one in the row above, and allow one below."""

    def allowed_by(turn: int) -> dict[hard_mode.Rule, list[int]]:
        groups: dict[hard_mode.Rule, list[int]] = {}
        for guess in options[turn].tolist():
            rule = hard_mode.Rule.after(Clue(marker.words[guess], grid.rows[turn]))
            groups.setdefault(rule, []).append(guess)
        return groups

    for turn in range(len(options) - 1):
        is_allowed = np.zeros(len(options[turn + 1]), bool)
        for rule in allowed_by(turn):
            is_allowed |= marker.legal(rule)[options[turn + 1]]
        options[turn + 1] = options[turn + 1][is_allowed]
    for turn in reversed(range(len(options) - 1)):
        groups = allowed_by(turn).items()
        kept = (
            g
            for rule, group in groups
            if marker.legal(rule)[options[turn + 1]].any()
            for g in group
        )
        options[turn] = np.array(sorted(kept), int)
