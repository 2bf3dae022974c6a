"""The computer players. Each is handed a `View` and nothing else, so it cannot cheat."""

from guandan.cards import Cards
from guandan.computer import beginner, points, race, scoring
from guandan.computer.player import Advice, Player, Scored
from guandan.games.base import Game
from guandan.table.round import View

__all__ = [
    "STRENGTHS",
    "Advice",
    "Player",
    "Scored",
    "advise",
    "groups",
    "is_scored",
    "player_for",
    "strengths",
]

_RACERS: dict[str, Player] = {"beginner": beginner, "regular": race, "expert": scoring}
STRENGTHS = tuple(_RACERS)
"""Weakest first."""


def is_scored(game: Game) -> bool:
    """Whether its moves can be scored: those of a race to go out, and not of a game for points."""
    return not game._points


def player_for(game: Game, strength: str = "regular") -> Player:
    return _RACERS[strength] if is_scored(game) else points


def strengths(game: Game) -> tuple[str, ...]:
    """Those to choose from. A game that is played for points has only one player."""
    return STRENGTHS if is_scored(game) else ()


def advise(view: View, strength: str = "regular") -> Advice:
    """A legal move for the seat whose turn it is. The same view always gives the same move."""
    return player_for(view.game, strength).advise(view)


def groups(game: Game, hand: Cards) -> list[Cards]:
    """The whole hand as a player would group it, strongest first."""
    return player_for(game).groups(game, hand)
