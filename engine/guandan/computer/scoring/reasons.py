"""A reason for a scored move. The network gives none, so each states a fact about the move."""

from guandan.cards import Rank
from guandan.computer.player import Advice
from guandan.computer.race.position import Position
from guandan.computer.scoring.options import HARMLESS, Option
from guandan.computer.scoring.split import BOMB
from guandan.plays import Play

_NEARLY_OUT = 6
_LONG = 5


def explained(position: Position, option: Option, among: list[Option]) -> Advice:
    _, cards, reading, _ = option.move
    table = position.view.to_beat
    if not reading:
        return position.advice(None, _why_pass(position, among))
    play = Play(cards, reading)
    if len(cards) == len(position.view.hand):
        return position.advice(play, "why_go_out")
    why = _why_answer(position, play, option, table.seat) if table else _why_lead(position, play)
    return position.advice(play, *why)


def _why_pass(position: Position, among: list[Option]) -> str:
    table = position.view.to_beat
    if table and table.seat == position.partner:
        return "why_partner_leads" if position.partner_holds else "why_take_over"
    in_kind = [each for each in among if each.shape and each.shape[0] != BOMB]
    if not in_kind:
        return "why_keep_bomb"
    return "why_keep_shape" if all(each.damage > HARMLESS for each in in_kind) else "why_wait"


def _why_lead(position: Position, play: Play) -> tuple[str, int | None]:
    size, closest = len(play.cards), min(position.opponents_hold)
    is_low = position.height(play) <= Rank.TEN
    if position.game.rung(play.reading):
        return "why_lead_best", None
    if size == position.partner_holds and is_low:
        return "why_feed", size
    if size > closest:
        return "why_lead_too_long", closest
    if position.is_top(play.reading):
        return "why_lead_sure", None
    if size >= _LONG:
        return "why_lead_long", None
    return "why_lead_weak" if is_low else "why_lead_best", None


def _why_answer(position: Position, play: Play, option: Option, on: int) -> tuple[str, int | None]:
    holds, is_bomb = position.view.counts[on], position.game.rung(play.reading)
    is_top = not is_bomb and position.is_top(play.reading)
    if is_top and len(play.cards) == position.next_holds:
        return "why_block", position.next_holds
    if on == position.partner:
        return "why_over_partner", None
    if 0 < holds <= _NEARLY_OUT:
        return "why_stop", holds
    if is_bomb:
        return "why_bomb", None
    if is_top:
        return "why_beat_sure", None
    return "why_beat_freely" if option.damage <= HARMLESS else "why_beat", None
