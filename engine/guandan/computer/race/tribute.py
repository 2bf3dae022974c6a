"""Choose the card to pay or to return."""

from guandan.cards import Card, Rank
from guandan.combinations import Kind
from guandan.computer.player import Advice
from guandan.computer.race.plan import arranged, as_guandan
from guandan.table.round import Move, View

# What the plan loses with one card of each kind of play. A bomb or a wild card costs the most.
_LOSS = {Kind.SINGLE: 0, Kind.PAIR: 3, Kind.TRIPLE: 4}
_RUN_LOSS, _BOMB_LOSS = 8, 12


def tribute(view: View) -> Advice:
    if view.step == "resist":
        return Advice(Move(view.seat, view.allowed[0], type=view.step), "why_resist", "why_resist")
    game = as_guandan(view.game)
    losses: dict[Card, int] = {}
    for cards, reading in arranged(game, view.hand):
        loss = _BOMB_LOSS if game.rung(reading) else _LOSS.get(reading.kind, _RUN_LOSS)
        for card in cards:
            losses[card] = min(loss, losses.get(card, loss))
    losses[game.wild] = 2 * _BOMB_LOSS
    to_partner = view.to in view.allies

    def cost(card: Card) -> tuple[float, float]:
        height = game._height[card.rank]
        # Where any card may be returned, a high one is still needed to win tricks.
        return losses[card] + max(0, height - Rank.TEN), -height if to_partner else height

    card = min((card for (card,) in view.allowed), key=cost)
    move = Move(view.seat, (card,), type=view.step)
    if view.step == "pay":
        return Advice(move, "why_pay_suit" if len(view.allowed) > 1 else "why_pay", "why_pay")
    if losses[card]:
        return Advice(move, "why_return_least", "why_return")
    return Advice(move, "why_return_high" if to_partner else "why_return_low", "why_return")
