"""Follows a game that is being played somewhere else."""

import re
from collections.abc import Callable

from wordgraph.core.errors import InputError
from wordgraph.puzzles.wordle.results import HINT_LEVELS, Advice, Hint


class Assistant:
    """`advice` is for the next guess; `clues` are those that have been entered."""

    def __init__(self, advise: Callable[[list[str]], Advice], hint: Callable[..., Hint]) -> None:
        self.clues: list[str] = []
        self._advise = advise
        self._hint = hint
        self._hints = 0
        self._history = [advise([])]

    def __repr__(self) -> str:
        return f"<Assistant after {self.clues}>"

    @property
    def advice(self) -> Advice:
        return self._history[-1]

    @property
    def is_solved(self) -> bool:
        return not self.advice.suggestions

    def enter(self, line: str) -> Advice:
        """Take the marks of the advised guess, or another guess and its marks.

        A line that is refused changes nothing.
        """
        if self.is_solved:
            raise InputError("The game is over.")
        parts = re.sub(r"\s*,\s*", ",", line).replace(":", " ").split(None, 1)
        parts[1:] = [",".join(marks.split()) for marks in parts[1:]]
        clue = ":".join(parts if len(parts) == 2 else [self.advice.suggestions[0].word, *parts])
        self._history.append(self._advise([*self.clues, clue]))
        self.clues.append(clue)
        self._hints = 0
        return self.advice

    def next_hint(self) -> Hint:
        """A little more than the last one, until the next clue."""
        hint = self._hint(self.clues, level=min(self._hints + 1, HINT_LEVELS))
        self._hints = hint.level
        return hint

    def undo(self) -> str:
        """Take the last clue back, and return it."""
        if not self.clues:
            raise InputError("There is nothing to undo.")
        self._history.pop()
        self._hints = 0
        return self.clues.pop()
