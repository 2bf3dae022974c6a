"""A reason for a scored move. The network gives none, so each states a fact about the move."""

from guandan.cards import Rank
from guandan.combinations import RUN_WIDTH
from guandan.computer.player import Advice
from guandan.computer.race.position import NEARLY_OUT, Position
from guandan.computer.scoring.options import HARMLESS, Option
from guandan.computer.scoring.split import BOMB
from guandan.plays import Play

_TEN = Rank.TEN - Rank.TWO  # As the height of a shape.


def explained(position: Position, option: Option, among: list[Option]) -> Advice:
    _, cards, reading, _ = option.move
    table = position.view.to_beat
    if not reading:
        return position.advice(None, _why_pass(position, among))
    play = Play(cards, reading)
    if len(cards) == len(position.view.hand):
        return position.advice(play, "why_go_out")
    if table:
        return position.advice(play, *_why_answer(position, play, option, table.seat))
    return position.advice(play, *_why_lead(position, play, option))


def _why_pass(position: Position, among: list[Option]) -> str:
    table = position.view.to_beat
    if table and table.seat == position.partner:
        return "why_partner_leads" if position.partner_holds else "why_take_over"
    answers = [(each.shape[0], each.damage) for each in among if each.shape]
    if all(kind == BOMB for kind, _ in answers):
        return "why_keep_bomb"
    return "why_keep_shape" if all(damage > HARMLESS for _, damage in answers) else "why_wait"


def _why_lead(position: Position, play: Play, option: Option) -> tuple[str, int | None]:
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
    if play.reading.kind in RUN_WIDTH:
        return "why_lead_long", None
    keeps_strong = any(kind == BOMB or rank > _TEN for kind, rank, _ in option.left.shapes)
    is_weak = is_low and keeps_strong and option.damage <= HARMLESS
    return "why_lead_weak" if is_weak else "why_lead_best", None


def _why_answer(position: Position, play: Play, option: Option, on: int) -> tuple[str, int | None]:
    holds, is_bomb = position.view.counts[on], position.game.rung(play.reading)
    is_top = not is_bomb and position.is_top(play.reading)
    if is_top and len(play.cards) == position.next_holds:
        return "why_block", position.next_holds
    if on == position.partner:
        return "why_bomb" if is_bomb else "why_over_partner", None
    if 0 < holds <= NEARLY_OUT:
        return "why_stop", holds
    if is_bomb:
        return "why_bomb", None
    if is_top:
        return "why_beat_sure", None
    return "why_beat_freely" if option.damage <= HARMLESS else "why_beat", None
