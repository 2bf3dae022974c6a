"""Every play that a hand can make. A game without wild cards is left to `natural`.

Each reading is filled in turn. Its plain cards decide how many wild cards it takes, so choosing
distinct plain cards for each of its ranks yields every set of cards exactly once.
"""

from collections.abc import Iterable, Sequence
from functools import lru_cache
from itertools import combinations, repeat
from typing import NamedTuple

from guandan.cards import Card, Cards, Rank, Suit
from guandan.combinations import RUN_WIDTH, Kind, Reading, run_ranks
from guandan.games.base import Game
from guandan.games.guandan import Guandan
from guandan.holding import FACES, JOKERS, Holding, repertoire, whole_hand
from guandan.natural import natural_plays

__all__ = ["Play", "plays"]

# Looking a member up on its enum is slow enough to show here.
_ACE = Rank.ACE
_FULL_HOUSE, _JOKER_BOMB = Kind.FULL_HOUSE, Kind.JOKER_BOMB
_STRAIGHT, _STRAIGHT_FLUSH = Kind.STRAIGHT, Kind.STRAIGHT_FLUSH
_SUIT_INDEXES = range(len(Suit))

# Some cards, and how many of them are wild.
_Filling = tuple[Cards, int]


class Play(NamedTuple):
    """Cards in the order that they are laid down, and what they are played as."""

    cards: tuple[Card, ...]
    reading: Reading


def plays(
    rules: Game, hand: Iterable[Card], against: Reading | None = None, *, brief: bool = False
) -> list[Play]:
    """Every distinct set of cards with every reading that may be led, or played on `against`.

    They come by kind, weakest first, with the bombs last. `brief` keeps one set for each reading:
    one with the fewest wild cards.
    """
    if not isinstance(rules, Guandan):
        natural = natural_plays(rules, whole_hand(rules, hand), against, brief=brief)
        return list(map(Play._make, natural))
    holding = Holding(rules, hand)
    finder = _CheapestFinder(holding) if brief else _Finder(holding)
    found: list[Play] = []
    for reading, ranks in _candidates(rules, against):
        sets = finder.sets(reading, ranks)
        if sets:
            # Twice as fast as calling `Play`, and a hand can have thousands.
            found += map(tuple.__new__, repeat(Play), zip(sets, repeat(reading)))
    return found


@lru_cache(maxsize=512)
def _candidates(game: Guandan, against: Reading | None) -> list[tuple[Reading, tuple[Rank, ...]]]:
    """The readings that may be played, weakest first, each with its ranks if it is a run."""
    return [
        (each, run_ranks(each) if each.kind in RUN_WIDTH else ())
        for each in repertoire(game).readings
        if against is None or game.beats(each, against)
    ]


@lru_cache(maxsize=4096)
def _choices(rank: Rank, suits: tuple[int, ...], count: int) -> tuple[Cards, ...]:
    """The distinct ways to take `count` of the cards of one rank."""
    faces = FACES[rank]
    distinct = dict.fromkeys(combinations(suits, count))
    return tuple(tuple(faces[suit] for suit in chosen) for chosen in distinct)


def _is_flush(cards: Cards) -> bool:
    return cards[0][1] is cards[1][1] is cards[2][1] is cards[3][1] is cards[4][1]


class _Finder:
    """Finds every set of cards for a reading."""

    def __init__(self, holding: Holding) -> None:
        self.holding = holding
        self.suits, self.wilds = holding.suits, holding.wilds
        self._groups: dict[tuple[Rank, int], list[_Filling]] = {}
        self._suit_masks = [0] * (len(Suit) + 1)
        for rank, suits in self.suits.items():
            for suit in suits:
                self._suit_masks[suit] |= 1 << rank

    def sets(self, reading: Reading, ranks: tuple[Rank, ...]) -> Sequence[Cards]:
        kind, rank, size, _ = reading
        if kind is _STRAIGHT_FLUSH:
            return self.straight_flushes(ranks)
        if ranks:
            width, missing = RUN_WIDTH[kind], 0
            for each in ranks:
                held = len(self.suits[each])
                if held < width:
                    missing += width - held
            if missing > self.wilds:
                return ()
            return self.straights(ranks) if kind is _STRAIGHT else self.runs(ranks, width)
        if kind is _JOKER_BOMB:
            jokers = self.holding.plain(JOKERS[0]) + self.holding.plain(JOKERS[1])
            return (jokers,) if len(jokers) == size else ()
        if kind is _FULL_HOUSE:
            return self.full_houses(rank) if len(self.suits[rank]) + self.wilds >= 3 else ()
        return self.of_a_kind(rank, size) if len(self.suits[rank]) + self.wilds >= size else ()

    def group(self, rank: Rank, size: int) -> list[_Filling]:
        """The ways to stand for `size` cards of a rank, fewest wild cards first."""
        found = self._groups.get((rank, size))
        if found is None:
            suits, wild = self.suits[rank], (self.holding.wild,)
            most = min(self.wilds, size) if rank <= _ACE else 0
            found = self._groups[rank, size] = [
                (plain + wild * wilds, wilds)
                for wilds in range(max(size - len(suits), 0), most + 1)
                for plain in _choices(rank, suits, size - wilds)
            ]
        return found

    def of_a_kind(self, rank: Rank, size: int) -> Sequence[Cards]:
        # Wild cards on their own are level cards.
        is_level = rank is self.holding.level
        return [cards for cards, wilds in self.group(rank, size) if wilds < size or is_level]

    def full_houses(self, rank: Rank) -> Sequence[Cards]:
        pairs = [
            filling
            for other, suits in self.suits.items()
            if suits and self._may_ride(other, rank)
            for filling in self.group(other, 2)
            if filling[1] < 2
        ]
        if self.wilds == 2:
            pairs.append(((self.holding.wild,) * 2, 2))
        return [cards for cards, _ in self._joined(self.group(rank, 3), pairs)]

    def _may_ride(self, pair: Rank, triple: Rank) -> bool:
        return pair is not triple and (pair <= _ACE or self.holding.joker_pair)

    def runs(self, ranks: tuple[Rank, ...], width: int) -> Sequence[Cards]:
        found = self.group(ranks[0], width)
        for rank in ranks[1:]:
            found = self._joined(found, self.group(rank, width))
        return [cards for cards, _ in found]

    def straights(self, ranks: tuple[Rank, ...]) -> Sequence[Cards]:
        # Five plain cards of one suit are only a straight flush. A wild card may take any suit.
        wild = self.holding.wild
        return [cards for cards in self.runs(ranks, 1) if not _is_flush(cards) or wild in cards]

    def straight_flushes(self, ranks: tuple[Rank, ...]) -> Sequence[Cards]:
        needed = 1 << ranks[0] | 0b1111 << ranks[1]
        found: list[Cards] = []
        for suit in _SUIT_INDEXES:
            if (needed & ~self._suit_masks[suit]).bit_count() > self.wilds:
                continue
            fillings: list[_Filling] = [((), 0)]
            for rank in ranks:
                options: list[_Filling] = [((self.holding.wild,), 1)]
                if suit in self.suits[rank]:
                    options.insert(0, ((FACES[rank][suit],), 0))
                fillings = self._joined(fillings, options)
            found += [cards for cards, _ in fillings]
        return found

    def _joined(self, starts: list[_Filling], ends: list[_Filling]) -> list[_Filling]:
        most = self.wilds
        return [
            (start + end, used + more)
            for start, used in starts
            for end, more in ends
            if used + more <= most
        ]


class _CheapestFinder(_Finder):
    """Finds one set of cards for a reading, with as few wild cards as it can."""

    def group(self, rank: Rank, size: int) -> list[_Filling]:
        suits = self.suits[rank]
        wilds = max(size - len(suits), 0)
        if wilds > (self.wilds if rank <= _ACE else 0):
            return []
        return [(_choices(rank, suits, size - wilds)[0] + (self.holding.wild,) * wilds, wilds)]

    def full_houses(self, rank: Rank) -> Sequence[Cards]:
        """The pair is the weakest that breaks up the least."""
        ((triple, used),) = self.group(rank, 3)
        offers = [
            (wilds, len(self.suits[other]), strength, pair)
            for strength, other in enumerate(self.holding.order)
            if self._may_ride(other, rank)
            for pair, wilds in self.group(other, 2)
            if used + wilds <= self.wilds
        ]
        return [triple + min(offers)[-1]] if offers else ()

    def straights(self, ranks: tuple[Rank, ...]) -> Sequence[Cards]:
        found = super().straights(ranks)
        # The first card of each rank made a flush, so another suit or a wild card must come in.
        return found or self._cheapest(_Finder(self.holding).straights(ranks))

    def straight_flushes(self, ranks: tuple[Rank, ...]) -> Sequence[Cards]:
        return self._cheapest(super().straight_flushes(ranks))

    def _cheapest(self, sets: Sequence[Cards]) -> Sequence[Cards]:
        return [min(sets, key=lambda cards: cards.count(self.holding.wild))] if sets else ()
