"""Traces inflected and derived words to their stems."""

import re
from collections.abc import Collection, Iterator
from typing import NamedTuple

from wordlist.wordnet import WordNet

PLURAL, PRESENT, PAST, ONGOING = "plural", "present tense", "past tense", "present participle"
MORE, MOST = "comparative", "superlative"
ENDINGS = {
    "s": [("noun", PLURAL), ("verb", PRESENT)],
    "ed": [("verb", PAST)],
    "ing": [("verb", ONGOING)],
    "er": [("adj", MORE)],
    "est": [("adj", MOST)],
}
# Each with the parts of speech that it goes on.
SUFFIXES = {
    "ly": "adj", "ness": "adj", "less": "noun", "like": "noun", "ful": "noun", "ish": "noun adj",
    "er": "verb", "able": "verb", "ment": "verb", "y": "noun", "ism": "noun adj", "ity": "adj",
}  # fmt: skip
PREFIXES = {
    "un": "adj verb adv", "re": "verb", "non": "adj noun", "over": "adj verb", "under": "verb",
    "out": "verb", "mis": "verb", "pre": "verb adj", "semi": "adj", "anti": "adj noun",
}  # fmt: skip


class Form(NamedTuple):
    stem: str
    part: str
    name: str


def with_ending(stem: str, ending: str) -> set[str]:
    """The regular spellings. Whether a last consonant doubles is left open where stress decides."""
    if re.search("[^aeiou]y$", stem) and ending[0] != "i":
        return {stem[:-1] + ("ies" if ending == "s" else f"i{ending}")}
    if ending == "s":
        if re.search("(s|x|z|sh)$", stem):
            return {f"{stem}es"}
        return {f"{stem}s", f"{stem}es"} if stem.endswith(("o", "ch")) else {f"{stem}s"}
    if ending[0] not in "aeiy":
        return {stem + ending, stem[:-1] + "y" if (stem[-2:], ending) == ("le", "ly") else ""} - {
            ""
        }
    if stem.endswith("e"):
        keeps_e = ending[0] != "e" and stem[-2] in "eoygcu"
        return {stem[:-1] + ending, *[stem + ending] * keeps_e}
    if re.search("(^|[^aeiou]|qu)[aeiou][^aeiouwxy]$", stem):
        is_short = len(re.findall("[aeiouy]+", stem)) == 1
        return {stem + stem[-1] + ending, *[stem + ending] * (not is_short)}
    return {stem + ending}


def stems_under(word: str, ending: str) -> list[str]:
    """Every string to which `ending` could have been added to make `word`."""
    if not word.endswith(ending):
        return []
    base = word.removesuffix(ending)
    guesses = [f"{base}e", base, base[:-1], f"{base[:-1]}y", f"{base[:-2]}y", f"{base}le"]
    return [s for s in dict.fromkeys(guesses) if len(s) > 1 and word in with_ending(s, ending)]


def inflections(stem: str) -> set[str]:
    forms = {form for ending in ("s", "ed", "ing") for form in with_ending(stem, ending)}
    forms |= {stem[:-3] + "men"} if stem.endswith("man") else set()
    return forms | (
        with_ending(stem, "er") | with_ending(stem, "est") if stem[-1] == "y" else set()
    )


class Morphology:
    def __init__(self, words: Collection[str], wordnet: WordNet) -> None:
        self._words, self._wordnet = words, wordnet
        self._strong = {
            stem
            for form, stems in wordnet.irregular.items()
            for stem, part in stems
            if part == "verb" and not form.endswith(("ed", "ing", "s"))
        }

    def forms(self, word: str) -> list[Form]:
        """What `word` is an inflection of, the most used stem first."""
        found = [
            form for form in self._forms(word) if form.stem in self._words and form.stem != word
        ]
        known = [form for form in found if self._wordnet.common(form.stem, form.part)]
        if not (known or self._wordnet.common(word)):  # Spelling alone must tell.
            known = [form for form in found if len(form.stem) > 2 and self._is_plausible(form)]
        # An -s is sooner taken for a plural, unless the verb is far the commoner.
        return sorted(
            known,
            key=lambda f: -(self._wordnet.uses(f.stem, f.part) + 1) * (1 + 4 * (f.name == PLURAL)),
        )

    def roots(self, word: str) -> list[Form]:
        """What `word` is made from by a prefix or a suffix, which is the form's name."""
        made = [(s, f"-{end}", on) for end, on in SUFFIXES.items() for s in stems_under(word, end)]
        made += [(word[len(p) :], f"{p}-", on) for p, on in PREFIXES.items() if word.startswith(p)]
        return [
            Form(stem, part, affix)
            for stem, affix, parts in made
            for part in parts.split()
            if len(stem) > 2 and stem in self._words and self._wordnet.common(stem, part)
        ]

    def _is_plausible(self, form: Form) -> bool:
        return form.part != "adj" or form.stem.endswith("y")

    def _forms(self, word: str) -> Iterator[Form]:
        irregular = self._wordnet.irregular.get(word, [])
        for stem, part in irregular:
            if part == "verb":
                name = ONGOING if word.endswith("ing") else PRESENT if word[-1] == "s" else PAST
            else:
                name = PLURAL if part == "noun" else MOST if word.endswith("st") else MORE
            yield Form(stem, part, name)
        if word.endswith("men"):
            yield Form(word[:-3] + "man", "noun", PLURAL)
        for ending, kinds in ENDINGS.items():
            for stem in stems_under(word, ending):
                # seed is not the past of see, though burned is of burn.
                if not (
                    ending == "ed" and stem in self._strong and stem.endswith("e") and len(stem) < 4
                ):
                    for part, name in kinds:
                        if (word, part) not in irregular:  # WordNet's way to say "no inflection".
                            yield Form(stem, part, name)
