"""A quick split of a hand into plays, and what it costs to get rid of them.

`arrange` is exact, and too slow to run for every move that is scored. Costs are in turns: a low
single costs about one, and a play that wins the lead back is worth one.
"""

from collections.abc import Iterable
from functools import cache, lru_cache
from itertools import pairwise
from math import inf
from operator import getitem
from typing import NamedTuple, TypeVar

from guandan.cards import SUITED_RANKS, Card, Cards, Rank, Suit
from guandan.combinations import RUN_WIDTH, Kind, Reading, run_ranks
from guandan.games.guandan import Guandan

SINGLE, PAIR, TRIPLE, FULL_HOUSE, STRAIGHT, TUBE, PLATE, BOMB = range(8)
SIZES = (1, 2, 3, 5, 5, 6, 6)
LEVEL_HEIGHT = 12
HEIGHTS = 15

_ORDINARY = (
    *(Kind.SINGLE, Kind.PAIR, Kind.TRIPLE, Kind.FULL_HOUSE),
    *(Kind.STRAIGHT, Kind.TUBE, Kind.PLATE),
)
_SET_COSTS = (
    (1.3, 1.25, 1.2, 1.15, 1.1, 1.05, 1.0, 0.9, 0.8, 0.7, 0.6, 0.45, 0.2, -0.2, -0.7),
    (1.2, 1.15, 1.1, 1.05, 1.0, 0.9, 0.8, 0.7, 0.55, 0.4, 0.2, -0.1, -0.5, -0.7, -1.4),
    (1.1, 1.05, 1.0, 0.9, 0.8, 0.7, 0.6, 0.5, 0.35, 0.2, 0.0, -0.3, -0.6),
)
_RIDING = 0.8  # The share of a pair's cost that a triple takes off, by carrying it.
_WILD_WORTH = 0.7
_PROMISING = 0.3
_ACE = int(Rank.ACE)
_SUITS = (*Suit, None)
_T = TypeVar("_T")

Shape = tuple[int, int, int]
"""A play without its cards: its kind as numbered above, its height in that kind, and its size."""


class Split(NamedTuple):
    """Full houses are left as triples and pairs. `flushes` are the cards of straight flushes."""

    cost: float
    shapes: tuple[Shape, ...]
    flushes: Cards = ()


class _Run(NamedTuple):
    ranks: tuple[Rank, ...]
    mask: int
    width: int
    shape: Shape


@cache
def cost_of(shape: Shape) -> float:
    kind, height, _ = shape
    if kind == BOMB:
        return -1.0 - height / 100
    if kind <= FULL_HOUSE:
        return _SET_COSTS[min(kind, TRIPLE)][height]
    return 1.0 - height * 0.08 if kind == STRAIGHT else 0.7 - height * 0.06


class Splitter:
    """Splits hands at one game's level."""

    def __init__(self, game: Guandan) -> None:
        self.game = game
        self.ranks = sorted(Rank, key=game._height.__getitem__)
        self.height = {rank: height for height, rank in enumerate(self.ranks)}
        self._sets: dict[int, list[Shape]] = {
            rank: [self.shape(_set_of(rank, size)) for size in range(1, 3 if rank > _ACE else 11)]
            for rank in Rank
        }
        # These are by rank, and then by how many of it are held.
        self._costs = [[0.0, *map(cost_of, self._sets.get(rank, ()))] for rank in range(_ACE + 3)]
        self._with_a_wild = [
            [
                more - cost if rank <= _ACE and (count or rank == game.level) else inf
                for count, (cost, more) in enumerate(pairwise([*costs, inf]))
            ]
            for rank, costs in enumerate(self._costs)
        ]
        self._runs = (
            *self._runs_of(Kind.STRAIGHT, 5),
            *self._runs_of(Kind.TUBE, 6),
            *self._runs_of(Kind.PLATE, 6),
        )
        self._flushes = self._runs_of(Kind.STRAIGHT_FLUSH, 5)
        self._split = lru_cache(maxsize=256)(self._with_flushes)
        self._by_rank = lru_cache(maxsize=4096)(self._with_runs)

    def shape(self, reading: Reading) -> Shape:
        kind, rank, size, _ = reading
        height = rank - 2 if kind in RUN_WIDTH else self.height[rank]
        if rung := self.game.rung(reading):
            return BOMB, self.game.ladder.index(rung) * HEIGHTS + height, size
        return _ORDINARY.index(kind), height, size

    def split(self, hand: Iterable[Card]) -> Split:
        wild = self.game.wild
        codes = [0 if card == wild else card[0] << 3 | _SUITS.index(card[1]) for card in hand]
        return self._split(tuple(sorted(codes)))

    def _with_flushes(self, codes: tuple[int, ...]) -> Split:
        """A card's code is its rank above three bits for its suit, and a wild card's is 0."""
        counts, suits, wilds = [0] * (_ACE + 3), [0] * len(_SUITS), codes.count(0)
        for code in codes[wilds:]:
            counts[code >> 3] += 1
            suits[code & 7] |= 1 << (code >> 3)
        best = self._by_rank(tuple(counts), wilds, 0)
        least = 4 if wilds else 5
        for suit, held in enumerate(suits[:-1]):
            if held.bit_count() < least:
                continue
            for ranks, mask, _, shape in self._flushes:
                if (mask & held).bit_count() >= least:
                    taken = [r << 3 | suit if held >> r & 1 else 0 for r in ranks]
                    rest = self._split(tuple(without(codes, taken)))
                    if (cost := rest.cost + cost_of(shape)) < best.cost:
                        wild = self.game.wild
                        flush = tuple(
                            Card(Rank(c >> 3), _SUITS[suit]) if c else wild for c in taken
                        )
                        best = Split(cost, (*rest.shapes, shape), rest.flushes + flush)
        return best

    def _runs_of(self, kind: Kind, size: int) -> list[_Run]:
        width = RUN_WIDTH[kind]
        readings = [Reading(kind, top, size) for top in SUITED_RANKS if top >= size // width]
        return [
            _Run(run_ranks(run), sum(1 << r for r in run_ranks(run)), width, self.shape(run))
            for run in readings
        ]

    def _with_runs(self, counts: tuple[int, ...], wilds: int, first: int) -> Split:
        """The best split that takes no run before the `first`, and one wild card a run at most."""
        best, costs = self._as_sets(counts, wilds), self._costs
        lacking = [0, 0, 0, 0]
        for rank, count in enumerate(counts):
            if count < 3:
                lacking[count + 1] |= 1 << rank
        lacking[2] |= lacking[1]
        lacking[3] |= lacking[2]
        most = min(wilds, 1)
        for index, (ranks, mask, width, shape) in enumerate(self._runs[first:], first):
            used = (mask & lacking[width]).bit_count()
            if used > most or mask & lacking[width - 1]:
                continue
            left, change = list(counts), cost_of(shape) + used * _WILD_WORTH
            for rank in ranks:
                count, cost_by_count = counts[rank], costs[rank]
                left[rank] = kept = count - width if count > width else 0
                change += cost_by_count[kept] - cost_by_count[count]
            if change < _PROMISING:
                rest = self._by_rank(tuple(left), wilds - used, index)
                if (cost := rest.cost + cost_of(shape)) < best.cost:
                    best = Split(cost, (*rest.shapes, shape))
        return best

    def _as_sets(self, counts: tuple[int, ...], wilds: int) -> Split:
        held, costs, sets = list(counts), self._costs, self._sets
        for _ in range(wilds):
            changes = list(map(getitem, self._with_a_wild, held))
            held[changes.index(min(changes))] += 1
        cost: float = sum(map(getitem, costs, held))
        if triples := held.count(3):
            pairs = [costs[rank][2] for rank in self.ranks if held[rank] == 2][:triples]
            cost -= _RIDING * sum([pair for pair in pairs if pair > 0])
        return Split(cost, tuple([sets[rank][held[rank] - 1] for rank in self.ranks if held[rank]]))


@cache
def splitter(game: Guandan) -> Splitter:
    return Splitter(game)


def without(hand: Iterable[_T], cards: Iterable[_T]) -> list[_T]:
    rest = list(hand)
    for card in cards:
        rest.remove(card)
    return rest


def _set_of(rank: Rank, size: int) -> Reading:
    return Reading(_ORDINARY[size - 1] if size <= 3 else Kind.BOMB, rank, size)
