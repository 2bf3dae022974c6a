"""A light Guandan, in which each hand is a fixed split. Thousands of rounds are played in step.

A hand is a grid of counts, with a row for each kind of play or size of bomb and a column for each
height, from 1 up. The last axis of every array is the round.
"""

from collections.abc import Sequence
from functools import lru_cache
from typing import TypeAlias

import numpy as np
from numpy.typing import NDArray

from guandan.computer.scoring.split import (
    BOMB,
    FULL_HOUSE,
    HEIGHTS,
    PAIR,
    SINGLE,
    SIZES,
    TRIPLE,
    Shape,
)

Bytes: TypeAlias = NDArray[np.uint8]
Flags: TypeAlias = NDArray[np.bool_]

_BOMB_SIZES = (4, 5, 5, 6)  # The lowest rungs of the standard ladder. The rest share a row.
_ROWS, _COLUMNS = BOMB + len(_BOMB_SIZES) + 1, HEIGHTS + 1
_SIZES = np.array(
    [[size] * _COLUMNS for size in (*SIZES, *_BOMB_SIZES)] + [[0, 7, 8, 9, 10] + [4] * 11], np.uint8
)
_ROW = np.arange(_ROWS, dtype=np.uint8)[:, None]
_HEIGHT = np.arange(_COLUMNS, dtype=np.uint8)[:, None]
# A win, by how many are out when both winners are; or at 0, if both losers are out first.
_WORTH = np.array([0.8, 0, 1.4, 1.1], np.float32)

# An action plays the lowest or the highest set that will do from one row, whole or in part.
_WAYS = [(TRIPLE if row == FULL_HOUSE else row, row) for row in range(_ROWS)]
_WAYS += [(PAIR, SINGLE), (TRIPLE, SINGLE), (TRIPLE, PAIR)]
_FROM, _AS = np.array(_WAYS * 2, np.uint8).T
PASS = len(_FROM)
ACTIONS = np.arange(PASS + 1, dtype=np.uint8)[:, None]


def _place(shape: Shape) -> tuple[int, int]:
    kind, height, _ = shape
    rung, height = divmod(height, HEIGHTS)
    beyond = rung - len(_BOMB_SIZES)
    return (kind + rung, height + 1) if beyond < 0 else (_ROWS - 1, beyond + 1)


@lru_cache(maxsize=64)
def _grid(shapes: tuple[Shape, ...]) -> bytes:
    grid = bytearray(_ROWS * _COLUMNS)
    for row, height in map(_place, shapes):
        grid[row * _COLUMNS + height] += 1
    return bytes(grid)


def table(
    hands: Sequence[tuple[Shape, ...]], winner: int, shape: Shape | None, first_out: int | None
) -> bytes:
    """One round, in which seat 0 has just had its turn and `winner`'s `shape` is to be beaten."""
    counts = [sum(size for _, _, size in hand) for hand in hands]
    ahead = 0 if first_out is None else 1 + first_out % 2
    trick = winner, *(_place(shape) if shape else (0, 0))
    return b"".join(map(_grid, hands)) + bytes((*counts, *trick, ahead))


def stacked(tables: list[bytes]) -> Bytes:
    return np.frombuffer(b"".join(tables), np.uint8).reshape(len(tables), -1)


class Rounds:
    def __init__(self, tables: Bytes) -> None:
        """`tables` has a `table` in each row."""
        self.results = np.zeros(len(tables), np.float32)
        """What seat 0's side has won, in each round that is over."""
        self.numbers = np.arange(len(tables))
        """Which rounds the arrays still hold."""
        self.seat = 0
        self._hold(np.ascontiguousarray(tables.T))
        self._summaries = np.stack([self._summary(seat) for seat in range(4)])

    def _hold(self, state: Bytes) -> None:
        self._state, self._hands = state, state[:-8].reshape(4, _ROWS, _COLUMNS, -1)
        self._counts, (self._winner, self._row, self._height, self._ahead) = (
            state[-8:-4],
            state[-4:],
        )

    def next_turn(self) -> bool:
        """Scores the rounds that have just ended, and says whether any go on."""
        seat, counts = self.seat, self._counts
        gone, side = counts[seat] == 0, 1 + seat % 2
        self._ahead[gone & (self._ahead == 0)] = side
        ended = np.flatnonzero(gone & (counts[seat ^ 2] == 0) & counts.any(0))
        ahead, out = self._ahead[ended], (counts[:, ended] == 0).sum(0)
        worth = _WORTH[out * (ahead == side)]
        self.results[self.numbers[ended]] = np.where(ahead == 1, worth, -worth)
        counts[:, ended] = 0
        going = np.flatnonzero(counts.any(0))
        if 0 < len(going) < 0.7 * len(self.numbers):
            self._hold(self._state.take(going, -1))
            self.numbers, self._summaries = self.numbers[going], self._summaries.take(going, -1)
        self.seat = seat = (seat + 1) % 4
        # The lead of a player who is out goes to the partner, and nobody may answer meanwhile.
        handed_on = (self._winner == seat) & (self._counts[seat] == 0)
        self._winner[handed_on], self._row[handed_on] = seat ^ 2, _ROWS
        return len(going) > 0

    def look(self) -> tuple[Flags, Bytes]:
        """The legal actions of the seat to move, and what it knows, in eighths."""
        seat, summary = self.seat, self._summaries[self.seat]
        leads = self._winner == seat
        row, height = self._row * ~leads, self._height * ~leads
        floor = height * (np.maximum(row, TRIPLE) >= _ROW)
        self._lowest = lowest = _lowest((self._hands[seat] > 0) & (floor[:, None] < _HEIGHT))
        low, high = (each[_FROM[: len(_WAYS)]] for each in (lowest, summary[:_ROWS]))
        self._heights = np.concatenate([low, high * ((high > low) & (low > 0))])
        plays = _AS[:, None]
        legal = (leads | (plays == row) | ((plays >= BOMB) & (plays > row))) & (self._heights > 0)
        legal[_AS == FULL_HOUSE] &= summary[PAIR] > 0
        legal &= self._counts[seat] > 0
        others = [(seat + step) % 4 for step in (1, 2, 3)]
        counts = self._counts[others]
        # Counting cards tells a player about this much: the best single, pair and triple left.
        best = self._summaries[others, :FULL_HOUSE].max(0)
        best[PAIR] = best[PAIR:].max(0)
        best[SINGLE] = best.max(0)
        flags = [
            *(self._winner == each for each in (seat, *others)),
            *((np.minimum(row, BOMB) == _ROW[: BOMB + 1]) & ~leads),
            *(summary[:FULL_HOUSE] >= best),
            *(lowest[:FULL_HOUSE] >= best),
            *(counts[:, None] == _HEIGHT[:6]).reshape(-1, len(row)),
            self._ahead == 1 + seat % 2,
        ]
        winner_holds = sum(self._counts[each] * (self._winner == each) for each in others)
        known = [summary, np.array(flags).view(np.uint8) * 8, counts, np.minimum(counts, 10), best]
        known += [lowest[: BOMB + 1], [row, height, winner_holds]]
        return np.concatenate([legal, [~leads]]), np.concatenate(known)

    def hidden(self) -> Bytes:
        """The other three hands, in eighths."""
        return np.concatenate([self._summaries[(self.seat + step) % 4] for step in (1, 2, 3)])

    def play(self, actions: Bytes) -> None:
        """One for each round, after a `look`."""
        seat, at = self.seat, np.flatnonzero(actions != PASS)
        actions, hand = actions[at], self._hands[seat]
        source, row, height = _FROM[actions], _AS[actions], self._heights[actions, at]
        hand[source, height, at] -= 1
        broken, houses = source > row, at[row == FULL_HOUSE]
        hand[(source - row - 1)[broken], height[broken], at[broken]] += 1
        hand[PAIR, _lowest(hand[PAIR][:, houses] > 0), houses] -= 1
        self._counts[seat, at] -= _SIZES[row, height]
        self._winner[at], self._row[at], self._height[at] = seat, row, height
        self._summaries[seat] = self._summary(seat)

    def _summary(self, seat: int) -> Bytes:
        """A hand in eighths, beginning with the highest set of each row."""
        hand, count = self._hands[seat], self._counts[seat]
        held, sets = hand > 0, hand.sum(1, np.uint8)
        bands = hand[:FULL_HOUSE, 1:13].reshape(3, 3, 4, -1).sum(2, np.uint8).reshape(9, -1)
        bombs = sets[BOMB:].sum(0, np.uint8)
        turns = sets[:BOMB].sum(0, np.uint8) - np.minimum(sets[PAIR], sets[TRIPLE])
        short = [(turns + bombs == 1), turns <= 1, turns <= 2, count == 0]
        return np.concatenate(
            [
                (held.view(np.uint8) * _HEIGHT).max(1),
                _lowest(held[:FULL_HOUSE]),
                4 * np.concatenate([sets[:BOMB], bands, hand[SINGLE, 13:], [2 * bombs, turns]]),
                8 * np.array(short).view(np.uint8),
                [count],
            ]
        )


def _lowest(held: Flags) -> Bytes:
    """The first height in each row, or 0."""
    from_top: Bytes = (held.view(np.uint8) * (_COLUMNS - _HEIGHT)).max(-2)
    return (_COLUMNS - from_top) & (_COLUMNS - 1)
