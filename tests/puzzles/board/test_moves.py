"""Move generation and endgames, against published results and a brute force."""

import csv
import random
import re
from collections import Counter
from functools import cache
from itertools import product

import pytest

from wordgraph import Dictionary

VALUES = {"a": 1, "b": 3, "c": 2, "h": 4, "ch": 5}
ROWS = ["T.d.t.", ".D..q.", "d..D..", ".t..d.", "Q.d..T"]
RACK_SIZE, BONUS = 3, 20
SQUARES = list(product(range(5), range(6)))


def table(data, name):
    with (data / name).open() as file:
        return list(csv.DictReader(file, delimiter="\t"))


def test_published_positions(enable, data):
    for row in table(data, "positions.tsv")[::9]:
        moves = enable.board.moves(row["board"], row["rack"], every_blank=True, sort="score")
        scores = [move.score for move in moves if move.play[0] != "-"]
        expected = [int(row[key]) for key in ("plays", "top_score", "score_sum")]
        assert [len(scores), scores[0], sum(scores)] == expected
        assert enable.board.score(row["board"], row["top_play"]).score == scores[0]


def test_published_endgames(enable, data):
    for row in table(data, "endgames.tsv")[:11]:
        found = enable.board.endgame(row["board"], row["rack"], time_limit=None)
        assert (found.value, found.proven) == (int(row["value"]), True)


class Slow:
    """Tries every word on every square. A board maps squares to tiles, small for a blank."""

    def __init__(self, seed, write):
        self.chance = chance = random.Random(seed)
        texts = {"".join(chance.choices(list(VALUES), k=chance.randint(2, 4))) for _ in range(45)}
        self.words = {tuple(re.findall("ch|.", text)) for text in texts - {"ch"}}
        self.board = Dictionary.from_words(texts).board
        tiles = "".join(f"{t} = {{ value = {v}, count = 30 }}\n" for t, v in VALUES.items())
        self.options = {
            "tiles": write(f"rack_size = {RACK_SIZE}\nbonus = {BONUS}\n[tiles]\n{tiles}", "t.toml"),
            "layout": write(f"rows = {ROWS}", "l.toml"),
        }

    def rack(self, size):
        return tuple(sorted(self.chance.choices([*map(str.upper, VALUES), "?"], k=size)))

    def plays(self, board, rack):
        """Each set of new tiles once, with its score and leave."""
        found = {}
        for word, (row, column), down in product(self.words, SQUARES, (0, 1)):
            line = [(row + n * down, column + n * (not down)) for n in range(-1, len(word) + 1)]
            spelled = dict(zip(line[1:-1], word, strict=True))
            new = [square for square in spelled if square not in board]
            if line[-2] not in SQUARES or line[0] in board or line[-1] in board or not new:
                continue
            if len(new) > len(rack) or any(
                board.get(s, t).lower() != t for s, t in spelled.items()
            ):
                continue
            for cases in product((str.upper, str.lower), repeat=len(new)):
                laid = {
                    square: case(spelled[square]) for square, case in zip(new, cases, strict=True)
                }
                used = Counter(tile if tile.isupper() else "?" for tile in laid.values())
                if used <= Counter(rack) and (score := self.score(board, laid)) is not None:
                    leave = tuple(sorted((Counter(rack) - used).elements()))
                    found[frozenset(laid.items())] = score, leave
        return found

    def score(self, board, laid):
        after, runs = board | laid, set()
        for (row, column), (down, across) in product(laid, ((0, 1), (1, 0))):
            while (row - down, column - across) in after:
                row, column = row - down, column - across
            run = []
            while (row, column) in after:
                run.append((row, column))
                row, column = row + down, column + across
            runs |= {tuple(run)} if len(run) > 1 else set()
        touches = any(s in board for run in runs for s in run) if board else (2, 3) in laid
        if not touches or any(tuple(after[s].lower() for s in r) not in self.words for r in runs):
            return None
        total = BONUS * (len(laid) == RACK_SIZE)
        for run in runs:
            points, factor = 0, 1
            for square in run:
                sign = ROWS[square[0]][square[1]] if square in laid else "."
                points += VALUES.get(after[square].swapcase(), 0) * {"d": 2, "t": 3, "q": 4}.get(
                    sign, 1
                )
                factor *= {"D": 2, "T": 3, "Q": 4}.get(sign, 1)
            total += points * factor
        return total

    def boards(self, count):
        board = {}
        for _ in range(count):
            yield board
            if plays := sorted(map(sorted, self.plays(board, self.rack(RACK_SIZE)))):
                board = board | dict(self.chance.choice(plays))


def typed(tiles):
    return "".join(f"[{tile}]" if len(tile) > 1 else tile for tile in tiles)


def grid(board):
    return "\n".join(typed(board.get((r, c), ".") for c in range(6)) for r in range(5))


@pytest.mark.parametrize("seed", range(6))
def test_moves_against_brute_force(seed, write):
    slow = Slow(seed, write)
    for board in slow.boards(7):
        rack = slow.rack(RACK_SIZE)
        expected, ask = slow.plays(board, rack), (grid(board), typed(rack))
        every = slow.board.moves(*ask, every_blank=True, **slow.options)
        every = [move for move in every if move.words]
        assert sorted(m.score for m in every) == sorted(score for score, _ in expected.values())
        best = {}
        for move in sorted(every, key=lambda move: move.score):
            assert slow.board.score(ask[0], move.play, **slow.options).valid
            best[move.play.upper()] = move.score
        once = [
            (m.play.upper(), m.score) for m in slow.board.moves(*ask, **slow.options) if m.words
        ]
        assert sorted(once) == sorted(best.items())


@pytest.mark.parametrize("seed", range(8))
def test_endgames_against_brute_force(seed, write):
    slow = Slow(seed, write)

    def worth(rack):
        return sum(VALUES.get(tile.lower(), 0) for tile in rack)

    @cache
    def value(board, rack, other, has_passed):
        results = [worth(other) - worth(rack) if has_passed else -value(board, other, rack, True)]
        for laid, (score, leave) in slow.plays(dict(board), rack).items():
            results.append(
                score + (-value(board | laid, other, leave, False) if leave else 2 * worth(other))
            )
        return max(results)

    *_, board = slow.boards(9)
    rack, other = slow.rack(2), slow.rack(2)
    found = slow.board.endgame(grid(board), typed(rack), typed(other), **slow.options)
    assert (found.value, found.proven) == (
        value(frozenset(board.items()), rack, other, False),
        True,
    )
