"""The chance that a word is a Wordle answer, from its commonness and its form."""

import math

from wordlist.forms import PAST, PLURAL, PRESENT, Morphology

MIDDLE, SPREAD, INFLECTED = 42, 9, 0.01
LIKELY = 0.2


def is_plain_inflection(word: str, forms: Morphology) -> bool:
    """Games leave out plurals in -s and pasts in -ed, but not geese, began or tried."""
    is_regular = word.endswith("s") or (word.endswith("ed") and not word.endswith(("ied", "eed")))
    names = {form.name for form in forms.forms(word)}
    return is_regular and not word.endswith("ss") and not names.isdisjoint({PLURAL, PRESENT, PAST})


def chance(commonness: float, is_inflected: bool) -> float:
    return (INFLECTED if is_inflected else 1) / (1 + math.exp((MIDDLE - commonness) / SPREAD))
