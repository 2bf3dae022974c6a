"""Every play of a hand without wild cards.

A shape says how many cards of which ranks. The game is asked what each shape is, and choosing
distinct cards for each of its ranks yields every set of cards exactly once.
"""

from collections.abc import Iterator, Mapping
from itertools import chain, combinations, product

from guandan.cards import Cards, Rank
from guandan.combinations import Kind, Reading
from guandan.games.base import Game
from guandan.holding import JOKERS
from guandan.judge.layout import columns

_Shape = tuple[tuple[Rank, int], ...]
_Stacks = Mapping[Rank, Cards]

_KINDS = (Kind.SINGLE, Kind.PAIR, Kind.TRIPLE_WITH_EXTRAS, Kind.PAIR_RUN)
_SUITS_WEAKEST_FIRST = "DCHS"


def natural_plays(
    game: Game, hand: Cards, against: Reading | None, *, brief: bool
) -> list[tuple[Cards, Reading]]:
    """By kind, weakest first. `brief` keeps the first set of each reading."""
    stacks = {stack[0].rank: stack for stack in reversed(columns(game, hand))}
    found: dict[Reading, list[Cards]] = {}
    # Most shapes are triples, which can answer only a triple.
    for shape in _shapes(stacks, triples=not against or against.kind is Kind.TRIPLE_WITH_EXTRAS):
        example = [card for rank, count in shape for card in stacks[rank][:count]]
        rules = game._for_last_cards if len(example) == len(hand) else game
        for reading in rules.readings(example):
            if against and not game.beats(reading, against):
                continue
            if not brief:
                found.setdefault(reading, []).extend(_sets(stacks, shape))
            elif reading not in found:
                found[reading] = [tuple(example)]
    # Here alone the suits decide the reading.
    for cards in _sets(stacks, tuple((rank, 1) for rank in game._points)):
        for reading in game.readings(cards):
            if (not against or game.beats(reading, against)) and not (brief and reading in found):
                found.setdefault(reading, []).append(cards)
    readings = sorted(found, key=lambda reading: power(game, reading))
    return [(cards, reading) for reading in readings for cards in found[reading]]


def power(game: Game, reading: Reading) -> tuple[int, int, int, float]:
    """Sorts ordinary plays by kind, then the rest up the ladder."""
    kind, rank, size, suit = reading
    return (
        game._rung_height[game.rung(reading)],
        _KINDS.index(kind) if kind in _KINDS else 0,
        size if kind is Kind.PAIR_RUN else 0,
        _SUITS_WEAKEST_FIRST.index(suit.value) if suit else game._height[rank],
    )


def _sets(stacks: _Stacks, shape: _Shape) -> Iterator[Cards]:
    choices = (dict.fromkeys(combinations(stacks.get(rank, ()), count)) for rank, count in shape)
    return (tuple(chain(*parts)) for parts in product(*choices))


def _shapes(stacks: _Stacks, *, triples: bool) -> Iterator[_Shape]:
    """Each once. Some are no play, which the game will say."""
    for rank, stack in stacks.items():
        yield from (((rank, count),) for count in range(1, len(stack) + 1))
        if triples and len(stack) >= 3:
            yield from _triples(stacks, rank)
        run: _Shape = ()
        for higher in filter(rank.__le__, Rank):
            if len(stacks.get(higher, ())) < 2 or higher.is_joker:
                break
            run += ((higher, 2),)
            if len(run) > 1:
                yield run
    if all(len(stacks.get(joker, ())) == 2 for joker in JOKERS):
        yield tuple((joker, 2) for joker in JOKERS)


def _triples(stacks: _Stacks, rank: Rank) -> Iterator[_Shape]:
    """A triple with one extra or two. The weakest cards of the shortest stacks come first."""
    others = sorted((other for other in stacks if other is not rank), key=lambda r: len(stacks[r]))
    for place, first in enumerate(others):
        yield (rank, 3), (first, 1)
        if len(stacks[first]) >= 2:
            yield (rank, 3), (first, 2)
        yield from (((rank, 3), (first, 1), (second, 1)) for second in others[place + 1 :])
    if len(stacks[rank]) > 3:
        yield from (((rank, 4), (other, 1)) for other in others)
