"""The JSON contract: one request in, one reply out."""

from guandan.api._codecs import Json, failure
from guandan.errors import GuandanError
from guandan.values import one_of

__all__ = ["handle"]

# Each op is the function of its name in a module, which is imported when it is first asked for.
_OPS = {
    "check": "guandan.api._check",
    "score": "guandan.api._ledger",
    "ledger": "guandan.api._ledger",
    "standings": "guandan.api._standings",
    "tribute": "guandan.api._tribute",
    "level_up": "guandan.api._levels",
    "plays": "guandan.api._hands",
    "arrange": "guandan.api._hands",
    "advise": "guandan.api._advise",
    "_deal": "guandan.api._hands",
    "_table": "guandan.api._table",
    "_review": "guandan.api._review",
    "read_sheets": "guandan.api._sheets",
    "write_sheet": "guandan.api._sheets",
    "_drill": "guandan.api._drill",
    "_puzzle": "guandan.api._puzzle",
}


def handle(request: object) -> Json:
    """Answer one request. Bad input gets a reply with `ok` false, never an exception."""
    try:
        if not isinstance(request, dict):
            raise GuandanError("not_an_object")
        op = one_of(request, "op", _OPS)
        return {"ok": True, **getattr(__import__(_OPS[op], fromlist=[op]), op)(request)}
    except GuandanError as error:
        return failure(error)
