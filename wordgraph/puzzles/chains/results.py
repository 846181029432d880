"""A chain, as it is handed to the user."""

from dataclasses import dataclass
from itertools import pairwise, zip_longest

from wordgraph.core.phrasing import counted
from wordgraph.letters.edits import move_between


@dataclass(frozen=True)
class Chain:
    """`words` are spelled for reading, `played` as their letters count (mère, mere)."""

    words: tuple[str, ...]
    played: tuple[str, ...]
    obscure: tuple[str, ...]  # Among the words between the ends.

    @property
    def steps(self) -> int:
        return len(self.words) - 1

    @property
    def size(self) -> str:
        """People count a chain both ways: '4 words, 3 steps'."""
        return f"{counted(len(self.words), 'word')}, {counted(self.steps, 'step')}"

    def changes(self) -> list[tuple[int | None, str]]:
        """For each word, the place of its new letter (if it has one) and the move that made it."""
        return [(None, ""), *(_change(a, b) for a, b in pairwise(self.played))]


def _change(word: str, following: str) -> tuple[int | None, str]:
    place = next(i for i, (a, b) in enumerate(zip_longest(word, following)) if a != b)
    match move_between(word, following):
        case "change":
            return place, f"{word[place]} → {following[place]}"
        case "add":
            return place, f"+ {following[place]}"
        case "remove":
            return None, f"− {word[place]}"
        case _:
            return None, "anagram"
