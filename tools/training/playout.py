"""Plays a round to its end in a light state: each hand is a fixed split, without its cards."""

from bisect import bisect_right, insort
from collections.abc import Sequence
from typing import NamedTuple

from guandan.computer.scoring.split import (
    BOMB,
    FULL_HOUSE,
    PAIR,
    PLATE,
    SINGLE,
    SIZES,
    STRAIGHT,
    TRIPLE,
    TUBE,
    Shape,
    Split,
)

_WORTH = (0.0, 1.4, 1.1, 0.8)  # A win, by how many others went out before the partner, plus one.
_KINDS = (SINGLE, PAIR, TRIPLE, STRAIGHT, TUBE, PLATE)
_HASTE = (0.0, 0.5, 2.0, 2.0, 6.0, 7.0, 7.0)
_BOMB_SIZES = 16  # A bomb is held as its height times this, plus its size.

Hand = list[list[int]]
"""By kind, the heights held, lowest first."""
_Play = tuple[int, int]


class Style(NamedTuple):
    """Several styles play each position out, so that less of its result is luck."""

    bombs_at: int
    splits_from: int
    follows_partner_to: int
    spare_weak_plays: int


STYLES = (Style(10, 11, 9, 1), Style(7, 9, 7, 0), Style(14, 12, 10, 2), Style(9, 10, 5, 1))


def light(split: Split) -> Hand:
    hand: Hand = [[] for _ in range(BOMB + 1)]
    for shape in sorted(split.shapes):
        kind, height = _as_play(shape)
        hand[kind].append(height)
    return hand


def _as_play(shape: Shape) -> _Play:
    kind, height, size = shape
    return kind, height * _BOMB_SIZES + size if kind == BOMB else height


class Playout:
    def __init__(self, hands: Sequence[Hand], counts: Sequence[int], style: Style) -> None:
        self.hands = [[each[:] for each in hand] for hand in hands]
        self.counts, self.style = list(counts), style

    def result(self, seat: int, winner: int, shape: Shape, gone: Sequence[int]) -> float:
        """What `seat`'s side wins, once it has moved and `winner`'s `shape` is on the table."""
        counts, out, side = self.counts, list(gone), seat & 1
        play: _Play | None
        table = _as_play(shape)
        while True:
            if not counts[seat] and seat not in out:
                out.append(seat)
                if seat ^ 2 in out:
                    worth = _WORTH[out.index(out[0] ^ 2) if out[0] ^ 2 in out else 3]
                    return worth if out[0] & 1 == side else -worth
            seat = (seat + 1) & 3
            if seat == winner:
                seat = seat if counts[seat] else seat ^ 2
                play = self._lead(seat)
            elif counts[seat]:
                play = self._answer(seat, winner, *table)
            else:
                continue
            if play:
                table, winner = play, seat

    def _take(self, seat: int, kind: int, index: int) -> _Play:
        hand = self.hands[seat]
        if kind == FULL_HOUSE:
            del hand[PAIR][0]
        height = hand[TRIPLE if kind == FULL_HOUSE else kind].pop(index)
        self.counts[seat] -= height % _BOMB_SIZES if kind == BOMB else SIZES[kind]
        return kind, height

    def _break(self, seat: int, kind: int, larger: int, index: int) -> _Play:
        hand = self.hands[seat]
        height = hand[larger].pop(index)
        insort(hand[larger - kind - 1], height)
        self.counts[seat] -= SIZES[kind]
        return kind, height

    def _weak(self, seat: int) -> tuple[int, int | None]:
        """How many turns the others could beat in kind, and a kind in which they could not."""
        hands, weak, top = self.hands, 0, None
        hand = hands[seat]
        for kind in _KINDS:
            if mine := hand[kind]:
                best = 0
                for other in (1, 2, 3):
                    if (theirs := hands[seat ^ other][kind]) and theirs[-1] > best:
                        best = theirs[-1]
                low = bisect_right(mine, best - 1)
                if low < len(mine):
                    top = kind
                weak += max(low - len(hand[TRIPLE]), 0) if kind == PAIR else low
        return weak, top

    def _lead(self, seat: int) -> _Play:
        hand, counts = self.hands[seat], self.counts
        after, partner, before = counts[(seat + 1) & 3], counts[seat ^ 2], counts[(seat + 3) & 3]
        house = FULL_HOUSE if hand[PAIR] and (hand[PAIR][0] < 11 or counts[seat] < 9) else TRIPLE
        if counts[seat] <= 14:
            weak, top = self._weak(seat)
            if weak <= 1 and top is not None and not (top == PAIR and hand[TRIPLE]):
                return self._take(seat, house if top == TRIPLE else top, -1)
        if 0 < partner <= 2 and partner != after:
            if hand[partner - 1]:
                return self._take(seat, partner - 1, 0)
            if partner == 1 and hand[PAIR]:
                return self._break(seat, SINGLE, PAIR, 0)
        choice, least = BOMB, 99.0
        for kind in _KINDS:
            if hand[kind]:
                played = house if kind == TRIPLE else kind
                size, reluctance = SIZES[played], hand[kind][0] - _HASTE[played]
                if size in (after, before):
                    reluctance += 20 if size <= 2 else 5
                if reluctance < least:
                    choice, least = played, reluctance
        if choice == PAIR and 2 in (after, before) and counts[seat] > 2:
            return self._break(seat, SINGLE, PAIR, 0)
        return self._take(seat, choice, -(choice == SINGLE and 1 in (after, before)))

    def _answer(self, seat: int, winner: int, kind: int, height: int) -> _Play | None:
        hand, counts = self.hands[seat], self.counts
        mine = hand[kind] if kind != FULL_HOUSE else hand[PAIR] and hand[TRIPLE]
        index = bisect_right(mine, height)
        if kind == BOMB:
            return self._bomb(seat, winner, index)
        size, can = SIZES[kind], index < len(mine)
        blocks = size == counts[(seat + 1) & 3] and size <= 3
        if winner == seat ^ 2:
            if not can:
                return self._bomb(seat, winner, 0)
            if counts[seat] == size or (blocks and height < 11):
                return self._take(seat, kind, -1)
            cheap = size <= 2 and mine[index] <= self.style.follows_partner_to
            return self._take(seat, kind, index) if cheap and counts[winner] > 5 else None
        if can:
            return self._take(seat, kind, -1 if blocks else index)
        if kind <= PAIR:
            urgent = blocks or 0 < counts[winner] <= 6
            least = height if urgent else max(height, self.style.splits_from - 1)
            for larger in range(kind + 1, FULL_HOUSE):
                if hand[larger] and hand[larger][-1] > least:
                    return self._break(seat, kind, larger, -1)
        return self._bomb(seat, winner, 0)

    def _bomb(self, seat: int, winner: int, index: int) -> _Play | None:
        bombs, counts = self.hands[seat][BOMB], self.counts
        if index >= len(bombs):
            return None
        if winner == seat ^ 2:
            wanted = counts[seat] == bombs[index] % _BOMB_SIZES and counts[winner] > 0
        else:
            wanted = (
                0 < counts[winner] <= self.style.bombs_at
                or self._weak(seat)[0] < len(bombs) + self.style.spare_weak_plays
            )
        return self._take(seat, BOMB, index) if wanted else None
