import random
from collections import Counter

import pytest

from tests.support import random_words


@pytest.mark.parametrize(
    ("phrase", "options", "count"),
    [
        ("astronomer", {}, 7359),
        ("astronomer", {"min_length": 3}, 2085),
        ("Clint Eastwood!", {}, 387_545),
        ("clint eastwood", {"min_length": 3, "max_words": 3}, 30_461),
        ("a decimal point set", {"min_length": 4, "max_words": 3}, 160_261),
    ],
)
def test_counts_on_enable(enable, phrase, options, count):
    phrases = enable.racks.phrases(phrase, **options)
    assert phrases.count() == sum(1 for _ in phrases) == count


def brute_force(letters, words):
    if not letters:
        yield ()
    for index, word in enumerate(words):
        if Counter(word) <= letters:
            for rest in brute_force(letters - Counter(word), words[index:]):
                yield (word, *rest)


@pytest.mark.parametrize("seed", range(4))
def test_listing_counting_and_ranking_equal_a_brute_force(make, seed):
    chance, words = random.Random(seed), random_words(seed, 25, "abcd", (1, 2, 3, 3, 4, 5))
    rating = {word: chance.randint(1, 99) for word in words}
    racks = make(rating).racks

    def price(phrase):
        return len(phrase), -sum(map(rating.get, phrase))

    for _ in range(8):
        text = "".join(chance.choices(words, k=3))[:11]
        most, shortest = chance.choice([None, 1, 2, 3, 4]), chance.choice([1, 2])
        allowed = [word for word in words if len(word) >= shortest]
        expected = [p for p in brute_force(Counter(text), allowed) if len(p) <= (most or 99)]
        phrases = racks.phrases(text, max_words=most, min_length=shortest)
        assert sorted(tuple(sorted(p)) for p in phrases) == sorted(expected)
        assert phrases.count() == len(expected)
        assert list(map(price, phrases.best(7))) == sorted(map(price, expected))[:7]


def test_a_ranking_that_is_cut_short_loses_nothing(make, monkeypatch):
    monkeypatch.setattr("wordgraph.puzzles.racks.phrases.EFFORT", 30)
    phrases = make("a b ab ba aab").racks.phrases("aaabbb")
    assert sorted(phrases.best(1000)) == sorted(phrases)


def test_options(cli, make):
    make({"moon": 90, "starer": 20, "stare": 80, "moron": 70, "astronomer": 60})
    assert cli("anagram", "astronomer", "--limit", 1).lines == ["astronomer"]
    assert cli("anagram", "astronomer", "--include", "moon").lines == ["moon starer"]
    assert cli("anagram", "astronomer", "--include", "astronomer").lines == ["astronomer"]
    assert cli("anagram", "moon", "starer", "--familiar", "--exclude", "moron", "--json").json == {
        "phrases": [["astronomer"]],
        "count": 1,
    }
    assert cli("anagram", "astronomer", "--count", "--json").json == {"count": 3}
    nothing = cli("anagram", "xyz", "--json")
    assert (nothing.status, nothing.json) == (1, {"phrases": [], "count": 0})
    assert cli("anagram", "moon", "--include", "zoo").refused("no 'z'")
    assert cli("anagram", "a" * 101).refused("limit")
