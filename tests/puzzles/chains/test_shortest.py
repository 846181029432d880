from itertools import pairwise

import pytest

from wordgraph import NoSolutionError, UnknownWordError

CLASSICS = [("cat", "dog", 4), ("lead", "gold", 4), ("ruby", "code", 5)]


def check(dictionary, start, end, size):
    for ends in [(start, end), (end, start)]:
        words = dictionary.chains.best(*ends).words
        assert (len(words), words[0], words[-1]) == (size, *ends)
        assert all(word in dictionary for word in words)
        assert all(sum(x != y for x, y in zip(a, b, strict=True)) == 1 for a, b in pairwise(words))


@pytest.mark.parametrize("case", CLASSICS)
def test_bundled(english, case):
    check(english, *case)


@pytest.mark.parametrize("case", CLASSICS)
def test_enable(enable, case):
    check(enable, *case)


def test_knuths_chains(sgb):
    check(sgb, "chaos", "order", 13)
    check(sgb, "nodes", "graph", 10)
    with pytest.raises(NoSolutionError):
        sgb.chains.best("pound", "marks")


def test_a_richer_dictionary_has_a_shorter_chain(make):
    check(make("ruby rubs robs rods rode code"), "ruby", "code", 6)
    check(make("ruby rubs robs rods rode code rube robe"), "ruby", "code", 5)


def test_among_equals_the_most_familiar_wins(make):
    for cog, dot, expected in [(90, 60, "cog"), (60, 90, "dot"), (60, 60, "cog")]:
        words = make({"cat": 90, "cot": 90, "cog": cog, "dot": dot, "dog": 90})
        assert words.chains.best("cat", "dog").words == ("cat", "cot", expected, "dog")


def test_json_in_both_argument_styles(cli, make, write):
    make("cat cot cog dog")
    expected = {"chains": [["cat", "cot", "cog", "dog"]], "words": 4, "steps": 3}
    assert cli("chain", "CAT", "Dog", "--json").json.items() >= expected.items()
    styled = cli("chain", "-s", "cat", "-e", "dog", "-v", write("cat\ncot\ncog\ndog"), "--json")
    assert styled.json.items() >= expected.items()
    assert "4 words, 3 edges" in styled.err


def test_a_word_to_itself(cli, make):
    make("cat")
    assert cli("chain", "cat", "cat", "--json").json["chains"] == [["cat"]]


def test_no_chain_says_how_far_each_end_gets(cli, make):
    make("cat cot cut emu")
    result = cli("chain", "cat", "emu", "--json")
    assert (result.status, result.json["chains"], result.json["steps"]) == (1, [], None)
    assert "cat can reach 2 other words" in result.err and "emu can reach 0" in result.err


def test_each_mistake_has_its_own_message(cli, make):
    words = make("cat cot gold")
    assert cli("chain", "cat", "gold").refused("lengths differ")
    assert cli("chain", "cta", "cot").refused("'cta' is not in", "Did you mean cat")
    assert cli("chain", "c4t", "cot").refused("not a letter")
    assert cli("chain", "cat").refused("two words")
    with pytest.raises(UnknownWordError) as caught:
        words.chains.best("glod", "gold")
    assert caught.value.suggestions == ("gold",)
