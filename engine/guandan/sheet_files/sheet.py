"""A whole sheet, and the name and version of the files that hold one."""

import re
from typing import Any

from guandan import games
from guandan.errors import GuandanError
from guandan.games.base import Game
from guandan.ledger import Ledger, ledger_of
from guandan.sheet_files.dates import iso_date
from guandan.values import echo, text

Sheet = dict[str, Any]

FORMAT = "guandan-sheets"
VERSION = 2
_ENGINE_KEYS = ("rules", "house", "title", "date", "players", "rounds", "three_failures")
SINCE_VERSION_2 = ("start_levels", "ended", "award_0", "award_1")
"""Settings and columns that a file holds only when they are used."""


def check_version(version: object) -> None:
    if type(version) is not int or version < 1:
        raise GuandanError("bad_version")
    if version > VERSION:
        raise GuandanError("newer_version", version=echo(str(version)), known=VERSION)


def page_keys(sheet: Sheet, game: Game) -> dict[str, Any]:
    ours = (*_ENGINE_KEYS, *game._book.settings)
    return {key: value for key, value in sheet.items() if key not in ours}


def checked(sheet: object, *, explained: bool = False) -> tuple[Sheet, Ledger]:
    """The sheet with its defaults filled in, and its ledger. Other keys are left alone."""
    if not isinstance(sheet, dict):
        raise GuandanError("sheet_not_an_object")
    defaults = {"rules": games.NAMES[0], "title": "", "date": ""}
    sheet = sheet | {key: value for key, value in defaults.items() if sheet.get(key) is None}
    text(sheet["title"], "title")
    if date := text(sheet["date"], "date"):
        parts = re.fullmatch(r"(\d{4})-(\d\d)-(\d\d)", date)
        if not parts or iso_date(*map(int, parts.groups())) != date:
            raise GuandanError("bad_date", text=echo(date))
    return sheet, ledger_of(sheet, explained=explained)
