"""The row that carries what a spreadsheet would lose: the page's keys, exact names and the date.

It never affects a score, and a file without it still reads.
"""

import json
from binascii import a2b_base64, b2a_base64
from typing import Any, NamedTuple

from guandan.errors import GuandanError
from guandan.games.base import Game
from guandan.sheet_files.json_file import parse_json
from guandan.sheet_files.sheet import Sheet, page_keys
from guandan.values import roster

_PREFIX = "data:"
_CELL_LENGTH = 30_000  # Excel cuts a cell at 32,767 characters.


class Keepsake(NamedTuple):
    date: object
    players: list[str]
    page: dict[str, Any]


def write_keepsake(sheet: Sheet, game: Game) -> list[str]:
    try:
        kept = Keepsake(sheet["date"], sheet["players"], page_keys(sheet, game))
        text = json.dumps(kept._asdict(), separators=(",", ":"), allow_nan=False)
    except (TypeError, ValueError, RecursionError):
        raise GuandanError("sheet_not_an_object") from None
    parse_json(text)  # What could not be read back is not written.
    code = b2a_base64(text.encode(), newline=False).decode()
    return [_PREFIX + code[at : at + _CELL_LENGTH] for at in range(0, len(code), _CELL_LENGTH)]


def read_keepsake(cells: list[str], game: Game) -> Keepsake:
    if not cells:
        return Keepsake(None, [], {})
    try:
        code = "".join(cell.removeprefix(_PREFIX) for cell in cells)
        kept = parse_json(a2b_base64(code).decode())
        return Keepsake(kept["date"], roster(kept["players"]), page_keys(kept["page"], game))
    except (ValueError, KeyError, TypeError, AttributeError):
        raise GuandanError("damaged_keepsake") from None
