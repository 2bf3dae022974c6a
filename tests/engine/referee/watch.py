"""What the three games have in common: cards, turns, tricks and going out.

A card is (rank, suit) and a play's claim is (kind, rank, size, suit), as for the two judges.
Seats are numbered in playing order, so the player on one's right has the next number.
"""

from collections import Counter

from tests.engine.reference_judge import DECK

BIG_JOKER, LITTLE_JOKER = ("BJ", None), ("LJ", None)
PACK = Counter(2 * [*DECK, LITTLE_JOKER, BIG_JOKER])
SEATS = range(4)


class Watch:
    """Follows one round from its deal. `faults` names what was wrong; `seen`, what happened."""

    def __init__(self, hands):
        self.hands = [Counter(hand) for hand in hands]
        self.faults, self.seen = set(), Counter()
        self.scores = None
        self.side, self.moves = {0, 2}, 0
        self.turn = self.table = self.owner = None
        self.passed, self.out, self.taken = set(), [], [0] * 4
        self.require(sum(self.hands, Counter()) == PACK, "card lost")
        self.require(all(hand.total() == 27 for hand in self.hands), "card lost")

    def require(self, is_right, fault):
        if not is_right:
            self.faults.add(fault)

    def side_of(self, seat):
        return self.side if seat in self.side else set(SEATS) - self.side

    def holders_after(self, seat):
        return [other % 4 for other in range(seat + 1, seat + 4) if other % 4 not in self.out]

    def is_decided(self):
        return any(self.side_of(seat) <= set(self.out) for seat in self.out)

    def move(self, seat, cards, claim):
        self.moves += 1
        if cards:
            self.play(seat, cards, claim)
        else:
            self.require(self.table, "illegal play")
            self.passed.add(seat)
        self.advance(seat)

    def play(self, seat, cards, claim):
        hand = self.hands[seat]
        self.require(Counter(cards) <= hand, "illegal play")
        hand.subtract(cards)
        self.require(claim and self.is_legal(cards, claim, not hand.total()), "illegal play")
        self.table, self.owner, self.passed = claim, seat, set()
        if not hand.total():
            self.out.append(seat)

    def advance(self, seat):
        if self.is_decided():
            self.turn = None
        elif self.table and self.passed >= set(self.holders_after(self.owner)):
            self.close_trick()
            self.turn = self.heir() if self.owner in self.out else self.owner
        else:
            self.turn = self.holders_after(seat)[0]

    def close_trick(self):
        self.table = None
