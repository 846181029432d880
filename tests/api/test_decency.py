"""A vulgar word can be looked up, and is never volunteered, in any English dictionary."""

import pytest

from wordgraph import NoSolutionError, UnknownWordError
from wordgraph.lexicon.english import unwelcome


def test_a_chain_goes_round_one_where_that_costs_no_step(make):
    chains = make({"rope": 60, "rape": 99, "cape": 60, "cope": 2, "care": 60, "core": 2}).chains
    assert chains.best("rope", "cape").words == ("rope", "cope", "cape")
    assert ["rape" in chain.words for chain in chains.all("rope", "care")] == [False, False, True]
    assert chains.best("rope", "cape", avoid="cope").words == ("rope", "rape", "cape")


def test_no_puzzle_has_one(make, english):
    with pytest.raises(NoSolutionError):
        make("rope rape cape").graph.puzzles(4, 2)
    puzzles = english.graph.puzzles(4, 4, count=400, seed=97)
    assert unwelcome().isdisjoint(word for puzzle in puzzles for word in puzzle.words)
    assert len({puzzle.words[end] for puzzle in puzzles for end in (0, -1)}) == 800


def test_no_ranked_phrase_or_suggested_spelling_has_one(make):
    words = make({"rape": 99, "pear": 60, "reap": 50})
    phrases = words.racks.phrases("pare")
    assert (phrases.best(9), phrases.count()) == ([("pear",), ("reap",)], 3)
    assert [play.word for play in words.racks.plays("pare")] == ["pear", "reap", "rape"]
    assert [found.word for found in words.racks.bee("pare", "p")] == ["pear", "reap", "rape"]
    with pytest.raises(UnknownWordError) as caught:
        words.graph.neighbors("raep")
    assert caught.value.suggestions == ("reap",)


@pytest.mark.parametrize("strategy", ["auto", "entropy", "minimax"])
def test_advice_has_one_only_when_nothing_else_can_win(make, strategy):
    coach = make({"bitch": 99, "ditch": 60, "witch": 50}).coach
    advice = coach.suggest("pitch:-gggg", strategy=strategy)
    assert [each.word for each in advice.suggestions] == ["ditch", "witch"]
    assert advice.candidates == [["ditch", "witch", "bitch"]]
    assert coach.suggest("ditch:-gggg", "witch:-gggg").suggestions[0].word == "bitch"
    assert {coach.new_game(seed=seed).answer for seed in range(20)} == {"ditch", "witch"}


def test_bundled_advice_lists_none(english):
    assert unwelcome().isdisjoint(s.word for s in english.coach.suggest("ditch:-gggg").suggestions)


def test_another_languages_words_are_left_alone(make):
    assert make("rape", language="it").racks.phrases("pare").best(1) == [("rape",)]
