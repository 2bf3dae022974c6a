"""`guandan ledger FILE`: the standings of each sheet in a file."""

import json
import sys
from collections.abc import Iterator
from pathlib import Path
from typing import Any
from unicodedata import category

from guandan import GuandanError, games
from guandan.api import handle
from guandan.api._codecs import failure
from guandan.games.house import as_text
from guandan.ledger import game_of
from guandan.sheet_files.decoding import LARGEST_FILE
from guandan.sheet_files.reader import read_file
from guandan_site.cli.streams import standard_input
from guandan_site.cli.text import WORDS

Json = dict[str, Any]


def print_ledgers(name: str, language: str, *, as_json: bool) -> bool:
    """Whether the file could be read. As JSON, each sheet is one line."""
    try:
        sheets = read_file(_content(name))
    except GuandanError as error:
        reply = failure(error)
        if as_json:
            print(json.dumps(reply, ensure_ascii=False))
        else:
            print(reply["error"][language], file=sys.stderr)
        return False
    for number, sheet in enumerate(sheets):
        reply = handle(_request(sheet))
        if as_json:
            print(json.dumps(reply, ensure_ascii=False))
        else:
            lines = map(_printable, _describe(sheet, reply, language))
            print("\n" * bool(number) + "\n".join(lines))
    return True


def _request(sheet: Json) -> Json:
    own = ("house", *games.named(sheet["rules"])._book.settings)
    return {"op": "ledger", **{key: sheet.get(key) for key in ("rules", "players", "rounds", *own)}}


def _content(name: str) -> bytes:
    """One byte past the limit is enough to refuse a file of any size."""
    if name == "-":
        with standard_input() as stream:
            return stream.read(LARGEST_FILE + 1)
    try:
        with Path(name).open("rb") as file:
            return file.read(LARGEST_FILE + 1)
    except FileNotFoundError:
        raise GuandanError("no_such_file", name=_printable(name)) from None
    except OSError as error:
        raise GuandanError("cannot_open", name=_printable(name), cause=error.strerror) from None


def _describe(sheet: Json, reply: Json, language: str) -> Iterator[str]:
    words = WORDS[language]
    count = words["rounds"].format(len(sheet["rounds"]))
    yield " · ".join(filter(None, (sheet["title"], sheet["date"], count)))
    game = game_of(sheet)
    # A sheet's own switch, such as three_failures, is a house rule by an older name.
    # A sheet that has only that is printed as it always was.
    house = dict(game._house) | {key: True for key in game._options if sheet.get(key) is True}
    if game._house:
        yield words["house_rules"].format(", ".join(f"{k}={as_text(v)}" for k, v in house.items()))
    if "levels" in reply:
        yield from _describe_match(sheet["players"], reply, language)
        return
    standings = sorted(reply["totals"].items(), key=lambda item: -item[1])
    points = [total for _, total in standings]
    for name, total in standings:
        signed = f"{total:+}" if total else "0"
        yield f"{points.index(total) + 1:>2}. {signed:>5}  {name}"
    for payment in reply["payments"]:
        yield words["chip_payment" if sheet["rules"] == "zhadan" else "payment"].format_map(payment)


def _describe_match(players: list[str], reply: Json, language: str) -> Iterator[str]:
    words = WORDS[language]
    sides = [" + ".join(players[side::2]) for side in (0, 1)]
    for names, level in zip(sides, reply["levels"], strict=True):
        yield f"{level:>2}  {names}"
    if reply["match_won"]:
        winner = reply["round_of"]
        yield words["match_won"].format(sides[winner], reply["levels"][winner])
    elif reply["round_of"] is not None:
        yield words["next_level"].format(reply["level"], sides[reply["round_of"]])
    if uncounted := sum(not round_["counted"] for round_ in reply["rounds"]):
        yield words["uncounted"].format(uncounted)


def _printable(line: str) -> str:
    """A file's text must not reach the terminal as control codes."""
    return "".join(" " if category(char) in ("Cc", "Cs") else char for char in line)
