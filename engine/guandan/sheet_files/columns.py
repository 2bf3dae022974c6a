"""The kinds of value that a game's columns and settings hold, as cells and from cells."""

import re
from collections.abc import Callable, Mapping
from functools import lru_cache
from typing import Any, NamedTuple
from unicodedata import normalize

from guandan.errors import GuandanError
from guandan.sheet_files.cells import fold, guard, index, is_blank, unguard, whole_number
from guandan.sheet_files.csv_rows import Row, value_of
from guandan.sheet_files.words import COLUMNS, ENDINGS, PLACES, SWITCH, both
from guandan.values import echo

_NOTHING = ("", "0", "-", "无", "none")
_NUMERALS = dict(zip("四五六七八九十", range(4, 11), strict=True))
_ENDINGS, _PLACES, _SWITCH = index(ENDINGS), index(PLACES), index(SWITCH)


class _Counts(NamedTuple):
    """Sizes, and the four jokers. With a word in it, no spreadsheet takes one for a date."""

    sized: tuple[str, str]
    jokers: tuple[str, str]
    suffix: str
    sizes: range
    other_jokers: tuple[str, ...]
    refusal: str


_COUNTS = {
    "bombs": _Counts(
        ("{}炸", "{}-bomb"),
        ("王炸", "joker-bomb"),
        r"张?炸弹?|张|[- ]?bombs?",
        range(4, 11),
        ("天王",),
        "bad_bombs_cell",
    ),
    "hands": _Counts(
        ("{}张", "{}-alike"),
        ("四王", "jokers"),
        r"张|[- ]?alike",
        range(6, 9),
        (),
        "bad_bonus_cell",
    ),
}


def write_cell(kind: str, value: Any, language: int) -> str:
    if value is None:
        return ""
    if counts := _COUNTS.get(kind):
        sized, jokers = counts.sized[language], counts.jokers[language]
        return " ".join(jokers if each == "joker" else sized.format(each) for each in value)
    if kind == "ending":
        return ENDINGS[value][language]
    return guard(value) if kind == "name" else str(value)


def read_cell(kind: str, column: str, cell: str, player: Callable[[str], str]) -> Any:
    if kind in _COUNTS:
        return list(_counts(kind, cell))
    if kind == "name":
        return player(cell) if cell else None
    if kind == "ending":
        if fold(cell) not in _ENDINGS:
            raise GuandanError("bad_ending_cell", choices=tuple(map(both, ENDINGS.values())))
        return _ENDINGS[fold(cell)]
    if kind == "place":
        place = whole_number(_PLACES.get(fold(cell), cell))
        if str(place) not in PLACES:
            raise GuandanError("bad_partner")
        return place
    number = whole_number(cell)
    if cell and number is None:
        raise GuandanError("bad_number_cell", column=both(COLUMNS[column]), text=echo(cell))
    return number


def read_points(cell: str, player: str) -> int | None:
    """None for a player who was not at the table."""
    points = whole_number(cell)
    if points is None and not is_blank(cell):
        raise GuandanError("bad_points_cell", name=echo(player), text=echo(cell))
    return points


def check_points(claimed: Mapping[str, int], derived: Mapping[str, int], reason: str) -> None:
    for name, points in claimed.items():
        if points != derived.get(name, 0):
            raise GuandanError(reason, name=echo(name), found=points, derived=derived.get(name, 0))


def level_in(cell: str) -> str:
    return str(whole_number(cell) or fold(unguard(cell)).upper())


def write_setting(kind: str, value: Any, language: int) -> list[str]:
    if kind == "levels":
        return list(map(str, value))
    return [SWITCH["on" if value else "off"][language]]


def read_setting(kind: str, fact: Row) -> object:
    if kind == "levels":
        return list(map(level_in, fact.cells))
    switch = _SWITCH.get(fold(value_of(fact) or "no"))
    if switch is None:
        raise GuandanError("match_bad_switch")
    return switch == "on"


@lru_cache(maxsize=256)
def _counts(kind: str, cell: str) -> tuple[int | str, ...]:
    counts, plain = _COUNTS[kind], normalize("NFKC", unguard(cell)).casefold()
    if plain in _NOTHING:
        return ()
    known: dict[str, int | str] = {
        **{word: size for word, size in _NUMERALS.items() if size in counts.sizes},
        **{str(size): size for size in counts.sizes},
        **dict.fromkeys(("王", "四王", "joker", "jokers", *counts.other_jokers), "joker"),
    }
    words = re.findall(r"[^\s,;、+]+", re.sub(counts.suffix, " ", plain))
    if not words or not all(word in known for word in words):
        raise GuandanError(counts.refusal, text=echo(cell))
    return tuple(known[word] for word in words)
