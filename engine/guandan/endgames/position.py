"""Where a puzzle starts, and what it asks. The learner is seat 0, and the partner seat 2."""

from collections.abc import Callable, Sequence

from guandan.cards import Cards
from guandan.games.base import Deal, Game
from guandan.games.rounds import Seats
from guandan.seats import SEATS
from guandan.table.round import Move, Round

LEARNER, NEXT, PARTNER = 0, 1, 2
TEAM = (LEARNER, PARTNER)

Goal = Callable[[Seats], bool | None]
"""Whether an order of going out meets the goal: None while it may go either way."""


def _first(out: Seats) -> bool | None:
    return out[0] == LEARNER if out else None


def _partner_first(out: Seats) -> bool | None:
    return out[0] == PARTNER if out else None


def _one_two(out: Seats) -> bool | None:
    if any(seat not in TEAM for seat in out):
        return False
    return True if len(out) == len(TEAM) else None


def _not_last(out: Seats) -> bool | None:
    if LEARNER in out:
        return True
    return False if all(seat in out for seat in SEATS if seat not in TEAM) else None


GOALS: dict[str, Goal] = {
    "first": _first,
    "partner_first": _partner_first,
    "one_two": _one_two,
    "not_last": _not_last,
}


def set_up(game: Game, hands: Sequence[Cards], against: Cards = (), by: int = LEARNER) -> Round:
    """The learner's turn: to lead, or to answer what seat `by` led. An empty hand is out."""
    dealt = tuple(hand + against if seat == by else hand for seat, hand in enumerate(hands))
    out = tuple(seat for seat in SEATS if not dealt[seat])
    state = Round(game, Deal(dealt, by), dealt, by, out=out)
    if against:
        state = state.after(Move(by, against))
    while state.turn:
        state = state.after(Move(state.turn))
    return state
