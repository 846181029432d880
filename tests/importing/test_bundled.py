import pytest

from tests.support import sql


def facts(db, word):
    return sql(db, "SELECT commonness, is_answer FROM word_list WHERE word = ?", word)[0]


def test_two_letter_words_and_additions(english):
    assert all(word in english for word in ["aa", "ab", "ed", "op", "admin", "cyber", "max"])
    assert not any(word in english for word in ["cs", "ks", "mb", "a"])


@pytest.mark.parametrize("word", ["bitch", "whores", "fucking"])
def test_offensive_words_are_valid_but_last(english_db, word):
    assert facts(english_db, word) == (0, 0)


@pytest.mark.parametrize("word", ["spice", "spices", "niggle", "cocktail", "mishit"])
def test_innocent_lookalikes_keep_their_rank(english_db, word):
    assert facts(english_db, word)[0] > 0


def test_plain_inflections_are_not_likely_answers(english_db):
    words = ["crane", "chess", "boxes", "cats", "baked", "flies"]
    assert [word for word in words if facts(english_db, word)[1]] == ["crane", "chess"]


def test_it_covers_the_public_lists(english, data):
    known = set(english.export())
    enable = (data / "enable.txt").read_text().split()
    assert len(known.intersection(enable)) / len(enable) > 0.998
    answers = set((data / "wordle-answers.txt").read_text().split())
    assert len(answers.intersection(english.wordle.filter().answers)) / len(answers) > 0.95
