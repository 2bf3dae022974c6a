"""Tribute in standard Guandan: who pays which card to whom, what comes back, and who leads."""

from collections.abc import Iterator, Sequence
from itertools import product
from typing import NamedTuple

from guandan.cards import SUITED_RANKS, Card, Rank, Suit
from guandan.copies import COPIES_OF_A_CARD, COPIES_OF_A_RANK, check_copies
from guandan.errors import AmbiguousError, GuandanError
from guandan.games.standard import Standard
from guandan.seats import SEATS, is_over, opposite, right_of

Hand = Sequence[Card]

BIG_JOKER = Card(Rank.BIG_JOKER)
_HIGHEST_RETURN = Rank.TEN


class Payment(NamedTuple):
    payer: int
    receiver: int
    card: Card


class Tribute(NamedTuple):
    """`payments` has first place's first. It is empty when no cards move."""

    payments: tuple[Payment, ...]
    leader: int
    reasons: tuple[str, ...]
    resisted: bool = False
    returnable: tuple[Rank, ...] = ()


class HandsNeededError(GuandanError):
    """The answer depends on the hands at `seats`, of which no payable card was given."""

    def __init__(self, reason: str, seats: Sequence[int]) -> None:
        super().__init__(reason, field="hands", seats=tuple(seats))
        self.seats = tuple(seats)


def payers(game: Standard, order: Sequence[int]) -> tuple[int, ...]:
    """Who owes tribute. `order` may stop where the round ended, or list all four seats."""
    are_seats = all(type(seat) is int and seat in SEATS for seat in order)
    if not are_seats or len(set(order)) < len(order):
        raise GuandanError("tribute_bad_order", field="order")
    if not is_over(order):
        raise GuandanError("tribute_short_order", field="order")
    first = order[0]
    if not game._rule("tribute"):
        return ()
    if order[1] == opposite(first):
        return (right_of(first), right_of(first, 3))
    return tuple(seat for seat in SEATS if seat not in order[:3])


def payable(game: Standard) -> list[Card]:
    """What a payer's highest card can be, highest first. Only a level card needs its suit."""
    suits = [suit for suit in Suit if suit is not game.wild.suit]
    ranks = reversed(game._order)
    return [
        Card(rank, suit) for rank in ranks for suit in (suits if rank is game.level else [None])
    ]


def returns(game: Standard, *, to_partner: bool) -> tuple[tuple[Rank, ...], list[str]]:
    """The ranks that may be returned, and the reasons."""
    rule = game._rule("return_card")
    if rule == "any" or (rule == "ten_to_partner" and not to_partner):
        return tuple(Rank), ["tribute_return_any"]
    low = [rank for rank in SUITED_RANKS if rank <= _HIGHEST_RETURN]
    reasons = ["tribute_return", *(["tribute_return_no_level"] if game.level in low else [])]
    return tuple(rank for rank in low if rank is not game.level), reasons


def settle(game: Standard, order: Sequence[int], hands: Sequence[Hand]) -> Tribute:
    """The tribute after a round. `hands` are by seat: whole, only the high cards, or empty."""
    owing, first = payers(game, order), order[0]
    check_copies(card for hand in hands for card in hand)
    if not owing:
        return Tribute((), first, ("tribute_off",))
    if sum(hands[seat].count(BIG_JOKER) for seat in owing) == COPIES_OF_A_CARD:
        reason = "tribute_resisted" if len(owing) == 1 else "tribute_resisted_together"
        return Tribute((), first, (reason,), resisted=True)

    cards = _cards_to_pay(game, owing, hands)
    if len(owing) == 1:
        reason = "tribute_to_partner" if owing[0] == opposite(first) else "tribute_single"
    elif cards[owing[0]].rank is cards[owing[1]].rank:
        reason = "tribute_equal"
    else:
        reason = "tribute_double"
        if game._height[cards[owing[1]].rank] > game._height[cards[owing[0]].rank]:
            owing = owing[::-1]
    payments = tuple(
        Payment(payer, receiver, cards[payer])
        for payer, receiver in zip(owing, (first, opposite(first)), strict=False)
    )
    reasons = [reason]
    if not all(card.rank.is_joker for card in cards.values()):
        reasons.append("tribute_any_suit")
    ranks, why = returns(game, to_partner=owing[0] == opposite(first))
    return Tribute(payments, owing[0], (*reasons, *why), returnable=ranks)


def _cards_to_pay(game: Standard, owing: Sequence[int], hands: Sequence[Hand]) -> dict[int, Card]:
    if empty := [seat for seat in owing if not hands[seat]]:
        raise HandsNeededError("tribute_needs_hand", empty)
    splits = list(_wild_splits(game, hands))
    cards = {}
    for seat in owing:
        possible = {_highest(game, hands[seat], split[seat]) for split in splits}
        if len(possible) > 1:
            raise AmbiguousError(
                "tribute_needs_suit", field="hands", seat=seat, level=game.level, wild=game.wild
            )
        card = possible.pop()
        if card is None:
            raise HandsNeededError("tribute_only_wilds", [seat])
        cards[seat] = card
    return cards


def _wild_splits(game: Standard, hands: Sequence[Hand]) -> Iterator[tuple[int, ...]]:
    """Each way that two decks allow: how many of each seat's suitless level cards are wild."""
    level_cards = [card for hand in hands for card in hand if card.rank is game.level]
    shown = level_cards.count(game.wild)
    fewest = len(level_cards) - (COPIES_OF_A_RANK - COPIES_OF_A_CARD)
    for split in product(*(range(hand.count(Card(game.level)) + 1) for hand in hands)):
        if fewest <= shown + sum(split) <= COPIES_OF_A_CARD:
            yield split


def _highest(game: Standard, hand: Hand, suitless_wilds: int) -> Card | None:
    # Cards with a suit come first, so that among equals a certain card is the one named.
    cards = sorted((card for card in hand if card != game.wild), key=lambda card: not card.suit)
    for _ in range(suitless_wilds):
        cards.remove(Card(game.level))
    return max(cards, key=lambda card: game._height[card.rank], default=None)
