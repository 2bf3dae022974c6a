"""What a player works out from their view: a plan, the sides as far as known, and the stakes."""

from collections import Counter
from collections.abc import Iterable
from functools import cached_property
from typing import NamedTuple

from guandan.cards import TWO_DECKS, Card, Rank
from guandan.combinations import Kind, Reading, run_ranks
from guandan.computer.points.plan import EXTRAS, carrying, loose_extras, plan_for
from guandan.plays import Play
from guandan.seats import right_of
from guandan.table.round import View

NEARLY_OUT = 2

_WIDTH = {Kind.SINGLE: 1, Kind.PAIR: 2, Kind.TRIPLE_WITH_EXTRAS: 3}


class Choice(NamedTuple):
    """No play is a pass. `cards_left` is the count that `reason` cites."""

    play: Play | None
    reason: str
    cards_left: int | None = None


class Position:
    def __init__(self, view: View) -> None:
        self.view, self.game = view, view.game
        plan = plan_for(self.game, view.hand)
        self.trumps = [play for play in plan if self.game.rung(play.reading)]
        """Five-ten-kings and bombs."""
        self.ordinary = [play for play in plan if not self.game.rung(play.reading)]
        others = (right_of(view.seat, steps) for steps in (1, 2, 3))
        self.others = [seat for seat in others if view.counts[seat]]
        """The seats that still hold cards, in the order that they play."""
        self.rivals = [seat for seat in self.others if seat not in view.allies]
        """Anyone not known to be on this side is played against."""
        self._played = [card for move in view.moves if move.reading for card in move.cards]
        self.stake = self.points(card for move in view.trick for card in move.cards)
        """The points in this trick."""

    def points(self, cards: Iterable[Card]) -> int:
        return sum(self.game._points.get(card.rank, 0) for card in cards)

    def height(self, play: Play) -> float:
        return self.game._height[play.reading.rank]

    def last_play(self, target: Reading | None = None) -> Play | None:
        """The whole hand, if it may be played here."""
        for reading in self.game._for_last_cards.readings(self.view.hand):
            if target is None or self.game.beats(reading, target):
                return Play(self.view.hand, reading)
        return None

    @cached_property
    def turns(self) -> list[Play]:
        """The ordinary plays that may be led, with the weakest cards riding on triples."""
        turns, rest = [], list(self.ordinary)
        while triple := next((play for play in rest if play.reading.is_short_triple), None):
            rest.remove(triple)
            cards = tuple(card for play in rest for card in play.cards)
            extras = loose_extras(self.game, rest) or cards[:EXTRAS]
            # Without extras, it waits to be the last cards.
            if len(extras) == EXTRAS:
                turns.append(carrying(self.game, triple, extras))
                rest = plan_for(self.game, tuple((Counter(cards) - Counter(extras)).elements()))
        return turns + rest

    @cached_property
    def weak_turns(self) -> list[Play]:
        return [play for play in self.turns if not self.is_top(play.reading)]

    @cached_property
    def _unseen(self) -> Counter[Rank]:
        seen = Counter(card.rank for card in (*self.view.hand, *self._played))
        return Counter(card.rank for card in TWO_DECKS) - seen

    def is_top(self, reading: Reading) -> bool:
        """Whether nobody can have a higher play of this ordinary kind."""
        unseen, heights = self._unseen, self.game._height
        if reading.kind is Kind.PAIR_RUN:
            tops = (top for top in Rank if reading.rank < top <= Rank.ACE)
            runs = (run_ranks(reading._replace(rank=top)) for top in tops)
            return not any(all(unseen[rank] >= 2 for rank in run) for run in runs)
        return not any(
            count >= _WIDTH[reading.kind] and heights[rank] > heights[reading.rank]
            for rank, count in unseen.items()
        )
