"""Split CSV text into numbered rows: the facts above the header, the header, and the rest."""

import csv
import io
from collections.abc import Iterator, Mapping
from contextlib import contextmanager, suppress
from itertools import islice
from typing import NamedTuple

from guandan.errors import GuandanError
from guandan.sheet_files.cells import Spellings, fold, index, unguard, whole_number
from guandan.sheet_files.sheet import SINCE_VERSION_2, check_version
from guandan.sheet_files.words import COMMON_COLUMNS, FACTS, both
from guandan.values import echo

CODE_FENCE = "```"  # A chat may close pasted text with it.

_DELIMITERS = ",;\t|，"
_MOST_ROWS_ABOVE_HEADER = 200
_FACTS, _COLUMNS = index(FACTS), index(COMMON_COLUMNS)


class Row(NamedTuple):
    number: int
    """As a spreadsheet counts it, where a cell with line breaks is still one row."""
    cells: list[str]


class Table(NamedTuple):
    facts: dict[str, Row]
    """Each holds the filled cells after its label."""
    header: Row
    body: Iterator[Row]


@contextmanager
def at_row(number: int) -> Iterator[None]:
    try:
        yield
    except GuandanError as error:
        error.details.setdefault("row", number)
        raise


def split_table(text: str) -> Table:
    rows = _rows(text, _delimiter(text), strict=True)
    facts: dict[str, Row] = {}
    for row in rows:
        if _is_header(row):
            return Table(facts, row, rows)
        label, *values = filter(None, row.cells)
        if key := _FACTS.get(fold(label)):
            if key in facts and facts[key].cells != values:
                raise GuandanError("repeated_fact", name=label, row=row.number)
            facts[key] = Row(row.number, values)
    raise GuandanError("no_header")


def value_of(fact: Row) -> str:
    if len(fact.cells) > 1:
        raise GuandanError("stray_cell", text=echo(fact.cells[1]))
    return unguard("".join(fact.cells))


def place_columns(
    header: list[str], columns: Mapping[str, Spellings]
) -> tuple[dict[str, int], list[int]]:
    """Where each of the columns stands, and where any other headings do."""
    keys = index(columns)
    places: dict[str, int] = {}
    others = []
    for place, cell in enumerate(header):
        if key := keys.get(fold(cell)):
            if places.setdefault(key, place) != place:
                raise GuandanError("repeated_column", name=echo(cell))
        elif cell:
            others.append(place)
    for key, words in columns.items():
        if key not in places and key not in SINCE_VERSION_2:
            raise GuandanError("missing_column", name=both(words))
    return places, others


def _delimiter(text: str) -> str:
    """The one that reveals a header. A newer file may have none that we know, so it is named."""
    for delimiter in _DELIMITERS:
        for row in islice(_rows(text, delimiter, strict=False), _MOST_ROWS_ABOVE_HEADER):
            label, *values = filter(None, row.cells)
            if values and _FACTS.get(fold(label)) == "version":
                with at_row(row.number):
                    check_version(whole_number(values[0]))
            if _is_header(row):
                return delimiter
    raise GuandanError("no_header")


def _is_header(row: Row) -> bool:
    return len({_COLUMNS.get(fold(cell)) for cell in row.cells} - {None}) > 1


def _rows(text: str, delimiter: str, *, strict: bool) -> Iterator[Row]:
    """The rows that are not blank."""
    lines = io.StringIO(text, newline="")
    reader = csv.reader(lines, delimiter=delimiter, skipinitialspace=True, strict=strict)
    number = 0
    with suppress(csv.Error):
        for number, cells in enumerate(reader, 1):
            stripped = [cell.strip() for cell in cells]
            if any(stripped):
                yield Row(number, stripped)
        return
    if strict:
        raise GuandanError("broken_quotes", row=number + 1)
