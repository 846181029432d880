"""The scoring rule, written the slow and obvious way."""

from collections import Counter

MISS, ELSEWHERE, RIGHT = 0, 1, 2
Marks = tuple[int, ...]


def score(hidden: str, guess: str) -> Marks:
    """Right places are settled first; the hidden word's other letters then go left to right."""
    spare = Counter(h for h, g in zip(hidden, guess, strict=True) if h != g)
    marks = []
    for h, g in zip(hidden, guess, strict=True):
        if h == g:
            marks.append(RIGHT)
        elif spare[g] > 0:
            marks.append(ELSEWHERE)
            spare[g] -= 1
        else:
            marks.append(MISS)
    return tuple(marks)


def is_win(marks: Marks) -> bool:
    return all(mark == RIGHT for mark in marks)


def to_code(marks: Marks) -> int:
    """The marks as one base-3 number. A win is the highest."""
    return int(digits(marks), 3)


def from_code(code: int, length: int) -> Marks:
    return tuple(code // 3**place % 3 for place in reversed(range(length)))


def digits(marks: Marks) -> str:
    return "".join(map(str, marks))
