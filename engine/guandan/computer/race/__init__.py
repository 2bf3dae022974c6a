"""The player for Guandan, where only the order of going out counts."""

from guandan.cards import Cards
from guandan.computer.player import Advice, Scored, unrivalled
from guandan.computer.race.answering import answer
from guandan.computer.race.leading import lead
from guandan.computer.race.plan import arranged, as_guandan
from guandan.computer.race.position import Position
from guandan.computer.race.tribute import tribute
from guandan.games.base import Game
from guandan.table.round import Move, View


def advise(view: View) -> Advice:
    if view.step != "play":
        return tribute(view)
    position, table = Position(view), view.to_beat
    if table and table.reading:
        return answer(position, table.seat, table.reading)
    return lead(position)


def evaluate(view: View, *also: Move) -> list[Scored]:
    return unrivalled(advise(view))


def groups(game: Game, hand: Cards) -> list[Cards]:
    return [play.cards for play in reversed(arranged(as_guandan(game), hand))]
