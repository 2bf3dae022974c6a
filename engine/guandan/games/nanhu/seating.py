"""Who partners, leads, moves, pays, shuffles and cuts at a Nanhu table."""

from collections.abc import Sequence
from typing import NamedTuple

from guandan.cards import Card, Rank, Suit
from guandan.chance import Chance
from guandan.games.base import Deal
from guandan.games.guandan import cut_and_draw
from guandan.seats import SEATS, check_seats, is_over, opposite, right_of

TEAM_CARD = Card(Rank.THREE, Suit.HEARTS)


class Pairing(NamedTuple):
    """Seats as they were during the draw. `swap` is the mover, then whose seat they take."""

    leader: int
    partner: int
    swap: tuple[int, int] | None


class Aftermath(NamedTuple):
    """`payments` are (loser, winner). A one-two finish has no `last_place`."""

    payments: tuple[tuple[int, int], ...]
    shuffler: int
    cutter: int
    last_place: int | None
    first_drawer: int


def pairing(first: int, second: int) -> Pairing:
    """Clause 1.2, from who drew each ♥3.

    Partners always end up opposite, so with both cards in one hand the last round's partner
    and a first round's are in the same seat.
    """
    check_seats(second)
    across = opposite(first)
    if second in (first, across):
        return Pairing(first, across, None)
    return Pairing(first, second, (second, across))


def draw(chance: Chance) -> Deal:
    """Cut, draw in turn and change seats. Seat 0 is the same person before and after."""
    _, drawn = cut_and_draw(chance)
    first, second = (seat for seat, card in drawn if card == TEAM_CARD)
    swap = pairing(first, second).swap
    # Until the swap, a player goes by the seat in which they draw.
    players = list(SEATS)
    if swap:
        players[swap[0]], players[swap[1]] = swap[1], swap[0]
    players = players[players.index(0) :] + players[: players.index(0)]
    seat_of = players.index
    hands = tuple(tuple(card for seat, card in drawn if seat == player) for player in players)
    moved = swap and (seat_of(swap[0]), seat_of(swap[1]))
    return Deal(hands, seat_of(first), seat_of(second), moved)


def aftermath(order: Sequence[int]) -> Aftermath:
    """Clauses 6.5 and 6.6, from the order of going out up to the end of the round."""
    check_seats(*order)
    if len(set(order)) != len(order) or not is_over(order) or is_over(order[:-1]):
        raise ValueError(f"not the order of going out in one whole round: {list(order)}")
    first = order[0]
    losers = (right_of(first), right_of(first, 3))
    holding = [seat for seat in SEATS if seat not in order]
    last_place = holding[0] if len(holding) == 1 else None
    return Aftermath(
        payments=tuple((loser, right_of(loser)) for loser in losers),
        shuffler=right_of(first),
        cutter=first,
        last_place=last_place,
        first_drawer=right_of(first) if last_place is None else last_place,
    )
