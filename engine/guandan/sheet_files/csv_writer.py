"""A sheet as CSV: a few facts, a header, any totals, then a row per round."""

import csv
import io
from collections.abc import Iterator, Mapping
from typing import Any

from guandan.games.books import Adjustment, Book
from guandan.games.house import as_text
from guandan.ledger import Ledger, Line
from guandan.sheet_files.added_columns import added_kind
from guandan.sheet_files.cells import fold, guard, index
from guandan.sheet_files.columns import write_cell, write_setting
from guandan.sheet_files.decoding import LARGEST_TABLE, check_size
from guandan.sheet_files.keepsake import write_keepsake
from guandan.sheet_files.sheet import SINCE_VERSION_2, VERSION, Sheet, checked
from guandan.sheet_files.words import BANNER, COLUMNS, FACTS, RESULTS, TOTAL

_Described = tuple[str, Mapping[str, object]]
"""A row's result, and its values by column."""


def write_csv(unchecked: object, lang: str) -> str:
    sheet, ledger = checked(unchecked, explained=True)
    described = [_described(ledger.book, line) for line in ledger.lines]
    used = {key for _, values in described for key in values} | ledger.book.chosen.keys()
    unused = set(SINCE_VERSION_2) - used
    language = ("zh", "en").index(lang)
    file = io.StringIO()
    file.write("\ufeff")  # Without it, Excel does not read UTF-8.
    add = csv.writer(file).writerow
    add([" ".join(BANNER)])
    for key, *cells in _facts(sheet, ledger, unused, language):
        add([FACTS[str(key)][language], *cells])
    add([])
    for row in _rows(ledger, described, unused, language):
        add(row)
    check_size(len(file.getvalue().encode()), LARGEST_TABLE)
    return file.getvalue()


def _described(book: Book[Any], line: Line) -> _Described:
    values: Mapping[str, object]
    if line.round is None or isinstance(line.round, Adjustment):
        result, values = "adjust" if line.round else "void", {}
    else:
        result, values = book.to_row(line.round)
    return result, {
        **values,
        **(book.derived(line.entry) if line.entry.get("counted", True) else {}),
    }


def _facts(
    sheet: Sheet, ledger: Ledger, unused: set[str], language: int
) -> Iterator[tuple[object, ...]]:
    game, book = ledger.game, ledger.book
    # A reader of version 1 would score without what is new, so it is made to refuse those files.
    yield "version", 1 if not game._house and unused.issuperset(SINCE_VERSION_2) else VERSION
    yield "rules", sheet["rules"]
    if game._house:
        yield "house", *(f"{key}={as_text(choice)}" for key, choice in game._house)
    yield "title", guard(sheet["title"])
    yield "date", sheet["date"]
    for side in range(book.sides):
        yield f"side_{side}", *map(guard, book.players[side :: book.sides])
    for setting, kind in book.settings.items():
        if setting not in unused:
            yield setting, *write_setting(kind, book.chosen.get(setting), language)
    if book.sides:
        # There are no totals to show that a file was cut short.
        yield "round_count", ledger.round_count
        if awards := len(ledger.lines) - ledger.round_count:
            yield "award_count", awards
    yield "keepsake", *write_keepsake(sheet, game)


def _rows(
    ledger: Ledger, described: list[_Described], unused: set[str], language: int
) -> Iterator[list[object]]:
    book = ledger.book
    kinds = {key: kind for key, kind in book.columns.items() if key not in unused}
    columns = {key: COLUMNS[key] for key in ("round", "result", *kinds, "note")}
    scorers, taken = [] if book.sides else book.players, index(columns)
    headings = (words[language] for words in columns.values())
    yield [
        *headings,
        *(guard(name, always=fold(name) in taken or bool(added_kind(name))) for name in scorers),
    ]
    if not book.sides:
        # Above the rounds, so that a file cut short cannot pass for a whole one.
        yield [TOTAL[language], *[""] * (len(columns) - 1), *book.standing()["totals"].values()]
    for line, (result, values) in zip(ledger.lines, described, strict=True):
        own = (write_cell(kind, values.get(key), language) for key, kind in kinds.items())
        points = (line.entry["changes"].get(name) for name in scorers)
        yield [line.number, RESULTS[result][language], *own, guard(line.note), *points]
