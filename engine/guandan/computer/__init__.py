"""The computer players. Each is handed a `View` and nothing else, so it cannot cheat."""

from guandan.cards import Cards
from guandan.computer import points, race
from guandan.computer.player import Advice, Player
from guandan.games.base import Game
from guandan.table.round import View

__all__ = ["Advice", "Player", "advise", "groups", "player_for"]


def player_for(game: Game) -> Player:
    """A game whose cards are worth points is played for them. Any other is a race to go out."""
    return points if game._points else race


def advise(view: View) -> Advice:
    """A legal move for the seat whose turn it is. The same view always gives the same move."""
    return player_for(view.game).advise(view)


def groups(game: Game, hand: Cards) -> list[Cards]:
    """The whole hand as a player would group it, strongest first."""
    return player_for(game).groups(game, hand)
