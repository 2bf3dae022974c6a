"""Guandan's card play at any level, and a Nanhu round."""

from functools import cache
from math import prod

from tests.engine import reference_judge as judge
from tests.engine.referee.watch import SEATS, Watch

TEAM_CARD = ("3", "H")
FACTORS = {"6": 2, "7": 3, "8": 4, "9": 4, "10": 4, "joker": 4}

readings = cache(judge.readings)


class GuandanWatch(Watch):
    def __init__(self, hands, house, level="2"):
        super().__init__(hands)
        self.house, self.level, self.wild = house, level, (level, "H")
        self.claims = []

    def is_legal(self, cards, claim, is_last):
        # Only a flush makes suits matter. Forgetting them lets the slow judge's answers be reused.
        if len(cards) != 5 or len({card[1] for card in cards if card != self.wild}) > 1:
            cards = [card if card == self.wild else (card[0], None) for card in cards]
        cards = tuple(sorted(cards, key=str))
        self.claims.append(claim)
        return claim[:3] in readings(cards, self.level, self.house.get("joker_pair", True)) and (
            not self.table or judge.beats(claim[:3], self.table[:3], self.level)
        )

    def heir(self):
        self.seen["partner takes the lead"] += 1
        return (self.owner + 2) % 4

    def winners(self):
        return self.side_of(self.out[0])

    def partner_place(self):
        partner = (self.out[0] + 2) % 4
        return self.out.index(partner) + 1 if partner in self.out else 4


class NanhuWatch(GuandanWatch):
    def open(self, leader, moves):
        """The deal does not say who drew a ♥3 first, so either holder may lead."""
        held = [self.hands[seat][TEAM_CARD] for seat in (leader, leader - 2)]
        self.require(held in ([1, 1], [2, 0]), "wrong teams")
        self.require(not moves, "out of turn")
        self.seen["both ♥3 in one hand"] += held == [2, 0]
        self.turn = leader

    def points(self):
        factors = FACTORS | self.house.get("factors", {})
        bombs = [str(size) for kind, _, size, _ in self.claims if kind == "bomb"]
        bombs += ["joker" for kind, *_ in self.claims if kind == "joker_bomb"]
        multiplier = prod(factors.get(bomb, 1) for bomb in bombs)
        full, cap = (5 - self.partner_place()) * multiplier, self.house.get("cap", 12)
        self.seen["multiplied"] += multiplier > 1
        self.seen["capped"] += full > cap
        return [min(full, cap) * (1 if seat in self.winners() else -1) for seat in SEATS]
