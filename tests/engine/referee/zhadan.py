"""Liuyang Zhadan: sides, trick points, last answers and chips."""

from collections import Counter

from tests.engine import zhadan_judge as judge
from tests.engine.referee.watch import SEATS, Watch

POINTS_PER_CHIP = 20
BONUSES = {6: 3, 7: 5, 8: 10}
JOKER_BONUS, SOLO_BONUS = 8, 10


class ZhadanWatch(Watch):
    def __init__(self, hands):
        super().__init__(hands)
        self.bonuses = [bonus(hand) for hand in hands]
        self.pot = 0
        self.shown = self.partner = self.finishers = self.penalty = None
        self.is_revealed = False
        self.answering = []

    def open(self, dealer, moves):
        self.dealer = self.turn = dealer
        if [(kind, seat, len(cards)) for kind, seat, cards in moves] == [("show", dealer, 1)]:
            self.shown = moves[0][2][0]
        self.side = {seat for seat in SEATS if self.hands[seat][self.shown]}
        self.require(dealer in self.side, "wrong teams")
        self.partner = min(self.side - {dealer}, default=None)
        self.seen["solo"] += self.is_solo
        self.seen["bonus"] += any(self.bonuses)

    @property
    def is_solo(self):
        return self.partner is None

    def is_legal(self, cards, claim, is_last):
        self.seen["short triple"] += claim[0] == "triple_with_extras" and len(cards) < 5
        is_play = claim in judge.readings(cards, is_last)
        return is_play and (not self.table or judge.beats(claim, self.table))

    def play(self, seat, cards, claim):
        super().play(seat, cards, claim)
        self.pot += judge.points(cards)
        holder = self.dealer if self.is_solo else self.partner
        self.is_revealed = not self.hands[holder][self.shown]
        if self.finishers:
            self.seen["last answer"] += 1
            if seat in self.out:
                self.seen["out in a last answer"] += 1
                self.out.remove(seat)  # It does not change the ending.

    def allies_known_to(self, seat):
        """The end of the race shows the sides, as the twin does."""
        knows = self.is_revealed or self.finishers or seat == self.partner
        return self.side_of(seat) - {seat} if knows else set()

    def is_decided(self):
        return bool(self.out) if self.is_solo else super().is_decided()

    def advance(self, seat):
        if not self.is_decided():
            return super().advance(seat)
        if not self.finishers:
            self.finish(seat)
        self.turn = self.answering.pop(0) if self.answering else None
        if self.turn is None:
            self.close_trick()
        return None

    def finish(self, seat):
        self.finishers = self.side_of(seat)
        self.answering = [
            other for other in self.holders_after(seat) if other not in self.finishers
        ]
        places = [place for place, out in enumerate(self.out, 1) if out not in self.finishers]
        self.penalty = 120 if self.is_solo else {(): 80, (2,): 40, (1,): 0}[tuple(places)]
        self.seen[f"penalty of {self.penalty}"] += 1
        self.seen["solo won"] += self.finishers == {self.dealer}

    def close_trick(self):
        super().close_trick()
        self.taken[self.owner] += self.pot
        self.pot = 0

    def heir(self):
        self.seen["partner takes the lead" if self.is_revealed else "lead keeps the secret"] += 1
        holders = self.holders_after(self.owner)
        return min(self.side_of(self.owner) & set(holders)) if self.is_revealed else holders[0]

    def margin(self):
        """For the side that finished."""
        return sum(self.sign(seat) * self.taken[seat] for seat in SEATS) + 2 * self.penalty

    def sign(self, seat):
        return 1 if seat in self.finishers else -1

    def winners(self):
        return {seat for seat in SEATS if self.sign(seat) * self.margin() > 0}

    def points(self):
        """In chips."""
        margin = self.margin()
        self.seen["finishers pay"] += margin <= -POINTS_PER_CHIP
        stake = int(margin / POINTS_PER_CHIP) + SOLO_BONUS * self.is_solo
        return [
            self.sign(seat) * stake * (3 if self.side_of(seat) == {seat} else 1)
            + 4 * self.bonuses[seat]
            - sum(self.bonuses)
            for seat in SEATS
        ]


def bonus(hand):
    """What each other player owes for a hand as drawn."""
    counts = Counter(rank for rank, _ in hand)
    jokers = JOKER_BONUS * (counts["LJ"] + counts["BJ"] == 4)
    return jokers + sum(BONUSES.get(count, 0) for count in counts.values())
