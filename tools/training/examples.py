"""Self-play of the real game. At each choice, several moves are set up to be played out."""

from collections.abc import Iterable, Iterator
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from guandan import Standard
from guandan.cards import SUITED_RANKS
from guandan.chance import Chance
from guandan.computer import beginner, race
from guandan.computer.race.plan import as_guandan
from guandan.computer.race.position import Position
from guandan.computer.scoring.features import Features
from guandan.computer.scoring.options import Option, options
from guandan.computer.scoring.split import splitter
from guandan.plays import plays
from guandan.table.round import Move, Round, View, start
from tools.training.learning import Array, Network
from tools.training.light import Bytes, stacked, table

FIRST_SEED = 1 << 40
"""Benchmarks and tests stay far below this."""
_LIKELIEST = 4
_TRIED = 7
_WANDERS = 16  # Once in so many moves anyone makes one of the three best, for variety.
_BLUNDERS = 3  # Once in so many, a learner passes or plays carelessly.
# Who may sit in a seat. A "learner" is a beginner who blunders.
_SEATS = ("best",) * 6 + ("regular",) * 2 + ("beginner", "learner")


class Examples(NamedTuple):
    """How many moves each choice has; and for each move, its features and its light round."""

    sizes: NDArray[np.intp]
    rows: NDArray[np.float16]
    tables: Bytes


def dealt(number: int) -> Round:
    """Eight in a row have one level, so that they share its caches."""
    return start(Standard(SUITED_RANKS[number // 8 % len(SUITED_RANKS)]), FIRST_SEED + number)


def examples(numbers: Iterable[int], network: Network | None) -> Examples:
    """Those of some rounds. The best players follow the `network`, or else the rules."""
    rows, tables = zip(*(each for n in numbers for each in _choices(n, network)), strict=True)
    return Examples(
        np.array(list(map(len, rows))),
        np.concatenate(rows, dtype=np.float16),
        stacked([each for choice in tables for each in choice]),
    )


def _choices(number: int, network: Network | None) -> Iterator[tuple[Array, list[bytes]]]:
    state, chance = dealt(number), Chance(~(FIRST_SEED + number))
    players = [chance.choice(_SEATS) for _ in state.hands]
    while state.turn is not None:
        view, player = state.view(state.turn), players[state.turn]
        position, move = Position(view), race.advise(view).move
        careless = _careless(view, chance)
        found = options(position, move, *careless)
        if len(found) > 1:
            rows = _rows(Features(position), found)
            order = list(range(len(found)))
            if network:
                order = np.argsort(-network.forward(rows.T)[-1][0], kind="stable").tolist()
            tried = (order[:_LIKELIEST] + chance.shuffled(order[_LIKELIEST:]))[:_TRIED]
            tried += [n for n, each in enumerate(found) if each.move in careless and n not in tried]
            yield rows[tried], list(_tables(state, [found[n] for n in tried]))
            if player == "learner" and chance.below(_BLUNDERS) == 0:
                move = chance.choice([*careless, Move(view.seat) if view.to_beat else move])
            elif chance.below(_WANDERS) == 0:
                move = found[chance.choice(order[:3])].move
            elif player == "best":
                move = found[order[0]].move
            elif player != "regular":
                move = beginner.advise(view).move
        state = state.after(move)


def _rows(features: Features, found: list[Option]) -> Array:
    shared = features.of_table()
    return np.array([shared + features.of_move(o, o is found[0]) for o in found], np.float32)


def _careless(view: View, chance: Chance) -> list[Move]:
    """Often, any play from half of the hand. It may break a bomb or waste a wild card."""
    if chance.below(2):
        return []
    wild = as_guandan(view.game).wild
    some = [card for card in view.hand if card == wild or chance.below(2)] or view.hand
    found = plays(view.game, some, view.to_beat and view.to_beat.reading, brief=True)
    return [Move(view.seat, *chance.choice(found))] if found else []


def _tables(state: Round, tried: list[Option]) -> Iterator[bytes]:
    hands, seat = splitter(as_guandan(state.game)), tried[0].move.seat
    others = [hands.split(state.hands[(seat + step) % 4]).shapes for step in (1, 2, 3)]
    first_out = state.out[0] - seat if state.out else None
    for move, _, left, _ in tried:
        top = move if move.cards else state.to_beat
        assert top
        assert top.reading
        winner = (top.seat - seat) % 4
        yield table([left.shapes, *others], winner, hands.shape(top.reading), first_out)
