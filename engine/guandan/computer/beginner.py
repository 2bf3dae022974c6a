"""The gentlest Guandan player. It sheds its weakest plays, and neither counts cards nor blocks."""

from guandan.computer import race
from guandan.computer.player import Advice, Scored, unrivalled
from guandan.computer.race import groups
from guandan.computer.race.answering import spare_answers
from guandan.computer.race.position import Position
from guandan.table.round import Move, View

__all__ = ["advise", "evaluate", "groups"]

_BOMBS_AT = 5


def advise(view: View) -> Advice:
    if view.step != "play":
        return race.advise(view)
    position, table = Position(view), view.to_beat
    if last := position.last_play(table and table.reading):
        return position.advice(last, "why_go_out")
    if not table or not table.reading:
        return position.advice((position.turns or position.bombs)[0], "why_lead")
    if table.seat != position.partner:
        if spare := spare_answers(position, table.reading):
            return position.advice(spare[0], "why_spare")
        bombs = [bomb for bomb in position.bombs if view.game.beats(bomb.reading, table.reading)]
        if bombs and 0 < view.counts[table.seat] <= _BOMBS_AT:
            return position.advice(bombs[0], "why_stop", view.counts[table.seat])
    return position.advice(None, "why_pass")


def evaluate(view: View, *also: Move) -> list[Scored]:
    return unrivalled(advise(view))
