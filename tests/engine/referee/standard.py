"""Standard Guandan: tribute before a round, and the levels of a match."""

from collections import Counter

from tests.engine import reference_judge as judge
from tests.engine.referee.guandan import GuandanWatch
from tests.engine.referee.watch import BIG_JOKER, SEATS

LEVELS = judge.RANKS
TEN_OR_LOWER = LEVELS[: LEVELS.index("J")]


class StandardWatch(GuandanWatch):
    def __init__(self, hands, house, level, after):
        """`after` is the last round's finishing order, or empty."""
        super().__init__(hands, house, level)
        self.after = after

    def open(self, leader, moves):
        """`moves` are those before the first lead, each as (type, seat, cards)."""
        if not self.after or not self.house.get("tribute", True):
            self.require(not moves, "wrong tribute")
            self.turn = self.after[0] if self.after else leader
            return
        first, second = self.after[:2]
        is_double = second == (first + 2) % 4
        payers = sorted(set(SEATS) - set(self.after[: 2 if is_double else 3]))
        jokers = {seat: self.hands[seat][BIG_JOKER] for seat in payers}
        if sum(jokers.values()) == 2:
            shown = [("resist", seat, [BIG_JOKER] * held) for seat, held in jokers.items() if held]
            self.require(sorted(moves, key=str) == shown, "wrong resistance")
            self.seen["resisted together" if len(shown) == 2 else "resisted alone"] += 1
            self.turn = first
            return
        takers = self.takers(payers)
        self.turn = next(payer for payer in payers if takers[payer] == first)
        self.exchange(takers, moves[: len(payers)], moves[len(payers) :])

    def takers(self, payers):
        """Whom each payer pays."""
        first, second = self.after[:2]
        if len(payers) == 1:
            self.seen[
                "tribute to a partner" if payers[0] % 2 == first % 2 else "single tribute"
            ] += 1
            return {payers[0]: first}
        low, high = sorted(payers, key=self.highest)
        if self.highest(low) == self.highest(high):
            self.seen["equal tributes"] += 1
            return {payer: (payer - 1) % 4 for payer in payers}
        self.seen["double tribute"] += 1
        return {high: first, low: second}

    def exchange(self, takers, payments, returns):
        payers = {taker: payer for payer, taker in takers.items()}
        for due, made, to, is_right, fault in (
            ("pay", payments, takers, self.may_pay, "wrong tribute"),
            ("return", returns, payers, self.may_return, "wrong return"),
        ):
            steps = sorted((kind, seat, len(cards)) for kind, seat, cards in made)
            if steps != [(due, seat, 1) for seat in sorted(to)]:
                self.faults.add(fault)
                return
            for _, seat, (card,) in made:
                self.require(self.hands[seat][card] and is_right(seat, card, to[seat]), fault)
                self.hands[seat] -= Counter([card])
                self.hands[to[seat]][card] += 1

    def strength(self, card):
        return judge.strength(("single", card[0], 1), self.level)

    def highest(self, seat):
        return max(self.strength(card) for card in self.hands[seat] if card != self.wild)

    def may_pay(self, seat, card, _):
        self.seen["wild card kept from tribute"] += self.wild in self.hands[seat] and self.strength(
            self.wild
        ) >= self.highest(seat)
        return card != self.wild and self.strength(card) == self.highest(seat)

    def may_return(self, seat, card, payer):
        rule, hand = self.house.get("return_card"), self.hands[seat]
        low = [held for held in hand if held[0] in TEN_OR_LOWER and held[0] != self.level]
        if rule == "any" or (rule == "ten_to_partner" and payer % 2 != seat % 2):
            self.seen["high card returned by house rule"] += card not in low
            return True
        return card in low if low else self.strength(card) == min(map(self.strength, hand))

    def rise(self):
        return {2: self.house.get("one_two", 3), 3: 2, 4: 1}[self.partner_place()]

    def points(self):
        return [self.rise() * (seat in self.winners()) for seat in SEATS]


class Match:
    """Side 0 is seats 0 and 2."""

    def __init__(self, house):
        self.house, self.target = house, house.get("target", "A")
        self.levels, self.failures = ["2", "2"], [0, 0]
        self.round_of = self.winner = None
        self.after = ()

    @property
    def level(self):
        return self.levels[self.round_of or 0]

    def add(self, watch):
        """Moves on by a round that has been watched to its end."""
        side, at_target = watch.out[0] % 2, [level == self.target for level in self.levels]
        may_pass = self.round_of == side or self.house.get("pass_in") == "any_round"
        if at_target[side] and may_pass and watch.partner_place() < 4:
            watch.seen["passed in own round" if self.round_of == side else "passed in theirs"] += 1
            self.winner = side
            return
        reached, last = LEVELS.index(self.levels[side]) + watch.rise(), LEVELS.index(self.target)
        watch.seen["stopped at the last level"] += reached > last and not at_target[side]
        self.levels[side] = LEVELS[min(reached, last)]
        if self.round_of is not None and at_target[self.round_of]:
            self.fail(self.round_of, watch.seen)
        self.round_of, self.after = side, tuple(watch.out)

    def fail(self, side, seen):
        seen["failed at the last level"] += 1
        self.failures[side] += 1
        if self.failures[side] == 3 and self.house.get("three_failures"):
            seen["back to 2"] += 1
            self.levels[side], self.failures[side] = "2", 0
