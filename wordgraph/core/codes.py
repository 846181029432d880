"""One character for a letter that is written with several, such as கம் or the tile [ch].

Solvers see a word as a string with a character for each letter. A letter that needs more is given a
private-use character, its *code*, which lasts only as long as the process. So no code is ever
stored or shown: `readable` turns it back first.
"""

import threading

FIRST, LAST = 0xF0000, 0x10FFFD

_codes: dict[str, str] = {}
_letters: dict[int, str] = {}
_lock = threading.Lock()


class Readable(str):
    """Text that still knows where its letters divide."""

    letters: tuple[str, ...]


def code_of(letter: str) -> str:
    """Codes sort in the order that they were first asked for."""
    if letter not in _codes:
        with _lock:
            if letter not in _codes:
                code = min(FIRST + len(_codes), LAST)  # Past any real alphabet, all share one.
                _letters[code] = letter
                _codes[letter] = chr(code)
    return _codes[letter]


def is_code(character: str) -> bool:
    return ord(character) in _letters


def readable(text: str) -> str:
    if not _letters or (plain := text.translate(_letters)) == text:
        return text
    divided = Readable(plain)
    divided.letters = tuple(_letters.get(ord(c), c) for c in text)
    return divided


def letters_of(text: str) -> tuple[str, ...]:
    """The letters of a played word in a result."""
    return text.letters if isinstance(text, Readable) else tuple(text)
