"""Sheets from JSON: a saved file, or its text pasted from a chat."""

import json
import re
from collections import Counter
from itertools import accumulate
from typing import Any

from guandan.errors import GuandanError
from guandan.sheet_files.sheet import FORMAT, Sheet, check_version, checked
from guandan.values import echo

_DEEPEST = 40
# Inside a CSV cell the quotes are doubled, so this does not match there.
_OUR_KEY = re.compile(r'[{,]\s*"(format|sheets|players)"\s*:')
_OPENING = re.compile(r'\{\s*["“]')
_NO_BRACKET = re.compile(r'(?:"(?:[^"\\]++|\\.)*+"?|[^][{}"]++)++')
_NESTING = {"[": 1, "{": 1, "]": -1, "}": -1}


def is_json(text: str) -> bool:
    return bool(re.match(r'\s*(\[\s*)?\{\s*"', text) or _OUR_KEY.search(text))


def read_json(text: str) -> list[Sheet]:
    opening = _OPENING.search(text)
    file = parse_json(text, opening.start() if opening else 0)
    if not isinstance(file, dict):
        raise GuandanError("not_a_sheet_file")
    if "players" in file and not file.keys() & {"format", "version", "start"}:
        file.pop("op", None)
        return [checked(file)[0]]
    if file.get("format") != FORMAT:
        raise GuandanError("not_a_sheet_file")
    check_version(file.get("version"))
    if not isinstance(file.get("sheets"), list) or not file["sheets"]:
        raise GuandanError("no_sheets")
    sheets = []
    for number, sheet in enumerate(file["sheets"], 1):
        try:
            sheets.append(checked(sheet)[0])
        except GuandanError as error:
            if len(file["sheets"]) > 1:
                error.details["sheet"] = number
            raise
    return sheets


def parse_json(text: str, start: int = 0) -> Any:
    """The value at `start`. A chat's words may follow it, but more data may not."""
    # Measured first, since deep recursion can bring down the browser's interpreter.
    brackets = _NO_BRACKET.sub("", text[start:])
    if any(depth > _DEEPEST for depth in accumulate(map(_NESTING.__getitem__, brackets))):
        raise GuandanError("not_a_sheet_file")
    decoder = json.JSONDecoder(
        object_pairs_hook=_without_repeats, parse_float=_finite, parse_constant=_finite
    )
    try:
        value, end = decoder.raw_decode(text, start)
    except json.JSONDecodeError as error:
        raise GuandanError("broken_json", line=error.lineno, column=error.colno) from None
    except GuandanError:
        raise
    except ValueError:
        raise GuandanError("impossible_number") from None
    if _OPENING.search(text, end):
        raise GuandanError("several_files")
    return value


def _without_repeats(pairs: list[tuple[str, object]]) -> dict[str, object]:
    found = dict(pairs)
    if len(found) < len(pairs):
        ((key, _),) = Counter(key for key, _ in pairs).most_common(1)
        raise GuandanError("repeated_key", name=echo(key))
    return found


def _finite(text: str) -> float:
    if not abs(float(text)) < float("inf"):
        raise ValueError(text)
    return float(text)
