"""The plays into which a player means to split their hand, kept from move to move."""

from collections.abc import Iterable
from functools import lru_cache

from guandan.arrange import arrange
from guandan.cards import HAND_SIZE, Card
from guandan.combinations import RUN_WIDTH, Kind, Reading
from guandan.games.base import Game
from guandan.games.guandan import Guandan
from guandan.plays import Play
from guandan.table.round import View

Plan = tuple[Play, ...]

_SETS = (Kind.SINGLE, Kind.PAIR, Kind.TRIPLE, Kind.BOMB)


def as_guandan(game: Game) -> Guandan:
    assert isinstance(game, Guandan)
    return game


def height(game: Game, reading: Reading) -> float:
    """A reading's strength among its kind, on the scale of `Rank`."""
    return reading.rank if reading.kind in RUN_WIDTH else game._height[reading.rank]


def power(game: Game, reading: Reading) -> tuple[int, float]:
    """Sorts ordinary plays by rank, and the bombs after them."""
    return game._rung_height[game.rung(reading)], height(game, reading)


def full_house(game: Guandan, triple: Play, pair: Play) -> Play | None:
    """The two as one play, unless they are five of a rank."""
    cards, reading = triple.cards + pair.cards, Reading(Kind.FULL_HOUSE, triple.reading.rank, 5)
    return Play(cards, reading) if reading in game.readings(cards) else None


def plan_for(view: View) -> Plan:
    """Weakest first, with each full house left as a triple and a pair until it is played."""
    played = tuple(move.cards for move in view.moves if move.seat == view.seat and move.reading)
    if not all(card.suit or card.rank.is_joker for cards in played for card in cards):
        played = ()  # A record without suits does not say what the first plan was.
    # The hand as it was at the first lead, so after any tribute.
    dealt = [*view.hand, *(card for cards in played for card in cards)]
    return _plan_after(as_guandan(view.game), tuple(sorted(dealt, key=_card_order)), played)


@lru_cache(maxsize=256)
def _plan_after(
    game: Guandan, dealt: tuple[Card, ...], played: tuple[tuple[Card, ...], ...]
) -> Plan:
    """Arranging is dear, so a plan stands until a play breaks one of its runs or bombs."""
    if not played:
        return arranged(game, dealt)
    plan, cards = _plan_after(game, dealt, played[:-1]), played[-1]
    kept, left = [], list(cards)
    for play in sorted(plan, key=lambda play: -len(play.cards)):
        rest = _without(left, play.cards)
        if rest is None:
            kept.append(play)
        else:
            left = rest
    if not left:
        return _in_order(game, kept)
    for play in kept:
        if play.reading.kind in (Kind.PAIR, Kind.TRIPLE) and (rest := _without(play.cards, left)):
            kept.remove(play)
            return _in_order(game, [*kept, _as_set(game, rest)])
    hand = _without([card for play in plan for card in play.cards], cards) or []
    return arranged(game, hand)


def arranged(game: Guandan, hand: Iterable[Card]) -> Plan:
    """A new plan. The card that tribute adds to a full hand is the highest, and joins its rank."""
    held = sorted(hand, key=_card_order)
    if len(held) > HAND_SIZE:
        top = max(held, key=lambda card: (card != game.wild, game._height[card.rank]))
        held.remove(top)
        return _joined(game, arranged(game, held), top)
    parts = []
    for play in arrange(game, held, "keep_bombs"):
        if play.reading.kind is Kind.FULL_HOUSE:
            rank = play.reading.rank
            cards = sorted(play.cards, key=lambda c: 1 if c == game.wild else 2 * (c.rank != rank))
            parts += [_as_set(game, cards[:3]), _as_set(game, cards[3:])]
        else:
            parts.append(play)
    return _in_order(game, parts)


def _joined(game: Guandan, plan: Plan, card: Card) -> Plan:
    for play in plan:
        cards = [card, *play.cards]
        if play.reading.rank is card.rank and play.reading.kind in _SETS and game.readings(cards):
            return _in_order(game, [_as_set(game, cards), *(p for p in plan if p is not play)])
    return _in_order(game, [_as_set(game, [card]), *plan])


def _as_set(game: Guandan, cards: list[Card]) -> Play:
    return Play(tuple(cards), game.readings(cards)[0])


def _in_order(game: Guandan, plays: list[Play]) -> Plan:
    return tuple(sorted(plays, key=lambda play: power(game, play.reading)))


def _without(cards: Iterable[Card], taken: Iterable[Card]) -> list[Card] | None:
    """None unless all of `taken` are among `cards`."""
    rest = list(cards)
    for card in taken:
        if card not in rest:
            return None
        rest.remove(card)
    return rest


def _card_order(card: Card) -> tuple[int, str]:
    return card.rank, card.suit._value_ if card.suit else ""
