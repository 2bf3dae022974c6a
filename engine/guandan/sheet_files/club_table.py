"""A club's own table: names across the top, then a row of points for each round.

Nothing says what happened in a round, so each row becomes an adjustment.
"""

import re
from collections import Counter
from typing import Any

from guandan import games
from guandan.errors import AmbiguousError, GuandanError
from guandan.ledger import Ledger
from guandan.sheet_files.added_columns import added_kind, as_note
from guandan.sheet_files.cells import fold, is_blank, unguard, whole_number
from guandan.sheet_files.columns import check_points, read_points
from guandan.sheet_files.csv_rows import (
    CODE_FENCE,
    DELIMITERS,
    Row,
    at_row,
    check_width,
    fact_named,
    listed,
    rows_of,
    top_rows,
)
from guandan.sheet_files.dates import read_date
from guandan.sheet_files.sheet import Sheet
from guandan.values import echo, roster, text

_FIGURE = re.compile(r"'?[-+−–—(]?\d[\d.,]*(e[-+]?\d+)?[-)%分]?")
_NUMBERED = re.compile(r"[\d一二三四五六七八九十]")

_Scored = tuple[Row, dict[str, int]]


def read_club_table(content: str) -> Sheet | None:
    """None if the text is no such table."""
    found = [(header, each) for each in DELIMITERS if (header := _header(content, each))]
    if not found:
        return None
    header, delimiter = max(found, key=lambda candidate: len(_filled(candidate[0])))
    rows = [row for row in listed(rows_of(content, delimiter, strict=True)) if not _is_markup(row)]
    body = [row for row in rows if row.number > header.number and row.cells != header.cells]
    with at_row(header.number):
        table = _Table(header, body)
    if not table.player_at:
        return None
    sheet = {"rules": games.NAMES[0], **_facts([r for r in rows if r.number < header.number])}
    return {**sheet, "players": list(table.player_at.values()), "rounds": table.rounds()}


def _filled(row: Row) -> list[str]:
    return [cell for cell in row.cells if cell]


def _is_figure(cell: str) -> bool:
    return bool(_FIGURE.fullmatch(fold(cell)))


def _is_markup(row: Row) -> bool:
    """What a chat or a spreadsheet puts around a table."""
    first, *rest = filled = _filled(row)
    is_rule = all(is_blank(cell.strip(":")) for cell in filled)
    return is_rule or (not rest and first.startswith((CODE_FENCE, "sep=")))


def _fact(row: Row) -> str | None:
    label, *values = _filled(row)
    return fact_named(label) if len(values) == 1 else None


def _header(content: str, delimiter: str) -> Row | None:
    """The widest row above the first figures. If that is wrong, a row below it is refused."""
    header, width = None, 1
    for row in top_rows(content, delimiter):
        if sum(map(_is_figure, row.cells)) > 1:
            if header:
                return header
        elif len(_filled(row)) > width and not _fact(row) and not _is_markup(row):
            header, width = row, len(_filled(row))
    return None


def _facts(above: list[Row]) -> dict[str, str]:
    facts = {"title": "", "date": ""}
    for row in above:
        with at_row(row.number):
            key, cells = _fact(row), list(map(unguard, _filled(row)))
            if key == "date":
                facts["date"] = read_date(cells[1], None)
            elif key == "title" or not facts["title"]:
                facts["title"] = text(" ".join(cells[key == "title" :]), "title")
    return facts


class _Table:
    def __init__(self, header: Row, body: list[Row]) -> None:
        check_width(header)
        self._body = body
        self._kinds: dict[int, str] = {}
        for place, heading in enumerate(header.cells):
            if "?" in heading or "\ufffd" in heading:
                raise GuandanError("question_mark_heading", name=echo(heading))
            if kind := added_kind(heading) or self._kind_of(place, heading):
                self._kinds[place] = kind
        places = self._places("player")
        names = roster([unguard(header.cells[place]) for place in places])
        self.player_at = dict(zip(places, names, strict=True))
        self._labels, self._notes = self._places("label"), self._places("remarks")

    def _places(self, kind: str) -> list[int]:
        return [place for place, each in self._kinds.items() if each == kind]

    def _kind_of(self, place: int, heading: str) -> str | None:
        is_first = "player" not in self._kinds.values()
        if not heading:
            return "label" if is_first else None
        cells = [row.cell(place) for row in self._body if added_kind(row.cell(place)) != "sum"]
        cells = [cell for cell in cells if not is_blank(cell)]
        if is_first and cells and self._are_labels(place, cells):
            return "label"
        if any(_is_figure(cell) and whole_number(cell) != 0 for cell in cells):
            return "player"
        is_empty = all(whole_number(cell) == 0 for cell in cells)
        raise GuandanError("pointless_column" if is_empty else "unclear_column", name=echo(heading))

    def _are_labels(self, place: int, cells: list[str]) -> bool:
        """Such as R1, R2; or 1, 2, 3 beside points that balance without them."""
        if not any(map(_is_figure, cells)):
            return all(map(_NUMBERED.search, cells))
        counts = len(cells) > 1 and all(whole_number(c) == n for n, c in enumerate(cells, 1))
        sums = (sum(whole_number(c) or 0 for c in row.cells[place + 1 :]) for row in self._body)
        return counts and 2 * sum(map(bool, sums)) < len(cells)

    def rounds(self) -> list[dict[str, Any]]:
        scored, totals = [], []
        for row in self._body:
            with at_row(row.number):
                points = self._points(row)
            if any(added_kind(row.cell(place)) == "sum" for place in (*self._labels, *self._notes)):
                totals.append((row, points))
            elif points or self._remarks(row):
                scored.append((row, points))
        if not totals and self._ends_in_totals(scored):
            totals.append(scored.pop())
        self._check_columns([points for _, points in scored])
        ledger = Ledger(
            games.named(games.NAMES[0]), [*self.player_at.values()], {}, explained=False
        )
        rounds = []
        for row, points in scored:
            with at_row(row.number):
                if total := sum(points.values()):
                    raise GuandanError("row_not_zero_sum", total=total)
                note = as_note([*self._words(row), self._remarks(row)])
                rounds.append({"adjust": points, **({"note": note} if note else {})})
                ledger.add(rounds[-1])
        for row, points in totals:
            # Below some rounds it adds those up. Above them all, it adds up the whole table.
            above = [each for each in scored if each[0].number < row.number]
            with at_row(row.number):
                check_points(points, _sum(above or scored), "totals_disagree")
        return rounds

    def _points(self, row: Row) -> dict[str, int]:
        for place, cell in enumerate(row.cells):
            if cell and place not in self._kinds:
                raise GuandanError("stray_cell", text=echo(cell))
        read = {name: read_points(row.cell(at), name) for at, name in self.player_at.items()}
        return {name: points for name, points in read.items() if points is not None}

    def _remarks(self, row: Row) -> str:
        return as_note(map(row.cell, self._notes))

    def _words(self, row: Row) -> list[str]:
        """Labels that say more than which round it was."""
        return [cell for cell in map(row.cell, self._labels) if not _NUMBERED.search(cell)]

    def _ends_in_totals(self, scored: list[_Scored]) -> bool:
        """Whether the last row is unlabelled totals. Taken for a round, they would double."""
        numbered = [len(self._words(row)) < len(self._labels) for row, _ in scored]
        if len(scored) < 2 or numbered[-1]:
            return False
        *above, (row, points) = scored
        adds_up = _sum(above) == Counter(points)
        if all(numbered[:-1]) and adds_up:
            return True
        if all(numbered[:-1]) or (adds_up and len(above) > 1):
            raise AmbiguousError("round_or_totals", row=row.number)
        return False

    def _check_columns(self, rows: list[dict[str, int]]) -> None:
        """Name a column of other numbers, such as the table's, without which every row balances."""
        sums = [sum(points.values()) for points in rows]
        if sum(map(bool, sums)) > 1:
            for name in self.player_at.values():
                if sums == [points.get(name, 0) for points in rows]:
                    raise GuandanError("unclear_column", name=echo(name))


def _sum(scored: list[_Scored]) -> Counter[str]:
    totals: Counter[str] = Counter()
    for _, points in scored:
        totals.update(points)
    return totals
