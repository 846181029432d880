"""A game between two players: the board, the bag and the racks."""

from dataclasses import dataclass, replace
from random import Random

from wordgraph.letters.rack import subtract
from wordgraph.puzzles.board import rules
from wordgraph.puzzles.board.kit import Kit
from wordgraph.puzzles.board.layout import Layout
from wordgraph.puzzles.board.rules import Move, Rows

MOST_SCORELESS = 6  # Turns in a row, which end the game; as do two passes.


@dataclass(frozen=True)
class Match:
    """It never changes, so undoing is keeping the old one. The seed fixes every draw."""

    kit: Kit
    rows: Rows
    bag: str
    racks: tuple[str, ...]
    seed: int
    scores: tuple[int, ...] = (0, 0)
    mover: int = 0
    scoreless: int = 0
    passes: int = 0

    @classmethod
    def start(cls, kit: Kit, layout: Layout, seed: int) -> "Match":
        bag, size = _shuffled("".join(kit.bag.elements()), seed), kit.rack_size
        racks = _tally(bag[:size]), _tally(bag[size : 2 * size])
        return cls(kit, rules.empty_board(layout), bag[2 * size :], racks, seed)

    @property
    def rack(self) -> str:
        return self.racks[self.mover]

    @property
    def is_over(self) -> bool:
        return not all(self.racks) or self.scoreless >= MOST_SCORELESS or self.passes >= 2

    def after(self, move: Move, score: int) -> "Match":
        used, racks, scores = rules.spent(self.rows, move), list(self.racks), list(self.scores)
        racks[self.mover] = _tally(subtract(self.rack, used) + self.bag[: len(used)])
        scores[self.mover] += score
        bag = self.bag[len(used) :]
        if used and not move.is_on_board:
            bag = _shuffled(bag + used, self.seed)
        return replace(
            self,
            rows=rules.after(self.rows, move),
            bag=bag,
            racks=tuple(racks),
            scores=tuple(scores),
            mover=1 - self.mover,
            scoreless=0 if move.is_on_board else self.scoreless + 1,
            passes=0 if used else self.passes + 1,
        )

    def settlement(self) -> list[int]:
        """What the tiles left at the end add to each score."""
        worth = list(map(self.kit.worth, self.racks))
        if all(self.racks):
            return [-points for points in worth]
        return [2 * points for points in reversed(worth)]

    def final_scores(self) -> list[int]:
        return [sum(pair) for pair in zip(self.scores, self.settlement(), strict=True)]


def _shuffled(tiles: str, seed: int) -> str:
    return "".join(Random(seed).sample(tiles, len(tiles)))


def _tally(tiles: str) -> str:
    return "".join(sorted(tiles))
