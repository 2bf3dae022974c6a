"""What a player works out from their view: a plan, who is close to out, and what is still about."""

from collections import Counter
from functools import cached_property

from guandan.cards import SUITED_RANKS, TWO_DECKS, Rank
from guandan.combinations import RUN_WIDTH, Kind, Reading, run_ranks
from guandan.computer.player import Advice
from guandan.computer.race.plan import as_guandan, full_house, height, plan_for
from guandan.copies import COPIES_OF_A_CARD
from guandan.plays import Play
from guandan.seats import opposite, right_of
from guandan.table.round import Move, View

NEARLY_OUT = 6
"""An opponent with this many cards, or fewer, is worth stopping."""
_DECK = Counter(card.rank for card in TWO_DECKS)
# These reasons speak of cards still in the hand. Each has a wording that does not.
_DISCREET = {
    "why_cannot_beat": "why_pass",
    "why_keep_shape": "why_pass",
    "why_keep_bomb": "why_pass",
    "why_keep_stakes": "why_pass",
    "why_wait": "why_pass",
    "why_lead_best": "why_lead",
    "why_lead_long": "why_lead",
    "why_lead_sure": "why_lead",
    "why_beat_sure": "why_beat",
    "why_beat_freely": "why_beat",
    "why_lead_weak": "why_lead",
    "why_lead_top": "why_lead",
    "why_lead_bomb": "why_lead",
    "why_lead_high": "why_lead",
    "why_spare": "why_beat",
    "why_split": "why_beat",
    "why_bomb_to_finish": "why_bomb",
}


class Position:
    def __init__(self, view: View) -> None:
        self.view, self.game = view, as_guandan(view.game)
        self.plan = plan_for(view)
        self.bombs = [play for play in self.plan if self.game.rung(play.reading)]
        self.partner = opposite(view.seat)
        self.partner_holds = view.counts[self.partner]
        self.next_holds = view.counts[right_of(view.seat)]
        """The count of the opponent who plays before the partner does."""
        holdings = (self.next_holds, view.counts[right_of(view.seat, 3)])
        self.opponents_hold = [count for count in holdings if count]

    def advice(self, play: Play | None, reason: str, cards_left: int | None = None) -> Advice:
        seat = self.view.seat
        move = Move(seat, *play) if play else Move(seat)
        return Advice(move, reason, _DISCREET.get(reason, reason), cards_left)

    def height(self, play: Play) -> float:
        return height(self.game, play.reading)

    def of_kind(self, kind: Kind) -> list[Play]:
        return [play for play in self.plan if play.reading.kind is kind]

    def last_play(self, target: Reading | None = None) -> Play | None:
        """The whole hand, if it may be played here."""
        for reading in self.game.readings(self.view.hand):
            if target is None or self.game.beats(reading, target):
                return Play(self.view.hand, reading)
        return None

    @cached_property
    def turns(self) -> list[Play]:
        """The ordinary plays of the plan, with weak pairs riding on triples."""
        turns = [play for play in self.plan if play not in self.bombs]
        for triple, pair in zip(self.of_kind(Kind.TRIPLE), self.of_kind(Kind.PAIR), strict=False):
            worth_keeping = self.height(pair) >= Rank.ACE and len(turns) > 3
            if not worth_keeping and (house := full_house(self.game, triple, pair)):
                turns[turns.index(triple)] = house
                turns.remove(pair)
        return turns

    @cached_property
    def weak_turns(self) -> list[Play]:
        return [play for play in self.turns if not self.is_top(play.reading)]

    @cached_property
    def unseen(self) -> tuple[dict[Rank, int], int]:
        """The plain cards of each rank, and the wilds, that the other three hold between them."""
        # A card of tribute has only changed hands.
        played = (card for move in self.view.moves if move.reading for card in move.cards)
        seen = [*self.view.hand, *played]
        ranks, wilds = dict(_DECK), COPIES_OF_A_CARD - seen.count(self.game.wild)
        for card in seen:
            ranks[card.rank] -= 1
        # Level cards recorded without suits count as plain for as long as they can.
        wilds = min(wilds, ranks[self.game.level])
        ranks[self.game.level] -= wilds
        return ranks, wilds

    def is_top(self, reading: Reading) -> bool:
        """Whether an opponent certainly needs a bomb to beat this ordinary play."""
        if reading.size > max(self.opponents_hold):
            return True
        ranks, wilds = self.unseen
        if width := RUN_WIDTH.get(reading.kind):
            return all(
                sum(max(0, width - ranks[rank]) for rank in run_ranks(reading._replace(rank=top)))
                > wilds
                for top in SUITED_RANKS
                if top > reading.rank
            )
        needed, to_pass = min(reading.size, 3), height(self.game, reading)
        return not any(
            count + (0 if rank.is_joker else wilds) >= needed
            for rank, count in reversed(ranks.items())
            if self.game._height[rank] > to_pass
        )
