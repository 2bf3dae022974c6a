"""Which player a cell means, after a spreadsheet or a typist has had it."""

from collections.abc import Callable
from functools import cache

from guandan.errors import AmbiguousError, GuandanError
from guandan.sheet_files.cells import fold, unguard
from guandan.values import MOST_PLAYERS, echo, roster


def read_players(cells: list[str], written: list[str]) -> list[str]:
    """The header's names. Characters that became "?" are restored from the names as `written`."""
    names = [unguard(cell) for cell in cells[: MOST_PLAYERS + 1]]
    lost = {name: _with_losses(name) for name in written if name not in names}
    for place, name in enumerate(names):
        meant = [original for original, forms in lost.items() if name in forms]
        if len(meant) == 1 and name not in written:
            names[place] = meant[0]
        elif len(meant) > 1:
            raise AmbiguousError("lost_characters", name=echo(name))
    return roster(names)


def finder(players: list[str]) -> Callable[[str], str]:
    """A function from a cell to the one player whom it can mean."""

    @cache
    def player(cell: str) -> str:
        name = unguard(cell)
        if name in players:
            return name
        meant = [p for p in players if fold(p) == fold(name) or name in _with_losses(p)]
        if len(meant) != 1:
            raise GuandanError("no_such_column", name=echo(name))
        return meant[0]

    return player


def forms_of(name: str) -> set[str]:
    return {name, *_with_losses(name)}


def _with_losses(name: str) -> set[str]:
    """The name as GBK, Big5 or Windows-1252 would save it. Excel turns an emoji into two marks."""
    halves = "".join("??" if char > "\uffff" else char for char in name)
    return {
        form.encode(encoding, "replace").decode(encoding)
        for form in (name, halves)
        for encoding in ("gbk", "cp950", "cp1252")
    }
