"""Single cells: text that a spreadsheet leaves alone, and words and numbers however retyped."""

import re
from collections.abc import Mapping
from functools import lru_cache
from unicodedata import normalize

from guandan.sheet_files.dates import MONTHS

Spellings = tuple[str, ...]
"""Chinese and English as we write them, then other spellings that we read."""

_GUARD = "'"
# Text that starts with a letter and would still become a truth value, a date, a time or money.
_CONVERTED = re.compile(
    rf"(true|false)$|({'|'.join(MONTHS)})[a-z]*\W*\d|[a-z]{{1,3}}[$¥￥]|(r|kr|[a-z]{{3}} )\d"
    r"|[〇一二三四五六七八九十]+[年月时]|[上下]午\s*\d",
    re.IGNORECASE,
)
_WHOLE_NUMBER = re.compile(r"([+-]?\d{1,12})(?:[.,]00?)?分?|\((\d{1,12})(?:[.,]00?)?\)")
_MINUS_SIGNS = str.maketrans("−–—", "---")


def guard(text: str, *, always: bool = False) -> str:
    """An apostrophe in front keeps a cell as text. One behind keeps a final space."""
    if _ends_in_space(text):
        return f"{_GUARD}{text}{_GUARD}"
    if text and (always or not text[0].isalpha() or _CONVERTED.match(text)):
        return _GUARD + text
    return text


def is_guarded(cell: str) -> bool:
    return cell.startswith(_GUARD)


def unguard(cell: str) -> str:
    if not is_guarded(cell):
        return cell
    return cell[1:-1] if _ends_in_space(cell) else cell[1:]


def is_blank(cell: str) -> bool:
    """Empty, or struck through with dashes or a slash."""
    return not cell.strip("-−–—－/／")


def _ends_in_space(text: str) -> bool:
    return text.rstrip(_GUARD)[-1:].isspace()


@lru_cache(maxsize=1024)
def fold(cell: str) -> str:
    """A word without its case, width, spacing or final colon."""
    plain = normalize("NFKC", cell).casefold().replace("’", "'")
    return re.sub(r"[\s_\u200b\ufeff]", "", plain).rstrip(":")


def index(words: Mapping[str, Spellings]) -> dict[str, str]:
    """Each key, by every folded spelling."""
    return {fold(word): key for key, spellings in words.items() for word in spellings}


@lru_cache(maxsize=1024)
def whole_number(cell: str) -> int | None:
    """Also reads ３, +3, 3.00 and an accountant's (3). 1,000 and 1.000 have two meanings."""
    plain = normalize("NFKC", unguard(cell)).translate(_MINUS_SIGNS)
    found = _WHOLE_NUMBER.fullmatch(plain)
    if not found:
        return None
    return int(found[1]) if found[1] else -int(found[2])
