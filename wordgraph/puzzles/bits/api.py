"""Reversed binary numbers."""

from wordgraph.core.errors import InputError


def reverse_bits(number: int) -> int:
    """The number whose binary digits are those of `number` backwards: 11 (1011) gives 13 (1101)."""
    if number < 0:
        raise InputError("Only a non-negative integer has binary digits to reverse.")
    return int(f"{number:b}"[::-1], 2)
