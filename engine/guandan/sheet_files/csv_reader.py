"""A sheet from CSV. What happened is the record; points and levels are only checked against it."""

from collections.abc import Mapping
from typing import Any

from guandan import games
from guandan.errors import GuandanError
from guandan.games.house import from_text
from guandan.ledger import Ledger, game_of
from guandan.sheet_files.added_columns import as_note, sort_headings
from guandan.sheet_files.cells import fold, index, whole_number
from guandan.sheet_files.columns import check_points, level_in, read_cell, read_points, read_setting
from guandan.sheet_files.csv_rows import (
    CODE_FENCE,
    Row,
    at_row,
    check_width,
    place_columns,
    split_table,
    value_of,
)
from guandan.sheet_files.dates import read_date
from guandan.sheet_files.keepsake import read_keepsake
from guandan.sheet_files.names import finder, read_players
from guandan.sheet_files.sheet import SINCE_VERSION_2, Sheet
from guandan.sheet_files.words import COLUMNS, FACTS, RESULTS, TOTAL, both
from guandan.values import echo, text

_TOTAL = index({"total": TOTAL})


def read_csv(content: str, delimiter: str) -> Sheet:
    found, header, body = split_table(content, delimiter)
    facts = dict.fromkeys(FACTS, Row(0, [])) | found
    with at_row(facts["rules"].number):
        sheet: Sheet = {"rules": fold(value_of(facts["rules"])) or games.NAMES[0]}
        game = game_of(sheet)
    with at_row(facts["house"].number):
        if house := from_text(game._options, facts["house"].cells):
            sheet["house"], game = house, game._with_house(house)
    with at_row(facts["keepsake"].number):
        kept = read_keepsake(facts["keepsake"].cells, game)
    with at_row(facts["title"].number):
        sheet["title"] = text(value_of(facts["title"]), "title")
    with at_row(facts["date"].number):
        sheet["date"] = read_date(value_of(facts["date"]), kept.date)
    book = game._book
    players = _sides([facts[f"side_{side}"] for side in range(book.sides)], kept.players)
    for setting, kind in book.settings.items():
        if facts[setting].cells or setting not in SINCE_VERSION_2:
            with at_row(facts[setting].number):
                sheet[setting] = read_setting(kind, facts[setting])
                book(game, players, sheet)  # Here, so that a bad value is blamed on its own row.

    with at_row(header.number):
        check_width(header)
        keys = ("round", "result", *book.columns, "note")
        columns, others = place_columns(header.cells, {key: COLUMNS[key] for key in keys})
        kinds = sort_headings(book, header, body, columns, others, kept.players)
        places = [place for place in others if kinds[place] == "player"]
        names = [header.cells[place] for place in places]
        ledger = Ledger(game, players or read_players(names, kept.players), sheet)
    added = {place: kind for place, kind in kinds.items() if kind != "player"}
    player_at = dict(zip(places, ledger.book.players, strict=False))
    reader = _RoundReader(ledger, columns, player_at, added)
    for row in body:
        if row.cells != header.cells:
            with at_row(row.number):
                reader.add(row)
    reader.check_whole(facts)
    return {**sheet, "players": ledger.book.players, "rounds": reader.rounds, **kept.page}


def _sides(rows: list[Row], written: list[str]) -> list[str]:
    """The players of fixed sides, in playing order."""
    for side, row in enumerate(rows):
        if len(row.cells) != 2:
            where = {"row": row.number} if row.number else {}
            raise GuandanError("match_bad_side", name=both(FACTS[f"side_{side}"]), **where)
    with at_row(rows[-1].number if rows else 0):
        return read_players([row.cells[seat] for seat in (0, 1) for row in rows], written)


class _RoundReader:
    """Takes the rows below a header."""

    def __init__(
        self,
        ledger: Ledger,
        columns: dict[str, int],
        player_at: dict[int, str],
        added: dict[int, str],
    ) -> None:
        self._ledger, self._book = ledger, ledger.book
        self._results = index({key: RESULTS[key] for key in self._book.results})
        self._player_at, self._added = player_at, added
        self._notes = [columns["note"], *(at for at, kind in added.items() if kind == "remarks")]
        self._key_at = {place: key for key, place in columns.items()}
        self._first_column = min(*player_at, *self._key_at)
        self._find = finder(self._book.players)
        self._claimed_totals: list[tuple[int, dict[str, int]]] = []
        self.rounds: list[dict[str, Any]] = []

    def add(self, row: Row) -> None:
        cells, points = self._sort_cells(row.cells)
        label, cells["note"] = cells.pop("round"), as_note(map(row.cell, self._notes))
        if fold(label) in _TOTAL and not self._book.sides:
            self._claimed_totals.append((row.number, points))
        elif points or any(cells.values()):
            self.rounds.append(self._round(cells, points))
            entry = self._ledger.add(self.rounds[-1]).entry
            check_points(points, entry.get("changes", {}), "points_disagree")
            for key, derived in self._book.derived(entry).items():
                cell = cells[key]
                if cell and level_in(cell) != str(derived):
                    raise GuandanError("match_levels_disagree", found=echo(cell), derived=derived)
        elif label not in ("", CODE_FENCE) and whole_number(label) is None:
            raise GuandanError("stray_cell", text=echo(label))

    def check_whole(self, facts: Mapping[str, Row]) -> None:
        """Totals, or else a count of the rounds, show whether the file was cut short."""
        for number, points in self._claimed_totals:
            with at_row(number):
                check_points(points, self._book.standing()["totals"], "totals_disagree")
        rounds = self._ledger.round_count
        for key, derived, reason in (
            ("round_count", rounds, "match_count_disagrees"),
            ("award_count", len(self.rounds) - rounds, "match_award_count_disagrees"),
        ):
            with at_row(facts[key].number):
                count = value_of(facts[key]) if self._book.sides else ""
                if count and whole_number(count) != derived:
                    raise GuandanError(reason, found=echo(count), derived=derived)

    def _sort_cells(self, row: list[str]) -> tuple[dict[str, str], dict[str, int]]:
        cells, points = dict.fromkeys((*self._key_at.values(), *self._book.columns), ""), {}
        for place, cell in enumerate(row):
            if not cell or place < self._first_column or place in self._added:
                continue
            if place in self._key_at:
                cells[self._key_at[place]] = cell
            elif place not in self._player_at:
                raise GuandanError("stray_cell", text=echo(cell))
            elif (number := read_points(cell, self._player_at[place])) is not None:
                points[self._player_at[place]] = number
        return cells, points

    def _round(self, cells: dict[str, str], points: dict[str, int]) -> dict[str, Any]:
        book = self._book
        described = any(cells[key] for key in book.columns)
        result = self._results.get(fold(cells["result"]))
        if not cells["result"] and described:
            result = book.results[0]
        round_: dict[str, Any]
        if result is None:
            choices = tuple(both(RESULTS[key]) for key in book.results)
            raise GuandanError("bad_result", choices=choices)
        if result == "void":
            round_ = {"void": True}
        elif result != "adjust":
            round_ = book.from_row(
                result, lambda key: read_cell(book.columns[key], key, cells[key], self._find)
            )
        elif described:
            raise GuandanError("described_adjustment")
        else:
            round_ = {"adjust": points}
        return {**round_, "note": cells["note"]} if cells["note"] else round_
