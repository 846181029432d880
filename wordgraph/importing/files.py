"""From a file to its listings: unpack, decode, then find the layout."""

from collections.abc import Iterator
from pathlib import Path

from wordgraph.core.errors import InputError
from wordgraph.core.phrasing import listed, quoted
from wordgraph.importing.decoding import decode
from wordgraph.importing.layouts import LAYOUTS, Page
from wordgraph.importing.listing import Listing, ReadOptions
from wordgraph.importing.sources import sources
from wordgraph.importing.workbooks import read_workbook


def listings(path: Path, options: ReadOptions) -> Iterator[Listing]:
    """One for each list in the file. Read each to its end before asking for the next."""
    if options.layout not in (None, *LAYOUTS):
        raise InputError(f"{quoted(options.layout or '')} is not a layout. Use {listed(LAYOUTS)}.")
    for source in sources(path):
        if source.is_workbook:
            listing = read_workbook(source, options)
        else:
            text = decode(source, options.encoding)
            listing = Page(text, options).read()
            listing.encoding = text.encoding.removesuffix("-sig")
            if text.is_guess:
                guess = f"its encoding was guessed to be {text.encoding}; --encoding overrides that"
                listing.notices.insert(0, guess)
        listing.name = source.name
        listing.notices += source.notices
        yield listing
