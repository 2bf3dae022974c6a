"""Sheets from a file of any format."""

import re

from guandan.errors import GuandanError, UnreadableError
from guandan.sheet_files.club_table import read_club_table
from guandan.sheet_files.csv_reader import read_csv
from guandan.sheet_files.csv_rows import our_delimiter
from guandan.sheet_files.decoding import LARGEST_TABLE, check_size, decode
from guandan.sheet_files.json_file import is_json, read_json
from guandan.sheet_files.sheet import Sheet
from guandan.sheet_files.words import BANNER

# The heading 结果, as Windows-1252 or Big5 saves it.
_LOST = re.compile(r'[,;\t]"?\?[?果]"?[,;\t]')


def read_file(content: bytes | str) -> list[Sheet]:
    if isinstance(content, bytes):
        size, text = len(content), decode(content)
        # If our own banner came out garbled, so did the names.
        if BANNER[1].encode("gb18030") in content and BANNER[1] not in text:
            raise UnreadableError("unknown_encoding")
    else:
        size, text = len(content.encode(errors="replace")), content
        check_size(size)
    text = text.lstrip("\ufeff").rstrip("\x1a")  # Old Windows tools end a file with Ctrl-Z.
    if not text.strip():
        raise GuandanError("empty_file")
    if text.startswith("PK\x03\x04"):
        raise GuandanError("workbook")
    if is_json(text):
        return read_json(text)
    check_size(size, LARGEST_TABLE)
    return [_read_table(text)]


def _read_table(text: str) -> Sheet:
    if delimiter := our_delimiter(text):
        return read_csv(text, delimiter)
    # An export of ours that has lost its header must not pass for a table of adjustments.
    sheet = None if BANNER[0] in text else read_club_table(text)
    if sheet is None:
        raise GuandanError("saved_as_question_marks" if _LOST.search(text) else "no_header")
    return sheet
