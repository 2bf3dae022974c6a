"""Choose a lead."""

from guandan.cards import Rank
from guandan.combinations import RUN_WIDTH, Kind, Reading
from guandan.computer.player import Advice
from guandan.computer.race.position import Position
from guandan.plays import Play

_LONGEST_ORDINARY_PLAY = 6
# In ranks: a run is hard to shed on someone else's trick, so it is led early.
_RUN_HASTE = 4
_HASTE_PER_CARD = 0.5


def lead(position: Position) -> Advice:
    if last := position.last_play():
        return position.advice(last, "why_go_out")
    turns, weak = position.turns, position.weak_turns
    if not turns:
        return position.advice(position.bombs[0], "why_lead_bomb")
    if len(weak) <= 1 and len(turns) > len(weak):
        top = next(play for play in turns if play not in weak)
        return position.advice(top, "why_lead_top")
    if feed := _feed(position):
        return position.advice(feed, "why_feed", position.partner_holds)

    def reluctance(play: Play) -> float:
        haste = _RUN_HASTE * (play.reading.kind in RUN_WIDTH) + _HASTE_PER_CARD * len(play.cards)
        return position.height(play) - haste

    closest = min(position.opponents_hold)
    safe = [play for play in weak if len(play.cards) not in position.opponents_hold]
    safe = safe or [play for play in weak if len(play.cards) != closest]
    if safe:
        play = min(safe, key=reluctance)
        if closest <= _LONGEST_ORDINARY_PLAY and len(play.cards) > closest:
            return position.advice(play, "why_lead_too_long", closest)
        return position.advice(play, "why_lead_weak")
    if closest > 2:
        return position.advice(min(weak, key=reluctance), "why_lead_weak")
    if closest == 2:
        return position.advice(_single_from(position, weak[0]), "why_lead_no_pair", closest)
    return position.advice(max(weak, key=position.height), "why_lead_high")


def _feed(position: Position) -> Play | None:
    """A low play of as many cards as the partner holds, unless it would let an opponent out."""
    holds = position.partner_holds
    if not holds or holds == position.next_holds:
        return None
    fitting = [play for play in position.turns if len(play.cards) == holds]
    if holds == 1:
        sets = position.of_kind(Kind.PAIR) + position.of_kind(Kind.TRIPLE)
        fitting += [_single_from(position, play) for play in sets]
    low = [play for play in fitting if position.height(play) <= Rank.QUEEN]
    return min(low, key=position.height, default=None)


def _single_from(position: Position, play: Play) -> Play:
    card = min(play.cards, key=lambda card: card == position.game.wild)
    return Play((card,), Reading(Kind.SINGLE, card.rank, 1))
