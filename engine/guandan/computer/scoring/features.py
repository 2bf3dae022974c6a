"""A view and its moves as numbers, for the network. Any change here needs new weights."""

from guandan.cards import HAND_SIZE, Rank
from guandan.computer.race.position import Position
from guandan.computer.scoring.options import HARMLESS, Option
from guandan.computer.scoring.split import (
    BOMB,
    FULL_HOUSE,
    HEIGHTS,
    LEVEL_HEIGHT,
    PAIR,
    SINGLE,
    TRIPLE,
    Shape,
    Split,
    splitter,
)
from guandan.seats import right_of

_KINDS = range(BOMB + 1)
_HIGH_RUN = 10


class Features:
    def __init__(self, position: Position) -> None:
        self._position, view = position, position.view
        self._hands = splitter(position.game)
        table = view.to_beat
        self._to_beat = self._hands.shape(table.reading) if table and table.reading else None
        self._others = [view.counts[right_of(view.seat, step)] for step in (1, 2, 3)]
        self._longest = max(position.opponents_hold)
        ranks, self._wilds = position.unseen
        self._unseen = [ranks[rank] for rank in self._hands.ranks]
        self._unseen[LEVEL_HEIGHT] += self._wilds
        self._above = [
            [
                sum(count // size for count in self._unseen[height + 1 :])
                for height in range(HEIGHTS)
            ]
            for size in (1, 2, 3, 3)
        ]

    def of_table(self) -> list[float]:
        """What is the same for every move."""
        view = self._position.view
        found: list[float] = [len(view.hand) / HAND_SIZE, min(self._position.opponents_hold) / 10]
        for count in self._others:
            found += [count == n for n in range(7)]
            found += [0 < count <= 10, 0 < count <= 16, count / HAND_SIZE]
        table = view.to_beat
        winner = (table.seat - view.seat) % 4 if table else 0
        found += [winner == step for step in range(4)]
        holds = view.counts[table.seat] if table and winner != 2 else 0
        found += [0 < holds <= most for most in (2, 6, 10, 16)]
        found += self._of_shape(self._to_beat)
        found += [self._unseen[height] / 2 for height in (-1, -2)]
        found += [self._unseen[height] / 6 for height in (-3, -4, -5)]
        found += [self._wilds / 2, sum(count >= 4 for count in self._unseen) / 8]
        found += [sum(count >= 6 for count in self._unseen) / 6]
        found += [view.out[:1] == (self._position.partner,), sum(self._others) / 60]
        return found + [0 < count <= 8 for count in self._others]

    def of_move(self, option: Option, by_rule: bool) -> list[float]:
        """`by_rule` says that the rule-based player would make this move."""
        move, shape, left, damage = option
        size = len(move.cards)
        plain = shape is not None and shape[0] != BOMB
        return [
            by_rule,
            shape is None,
            damage,
            damage > HARMLESS,
            move.cards.count(self._position.game.wild),
            plain and size > self._longest,
            *(plain and size == count for count in self._others),
            *self._of_shape(shape),
            *self._of_split(left),
            *self._of_follow_up(shape, left),
            (len(self._position.view.hand) - size) / HAND_SIZE,
            plain and size > min(self._position.opponents_hold),
            plain and size > self._others[1],
        ]

    def _of_follow_up(self, shape: Shape | None, left: Split) -> list[float]:
        """What is kept in the kind that will be on the table, to win it back or to shed."""
        top = shape or self._to_beat
        assert top
        kind, height, _ = top
        kind = TRIPLE if kind == FULL_HOUSE else kind
        same = [each for each in left.shapes if each[0] == kind]
        above = [each for each in same if each[1] > height]
        risk = self._risk(max(above)) if above and kind != BOMB else 1.0
        return [len(above) / 2, (len(same) - len(above)) / 2, bool(above), 1 - risk, risk == 0]

    def _risk(self, shape: Shape) -> float:
        """From 0, if no opponent can beat this in kind, towards 1."""
        kind, height, size = shape
        if size > self._longest:
            return 0.0
        if kind > FULL_HOUSE:
            return (Rank.ACE - 2 - height) / 16
        higher = self._above[kind][height]
        return higher / (higher + 3)

    def _of_shape(self, shape: Shape | None) -> list[float]:
        found = [0.0] * (2 * len(_KINDS) + 2)
        if shape:
            kind, height, _ = shape
            found[kind] = 1.0
            found[len(_KINDS) + kind] = height / (3 * HEIGHTS if kind == BOMB else LEVEL_HEIGHT)
            if kind != BOMB:
                risk = self._risk(shape)
                found[-2:] = risk, risk == 0
        return found

    def _of_split(self, split: Split) -> list[float]:
        by_kind: list[list[Shape]] = [[] for _ in _KINDS]
        for shape in sorted(split.shapes):
            by_kind[shape[0]].append(shape)
        bombs = by_kind.pop()
        risks = [[self._risk(shape) for shape in shapes] for shapes in by_kind]
        found = [split.cost / 4, len(bombs) / 2, bombs[-1][1] / (3 * HEIGHTS) if bombs else 0.0]
        found += [bombs[0][1] / (3 * HEIGHTS) if bombs else 0.0, bool(bombs)]
        found += [sum([bomb[1] >= rung * HEIGHTS for bomb in bombs]) for rung in (1, 2)]
        found += [(SINGLE, HEIGHTS - 1, 1) in split.shapes]
        for kind in (SINGLE, PAIR, TRIPLE):
            heights, each = [shape[1] for shape in by_kind[kind]], risks[kind]
            found += [
                len(each) / 3,
                sum(each) / 2,
                sum([height < 6 for height in heights]) / 2,
                each.count(0) / 2,
                1 - heights[0] / HEIGHTS if each else 0.0,
                1 - heights[1] / HEIGHTS if len(each) > 1 else 0.0,
                1 - each[-1] if each else 0.0,
                heights[-1] / HEIGHTS if each else 0.0,
                heights[-2] / HEIGHTS if len(each) > 1 else 0.0,
                sum([height >= LEVEL_HEIGHT - 1 for height in heights]) / 2,
            ]
        for runs in by_kind[FULL_HOUSE + 1 :]:
            found += [len(runs), sum([shape[1] >= _HIGH_RUN for shape in runs])]
            found += [1 - runs[0][1] / HEIGHTS if runs else 0.0]
        del risks[PAIR][: len(risks[TRIPLE])]
        turns = sorted([risk for each in risks for risk in each], reverse=True)
        weak = len(turns) - turns.count(0)
        found += [len(turns) / 5, sum(turns) / 4, *[*turns, 0.0, 0.0, 0.0][:3]]
        found += [len(turns) + len(bombs) <= most for most in range(4)]
        found += [weak <= most for most in (1, 2, 3)]
        return found + [weak - len(bombs) <= most for most in range(4)]
