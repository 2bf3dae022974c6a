"""Choose whether to beat the play on the table, and with what."""

from guandan.cards import Rank
from guandan.combinations import Kind, Reading
from guandan.computer.player import Advice
from guandan.computer.race.plan import full_house, height, power
from guandan.computer.race.position import NEARLY_OUT, Position
from guandan.plays import Play, plays

_WORTH_A_BOMB = 10
_WORTH_SPLITTING = Rank.ACE
_HIGHEST_ON_PARTNER = Rank.JACK


def answer(position: Position, seat: int, target: Reading) -> Advice:
    """Answer `target`, which `seat` played."""
    if last := position.last_play(target):
        return position.advice(last, "why_go_out")
    if seat == position.partner:
        return _on_partner(position, target)
    holds = position.view.counts[seat]
    return _ordinary(position, target, holds) or _bomb_or_pass(position, target, holds)


def _ordinary(position: Position, target: Reading, holds: int) -> Advice | None:
    """An answer in kind to an opponent who `holds` so many cards, if one is worth playing."""
    spare, split = spare_answers(position, target), _split(position, target)
    if target.size == position.next_holds and (spare or split):
        return position.advice(
            max(spare + split, key=position.height), "why_block", position.next_holds
        )
    if 0 < holds <= NEARLY_OUT and (spare or split):
        return position.advice((spare or split)[0], "why_stop", holds)
    if spare:
        return position.advice(spare[0], "why_spare")
    high = [play for play in split if position.height(play) >= _WORTH_SPLITTING]
    return position.advice(high[0], "why_split") if high else None


def _bomb_or_pass(position: Position, target: Reading, holds: int) -> Advice:
    bomb = next(
        (play for play in position.bombs if position.game.beats(play.reading, target)), None
    )
    if bomb and 0 < holds <= _WORTH_A_BOMB:
        return position.advice(bomb, "why_stop", holds)
    if bomb and len(position.weak_turns) <= len(position.bombs):
        return position.advice(bomb, "why_bomb_to_finish")
    if bomb:
        return position.advice(None, "why_keep_bomb")
    others = plays(position.game, position.view.hand, target, brief=True)
    if others and 0 < holds <= NEARLY_OUT:
        return position.advice(_least_damage(position, others), "why_stop", holds)
    return position.advice(None, "why_keep_shape" if others else "why_cannot_beat")


def _on_partner(position: Position, target: Reading) -> Advice:
    if position.game.rung(target) is None:
        spare = spare_answers(position, target)
        exposed = target.size == position.next_holds and not position.is_top(target)
        if (
            exposed
            and height(position.game, target) < Rank.ACE
            and (cover := spare + _split(position, target))
        ):
            return position.advice(
                max(cover, key=position.height), "why_block", position.next_holds
            )
        cheap = spare and target.size <= 2 and position.height(spare[0]) <= _HIGHEST_ON_PARTNER
        if cheap and position.partner_holds > position.game._announce_at:
            return position.advice(spare[0], "why_follow_partner")
    return position.advice(None, "why_partner_leads" if position.partner_holds else "why_take_over")


def spare_answers(position: Position, target: Reading) -> list[Play]:
    """The ordinary answers that break nothing in the plan, lowest first."""
    if target.kind is Kind.FULL_HOUSE:
        pairs = position.of_kind(Kind.PAIR)[:1]
        houses = (
            full_house(position.game, t, pair)
            for t in position.of_kind(Kind.TRIPLE)
            for pair in pairs
        )
        found = [house for house in houses if house]
    else:
        found = [play for play in position.of_kind(target.kind) if play not in position.bombs]
    return [play for play in found if position.game.beats(play.reading, target)]


def _split(position: Position, target: Reading) -> list[Play]:
    """The answers that take part of a pair or a triple, lowest first."""
    found = []
    for play in position.plan:
        if play.reading.kind in (Kind.PAIR, Kind.TRIPLE) and len(play.cards) > target.size:
            cards = tuple(
                sorted(play.cards, key=lambda card: card == position.game.wild)[: target.size]
            )
            reading = position.game.readings(cards)[0]
            if position.game.beats(reading, target):
                found.append(Play(cards, reading))
    return found


def _least_damage(position: Position, answers: list[Play]) -> Play:
    """The answer that takes the fewest cards from bombs, and then the lowest."""
    in_bombs = {card for bomb in position.bombs for card in bomb.cards}
    return min(
        answers,
        key=lambda play: (
            sum(c in in_bombs for c in play.cards),
            power(position.game, play.reading),
        ),
    )
