"""The chance that a word is a Wordle answer, from its commonness and its form."""

import math
from typing import NamedTuple

from wordlist.forms import PAST, PLURAL, PRESENT, Morphology


class Curve(NamedTuple):
    """A logistic curve over commonness, at one half in the `middle`."""

    middle: float
    spread: float

    def __call__(self, commonness: float) -> float:
        return 1 / (1 + math.exp((self.middle - commonness) / self.spread))


CURVE = Curve(35.5, 9.6)  # From scripts/fit_wordle.py.
BY_ENDING = {"s": 0.005, "ed": 0.05}  # How much less likely a plain inflection is.
LIKELY = 0.2


def form_factor(word: str, forms: Morphology) -> float:
    """Games leave out plurals in -s and pasts in -ed, but not geese, began or tried."""
    if word.endswith(("ss", "ied", "eed")):
        return 1
    if {form.name for form in forms.forms(word)}.isdisjoint({PLURAL, PRESENT, PAST}):
        return 1
    return next((factor for end, factor in BY_ENDING.items() if word.endswith(end)), 1)
