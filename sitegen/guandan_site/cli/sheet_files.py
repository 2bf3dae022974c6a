"""What the commands that read sheet files share."""

import json
import sys
from collections.abc import Iterable
from pathlib import Path
from typing import Any
from unicodedata import category

from guandan import GuandanError
from guandan.sheet_files.decoding import LARGEST_FILE
from guandan.sheet_files.reader import read_file
from guandan_site.cli.streams import standard_input

Json = dict[str, Any]


def sheets_in(name: str) -> list[Json]:
    """One byte past the limit is enough to refuse a file of any size."""
    if name == "-":
        with standard_input() as stream:
            return read_file(stream.read(LARGEST_FILE + 1))
    try:
        with Path(name).open("rb") as file:
            content = file.read(LARGEST_FILE + 1)
    except FileNotFoundError:
        raise GuandanError("no_such_file", name=printable(name)) from None
    except OSError as error:
        raise GuandanError("cannot_open", name=printable(name), cause=error.strerror) from None
    return read_file(content)


def print_reply(reply: Json, lines: Iterable[str], language: str, *, as_json: bool) -> bool:
    """Whether it is an answer. `lines` are read only to describe one."""
    if as_json:
        print(json.dumps(reply, ensure_ascii=False))
    elif reply["ok"]:
        print("\n".join(map(printable, lines)))
    else:
        print(printable(reply["error"][language]), file=sys.stderr)
    return bool(reply["ok"])


def signed(number: int) -> str:
    return f"{number:+}" if number else "0"


def printable(line: str) -> str:
    """A file's text must not reach the terminal as control codes."""
    return "".join(" " if category(char) in ("Cc", "Cs") else char for char in line)
