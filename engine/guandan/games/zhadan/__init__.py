"""Liuyang Zhadan: no wild card, no straights, and five-ten-king below the bombs."""

from collections import Counter
from collections.abc import Iterable, Sequence
from functools import cached_property
from typing import Self

from guandan.cards import TWO_DECKS, Card, Rank, Suit, not_cards
from guandan.chance import Chance
from guandan.combinations import Kind, Reading
from guandan.games.base import Deal, Game
from guandan.games.reasons import citations
from guandan.seats import SEATS

_MIXED, _SUITED = "five_ten_king_mixed", "five_ten_king_suited"
_SUIT_ORDER = (None, Suit.DIAMONDS, Suit.CLUBS, Suit.HEARTS, Suit.SPADES)
_POINTS = {Rank.FIVE: 5, Rank.TEN: 10, Rank.KING: 10}
_FOUR_JOKERS = {Rank.LITTLE_JOKER: 2, Rank.BIG_JOKER: 2}
_LONGEST_BOMB = 8
_FULL_TRIPLE = 5

_CITATIONS = citations(
    text={
        "Z4": """legal no_cards not_a_pair no_straights pair_run_has_gap triple_needs_two
            triple_as_last_cards triple_carries_too_many triples_in_a_row no_triple_to_carry
            not_three_cards not_pairs_in_a_row different_ordinary_kind""",
        "Z5": """legal_five_ten_king five_ten_king_beats_ordinary five_ten_king_needed
            bomb_beats_five_ten_king five_ten_king_under_bomb suited_beats_mixed
            mixed_under_suited higher_suit lower_suit five_ten_king_with_extras
            assumed_mixed_five_ten_king""",
        "Z6": """legal_bomb bomb_beats_ordinary bomb_needed bomb_with_extras jokers_beat_all
            nothing_beats_jokers""",
        "Z7": "joker_pair unlike_jokers three_jokers",
        "Z8": "points_counted",
        "Z11": "zhadan_neither_out zhadan_second_out zhadan_first_out zhadan_solo",
        "Z12": "zhadan_negative_margin zhadan_negative_no_chips",
        "Z13": "zhadan_chips",
    },
    ours={
        "Z3": "higher lower equal",
        "Z4": """higher_run lower_run pair_run_length pair_run_out_of_range higher_triple
            lower_triple equal_triple any_two_extras""",
        "Z5": "both_mixed same_suit",
        "Z6": "longer_bomb shorter_bomb higher_bomb lower_bomb fourth_as_extra bomb_not_triple",
        "Z12": "zhadan_margin",
        "Z13": "zhadan_solo_chips",
    },
)


class Zhadan(Game):
    ladder = (_MIXED, _SUITED, "4", "5", "6", "7", "8", "joker")

    _name = "zhadan"
    _citations = _CITATIONS
    _points = _POINTS

    @cached_property
    def last_cards(self) -> Self:
        """The rules for a play that empties its player's hand, where a triple may go short."""
        return self._but(_last=True)

    @property
    def _for_last_cards(self) -> Self:
        return self.last_cards

    def _deal(self, chance: Chance) -> Deal:
        deck, players = chance.shuffled(TWO_DECKS), len(SEATS)
        return Deal(tuple(tuple(deck[seat::players]) for seat in SEATS), chance.below(players))

    def readings(self, cards: Sequence[Card]) -> tuple[Reading, ...]:
        """The one reading of cards drawn from two decks, or none.

        A five-ten-king is mixed unless all three cards show the same suit.
        """
        try:
            counts, size = Counter(card.rank for card in cards), len(cards)
        except AttributeError:
            raise not_cards(cards) from None
        if not counts:
            return ()
        if counts == _FOUR_JOKERS:
            return (Reading(Kind.JOKER_BOMB, Rank.BIG_JOKER, size),)
        [(rank, most)] = counts.most_common(1)
        if most == size <= 2:
            return (Reading(Kind.SINGLE if size == 1 else Kind.PAIR, rank, size),)
        if most >= 3 and not rank.is_joker:
            if 4 <= most == size <= _LONGEST_BOMB:
                return (Reading(Kind.BOMB, rank, size),)
            if size == _FULL_TRIPLE or (self._last and size < _FULL_TRIPLE):
                return (Reading(Kind.TRIPLE_WITH_EXTRAS, rank, size),)
        if size == 3 and counts.keys() == _POINTS.keys():
            suits = {card.suit for card in cards}
            suit = suits.pop() if len(suits) == 1 else None
            return (Reading(Kind.FIVE_TEN_KING, Rank.KING, size, suit),)
        if set(counts.values()) == {2} and _may_run(counts) and _in_a_row(counts):
            return (Reading(Kind.PAIR_RUN, max(counts), size),)
        return ()

    def points(self, cards: Iterable[Card]) -> int:
        """What the 5s, 10s and kings among `cards` are worth."""
        return sum(_POINTS.get(card.rank, 0) for card in cards)

    def rung(self, reading: Reading) -> str | None:
        if reading.kind is Kind.BOMB:
            return str(reading.size)
        if reading.kind is Kind.FIVE_TEN_KING:
            return _SUITED if reading.suit else _MIXED
        return "joker" if reading.kind is Kind.JOKER_BOMB else None

    def _outranks(self, reading: Reading, other: Reading) -> bool:
        if reading.kind is Kind.PAIR_RUN and reading.size != other.size:
            return False
        return self._strength(reading) > self._strength(other)

    def _strength(self, reading: Reading) -> float:
        if reading.kind is Kind.FIVE_TEN_KING:
            return _SUIT_ORDER.index(reading.suit)
        return self._height[reading.rank]

    def why_ranked(self, reading: Reading, other: Reading) -> str:
        wins = self.beats(reading, other)
        if self.rung(reading) != self.rung(other):
            winner, loser = (reading, other) if wins else (other, reading)
            return _why_rungs_differ(winner, loser)[not wins]
        kind = reading.kind
        if kind is not other.kind:
            return "different_ordinary_kind"
        if kind is Kind.PAIR_RUN and reading.size != other.size:
            return "pair_run_length"
        higher, lower, equal = {
            Kind.FIVE_TEN_KING: ("higher_suit", "lower_suit", "same_suit"),
            Kind.TRIPLE_WITH_EXTRAS: ("higher_triple", "lower_triple", "equal_triple"),
            Kind.PAIR_RUN: ("higher_run", "lower_run", "equal"),
            Kind.BOMB: ("higher_bomb", "lower_bomb", "equal"),
        }.get(kind, ("higher", "lower", "equal"))
        if self._strength(reading) == self._strength(other):
            return "both_mixed" if self.rung(reading) == _MIXED else equal
        return higher if wins else lower

    def why_legal(self, cards: Sequence[Card], reading: Reading) -> str:
        if reading.kind is Kind.FIVE_TEN_KING:
            return "legal_five_ten_king"
        if reading.kind is Kind.BOMB and reading.size == _FULL_TRIPLE:
            return "bomb_not_triple"
        if reading.kind is Kind.PAIR and reading.rank.is_joker:
            return "joker_pair"
        if reading.kind is Kind.TRIPLE_WITH_EXTRAS:
            extras = [card.rank for card in cards if card.rank is not reading.rank]
            if reading.size < _FULL_TRIPLE:
                return "triple_as_last_cards"
            if len(extras) == 1:
                return "fourth_as_extra"
            if extras[0] is not extras[1]:
                return "any_two_extras"
        return "legal_bomb" if self.rung(reading) else "legal"

    def why_illegal(self, cards: Sequence[Card]) -> str:
        counts, size = Counter(card.rank for card in cards), len(cards)
        if not counts:
            return "no_cards"
        shape = sorted(counts.values(), reverse=True)
        jokers = sum(count for rank, count in counts.items() if rank.is_joker)
        if jokers == 4 or shape[0] >= 4:
            return "bomb_with_extras"
        if shape[0] == 3:
            if size < _FULL_TRIPLE:
                return "triple_needs_two"
            return "triples_in_a_row" if shape[1] == 3 else "triple_carries_too_many"
        if jokers == 3 and size <= _FULL_TRIPLE:
            return "three_jokers"
        if size == 2:
            return "unlike_jokers" if jokers == 2 else "not_a_pair"
        if counts.keys() == _POINTS.keys():
            return "five_ten_king_with_extras"
        if shape[-1] == 2:
            return "pair_run_has_gap" if _may_run(counts) else "pair_run_out_of_range"
        if shape[0] == 1 and not jokers and _looks_straight(counts):
            return "no_straights"
        if counts.keys() >= _POINTS.keys() and shape[0] == 1:
            return "five_ten_king_with_extras"
        return {3: "not_three_cards", 5: "no_triple_to_carry"}.get(size, "not_pairs_in_a_row")

    def why_undeclared(self, readings: Sequence[Reading]) -> str:
        """Cards have one reading at most, so there is never a choice to explain."""
        return "legal"


def _why_rungs_differ(winner: Reading, loser: Reading) -> tuple[str, str]:
    """The reason as told to the winner, and as told to the loser."""
    if winner.kind is Kind.JOKER_BOMB:
        return "jokers_beat_all", "nothing_beats_jokers"
    if winner.kind is Kind.FIVE_TEN_KING:
        if loser.kind is Kind.FIVE_TEN_KING:
            return "suited_beats_mixed", "mixed_under_suited"
        return "five_ten_king_beats_ordinary", "five_ten_king_needed"
    if loser.kind is Kind.FIVE_TEN_KING:
        return "bomb_beats_five_ten_king", "five_ten_king_under_bomb"
    if loser.kind is Kind.BOMB:
        return "longer_bomb", "shorter_bomb"
    return "bomb_beats_ordinary", "bomb_needed"


def _may_run(counts: Counter[Rank]) -> bool:
    return min(counts) >= Rank.THREE and max(counts) <= Rank.ACE


def _in_a_row(counts: Counter[Rank]) -> bool:
    return max(counts) - min(counts) == len(counts) - 1


def _looks_straight(counts: Counter[Rank]) -> bool:
    """Whether the ranks are neighbours in a circle, as in any other game's straight."""
    return any(all((rank - low) % 13 < len(counts) for rank in counts) for low in counts)


GAME = ZHADAN = Zhadan()
