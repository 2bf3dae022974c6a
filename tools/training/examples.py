"""Self-play. At each choice, the likeliest moves are played out on the true deal."""

from collections.abc import Iterator
from typing import NamedTuple

from guandan import Standard
from guandan.cards import SUITED_RANKS
from guandan.chance import Chance
from guandan.computer import race
from guandan.computer.race.plan import as_guandan
from guandan.computer.race.position import Position
from guandan.computer.scoring.features import Features
from guandan.computer.scoring.options import Option, options
from guandan.computer.scoring.split import splitter
from guandan.table.round import Round, start
from tools.training.playout import STYLES, Playout, light

FIRST_SEED = 1 << 40
"""Benchmarks and tests stay far below this."""
TRIED = 6
_WANDERS = 12  # One move in so many is not by the rules, so that odd positions are met too.


class Example(NamedTuple):
    """One choice: for each move, its features and how it turned out."""

    rows: list[list[float]]
    results: list[float]


def examples(number: int) -> Iterator[Example]:
    """Those of one round between rule-based players, whose own move comes first in each."""
    chance = Chance(~(FIRST_SEED + number))
    state = start(Standard(chance.choice(SUITED_RANKS)), FIRST_SEED + number)
    while state.turn is not None:
        view = state.view(state.turn)
        position = Position(view)
        found = options(position, race.advise(view).move)
        if len(found) > 1:
            features = Features(position)
            table = features.of_table()
            rows = [table + features.of_move(each, each is found[0]) for each in found]
            order = list(range(len(found)))
            order = (order[: TRIED - 2] + chance.shuffled(order[TRIED - 2 :]))[:TRIED]
            found = [found[index] for index in order]
            yield Example([rows[index] for index in order], list(_results(state, found)))
        wanders = chance.below(_WANDERS) == 0
        state = state.after((chance.choice(found[:3]) if wanders else found[0]).move)


def _results(state: Round, tried: list[Option]) -> Iterator[float]:
    hands = splitter(as_guandan(state.game))
    held = [light(hands.split(hand)) for hand in state.hands]
    for move, _, left, _ in tried:
        seat, counts = move.seat, list(state.counts)
        held[seat] = light(left)
        counts[seat] -= len(move.cards)
        top = move if move.cards else state.to_beat
        assert top
        assert top.reading
        table = seat, top.seat, hands.shape(top.reading), state.out
        yield sum(Playout(held, counts, style).result(*table) for style in STYLES) / len(STYLES)
