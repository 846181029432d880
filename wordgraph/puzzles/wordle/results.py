"""Wordle's answers, as they are handed to the user, and the choices that its questions take."""

import json
from collections.abc import Iterator
from dataclasses import dataclass, field
from typing import Any, Literal

from wordgraph.core.results import Found, Json, Result, as_json

Notation = Literal["letters", "symbols", "colors", "digits", "emoji"]
Strategy = Literal["auto", "entropy", "minimax", "optimal"]
Tree = dict[str, Any]  # {"guess": word, "next": {marks in digits: Tree}}

TURNS = 6
HINT_LEVELS = 4


@dataclass(frozen=True)
class Candidates(Result):
    """`others` fit too and are accepted guesses. `regex` is a pipeline that selects both."""

    answers: tuple[str, ...]
    others: tuple[str, ...]
    regex: str

    def to_json(self, limit: int | None = None, *, regex: bool = False) -> Json:
        lists: Json = {"answers": list(self.answers[:limit]), "others": list(self.others[:limit])}
        return lists | ({"regex": self.regex} if regex else {})


@dataclass(frozen=True, slots=True)
class Suggestion(Result):
    """`chance` is of being the answer; `win`, of winning the game, where that was worked out."""

    word: str
    bits: float
    expected_left: float
    worst_case: int
    chance: float
    win: float | None = None


@dataclass(frozen=True)
class Advice(Result):
    """`candidates` has the possible answers of each board, likeliest first; none once solved."""

    suggestions: list[Suggestion]
    strategy: str
    total_guesses: int | None
    candidates: list[list[str]]
    weighted: bool
    off_list: bool
    complete: bool = True
    guesses_left: int | None = None
    best_of_any: Suggestion | None = None  # Where a familiar word was put before it.


@dataclass(frozen=True)
class Hint(Result):
    level: int
    hint: str
    complete: bool = True


@dataclass(frozen=True)
class GameResult(Result):
    word: str
    guesses: list[str]


@dataclass(frozen=True)
class Evaluation(Result):
    """`histogram` counts games by their guesses; `lost` are those that took too many."""

    games: int
    total_guesses: int
    mean: float
    worst: int
    lost: int
    histogram: dict[int, int]
    opener: str
    strategy: str
    missing: list[str]
    complete: bool = True
    results: list[GameResult] = field(default_factory=list)


@dataclass(frozen=True)
class Solution(Result):
    """`tree` is {"guess": word, "next": {marks in digits: tree}}, if it was asked for."""

    guess: str
    total_guesses: int
    proven: bool
    games: int
    tree: Tree | None

    def to_json(self) -> Json:
        return {name: value for name, value in vars(self).items() if name != "tree"}

    @staticmethod
    def none_as_json(*, proven: bool) -> Json:
        return {"guess": None, "total_guesses": None, "proven": proven}


def tree_as_text(tree: Tree, suffix: str) -> str:
    """JSON for a .json file, otherwise an indented outline."""

    def outline(node: Tree, lead: str, depth: int) -> Iterator[str]:
        yield f"{'  ' * depth}{lead}{node['guess']}\n"
        for marks, child in node["next"].items():
            yield from outline(child, f"{marks.translate(str.maketrans('012', '-yg'))} ", depth + 1)

    if suffix == ".json":
        return f"{json.dumps(tree, ensure_ascii=False)}\n"
    return "".join(outline(tree, "", 0))


@dataclass(frozen=True)
class ReviewRow(Result):
    """`marks` are digits. `skill` and `luck` run from 0 to 100; docs/wordle.md defines them."""

    guess: str
    marks: str
    before: int
    after: int
    skill: int
    luck: int
    best: str
    left: list[str] = field(default_factory=list)  # After the guess, likeliest first.


@dataclass(frozen=True)
class ReviewSummary(Result):
    answer: str
    skill: int
    luck: int
    own_game: list[str]


class Review(Found[ReviewRow]):
    key = "rows"
    summary: ReviewSummary | None = None  # None if a time limit has cut the review short.

    def to_json(self, limit: int | None = None) -> Json:
        """The limit is on the words that each row leaves."""
        rows = [row.to_json() | {"left": list(map(str, row.left[:limit]))} for row in self]
        return super().to_json(0) | {"rows": rows, "summary": as_json(self.summary)}


@dataclass(frozen=True)
class GridRow(Result):
    marks: str
    guesses: list[str]


class GridReview(Found[GridRow]):
    def to_json(self, limit: int | None = None) -> Json:
        """The limit is on each row's guesses."""
        return {"rows": [{"marks": row.marks, "guesses": row.guesses[:limit]} for row in self]}
