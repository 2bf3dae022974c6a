"""An exact search of an endgame. Every move is made by `Round`, so it has no rule of its own."""

from collections.abc import Hashable, Iterator
from functools import lru_cache

from guandan.cards import Cards, Suit
from guandan.combinations import Reading
from guandan.endgames.position import TEAM, Goal
from guandan.games.base import Game
from guandan.plays import plays
from guandan.table.round import Move, Round

_FLUSH = 5


def options(state: Round) -> tuple[Move, ...]:
    """Every move, weakest first and the pass last. Suits that cannot matter give one move."""
    assert state.turn is not None
    against = state.to_beat and state.to_beat.reading
    return _options(state.game, state.turn, state.hands[state.turn], against)


@lru_cache(maxsize=4096)
def _options(game: Game, seat: int, hand: Cards, against: Reading | None) -> tuple[Move, ...]:
    wild = game.wild
    suits_matter = any(
        sum(card.suit is suit or card == wild for card in hand) >= _FLUSH for suit in Suit
    )
    distinct: dict[Hashable, Move] = {}
    for cards, reading in plays(game, hand, against):
        faces = cards if suits_matter else tuple((card.rank, card == wild) for card in cards)
        distinct.setdefault((faces, reading), Move(seat, cards, reading))
    return (*distinct.values(), Move(seat)) if against else tuple(distinct.values())


def _key(state: Round) -> Hashable:
    top = state.to_beat
    return state.hands, state.turn, state.out, top and (top.seat, top.reading)


class Search:
    """The learner's team plays for `goal`, and the other team against it. For one game only."""

    def __init__(self, goal: Goal) -> None:
        self.goal = goal
        self._forced: dict[Hashable, bool] = {}
        self._lengths: dict[Hashable, int] = {}

    def is_over(self, state: Round) -> bool:
        return self.goal(state.out) is not None

    def is_forced(self, state: Round) -> bool:
        """Whether the goal is met whatever the opponents do."""
        if (met := self.goal(state.out)) is not None:
            return met
        key = _key(state)
        if (forced := self._forced.get(key)) is None:
            enough = any if state.turn in TEAM else all
            forced = self._forced[key] = enough(map(self.is_forced, self._following(state)))
        return forced

    def winning(self, state: Round) -> list[Move]:
        """The moves after which the goal is still forced."""
        return [move for move in options(state) if self.is_forced(state.after(move))]

    def best(self, state: Round) -> Round:
        """The round after the best move: the quickest win, or else the longest resistance."""
        forced = self.is_forced(state)
        if forced != (state.turn in TEAM):
            return max(self._following(state), key=self._length_with_move)
        keeping = (after for after in self._following(state) if self.is_forced(after) == forced)
        return min(keeping, key=self._length_with_move)

    def line(self, state: Round) -> Iterator[Round]:
        """The round after each move of best play, until the goal is met or missed."""
        while not self.is_over(state):
            state = self.best(state)
            yield state

    def _following(self, state: Round) -> Iterator[Round]:
        return map(state.after, options(state))

    def _length_with_move(self, state: Round) -> int:
        """The plays from the last move to the end. Passes are free, so nobody stalls with them."""
        played = bool(state.moves[-1].cards)
        if self.is_over(state):
            return played
        key = _key(state)
        if key not in self._lengths:
            self._lengths[key] = self._length_with_move(self.best(state))
        return played + self._lengths[key]
