import pytest

from wordgraph import wordle_score

EXAMPLES = """
aaaaa bbbbb .....   abbbb cccca ....a   aaaaa abbbb A....   abbbb accca A....
aaaaa babbb .A...   abbbb accaa A....   aaaaa bbabb ..A..   aabbb accaa A..a.
aaaaa bbbab ...A.   aabbb aacaa AA...   aaaaa bbbba ....A   aabbb cccaa ...aa
abbbb caccc .a...   bbabb aaaaa ..A..   abbbb ccacc ..a..   aaaaa aaaaa AAAAA
abbbb cccac ...a.   bravo bravo BRAVO   essay sease seas.   elder error E...R
""".split()  # noqa: SIM905


@pytest.mark.parametrize("start", range(0, len(EXAMPLES), 3))
def test_examples(start):
    hidden, guess, marks = EXAMPLES[start : start + 3]
    assert wordle_score(hidden, guess) == wordle_score(hidden.upper(), guess.title()) == marks


@pytest.mark.parametrize(
    ("notation", "marks"),
    [
        ("letters", "Ca."),
        ("symbols", "+?-"),
        ("colors", "gy-"),
        ("digits", "210"),
        ("emoji", "🟩🟨⬛"),
    ],
)
def test_notations(cli, db, notation, marks):
    assert cli("wordle", "score", "cba", "cat", "--notation", notation).lines == [marks]
    assert not db.exists()


def test_lengths_must_agree(cli):
    assert cli("wordle", "score", "cat", "gold").refused("lengths differ")


def test_letters_without_capitals_need_another_notation(cli):
    assert cli("wordle", "score", "שלום", "שלום").refused("--notation digits")
    assert wordle_score("שלום", "שלום", "digits") == "2222"
