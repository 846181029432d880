"""Python arguments, in the forms that people pass them."""

from collections.abc import Iterable, Mapping
from os import PathLike
from typing import Any

# Texts, given one by one or as a list: `filter("a", "b")` or `filter(["a", "b"])`.
Several = str | Iterable[str]


def flattened(*given: Any) -> list[Any]:
    """Strings and paths, from themselves and from lists of them. None is nothing."""
    return [
        item
        for each in given
        if each is not None
        for item in ([each] if isinstance(each, str | PathLike) else each)
    ]


def as_words(texts: Several | None) -> list[str]:
    """A lone string is words between spaces or commas, never a list of letters."""
    return texts.replace(",", " ").split() if isinstance(texts, str) else list(texts or ())


def all_words(texts: Several | None) -> list[str]:
    """As `as_words`, where each item of a list may itself hold several."""
    return [word for text in flattened(texts) for word in as_words(text)]


def check_options(given: Mapping[str, object], kind: type) -> None:
    """Keyword arguments typed by a TypedDict are not checked at run time unless we do it."""
    if unknown := given.keys() - kind.__annotations__.keys():
        raise TypeError(f"unexpected keyword argument {min(unknown)!r}")
