"""Split CSV text into numbered rows: the facts above the header, the header, and the rest."""

import csv
import io
from collections.abc import Iterator, Mapping
from contextlib import contextmanager, suppress
from itertools import islice
from typing import NamedTuple

from guandan.errors import GuandanError, TooLongError
from guandan.ledger import MOST_ROUNDS
from guandan.sheet_files.cells import Spellings, fold, index, unguard, whole_number
from guandan.sheet_files.sheet import SINCE_VERSION_2, check_version
from guandan.sheet_files.words import COLUMNS, COMMON_COLUMNS, FACTS, both
from guandan.values import MOST_PLAYERS, echo

CODE_FENCE = "```"  # A chat may close pasted text with it.
DELIMITERS = ",;\t|，"

_MOST_ROWS_ABOVE_HEADER = 200
_FACTS, _COLUMNS = index(FACTS), index(COLUMNS)
_IN_A_CLUBS_TABLE_TOO = {"round", "note", *(key for key in COLUMNS if key.startswith("player_"))}


class Row(NamedTuple):
    number: int
    """As a spreadsheet counts it, where a cell with line breaks is still one row."""
    cells: list[str]

    def cell(self, place: int) -> str:
        return self.cells[place] if place < len(self.cells) else ""


class Table(NamedTuple):
    facts: dict[str, Row]
    """Each holds the filled cells after its label."""
    header: Row
    body: list[Row]


@contextmanager
def at_row(number: int) -> Iterator[None]:
    try:
        yield
    except GuandanError as error:
        error.details.setdefault("row", number)
        raise


def split_table(text: str, delimiter: str) -> Table:
    rows = rows_of(text, delimiter, strict=True)
    facts: dict[str, Row] = {}
    for row in rows:
        if _is_header(row):
            return Table(facts, row, listed(rows))
        label, *values = filter(None, row.cells)
        if key := fact_named(label):
            if key in facts and facts[key].cells != values:
                raise GuandanError("repeated_fact", name=label, row=row.number)
            facts[key] = Row(row.number, values)
    raise GuandanError("no_header")


def listed(rows: Iterator[Row]) -> list[Row]:
    """Limited before any column is read through, with room for rows that are no round."""
    found = list(islice(rows, 2 * MOST_ROUNDS))
    if next(rows, None):
        raise TooLongError("too_many_rounds", limit=MOST_ROUNDS)
    return found


def check_width(header: Row) -> None:
    if sum(map(bool, header.cells)) > 2 * MOST_PLAYERS:
        raise TooLongError("too_many_players", limit=MOST_PLAYERS)


def fact_named(label: str) -> str | None:
    return _FACTS.get(fold(label))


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
        key = keys.get(fold(cell))
        if key and not (key == "note" and key in places):  # A second column of notes was added.
            if places.setdefault(key, place) != place:
                raise GuandanError("repeated_column", name=echo(cell))
        elif cell:
            others.append(place)
    for key, words in columns.items():
        if key not in places and key not in SINCE_VERSION_2:
            raise GuandanError("missing_column", name=both(words))
    return places, others


def our_delimiter(text: str) -> str | None:
    """The one that reveals our header. A newer file may have none that we know, so it is named."""
    for delimiter in DELIMITERS:
        for row in top_rows(text, delimiter):
            label, *values = filter(None, row.cells)
            if values and fact_named(label) == "version":
                with at_row(row.number):
                    check_version(whole_number(values[0]))
            if _is_header(row):
                return delimiter
    return None


def _is_header(row: Row) -> bool:
    keys = {_COLUMNS.get(fold(cell)) for cell in row.cells} - {None}
    return len(keys & COMMON_COLUMNS.keys()) > 1 and len(keys - _IN_A_CLUBS_TABLE_TOO) > 1


def top_rows(text: str, delimiter: str) -> Iterator[Row]:
    return islice(rows_of(text, delimiter, strict=False), _MOST_ROWS_ABOVE_HEADER)


def rows_of(text: str, delimiter: str, *, strict: bool) -> Iterator[Row]:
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
