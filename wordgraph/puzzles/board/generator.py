"""Every legal play, found from tallies.

The rows and columns are laid end to end, with a wall after each. A *slot* is a stretch of them that
a play could fill. Its board tiles and a draw of the right size make a tally, and that tally's words
are then held against what each square allows.
"""

from typing import NamedTuple

import numpy as np

from wordgraph.letters.rack import BLANK
from wordgraph.puzzles.board.draws import ONE, Draws
from wordgraph.puzzles.board.kit import EMPTY, NUMBER, as_blank
from wordgraph.puzzles.board.layout import LARGEST, PREMIUMS, Layout, transposed
from wordgraph.puzzles.board.rules import Move, Rows
from wordgraph.puzzles.board.words import KEYS, Array, Words

ANY_TILE = (1 << NUMBER) - 1
MOST_SUMS = 1 << 21  # At once, so that many blanks cannot use up the memory.
AS_TILES = bytes(number | ord(EMPTY) for number in range(256))
TAKEN = 1 << 40  # More than any square is worth.


class Squares(NamedTuple):
    """For each place along the lines. `beside` is the points of its cross-word, or -1."""

    text: str
    tiles: Array
    points: Array
    allowed: Array  # A bit for each tile, and bit 0 for a word that has ended.
    beside: Array


class Plays(NamedTuple):
    """A row for each. `weights` is what a point on each square adds; 0 where none is laid."""

    starts: Array
    tiles: Array
    weights: Array
    draws: Array
    scores: Array
    text: str


class Generator:
    def __init__(self, words: Words, layout: Layout) -> None:
        self.words, self.layout, self.kit = words, layout, words.kit
        self._pitch = max(layout.width, layout.height) + 1
        signs = self._end_to_end(layout.rows + transposed(layout.rows))
        self._is_wall = np.array([sign == EMPTY for sign in signs])
        self._by_letter, self._by_word = np.array([PREMIUMS.get(s, (1, 1)) for s in signs]).T.copy()
        self._points = np.array([self.kit.points.get(chr(code), 0) for code in range(256)])
        self._values = self._points[ord(EMPTY) : ord(EMPTY) + NUMBER + 1]
        self._bits = np.where(self._is_wall, 1, ANY_TILE).astype(np.uint64)
        self._first_down = self._place(layout.height, 0)

    def plays(self, rows: Rows, draws: Draws) -> Plays:
        """Each word on each spot once, with its blanks where they cost least."""
        squares = self._squares(rows)
        starts, ends, sizes = self._slots(squares, draws)
        sums = np.append(np.uint64(0), KEYS.take(squares.tiles).cumsum())
        slots, drawn, words = self._matches(sums[ends] - sums[starts], sizes, draws)
        # Most words fail at the tightest square of their slot, so that is tried first.
        lengths = ends - starts
        offsets = np.arange(min(lengths.max(initial=1), self.words.tiles.shape[1]))
        places, is_inside = starts[:, None] + offsets, offsets < lengths[:, None]
        allowed = squares.allowed.take(places)
        tightest = np.where(is_inside, np.bitwise_count(allowed), 99).argmin(axis=1)
        table = self.words.tiles
        tiles = table.ravel().take(words * table.shape[1] + tightest.take(slots))
        masks = squares.allowed.take(starts + tightest).take(slots)
        fit = ((masks >> tiles) & ONE).astype(bool).nonzero()[0]
        slots, drawn, words = slots.take(fit), drawn.take(fit), words.take(fit)
        tiles = table.take(words, axis=0)[:, : len(offsets)]
        fit = ((allowed.take(slots, axis=0) >> tiles) & ONE).all(axis=1).nonzero()[0]
        slots, drawn, tiles = slots.take(fit), drawn.take(fit), tiles.take(fit, axis=0)
        is_used = np.zeros(len(starts), bool)
        is_used[slots] = True
        weights, fixed = self._worth(squares, places[is_used], is_inside[is_used])
        fixed += self.kit.bonus * (sizes[is_used] == self.kit.rack_size)
        among_used = (is_used.cumsum() - 1).take(slots)
        weights = weights.take(among_used, axis=0)
        scores = fixed.take(among_used) + np.einsum("ij,ij->i", weights, self._values.take(tiles))
        scores -= self._cost_of_blanks(tiles, weights, draws.blanks.take(drawn, axis=0))
        return Plays(starts.take(slots), tiles, weights, drawn, scores, squares.text)

    def move(self, plays: Plays, index: int, blanks: list[int]) -> Move:
        """`blanks` are places in the word."""
        start = int(plays.starts[index])
        text = plays.tiles[index].tobytes().rstrip(b"\0").translate(AS_TILES).decode()
        if not (old := plays.text[start : start + len(text)]).isascii() or blanks:
            text = "".join(
                there if there != EMPTY else as_blank(tile) if place in blanks else tile
                for place, (tile, there) in enumerate(zip(text, old, strict=True))
            )
        line, place = divmod(start - 1, self._pitch)
        if line < self.layout.height:
            return Move(text, line, place)
        return Move(text, place, line - self.layout.height, True)

    def _end_to_end(self, lines: Rows) -> str:
        return EMPTY + "".join([line.ljust(self._pitch, EMPTY) for line in lines]) + EMPTY * LARGEST

    def _place(self, line: int, place: int) -> int:
        return 1 + line * self._pitch + place

    def _squares(self, rows: Rows) -> Squares:
        columns, crossings = transposed(rows), self.words.crossings
        text = self._end_to_end(rows + columns)
        codes = np.frombuffer(text.encode("latin-1"), np.uint8)
        tiles, pitch = codes & NUMBER, self._pitch
        allowed = np.where(tiles, ONE << tiles | ONE, self._bits)
        beside = np.full(len(text), -1)
        found = [
            (first + place * pitch + across, mask | 1, points)
            for first, lines in ((1, columns), (self._first_down, rows))
            for across, line in enumerate(lines)
            for place, mask, points in crossings(line)
        ]
        if found:
            places, masks, points = np.array(found).T
            allowed[places], beside[places] = masks, points
        return Squares(text, tiles, self._points.take(codes), allowed, beside)

    def _slots(self, squares: Squares, draws: Draws) -> tuple[Array, Array, Array]:
        """Where each starts and ends, and the tiles that it takes; in order of that number."""
        tiles = squares.tiles
        stops = (tiles == 0).nonzero()[0]
        is_anchor = squares.beside >= 0
        is_anchor[1:-1] |= (tiles[:-2] | tiles[2:]) > 0
        if len(stops) == len(tiles):
            row, column = self.layout.start
            is_anchor[self._place(row, column)] = True
            is_anchor[self._place(self.layout.height + column, row)] = not self.layout.is_symmetric
        held = ANY_TILE - 1 if BLANK in draws.kinds else sum(1 << n for n in draws.numbers.tolist())
        is_dead = squares.allowed.take(stops) & np.uint64(held) == 0
        # From each stop, how many stops it is to the next anchor, and to the next dead square.
        order = np.arange(len(stops))
        marks = np.where([is_anchor.take(stops), is_dead], order, len(stops))
        to_anchor, to_dead = np.minimum.accumulate(marks[:, ::-1], axis=1)[:, ::-1] - order
        sizes = np.arange(1, draws.sizes[-1] + 1)[:, None]
        sizes, firsts = ((to_anchor < sizes) & (sizes <= to_dead)).nonzero()
        sizes += 1
        starts, ends = stops.take(firsts - 1) + 1, stops.take(firsts + sizes)
        places = stops.take(firsts)
        # A lone tile that makes two words is listed once, across.
        is_twice = (sizes == 1) & (places >= self._first_down) & (squares.beside.take(places) >= 0)
        is_kept = (ends - starts > 1) & ~is_twice
        return starts[is_kept], ends[is_kept], sizes[is_kept]

    def _matches(self, hashes: Array, sizes: Array, draws: Draws) -> tuple[Array, Array, Array]:
        """Each slot, draw and word whose tallies agree. Slots that are alike share the work."""
        keys = (sizes.astype(np.uint64) << np.uint64(60)) | (hashes >> np.uint64(4))
        order = keys.argsort()
        keys = keys.take(order)
        bounds = np.append(True, keys[1:] != keys[:-1])[: len(keys)].nonzero()[0]
        leaders, members = order.take(bounds), np.diff(bounds, append=len(keys))
        limits = draws.sizes.searchsorted(np.arange(self.kit.rack_size + 2))
        group_sizes = sizes.take(leaders)
        first_draws = limits.take(group_sizes)
        counts = limits.take(group_sizes + 1) - first_draws
        found, step = [], max(MOST_SUMS // int(counts.max(initial=1)), 1)
        for low in range(0, max(len(leaders), 1), step):
            groups, drawn = _spread(first_draws[low : low + step], counts[low : low + step])
            groups += low
            which, firsts, many = self.words.find(
                hashes.take(leaders).take(groups) + draws.hashes.take(drawn)
            )
            hits, words = _spread(firsts, many)
            which = which.take(hits)
            found.append((groups.take(which), drawn.take(which), words))
        groups, drawn, words = map(np.concatenate, zip(*found, strict=True))
        pairs, slots = _spread(bounds.take(groups), members.take(groups))
        return order.take(slots), drawn.take(pairs), words.take(pairs)

    def _worth(self, squares: Squares, places: Array, is_inside: Array) -> tuple[Array, Array]:
        """For each slot: the weight of each square, and the points that any word there gets."""
        is_new = is_inside & (squares.tiles.take(places) == 0)
        by_word = np.where(is_new, self._by_word.take(places), 1)
        factor, beside = by_word.prod(axis=1), squares.beside.take(places)
        crossed = by_word * (is_new & (beside >= 0))
        weights = self._by_letter.take(places) * (is_new * factor[:, None] + crossed)
        fixed = (squares.points.take(places) * is_inside).sum(axis=1) * factor
        return weights, fixed + (crossed * beside).sum(axis=1)

    def _cost_of_blanks(self, tiles: Array, weights: Array, blanks: Array) -> Array:
        cost = np.zeros(len(tiles), int)
        if blanks.size:
            free, every = np.where(weights, weights, TAKEN), np.arange(len(tiles))
            for blank in blanks.T:
                options = np.where(tiles == blank[:, None], free, TAKEN)
                places = options.argmin(axis=1)
                cost += options[every, places] * self._values.take(blank)
                free[every[blank > 0], places[blank > 0]] = TAKEN
        return cost


def _spread(firsts: Array, counts: Array) -> tuple[Array, Array]:
    """The ranges that start at `firsts`, end to end: whose each item is, and the item."""
    owners = np.arange(len(counts)).repeat(counts)
    return owners, np.arange(len(owners)) + (firsts - counts.cumsum() + counts).take(owners)
