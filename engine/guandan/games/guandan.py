"""All that Nanhu and standard Guandan have in common."""

from collections.abc import Mapping, Sequence
from functools import cached_property
from typing import ClassVar

from guandan.cards import TWO_DECKS, Card, Rank, Suit, not_cards
from guandan.chance import Chance
from guandan.combinations import RUN_WIDTH, Kind, Reading, run_ranks, run_tops
from guandan.errors import GuandanError
from guandan.games.base import Game
from guandan.games.faults import LONGEST_PLAY, find_fault
from guandan.games.house import Option, either
from guandan.seats import SEATS, first_drawer, right_of

PARTNER_PLACES = (2, 3, 4)

_SETS = {1: Kind.SINGLE, 2: Kind.PAIR, 3: Kind.TRIPLE}
_FOUR_JOKERS = [Rank.LITTLE_JOKER, Rank.LITTLE_JOKER, Rank.BIG_JOKER, Rank.BIG_JOKER]

# Looking a member up on its enum is slow enough to show in `readings`.
_ACE, _HEARTS = Rank.ACE, Suit.HEARTS
_BOMB, _FULL_HOUSE = Kind.BOMB, Kind.FULL_HOUSE
_STRAIGHT, _STRAIGHT_FLUSH = Kind.STRAIGHT, Kind.STRAIGHT_FLUSH


def cut_and_draw(chance: Chance) -> tuple[int, list[tuple[int, Card]]]:
    """Where the turned card lay in the pile, and each card in turn with the seat that drew it."""
    deck = chance.shuffled(TWO_DECKS)
    cutter, drawer = chance.below(len(SEATS)), None
    while drawer is None:
        turned = chance.below(len(deck))
        drawer = first_drawer(cutter, deck[turned])
    return turned, [(right_of(drawer, place), card) for place, card in enumerate(deck)]


class Guandan(Game):
    """The level card ranks above the ace, except in runs, and its two hearts are wild."""

    ladder = ("4", "5", "straight_flush", "6", "7", "8", "9", "10", "joker")
    level: Rank
    wild: Card

    _options: ClassVar[Mapping[str, Option]] = {"joker_pair": either(True, False)}
    _announce_at = 10
    """A player with this many cards or fewer says so."""

    def __init__(self, level: Rank) -> None:
        vars(self).update(level=level, wild=Card(level, Suit.HEARTS))

    def readings(self, cards: Sequence[Card]) -> tuple[Reading, ...]:
        """Every reading of cards drawn from two decks, strongest first.

        A card without a suit is plain: it is not wild and completes no flush.
        """
        level = self.level
        counts: dict[Rank, int] = {}
        try:
            for card in cards:
                rank = card.rank
                if rank is not level or card.suit is not _HEARTS:
                    counts[rank] = counts[rank] + 1 if rank in counts else 1
        except AttributeError:
            raise not_cards(cards) from None
        size, distinct = len(cards), len(counts)
        if distinct < 2:
            return self._sets(counts, size)
        if size == 5:
            if distinct == 2:
                return self._full_houses(counts)
            tops = run_tops(counts, 5)
            return self._straights(cards, tops, distinct) if tops else ()
        if size == 6 and distinct <= 3:
            return _plates_and_tubes(counts)
        if size == 4 and distinct == 2 and sorted(card[0] for card in cards) == _FOUR_JOKERS:
            return (Reading(Kind.JOKER_BOMB, Rank.BIG_JOKER, 4),)
        return ()

    def _sets(self, counts: dict[Rank, int], size: int) -> tuple[Reading, ...]:
        """Readings of cards whose plain members share one rank."""
        rank, plain = counts.popitem() if counts else (self.level, 0)
        if not 0 < size <= LONGEST_PLAY or (rank > _ACE and (plain < size or size > 2)):
            return ()
        reading = Reading(_SETS.get(size, _BOMB), rank, size)
        if size == 5 and plain == 3:
            return (reading, Reading(_FULL_HOUSE, rank, 5))
        return (reading,)

    def _full_houses(self, counts: dict[Rank, int]) -> tuple[Reading, ...]:
        high, low = counts
        if self._height[high] < self._height[low]:
            high, low = low, high
        if high > _ACE and not self._joker_pair:
            return ()
        found: tuple[Reading, ...] = ()
        for triple, pair in ((high, low), (low, high)):
            paired = counts[pair] == 2 or (counts[pair] == 1 and pair <= _ACE)
            if paired and triple <= _ACE and counts[triple] <= 3:
                found += (Reading(_FULL_HOUSE, triple, 5),)
        return found

    def _straights(
        self, cards: Sequence[Card], tops: tuple[Rank, ...], distinct: int
    ) -> tuple[Reading, ...]:
        wild = self.wild
        suits = [card[1] for card in cards if card != wild]
        if len(suits) != distinct:
            return ()
        found = []
        flush = suits[0] is not None and suits.count(suits[0]) == distinct
        if flush:
            found += [Reading(_STRAIGHT_FLUSH, top, 5) for top in tops]
        if not flush or distinct < 5:
            found += [Reading(_STRAIGHT, top, 5) for top in tops]
        return tuple(found)

    @cached_property
    def _joker_pair(self) -> bool:
        return bool(self._rule("joker_pair"))

    def rung(self, reading: Reading) -> str | None:
        if reading.kind is Kind.BOMB:
            return str(reading.size)
        if reading.kind is Kind.STRAIGHT_FLUSH:
            return "straight_flush"
        return "joker" if reading.kind is Kind.JOKER_BOMB else None

    def _outranks(self, reading: Reading, other: Reading) -> bool:
        if reading.kind in RUN_WIDTH:
            return reading.rank > other.rank
        return self._height[reading.rank] > self._height[other.rank]

    def why_ranked(self, reading: Reading, other: Reading) -> str:
        wins = self.beats(reading, other)
        rung, other_rung = self.rung(reading), self.rung(other)
        if rung != other_rung:
            if rung and other_rung:
                return "higher_rung" if wins else "lower_rung"
            return "bomb_beats_ordinary" if wins else "bomb_needed"
        if reading.kind is not other.kind:
            return "different_kind"
        if reading.rank is other.rank:
            return "equal_full_house" if reading.kind is Kind.FULL_HOUSE else "equal"
        direction = "higher" if wins else "lower"
        if reading.kind in RUN_WIDTH:
            return f"{direction}_run"
        if reading.kind in (Kind.BOMB, Kind.FULL_HOUSE):
            return f"{direction}_{reading.kind}"
        return direction

    def why_legal(self, cards: Sequence[Card], reading: Reading) -> str:
        wilds = sum(card == self.wild for card in cards)
        if wilds == len(cards):
            return "wild_as_itself"
        if reading.kind in (Kind.PAIR, Kind.FULL_HOUSE) and max(c.rank for c in cards).is_joker:
            return "joker_pair"
        if reading.kind in RUN_WIDTH and Rank.TWO in run_ranks(reading):
            is_a2345 = reading.size == 5 and reading.rank is Rank.FIVE
            if not is_a2345:
                return "low_run"
        if reading.kind is Kind.BOMB and reading.size > 8 and wilds == 2:
            return "long_bomb"
        return "legal_bomb" if self.rung(reading) else "legal"

    def why_illegal(self, cards: Sequence[Card]) -> str:
        if not self._joker_pair and self.with_house(joker_pair=True).readings(cards):
            return "no_joker_pair"
        return find_fault(cards, self.wild)

    def _place(self, partner: object) -> int:
        """Where the partner of the first player out finished."""
        if type(partner) is not int or partner not in PARTNER_PLACES:
            raise GuandanError("bad_partner", field="partner")
        return partner


def _plates_and_tubes(counts: dict[Rank, int]) -> tuple[Reading, ...]:
    most = max(counts.values())
    plates = run_tops(counts, 2) if most <= 3 else ()
    tubes = run_tops(counts, 3) if most <= 2 else ()
    return (
        *(Reading(Kind.PLATE, top, 6) for top in plates),
        *(Reading(Kind.TUBE, top, 6) for top in tubes),
    )
