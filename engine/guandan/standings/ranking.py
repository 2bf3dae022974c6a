"""Add up what each sheet's book says of its entrants, and rank them."""

from collections import Counter
from collections.abc import Iterable, Mapping, Sequence
from typing import Any, NamedTuple

from guandan.errors import GuandanError, TooLongError
from guandan.ledger import Ledger, ledger_of
from guandan.standings.alike import alike
from guandan.values import echo

MOST_SHEETS = 10_000


class Standings(NamedTuple):
    rows: list[dict[str, Any]]
    alike: list[tuple[str, str]]
    """Names that may be one person."""
    running: list[int]
    """The numbers of the sheets that have no result yet."""


def rank(sheets: Sequence[object], joined: Iterable[Sequence[str]], rules: str | None) -> Standings:
    """Each of `joined` is one person's names. Without `rules`, the first sheet sets the game."""
    if len(sheets) > MOST_SHEETS:
        raise TooLongError("too_many_sheets", field="sheets", limit=MOST_SHEETS)
    shown_as = _shown_as(joined)
    figures: dict[tuple[str, ...], Counter[str]] = {}
    person_of: dict[str, str] = {}
    sheets_of: dict[str, set[int]] = {}
    ranked_by: tuple[str, ...] = ()
    running = []
    for number, sheet in enumerate(sheets, 1):
        try:
            ledger = ledger_of(sheet, explained=False)
            rules, ranked_by = rules or ledger.game._name, ledger.book.ranked_by
            if ledger.game._name != rules:
                raise GuandanError("mixed_games", field="sheets")
            people = _people(ledger, shown_as)
        except GuandanError as error:
            error.details["sheet"] = number
            raise
        person_of |= people
        for person in people.values():
            sheets_of.setdefault(person, set()).add(number)
        showings = ledger.book.showings([line.round for line in ledger.lines])
        if not all(showings.values()):
            running.append(number)
        for names, showing in showings.items():
            entrant = tuple(sorted(people[name] for name in names))
            figures.setdefault(entrant, Counter()).update(showing)
    return Standings(_rows(figures, ranked_by), alike(person_of, sheets_of), running)


def _shown_as(joined: Iterable[Sequence[str]]) -> dict[str, str]:
    """Lists that share a name are one person, who is shown under the earliest name."""
    parent: dict[str, str] = {}
    order: dict[str, int] = {}

    def root(name: str) -> str:
        order.setdefault(name, len(order))
        while parent.setdefault(name, name) != name:
            parent[name] = parent[parent[name]]
            name = parent[name]
        return name

    for names in joined:
        for name in names:
            first, second = sorted((root(names[0]), root(name)), key=order.__getitem__)
            parent[second] = first
    return {name: root(name) for name in order}


def _people(ledger: Ledger, shown_as: Mapping[str, str]) -> dict[str, str]:
    """Who each of a sheet's names is."""
    name_of: dict[str, str] = {}
    for name in ledger.book.players:
        first = name_of.setdefault(shown_as.get(name, name), name)
        if first != name:
            raise GuandanError(
                "joined_on_one_sheet", field="join", name=echo(first), other=echo(name)
            )
    return {name: person for person, name in name_of.items()}


def _rows(
    figures: Mapping[tuple[str, ...], Mapping[str, int]], ranked_by: Sequence[str]
) -> list[dict[str, Any]]:
    merit = {names: [-own[key] for key in ranked_by] for names, own in figures.items() if own}
    rows: list[dict[str, Any]] = []
    place, last = 0, None
    for number, names in enumerate(sorted(merit, key=merit.__getitem__), 1):
        if merit[names] != last:
            place, last = number, merit[names]
        rows.append({"names": list(names), "place": place, **figures[names]})
    return rows
