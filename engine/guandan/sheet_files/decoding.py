"""From a file's bytes to its text, in any encoding that Excel or WPS saves."""

from contextlib import suppress

from guandan.errors import GuandanError, TooLongError, UnreadableError

# A browser stores 5 to 10 million characters, and each may take three bytes in an export.
LARGEST_FILE = 50_000_000
LARGEST_TABLE = 5_000_000
"""A CSV holds one sheet, and a larger one is not written either."""
# cp950 is Big5 as Windows writes it.
ENCODINGS = ["utf_8", "utf_16", "utf_16_le", "utf_16_be", "gb18030", "cp950", "cp1252"]

_WORKBOOKS = (b"PK\x03\x04", b"\xd0\xcf\x11\xe0")


def check_size(size: int, limit: int = LARGEST_FILE) -> None:
    if size > limit:
        reason = "file_too_large" if limit == LARGEST_FILE else "table_too_large"
        raise TooLongError(reason, limit=limit // 1_000_000)


def decode(content: bytes) -> str:
    from charset_normalizer import from_bytes  # Here, so that writing a sheet does not load it.

    check_size(len(content))
    if content.startswith(_WORKBOOKS):
        raise GuandanError("workbook")
    # One sample, from the top, where a sheet has its banner and its names.
    match = from_bytes(content, steps=1, chunk_size=8192, cp_isolation=ENCODINGS).best()
    if match is None:
        raise UnreadableError("unknown_encoding")
    # A club's table may have too few characters to judge by. Everyday Simplified Chinese wins.
    if match.encoding in ("cp950", "cp1252"):
        with suppress(UnicodeDecodeError):
            content.decode("gb2312")
            return content.decode("gb18030")
    return str(match)
