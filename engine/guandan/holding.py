"""What the hand searches share: a hand sorted by rank, and the plays that its game allows."""

from collections.abc import Iterable
from functools import lru_cache
from typing import NamedTuple

from guandan.cards import HAND_SIZE, SUITED_RANKS, Card, Cards, Rank, Suit, not_cards
from guandan.combinations import RUN_WIDTH, Kind, Reading, run_ranks
from guandan.copies import COPIES_OF_A_CARD, check_copies
from guandan.errors import GuandanError, TooLongError
from guandan.games.base import Game
from guandan.games.faults import LONGEST_PLAY
from guandan.games.guandan import Guandan

JOKERS = (Rank.LITTLE_JOKER, Rank.BIG_JOKER)
# A suit is held as its index here, since hashing an enum member is slow. A joker's is the last.
SUITS = (*Suit, None)
_NO_SUIT = SUITS.index(None)
_ACE, _HEARTS = Rank.ACE, SUITS.index(Suit.HEARTS)
FACES = {rank: tuple(Card(rank, suit) for suit in SUITS) for rank in Rank}


class Repertoire(NamedTuple):
    """Every reading, weakest first and by kind, and whether jokers may be a full house's pair."""

    readings: tuple[Reading, ...]
    joker_pair: bool


class Holding:
    """`suits[rank]` lists the suit of each plain card of that rank, in order."""

    __slots__ = ("joker_pair", "level", "order", "suits", "wild", "wilds")

    def __init__(self, rules: Guandan, hand: Iterable[Card]) -> None:
        if not isinstance(rules, Guandan):
            raise GuandanError("hand_is_guandan", field="rules")
        cards = _within_limit(hand)
        held: dict[Rank, list[int]] = {rank: [] for rank in FACES}
        for rank, suit in cards:
            index = SUITS.index(suit) if rank <= _ACE else _NO_SUIT
            if (suit is None and rank <= _ACE) or held[rank].count(index) == COPIES_OF_A_CARD:
                whole_hand(rules, cards)
            held[rank].append(index)
        self.level, self.wild, self.order = rules.level, rules.wild, rules._order
        self.joker_pair = repertoire(rules).joker_pair
        self.wilds = held[self.level].count(_HEARTS)
        held[self.level] = [suit for suit in held[self.level] if suit != _HEARTS]
        self.suits = {rank: tuple(sorted(suits)) for rank, suits in held.items()}

    def plain(self, rank: Rank) -> Cards:
        faces = FACES[rank]
        return tuple([faces[suit] for suit in self.suits[rank]])


def whole_hand(game: Game, hand: Iterable[Card]) -> Cards:
    """The cards, if one player could hold them and each has its suit."""
    if not isinstance(game, Game):
        raise GuandanError("not_a_game", field="rules")
    cards = _within_limit(hand)
    if suitless := tuple(card for card in cards if card.rank <= _ACE and not card.suit):
        reason = "hand_needs_suits" if game.wild else "natural_hand_needs_suits"
        raise GuandanError(reason, field="cards", cards=suitless)
    check_copies(cards)
    return cards


def _within_limit(hand: Iterable[Card]) -> Cards:
    cards = tuple(hand)
    if not all(isinstance(card, Card) for card in cards):
        raise not_cards(hand)
    if len(cards) > HAND_SIZE:
        raise TooLongError("hand_too_long", field="cards", limit=HAND_SIZE, count=len(cards))
    return cards


@lru_cache(maxsize=64)
def repertoire(game: Guandan) -> Repertoire:
    """Found by asking the game about one example of each, so that the searches obey any rules."""
    suited = [rank for rank in game._order if not rank.is_joker]

    def sets(kind: Kind, sizes: Iterable[int], ranks: Iterable[Rank]) -> list[Reading]:
        return [Reading(kind, rank, size) for size in sizes for rank in ranks]

    def runs(kind: Kind, size: int) -> list[Reading]:
        return [Reading(kind, top, size) for top in SUITED_RANKS if top >= size // RUN_WIDTH[kind]]

    def is_allowed(reading: Reading, pair: Rank | None = None) -> bool:
        kind, rank, size, _ = reading
        ranks = run_ranks(reading) * RUN_WIDTH[kind] if kind in RUN_WIDTH else (rank,) * size
        if kind is Kind.FULL_HOUSE:
            ranks = (rank,) * 3 + (pair or suited[rank is suited[0]],) * 2
        elif kind is Kind.JOKER_BOMB:
            ranks = JOKERS * 2
        suit = Suit.SPADES if kind is Kind.STRAIGHT_FLUSH else None
        return reading in game.readings([Card(each, suit) for each in ranks])

    ordinary = [
        *sets(Kind.SINGLE, [1], game._order),
        *sets(Kind.PAIR, [2], game._order),
        *sets(Kind.TRIPLE, [3], suited),
        *sets(Kind.FULL_HOUSE, [5], suited),
        *runs(Kind.STRAIGHT, 5),
        *runs(Kind.TUBE, 6),
        *runs(Kind.PLATE, 6),
    ]
    bombs = [
        *sets(Kind.BOMB, range(4, LONGEST_PLAY + 1), suited),
        *runs(Kind.STRAIGHT_FLUSH, 5),
        Reading(Kind.JOKER_BOMB, Rank.BIG_JOKER, 4),
    ]
    allowed = filter(is_allowed, ordinary + bombs)
    readings = sorted(allowed, key=lambda reading: game._rung_height[game.rung(reading)])
    joker_pair = is_allowed(Reading(Kind.FULL_HOUSE, suited[0], 5), Rank.BIG_JOKER)
    return Repertoire(tuple(readings), joker_pair)
