"""Choose whether to beat the play on the table, and with what."""

from guandan.cards import Rank
from guandan.combinations import Kind, Reading
from guandan.computer.points.plan import carrying, loose_extras
from guandan.computer.points.position import NEARLY_OUT, Choice, Position
from guandan.plays import Play, plays

_WORTH_SPLITTING = Rank.ACE
# In points.
_WORTH_A_HIGH_CARD = 20
_WORTH_A_TRUMP = 25


def answer(position: Position, seat: int, target: Reading) -> Choice:
    """Answer `target`, which `seat` played."""
    view = position.view
    if view.last_answers:
        return _last_answer(position, seat, target)
    if last := position.last_play(target):
        return Choice(last, "why_go_out")
    if seat in view.allies:
        return Choice(None, "why_partner_leads")
    holds = view.counts[seat]
    return _ordinary(position, target, holds) or _trump_or_pass(position, target, holds)


def _last_answer(position: Position, seat: int, target: Reading) -> Choice:
    """Cards kept now are lost, so the answer with the most points is best, even over a partner."""
    answers = plays(position.game, position.view.hand, target)
    if not answers:
        return Choice(None, "why_cannot_beat")
    best = max(answers, key=lambda play: position.points(play.cards))
    if position.points(best.cards) or (position.stake and seat not in position.view.allies):
        return Choice(best, "why_last_points")
    return Choice(None, "why_nothing_to_gain")


def _ordinary(position: Position, target: Reading, holds: int) -> Choice | None:
    spare = _spare(position, target)
    split = _split(position, target, spare)
    if not spare and not split:
        return None
    highest = max(spare + split, key=position.height)
    after = position.others[0]
    if after in position.rivals and position.view.counts[after] == target.size:
        return Choice(highest, "why_block_next", target.size)
    if position.stake >= _WORTH_A_HIGH_CARD:
        return Choice(highest, "why_high_for_points")
    if spare:
        return Choice(spare[0], "why_spare")
    if 0 < holds <= NEARLY_OUT:
        return Choice(split[0], "why_stop_player", holds)
    high = [play for play in split if position.height(play) >= _WORTH_SPLITTING]
    return Choice(high[0], "why_split_high") if high else None


def _trump_or_pass(position: Position, target: Reading, holds: int) -> Choice:
    game = position.game
    trump = next((play for play in position.trumps if game.beats(play.reading, target)), None)
    if not trump:
        others = plays(game, position.view.hand, target, brief=True)
        if others and position.stake >= _WORTH_A_TRUMP and not position.trumps:
            return Choice(others[-1], "why_high_for_points")
        return Choice(None, "why_keep_shape" if others else "why_cannot_beat")
    if position.stake >= _WORTH_A_TRUMP:
        return Choice(trump, "why_trump_for_points")
    if 0 < holds <= NEARLY_OUT:
        return Choice(trump, "why_stop_player", holds)
    if len(position.weak_turns) <= len(position.trumps):
        return Choice(trump, "why_trump_to_finish")
    return Choice(None, "why_keep_trump")


def _spare(position: Position, target: Reading) -> list[Play]:
    """The ordinary answers that are whole plays of the plan, lowest first."""
    game, plan = position.game, position.ordinary
    found = [play for play in plan if game.beats(play.reading, target)]
    if target.kind is not Kind.TRIPLE_WITH_EXTRAS:
        return found
    extras = loose_extras(game, plan)
    return [carrying(game, triple, extras) for triple in found if extras]


def _split(position: Position, target: Reading, spare: list[Play]) -> list[Play]:
    """The other answers in kind that leave the trumps whole, lowest first."""
    game = position.game
    cards = [card for play in position.ordinary for card in play.cards]
    whole = {play.reading for play in spare}
    return [
        play
        for play in plays(game, cards, target, brief=True)
        if play.reading.kind is target.kind
        and not play.reading.is_short_triple
        and play.reading not in whole
    ]
