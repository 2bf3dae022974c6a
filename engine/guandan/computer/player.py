"""What every computer player offers, and the advice that it gives."""

from typing import NamedTuple, Protocol

from guandan.cards import Cards
from guandan.games.base import Game
from guandan.table.round import Move, View


class Advice(NamedTuple):
    """`reason` is a message for the holder of the hand; `cards_left` is the count that it cites.

    `public_reason` is one for the table. It betrays no card still held, and no secret partner.
    """

    move: Move
    reason: str
    public_reason: str
    cards_left: int | None = None


class Scored(NamedTuple):
    """`score` is the result that the side may expect: about 1 for a win, and -1 for a loss."""

    advice: Advice
    score: float


def unrivalled(advice: Advice) -> list[Scored]:
    """The evaluation of a player who follows rules: it has one move, and no view of the result."""
    return [Scored(advice, 0.0)]


class Player(Protocol):
    """A module will do, since a player keeps nothing between moves that a view does not give."""

    def advise(self, view: View) -> Advice:
        """A legal move of the type that is due. The same view always gives the same move."""

    def evaluate(self, view: View, *also: Move) -> list[Scored]:
        """The moves that it weighs, best first. If it scores moves, it scores these `also`."""

    def groups(self, game: Game, hand: Cards) -> list[Cards]:
        """The plays into which it would split the hand, strongest first."""
