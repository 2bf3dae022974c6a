"""A round of standard Guandan: tribute for the round before, then play for levels."""

from collections.abc import Sequence

from guandan.cards import Cards
from guandan.combinations import Reading
from guandan.games.base import Deal
from guandan.games.reasons import citations
from guandan.games.rounds import Duty, OppositePartners, one_of_each
from guandan.games.standard import Standard
from guandan.games.standard.tribute import BIG_JOKER, payers, returns, settle
from guandan.seats import opposite


class StandardRules(OppositePartners[Standard]):
    _citations = citations(
        text={
            "S13": "must_pay must_pay_no_wild",
            "S16": "must_return must_return_one",
        },
        ours={"S16": "must_return_no_level", "S17": "must_resist"},
    )

    def before_play(self, deal: Deal, after: Sequence[int]) -> tuple[tuple[Duty, ...], int]:
        if not after:
            return (), deal.leader
        tribute, owing = settle(self.game, after, deal.hands), payers(self.game, after)
        if tribute.resisted:
            duties = [Duty(seat, "resist") for seat in owing if BIG_JOKER in deal.hands[seat]]
        else:
            receivers = {payer: receiver for payer, receiver, _ in tribute.payments}
            duties = [Duty(seat, "pay", receivers[seat]) for seat in owing]
            duties += [
                Duty(receiver, "return", payer, face_down=number < len(receivers))
                for number, (payer, receiver) in enumerate(receivers.items(), 1)
            ]
        return tuple(duties), tribute.leader

    def allowed(self, duty: Duty, hand: Cards) -> tuple[Cards, ...]:
        game = self.game
        if duty.type == "resist":
            return ((BIG_JOKER,) * hand.count(BIG_JOKER),)
        if duty.type == "pay":
            plain = [card for card in hand if card != game.wild]
            highest = max((card.rank for card in plain), key=game._height.__getitem__)
            return one_of_each(card for card in plain if card.rank is highest)
        ranks, _ = returns(game, to_partner=duty.to == opposite(duty.seat))
        if low := one_of_each(card for card in hand if card.rank in ranks):
            return low
        lowest = min((card.rank for card in hand), key=game._height.__getitem__)
        return one_of_each(card for card in hand if card.rank is lowest)

    def why_refused(self, duty: Duty, cards: Cards) -> str:
        if duty.type == "pay" and cards == (self.game.wild,):
            return "must_pay_no_wild"
        if duty.type == "return":
            if len(cards) != 1:
                return "must_return_one"
            _, reasons = returns(self.game, to_partner=duty.to == opposite(duty.seat))
            if cards[0].rank is self.game.level and "tribute_return_no_level" in reasons:
                return "must_return_no_level"
        return super().why_refused(duty, cards)

    def winnings(self, partner: int, played: Sequence[Reading]) -> tuple[int, int]:
        return self.game._rises[partner], 0


RULES = StandardRules
