"""One scale for how common a word is: 0 to 100, or None when nobody knows."""

import math

FAMILIAR = 50
LAST = 0  # Words seen only Capitalized, and obscenities in the first bundled edition.


def rank(commonness: float | None) -> float:
    """A number to sort by: unknown words come after rated ones, but before `LAST`."""
    return 0.5 if commonness is None else commonness


def is_familiar(commonness: float | None) -> bool:
    return commonness is not None and commonness >= FAMILIAR


def from_count(count: float, highest: float, *, whole_numbers: bool) -> float:
    """Ten points for each factor of ten below the list's commonest word.

    That does not depend on the size of the corpus. A word that was seen only a handful of
    times is no evidence of anything, so it is never familiar.
    """
    if count <= 0:
        return 1
    points = 100 + 10 * (math.log10(count) - math.log10(highest))
    if whole_numbers and count < 5:
        points = min(points, 10 * count)
    return round(max(points, 1), 2)


def from_score(score: float) -> float:
    """Crossword scores already run from 0 to 100, with 50 for a fair entry."""
    return min(max(score, 0), 100)
