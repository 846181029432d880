"""From a file to its listings."""

from collections.abc import Iterator
from pathlib import Path

from wordgraph.errors import WordListError
from wordgraph.importing.listing import Listing, ReadOptions


def listings(path: Path, options: ReadOptions) -> Iterator[Listing]:
    try:
        lines = path.read_text(options.encoding or "utf-8-sig").splitlines()
    except (OSError, UnicodeError) as error:
        raise WordListError(f"{path} cannot be read: {error}.") from error
    rows = ((number, line.strip(), None, "") for number, line in enumerate(lines, 1))
    yield Listing("one word a line", rows, name=str(path), encoding="utf-8")
