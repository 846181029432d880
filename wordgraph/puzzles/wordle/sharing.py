"""Share grids: the coloured squares that players post."""

import re
from dataclasses import dataclass

from wordgraph.core.errors import InputError
from wordgraph.letters.alphabet import INVISIBLE
from wordgraph.puzzles.wordle.marks import Marks, is_win
from wordgraph.puzzles.wordle.notation import SIGNS

SQUARES = {sign: mark for mark, signs in enumerate(SIGNS["emoji"]) for sign in signs}
NAMES = {
    "black_large": "⬛", "white_large": "⬜", "large_yellow": "🟨", "large_green": "🟩",
    "large_blue": "🟦", "large_orange": "🟧",
}  # fmt: skip
RESULT = re.compile(r"\b(\d{1,2}|X)/\d+(\*?)")
MOST_ROWS = 50


@dataclass(frozen=True)
class Grid:
    rows: list[Marks]
    hard: bool

    @classmethod
    def parse(cls, text: str, length: int) -> "Grid":
        """In either colour scheme, whatever a chat program has done to its lines."""
        text = re.sub(r":(\w+)_square:", lambda name: NAMES.get(name[1], name[0]), text)
        runs = re.findall(f"[{''.join(SQUARES)}]+", re.sub(f"[{INVISIBLE} ]", "", text))
        if not runs:
            raise InputError("The grid has no coloured squares. Paste it as the game shares it.")
        if odd := next((run for run in runs if len(run) % length), None):
            raise InputError(f"The row {odd[:20]} does not have the answer's {length} letters.")
        marks = [SQUARES[square] for run in runs for square in run]
        rows = [tuple(marks[i : i + length]) for i in range(0, len(marks), length)]
        if len(rows) > MOST_ROWS or any(map(is_win, rows[:-1])):
            raise InputError("The grid holds more than one game. Paste one at a time.")
        result = RESULT.search(text)
        if result and result[1] != "X" and int(result[1]) != len(rows):
            raise InputError(
                f"The grid says {result[0]}, but it has {len(rows)} rows. Paste it all."
            )
        return cls(rows, hard=bool(result and result[2]))

    def write(self, title: str, turns: int | None) -> str:
        used = len(self.rows) if self.rows and is_win(self.rows[-1]) else "X"
        squares = ("".join(SIGNS["emoji"][mark][0] for mark in row) for row in self.rows)
        return "\n".join([f"{title} {used}/{turns or '∞'}{'*' * self.hard}", "", *squares])
