"""The sensible moves of a view, each with the split that it leaves."""

from collections.abc import Iterator
from typing import NamedTuple

from guandan.cards import Card
from guandan.combinations import Kind
from guandan.computer.race.plan import as_guandan
from guandan.computer.race.position import Position
from guandan.computer.scoring.split import PAIR, Shape, Split, cost_of, splitter, without
from guandan.plays import Play, plays
from guandan.table.round import Move, View

HARMLESS = 0.3
"""Damage up to this breaks nothing of worth."""
_MOST = 16
_FEWEST = 4
_BEARABLE = 1.6
_SHORT_HAND = 12


class Option(NamedTuple):
    """`damage` is what the move costs beyond the best split, in turns. A pass has no `shape`."""

    move: Move
    shape: Shape | None
    left: Split
    damage: float


def options(position: Position, *also: Move) -> list[Option]:
    """The moves `also` given, in order; a pass where allowed; and the least damaging plays."""
    view, hands = position.view, splitter(position.game)
    whole = hands.split(view.hand)

    def option(move: Move) -> Option:
        if not move.reading:
            return Option(move, None, whole, 0.0)
        shape, left = hands.shape(move.reading), hands.split(without(view.hand, move.cards))
        return Option(move, shape, left, left.cost + cost_of(shape) - whole.cost)

    given = [*also, Move(view.seat)] if view.to_beat else also
    wanted: dict[object, Move] = {}
    for move in given:
        wanted.setdefault(effect(view, move), move)
    known = set(map(_faces, given))
    moves = (Move(view.seat, *play) for play in _plays(position, whole))
    others = {faces: move for move in moves if (faces := _faces(move)) not in known}
    found = sorted(map(option, others.values()), key=lambda each: each.damage)
    kept = found[:_FEWEST] + [each for each in found[_FEWEST:_MOST] if each.damage < _BEARABLE]
    return [*map(option, wanted.values()), *kept]


def effect(view: View, move: Move) -> object:
    """The same for two moves that differ only in suits which no straight flush needs."""
    left = splitter(as_guandan(view.game)).split(without(view.hand, move.cards))
    return _faces(move), len(left.flushes)


def _faces(move: Move) -> tuple[object, ...]:
    return move.reading, *sorted(card.rank for card in move.cards)


def _plays(position: Position, whole: Split) -> Iterator[Play]:
    """A play for each reading, and a full house with each of the lowest pairs."""
    view, game = position.view, position.game
    loose = [card for card in without(view.hand, whole.flushes) if card != game.wild]
    # Sorted, so that the order in which the hand is held changes nothing.
    pool = [*sorted(loose, key=str), *whole.flushes]
    lowest = sorted(height for kind, height, _ in whole.shapes if kind == PAIR)[:2]
    pairs = [[c for c in pool if c.rank is splitter(game).ranks[height]][:2] for height in lowest]
    for play in _worth_trying(position, whole):
        if whole.flushes and play.reading.kind is not Kind.STRAIGHT_FLUSH:
            yield _from_pool(position, play, pool)
        else:
            yield play
        if play.reading.kind is Kind.FULL_HOUSE:
            for pair in pairs:
                cards = (*play.cards[:3], *pair)
                fits = len(pair) == 2 and game.wild not in pair and pair[0].rank != cards[0].rank
                if fits and play.reading in game.readings(cards):
                    yield _from_pool(position, Play(cards, play.reading), pool)


def _worth_trying(position: Position, whole: Split) -> list[Play]:
    """A long hand spends its wild cards only as its split does, unless nothing else will do."""
    view, game = position.view, position.game
    found = plays(game, view.hand, view.to_beat and view.to_beat.reading, brief=True)
    if len(view.hand) <= _SHORT_HAND or len(found) <= _FEWEST:
        return found
    shape = splitter(game).shape
    thrifty = [p for p in found if game.wild not in p.cards or shape(p.reading) in whole.shapes]
    return thrifty or found


def _from_pool(position: Position, play: Play, pool: list[Card]) -> Play:
    """The same play from the first cards of `pool`, which spares the straight flushes."""
    game, cards = position.game, []
    rest = [card for card in pool if card != game.wild]
    for card in play.cards:
        if card == game.wild:
            cards.append(card)
        else:
            cards.append(next(other for other in rest if other.rank is card.rank))
            rest.remove(cards[-1])
    return Play(tuple(cards), play.reading) if play.reading in game.readings(cards) else play
