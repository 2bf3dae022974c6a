"""Every answer of the seat diagram, worked out by the engine so that the page holds no rule."""

from collections.abc import Iterator
from itertools import permutations, product
from typing import NamedTuple

from guandan import NANHU, seats
from guandan.cards import SUITED_RANKS, Card, Rank
from guandan.games.nanhu.seating import aftermath, pairing
from guandan_site.build.macros import page_data
from guandan_site.build.macros.disputes import STANDING_LABELS
from guandan_site.build.pages import Page
from guandan_site.content.disputes import Standing, basis
from guandan_site.content.rules import rulebook

_CUT_CARDS = (
    Card(Rank.ACE),
    *(Card(rank) for rank in SUITED_RANKS if rank is not Rank.ACE),
    NANHU.wild,
    Card(Rank.LITTLE_JOKER),
    Card(Rank.BIG_JOKER),
)


class _Line(NamedTuple):
    """A label, the clause or ruling behind it, and the seats that it names."""

    label: str
    by: str
    named: tuple[int, ...] = ()
    standing: Standing | None = None


class _Answer(NamedTuple):
    lines: list[_Line]
    roles: list[tuple[int, str]]
    arrows: tuple[tuple[int, int], ...] = ()


def _cut(cutter: int, card: Card) -> _Answer:
    drawer = seats.first_drawer(cutter, card)
    if drawer is None:
        # Of this ruling, only cutting again is borrowed from the national rules.
        line = _Line("recut", "counting-the-cut", standing="national")
        return _Answer([line], [(cutter, "recuts")])
    return _Answer([_Line("counted", "counting-the-cut", (drawer,))], [(drawer, "draws")])


def _threes(first: int, second: int) -> _Answer:
    leader, partner, swap = pairing(first, second)
    leads, roles = _Line("leads", "1.3", (leader,)), [(leader, "leads")]
    if first == second:
        fresh = _Line("opposite", "both-threes-first-round", (leader, partner))
        return _Answer([_Line("unchanged", "1.2"), fresh, leads], roles)
    partners = _Line("partners", "1.2", (leader, partner))
    if swap is None:
        return _Answer([partners, _Line("stay", "partners-side-by-side"), leads], roles)
    lines = [partners, _Line("swap", "partners-side-by-side", swap), leads]
    return _Answer(lines, [*roles, (swap[0], "moves")], (swap, (swap[1], swap[0])))


def _finish(order: tuple[int, ...]) -> _Answer:
    after = aftermath(order)
    draws = ("right_draws", "no-last-place") if after.last_place is None else ("last_draws", "6.6")
    lines = [
        _Line("pays", "6.5", tuple(seat for payment in after.payments for seat in payment)),
        _Line("shuffles", "6.6", (after.shuffler, after.cutter)),
        _Line(*draws, (after.first_drawer,)),
    ]
    roles = [(after.shuffler, "shuffles"), (after.cutter, "cuts"), (after.first_drawer, "draws")]
    return _Answer(lines, roles, after.payments)


def _answers() -> Iterator[tuple[tuple[object, ...], _Answer]]:
    for cutter, card in product(seats.SEATS, _CUT_CARDS):
        yield ("cut", cutter, card), _cut(cutter, card)
    for first, second in product(seats.SEATS, repeat=2):
        yield ("threes", first, second), _threes(first, second)
    for order in (*permutations(seats.SEATS, 2), *permutations(seats.SEATS, 3)):
        if seats.is_over(order) and not seats.is_over(order[:-1]):
            yield ("finish", *order), _finish(order)


def _said(page: Page, line: _Line) -> dict[str, object]:
    source = basis(rulebook("nanhu"), line.by)
    standing = line.standing or source.standing
    return {
        "label": line.label,
        "named": line.named,
        "clause": source.clause.key,
        "standing": standing,
        "mark": page.t(STANDING_LABELS[standing]),
    }


@page_data
def seating(page: Page) -> dict[str, object]:
    """`answers` is keyed by the question and its taps, such as "cut 0 K" or "finish 1 3"."""
    book = rulebook("nanhu")
    answers = {
        " ".join(map(str, taps)): {
            "lines": [_said(page, line) for line in answer.lines],
            "roles": answer.roles,
            "arrows": answer.arrows,
        }
        for taps, answer in _answers()
    }
    return {
        "cards": [str(card) for card in _CUT_CARDS],
        "wild": str(NANHU.wild),
        "dated": page.t("disputes.dated", name=book.name[page.lang], date=book.in_force),
        "answers": answers,
    }
