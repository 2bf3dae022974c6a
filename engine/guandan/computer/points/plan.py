"""The plays into which a player splits a hand that has no wild cards."""

from collections.abc import Iterator

from guandan.cards import Card, Cards, Rank
from guandan.combinations import Kind
from guandan.games.base import Game
from guandan.judge.layout import columns
from guandan.natural import natural_plays, power
from guandan.plays import Play

_SMALLEST_BOMB = 4
EXTRAS = 2


def plan_for(game: Game, hand: Cards) -> list[Play]:
    """Weakest first. A triple stands bare until it is played."""
    found: list[Play] = []
    rest = list(hand)

    def take(cards: Cards) -> None:
        found.append(Play(cards, game._for_last_cards.readings(cards)[0]))
        for card in cards:
            rest.remove(card)

    jokers = tuple(sorted((card for card in hand if card.rank.is_joker), key=lambda c: c.rank))
    for cards in (jokers, *columns(game, hand)):
        if len(cards) >= _SMALLEST_BOMB:
            take(cards)
    while trumps := _five_ten_kings(game, rest):
        take(trumps[-1])
    for cards in _pairs_joined(game, columns(game, rest)[::-1]):
        take(cards)
    return sorted(found, key=lambda play: power(game, play.reading))


def loose_extras(game: Game, plan: list[Play]) -> Cards:
    """What a triple can carry without breaking a play: two low singles, a low pair, or nothing."""
    singles = tuple(play.cards[0] for play in plan if play.reading.kind is Kind.SINGLE)
    pairs = [play.cards for play in plan if play.reading.kind is Kind.PAIR]
    offers = [cards for cards in (singles[:EXTRAS], *pairs[:1]) if len(cards) == EXTRAS]
    return min(offers, key=lambda cards: game._height[cards[-1].rank] > Rank.KING, default=())


def carrying(game: Game, triple: Play, extras: Cards) -> Play:
    cards = triple.cards + extras
    return Play(cards, game.readings(cards)[0])


def _five_ten_kings(game: Game, cards: list[Card]) -> list[Cards]:
    scoring = tuple(card for card in cards if card.rank in game._points)
    found = natural_plays(game, scoring, None, brief=True)
    return [cards for cards, reading in found if reading.kind is Kind.FIVE_TEN_KING]


def _pairs_joined(game: Game, stacks: list[Cards]) -> Iterator[Cards]:
    """The stacks, which come weakest first, with neighbouring pairs as one run."""
    run: Cards = ()
    for stack in stacks:
        joined = game.readings(run + stack)
        if joined and joined[0].kind is Kind.PAIR_RUN:
            run += stack
            continue
        if run:
            yield run
        run = stack
    if run:
        yield run
