import pytest

from wordgraph import reverse_bits


@pytest.mark.parametrize(
    ("number", "expected"), [(0, 0), (1, 1), (2, 1), (3, 3), (11, 13), (61, 47)]
)
def test_examples(number, expected, cli):
    assert reverse_bits(number) == expected
    assert cli("reverse-bits", number).lines == [str(expected)]


def test_numbers_of_any_size(cli):
    assert cli("reverse-bits", "9" * 5000).status == 0
    assert reverse_bits(2**20_000 + 2) == 2**19_999 + 1


@pytest.mark.parametrize("text", ["-5", "1.5", "ten", ""])
def test_refuses_anything_else(cli, text):
    assert cli("reverse-bits", text).refused("non-negative integer")
