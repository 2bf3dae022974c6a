"""Choose the card to show, and a lead."""

from guandan.cards import Card, Rank
from guandan.computer.points.position import NEARLY_OUT, Choice, Position
from guandan.plays import Play

_SOLO_SPARE_TRUMPS = 1
_HIGHEST_FEED = Rank.TEN
# In ranks: a long play is led early, and one that gives points away late.
_HASTE_PER_CARD = 1.0
_DELAY_PER_POINT = 0.2


def show(position: Position) -> tuple[Card, str]:
    hand, heights = position.view.hand, position.game._height
    cards = sorted((card for (card,) in position.view.allowed), key=lambda c: -heights[c.rank])
    doubled = [card for card in cards if hand.count(card) > 1]
    if doubled and len(position.trumps) - len(position.weak_turns) >= _SOLO_SPARE_TRUMPS:
        return doubled[-1], "why_solo"
    # A hand has an odd number of cards, so one of them has its twin elsewhere.
    return next(card for card in cards if card not in doubled), "why_show_high"


def lead(position: Position) -> Choice:
    if last := position.last_play():
        return Choice(last, "why_go_out")
    turns, weak, counts = position.turns, position.weak_turns, position.view.counts
    if not turns:
        return Choice(position.trumps[0], "why_lead_trump")
    if len(weak) <= 1 and len(turns) > len(weak):
        return Choice(next(play for play in turns if play not in weak), "why_lead_unbeaten")
    if feed := _feed(position):
        return feed

    def reluctance(play: Play) -> float:
        delay = _DELAY_PER_POINT * position.points(play.cards)
        return position.height(play) + delay - _HASTE_PER_CARD * len(play.cards)

    close = [counts[seat] for seat in position.rivals if counts[seat] <= NEARLY_OUT]
    if safe := [play for play in weak if len(play.cards) not in close]:
        return Choice(min(safe, key=reluctance), "why_lead_weak")
    play = max(weak, key=position.height)
    return Choice(play, "why_lead_over", len(play.cards))


def _feed(position: Position) -> Choice | None:
    """A low play for a known partner: one to go out on, or points when they answer last."""
    counts, rivals = position.view.counts, position.rivals
    low = [
        play
        for play in position.weak_turns
        if position.height(play) <= _HIGHEST_FEED
        and all(counts[rival] != len(play.cards) for rival in rivals)
    ]
    for seat in position.others:
        fitting = [play for play in low if len(play.cards) == counts[seat]]
        if fitting and seat not in rivals:
            return Choice(min(fitting, key=position.height), "why_feed", counts[seat])
    last = position.others[-1]
    rich = [p for p in low if position.points(p.cards) and len(p.cards) <= counts[last]]
    if rich and last not in rivals:
        return Choice(max(rich, key=lambda play: position.points(play.cards)), "why_feed_points")
    return None
