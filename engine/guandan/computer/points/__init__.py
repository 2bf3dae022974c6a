"""The player for a game with points in its tricks and a secret partner."""

from guandan.cards import Cards
from guandan.computer.player import Advice, Scored, unrivalled
from guandan.computer.points.answering import answer
from guandan.computer.points.leading import lead, show
from guandan.computer.points.plan import plan_for
from guandan.computer.points.position import Position
from guandan.games.base import Game
from guandan.table.round import Move, View


def advise(view: View) -> Advice:
    position, table = Position(view), view.to_beat
    if view.step != "play":
        card, reason = show(position)
        return Advice(Move(view.seat, (card,), type=view.step), reason, "why_show")
    play, reason, cards_left = (
        answer(position, table.seat, table.reading) if table and table.reading else lead(position)
    )
    move = Move(view.seat, *play) if play else Move(view.seat)
    return Advice(move, reason, _public_reason(position, move), cards_left)


def evaluate(view: View, *also: Move) -> list[Scored]:
    return unrivalled(advise(view))


def groups(game: Game, hand: Cards) -> list[Cards]:
    return [play.cards for play in reversed(plan_for(game, hand))]


def _public_reason(position: Position, move: Move) -> str:
    """It follows from the move and the table alone, so it cannot tell the sides."""
    view = position.view
    if not move.cards:
        return "why_pass"
    if view.last_answers:
        return "why_last_answer"
    if len(move.cards) == view.counts[view.seat]:
        return "why_go_out"
    if not view.to_beat:
        return "why_lead"
    return "why_beat_for_points" if position.stake else "why_beat_for_lead"
