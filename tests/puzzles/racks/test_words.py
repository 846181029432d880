"""`match`, `word` and `bee`."""

import random
from collections import Counter
from itertools import combinations

import pytest

from tests.support import random_words
from wordgraph.letters.rack import subtract
from wordgraph.letters.tiles import TileSet

PLACES = {"?": "abe", "@": "ae", "#": "b", "[ab]": "ab", "[^a]": "be", "[b-e]": "be", "a": "a"}


def fits(tokens, word, bound):
    if not tokens or (not word and tokens[0] != "*"):
        return not tokens and not word
    token, *rest = tokens
    if token == "*":
        return any(fits(rest, word[i:], bound) for i in range(len(word) + 1))
    if token.isdigit():
        is_free = token not in bound and word[0] not in bound.values()
        agrees = is_free or bound.get(token) == word[0]
        return agrees and fits(rest, word[1:], bound | {token: word[0]})
    return word[0] in PLACES[token] and fits(rest, word[1:], bound)


def test_patterns_equal_plain_backtracking(make):
    chance, words = random.Random(8), random_words(8, 200, "abe", range(1, 8))
    racks = make(words).racks
    for _ in range(250):
        tokens = chance.choices([*PLACES, *"****1122"], k=chance.randint(1, 7))
        expected = [word for word in words if fits(tokens, word, {})]
        assert [play.word for play in racks.match("".join(tokens))] == expected


def test_patterns_that_would_backtrack_for_ever_finish(cli, make):
    make(["a" * 100, "ab" * 50])
    assert cli("match", "*a" * 40 + "*c").status == 1
    assert cli("match", "*1*2" + "*1*2" * 20 + "*c").status == 1
    assert cli("match", "*1*2*3*4*").refused("limit")


@pytest.mark.parametrize("pattern", ["c[at", "c[]t", "c(a)t", "[z-a]", "", "c+"])
def test_bad_patterns(cli, make, pattern):
    make("cat")
    assert cli("match", pattern).refused()


def test_word(cli, make):
    other = make("tea").name
    name = make(["ATE did eat", "EAT to dine", "TEA a drink", "TEAM a side", "SEA the ocean"]).name
    found = cli("word", "Tea", "--json").json
    assert found.items() >= {
        "valid": True, "score": 3, "definition": "a drink", "anagrams": ["ate", "eat"],
        "front_hooks": [], "back_hooks": ["m"], "with_letter": {"m": ["team"]},
        "neighbors": ["sea"], "dictionaries": [other, name],
    }.items()  # fmt: skip
    invalid = cli("word", "ea", "--json")
    assert (invalid.status, invalid.json["valid"], invalid.json["front_hooks"]) == (
        1,
        False,
        ["s", "t"],
    )


def test_published_values(english):
    assert [english.racks.word(w).combinations for w in ("aceiort", "aajqq")] == [2_323_512, 153]
    assert [english.racks.word(w).score for w in ("quirky", "oxyphenbutazone")] == [22, 41]


def test_combinations_equal_drawing_every_hand():
    bag = "aaabbc??"
    tiles = TileSet("tiny", {}, Counter(bag.strip("?")), 2, 7, 0)
    for word in random_words(9, 60, "abcd", range(1, 6)):
        hands = map("".join, combinations(bag, len(word)))
        assert tiles.combinations(word) == sum(
            len(subtract(word, h)) == h.count("?") for h in hands
        )


def test_norvigs_best_hive(enable):
    found = enable.racks.bee("aeginrt", "r")
    assert (len(found), sum(w.pangram for w in found), sum(w.score for w in found)) == (
        537,
        50,
        3898,
    )


def test_bee_scores_and_hints(cli, make):
    make("rat rate treat granite giant rates")
    found = cli("bee", "aegint", "--center", "R", "--json").json
    assert [(w["word"], w["score"]) for w in found["words"]] == [
        ("granite", 14),
        ("treat", 5),
        ("rate", 1),
    ]
    assert found["total"] == 20
    assert cli("bee", "aeginrt", "-c", "r", "--hints").lines == ["g\t7\t1", "r\t4\t1", "t\t5\t1"]
    assert cli("bee", "aeginrt", "-c", "z").refused("not among")


def test_short_i_is_no_vowel(make):
    assert [play.word for play in make("мой мои").racks.match("мо@")] == ["мои"]
