"""`guandan standings FILE…`: one table for all the sheets in some files."""

from collections.abc import Iterator, Sequence
from pathlib import Path
from typing import NamedTuple

from guandan import GuandanError
from guandan.api._codecs import failure
from guandan.api._standings import standings
from guandan.ledger import ledger_of
from guandan.values import echo
from guandan_site.cli.sheet_files import Json, print_reply, printable, sheets_in, signed
from guandan_site.cli.text import WORDS


class _Source(NamedTuple):
    sheet: Json
    file: str
    number: int | None
    """Its place in a file of several."""

    def place(self) -> Json:
        """As the details of an error."""
        return {"file": printable(self.file), **({"sheet": self.number} if self.number else {})}


def print_standings(
    files: Sequence[str], joined: list[list[str]], language: str, *, as_json: bool
) -> bool:
    """Whether the files could be ranked."""
    try:
        sources = _once_each(_read(files))
        reply = _rank(sources, joined)
    except GuandanError as error:
        return print_reply(failure(error), (), language, as_json=as_json)
    return print_reply(reply, _describe(reply, len(sources), language), language, as_json=as_json)


def _read(files: Sequence[str]) -> Iterator[_Source]:
    """A file that is named twice is read once."""
    for name in {Path(name).absolute(): name for name in files}.values():
        try:
            sheets = sheets_in(name)
        except GuandanError as error:
            if error.details.get("name") != printable(name):
                error.details["file"] = printable(name)
            raise
        for number, sheet in enumerate(sheets, 1):
            yield _Source(sheet, name, number if len(sheets) > 1 else None)


def _once_each(sources: Iterator[_Source]) -> list[_Source]:
    """Sheets with one `id` are copies, which must agree on all that is scored."""
    kept: dict[object, _Source] = {}
    for source in sources:
        id_ = source.sheet.get("id")
        first = kept.setdefault(id_ if id_ and isinstance(id_, str) else object(), source)
        if first is not source and _scored(first.sheet) != _scored(source.sheet):
            raise GuandanError("copies_differ", other=printable(first.file), **source.place())
    return list(kept.values())


def _scored(sheet: Json) -> object:
    ledger = ledger_of(sheet, explained=False)
    rounds = [line.round for line in ledger.lines]
    return ledger.game, ledger.book.players, ledger.book.chosen, rounds


def _rank(sources: list[_Source], joined: list[list[str]]) -> Json:
    players = {name for source in sources for name in source.sheet["players"]}
    for name in (name for names in joined for name in names if name not in players):
        raise GuandanError("unknown_player", field="join", name=echo(name))
    try:
        return {"ok": True, **standings({"sheets": [s.sheet for s in sources], "join": joined})}
    except GuandanError as error:
        if isinstance(number := error.details.pop("sheet", None), int):
            error.details |= sources[number - 1].place()
        raise


def _describe(reply: Json, count: int, language: str) -> Iterator[str]:
    words = WORDS[language]
    yield words["sheets"].format(count)
    for row in reply["rows"]:
        if "matches" in row:
            total = str(row["total"])
            record = words["pair_record"].format(signed(row["level_difference"]), **row)
        else:
            total = signed(row["total"])
            record = words["player_record"].format_map(row) if row["rounds"] else ""
        yield f"{row['place']:>2}. {total:>5}  {' + '.join(row['names'])}{record}"
    if not reply["rows"]:
        yield words["no_results"]
    for names in reply["alike"]:
        yield words["alike"].format(*names)
