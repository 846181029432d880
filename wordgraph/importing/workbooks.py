"""xlsx workbooks."""

import io
import warnings
from collections.abc import Iterator
from itertools import chain
from typing import Any

from wordgraph.core.errors import WordListError
from wordgraph.core.phrasing import listed
from wordgraph.importing import tables
from wordgraph.importing.listing import Listing, ReadOptions
from wordgraph.importing.sources import Source

LAST_ROW = 1 << 20


def read_workbook(source: Source, options: ReadOptions) -> Listing:
    """The first visible sheet with anything in it."""
    notices: list[str] = []
    listing = tables.table(_records(source, notices), "xlsx", source.name, options)
    listing.notices += notices
    return listing


def _records(source: Source, notices: list[str]) -> Iterator[tables.Record]:
    import openpyxl

    try:
        with source.open() as stream, warnings.catch_warnings(action="ignore"):
            book = openpyxl.load_workbook(io.BytesIO(stream.read()), read_only=True, data_only=True)
        visible = [sheet for sheet in book.worksheets if sheet.sheet_state == "visible"]
        sheets = {sheet.title: _rows(sheet) for sheet in visible}
        filled = {title: first for title, rows in sheets.items() if (first := next(rows, None))}
        if filled:
            title, *others = filled
            if others:
                unread = listed(map(repr, others), "and")
                notices.append(f"only the sheet {title!r} was read, not {unread}")
            yield from chain([filled[title]], sheets[title])
    except Exception as error:  # openpyxl lets through whatever its parsers raise.
        raise WordListError(
            f"{source.name} is a damaged workbook ({error}). Save it again, or as CSV."
        ) from error


def _rows(sheet: Any) -> Iterator[tables.Record]:
    sheet.reset_dimensions()  # Some programs record the wrong size.
    for number, row in zip(range(1, LAST_ROW + 1), sheet.iter_rows(values_only=True), strict=False):
        if any(cells := [_cell(value) for value in row]):
            yield number, cells


def _cell(value: object) -> str:
    """A spreadsheet turns the word 'true' into a value; this turns it back."""
    if isinstance(value, bool):
        return str(value).lower()
    if isinstance(value, float):
        return f"{value:e}"  # Never to be taken for thousands, as 1.234 could be.
    return "" if value is None else str(value).strip()
