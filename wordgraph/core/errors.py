"""Everything wordgraph raises on purpose. Each message names the cause and the way out."""

from collections.abc import Sequence

from wordgraph.core.codes import readable


class WordgraphError(Exception):
    """The base of all wordgraph's errors."""

    def __init__(self, message: str = "") -> None:
        super().__init__(str(readable(message)))


class InputError(WordgraphError, ValueError):
    """A word, rack, pattern, clue or option cannot mean anything, or is past a limit."""


class UnknownWordError(InputError):
    """A word is not in the dictionary; `suggestions` are near spellings that are."""

    def __init__(self, message: str, suggestions: Sequence[str] = ()) -> None:
        super().__init__(message)
        self.suggestions = tuple(suggestions)


class TimeLimitError(InputError):
    """The time limit passed before there was anything to show. A solution may yet exist."""


class NoSolutionError(WordgraphError):
    """The question is fair, but no chain, puzzle or strategy answers it."""


class WordListError(WordgraphError):
    """A file cannot be read as a word list."""


class StoreError(WordgraphError):
    """The SQLite file cannot be used, or lacks the dictionary asked for."""


class DictionaryChangedError(StoreError):
    """Another process changed a dictionary between two reads of one question."""
