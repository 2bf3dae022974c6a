"""Columns that someone added in a spreadsheet. None may become a player unnoticed."""

import re
from collections.abc import Iterable, Mapping
from typing import Any

from guandan.errors import GuandanError
from guandan.games.books import Book
from guandan.sheet_files.cells import fold, index, is_guarded, unguard
from guandan.sheet_files.csv_rows import Row
from guandan.sheet_files.names import forms_of
from guandan.sheet_files.words import ADDED, RESULTS
from guandan.values import echo

_ADDED = index(ADDED)
_ADJUSTMENT = index({"adjust": RESULTS["adjust"]})
_ASIDE = re.compile(r"\(.*\)$")


def added_kind(cell: str) -> str | None:
    """Whether a heading or a row's label is a "sum", "remarks" or a "label"."""
    return _ADDED.get(_ASIDE.sub("", fold(cell[:100])))


def as_note(cells: Iterable[str]) -> str:
    return "; ".join(unguard(cell) for cell in cells if cell)


def sort_headings(
    book: type[Book[Any]],
    header: Row,
    body: list[Row],
    columns: Mapping[str, int],
    others: list[int],
    written: list[str],
) -> dict[int, str]:
    """What each heading that is none of our `columns` is: a "player", a "sum" or "remarks".

    `written` holds the players as exported, if the file still says.
    """
    rounds = [
        r for r in body if r.cells != header.cells and added_kind(r.cell(columns["round"])) != "sum"
    ]
    played = [row for row in rounds if fold(row.cell(columns["result"])) not in _ADJUSTMENT]
    seats = [columns[key] for key, kind in book.columns.items() if kind == "name"]
    named = {fold(unguard(row.cell(place))) for row in played for place in seats}
    headings = [unguard(header.cells[place]) for place in others]
    exported = {form for name in written for form in forms_of(name)}
    renamed = {at for at, name in enumerate(written) if forms_of(name).isdisjoint(headings)}

    def kind_of(number: int, place: int) -> str:
        cell, name = header.cells[place], headings[number]
        if not book.sides and (name in exported or fold(name) in named or is_guarded(cell)):
            return "player"
        if (kind := added_kind(cell)) in ("sum", "remarks"):
            return str(kind)
        if book.sides:
            raise GuandanError("stray_cell", text=echo(cell))
        filled = {row.cell(place) for row in played} - {""}
        adjusted = any(row.cell(place) not in ("", "0") for row in rounds)
        # We write nothing under a player who sat at no round. A sum is 0 in each.
        if (not filled and (adjusted or not written)) or (number in renamed and filled != {"0"}):
            return "player"
        raise GuandanError("unclear_column", name=echo(name))

    return {place: kind_of(number, place) for number, place in enumerate(others)}
