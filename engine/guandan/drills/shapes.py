"""The shapes that questions are made of, and a dealer who finds cards for them in two decks."""

from collections.abc import Callable, Iterable, Mapping, Sequence
from typing import NamedTuple

from guandan.cards import SUITED_RANKS, TWO_DECKS, Card, Cards, Rank, Suit
from guandan.chance import Chance
from guandan.combinations import Kind
from guandan.games.base import Game

Shape = list[Rank]
Contest = tuple[Cards, Cards]

LITTLE, BIG = Rank.LITTLE_JOKER, Rank.BIG_JOKER
FOUR_JOKERS = [LITTLE, LITTLE, BIG, BIG]
# Length and width: the straight, the tube and the plate.
RUNS = ((5, 1), (3, 2), (2, 3))


class MisdealError(Exception):
    """These cards make no fair question, or two decks do not hold them. Deal again."""


def run(top: int, length: int, width: int = 1) -> Shape:
    """Ranks up to `top`. Past the ace they wrap round, which no legal run does."""
    places = range(top - length + 1, top + 1)
    return [SUITED_RANKS[(place - 2) % len(SUITED_RANKS)] for place in places for _ in range(width)]


class Dealer:
    """Deals each card once, so that all the cards of a question could lie on one table."""

    def __init__(self, game: Game, chance: Chance) -> None:
        self.game, self.chance = game, chance
        self._plain = [card for card in TWO_DECKS if card != game.wild]
        self._wilds = [card for card in TWO_DECKS if card == game.wild]
        self.above_ace = game._order[-3]

    def one_in(self, n: int) -> bool:
        return self.chance.below(n) == 0

    def ranks(self, count: int) -> Shape:
        """Different ranks, without jokers."""
        return self.chance.shuffled(SUITED_RANKS)[:count]

    def top(self, length: int) -> int:
        """The top of a legal run, at one of its edges half the time."""
        if self.one_in(2):
            return self.chance.choice((length, length + 1, Rank.ACE))
        return self.chance.choice(range(length, Rank.ACE + 1))

    def deal(self, shape: Iterable[Rank], *, wilds: int = 0, flush: bool = False) -> Cards:
        """Cards of these ranks, with wild cards in the place of some."""
        ranks = list(shape)
        wild_places = self.chance.shuffled(range(len(ranks)))[: wilds if self.game.wild else 0]
        suit = self.chance.choice(tuple(Suit)) if flush else None
        return tuple(
            self._wild() if place in wild_places else self.card(rank, suit)
            for place, rank in enumerate(ranks)
        )

    def deal_often_wild(self, shape: Shape, *, flush: bool = False) -> Cards:
        wilds = self.chance.choice((0, 0, 0, 0, 0, 1, 1, 2))
        return self.deal(shape, wilds=min(wilds, len(shape) // 2), flush=flush)

    def bomb(self, rung: str) -> Cards:
        """A play on this rung of the bomb ladder."""
        if rung == "joker":
            return self.deal(FOUR_JOKERS)
        if rung == "straight_flush":
            return self.deal(run(self.top(5), 5), wilds=self.one_in(4), flush=True)
        size = int(rung)
        return self.deal(self.ranks(1) * size, wilds=max(size - 8, self.one_in(4)))

    def _wild(self) -> Card:
        if not self._wilds:
            raise MisdealError
        return self._wilds.pop()

    def card(self, rank: Rank, suit: Suit | None = None) -> Card:
        """A card that is not wild."""
        left = [card for card in self._plain if card.rank is rank and suit in (None, card.suit)]
        if not left:
            raise MisdealError
        card = self.chance.choice(left)
        self._plain.remove(card)
        return card


class Syllabus(NamedTuple):
    """What is worth asking about one family of combinations."""

    to_name: Callable[[Dealer], tuple[Shape, Cards]]
    """Deals cards that are, or nearly are, a play of that shape."""
    lookalikes: Mapping[int, Sequence[Kind]]
    """What cards of each number might be mistaken for."""
    contests: Sequence[Callable[[Dealer], Contest]]
    """Each deals two plays that are close enough for a table to argue about."""
