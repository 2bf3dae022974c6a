"""The questions about card play, which every game has."""

from collections.abc import Callable
from itertools import combinations
from typing import NamedTuple, TypeVar

from guandan.cards import Cards
from guandan.chance import Chance
from guandan.combinations import RUN_WIDTH, Kind, Reading
from guandan.drills import level_plays, point_plays, wild_plays
from guandan.drills.shapes import Contest, Dealer, MisdealError, Syllabus
from guandan.games.base import Game

_Question = TypeVar("_Question")

_HAND_SIZE = 8


class NameIt(NamedTuple):
    """Of `kinds`, the cards make `answer` alone. It is None when they are no play.

    `last` says whether they are their player's last cards, and is None where that changes nothing.
    """

    cards: Cards
    kinds: list[Kind]
    answer: Kind | None
    last: bool | None


class WhichWins(NamedTuple):
    """`winner` indexes `plays`, and is None when neither beats the other."""

    plays: tuple[Cards, Cards]
    winner: int | None


class BeatIt(NamedTuple):
    """`cheapest` is empty when nothing wins. `tempting` is what the hand was built round."""

    table: Cards
    hand: Cards
    cheapest: Cards
    tempting: Cards


def from_seed(make: Callable[[Dealer], _Question], game: Game, seed: int) -> _Question:
    """The first fair question that the seed deals."""
    chance = Chance(seed)
    while True:
        try:
            return make(Dealer(game, chance))
        except MisdealError:
            continue


def _syllabus(game: Game) -> Syllabus:
    if game._points:
        return point_plays.SYLLABUS
    return level_plays.SYLLABUS if len(game._levels) > 1 else wild_plays.SYLLABUS


def _contest(dealer: Dealer) -> Contest:
    theme = dealer.chance.choice(_syllabus(dealer.game).contests)
    first, second = dealer.chance.shuffled(theme(dealer))
    return first, second


def name_it(dealer: Dealer) -> NameIt:
    syllabus = _syllabus(dealer.game)
    shape, cards = syllabus.to_name(dealer)
    readings, as_last = dealer.game.readings(cards), dealer.game._for_last_cards.readings(cards)
    last = None if readings == as_last else dealer.one_in(2)
    readings = as_last if last else readings
    right = {reading.kind for reading in readings}
    if any(map(dealer.game.rung, readings)):
        right.add(Kind.BOMB)
    answer = readings[0].kind if readings else None
    wrong = [kind for kind in syllabus.lookalikes[len(cards)] if kind not in right]
    if not any(card.rank.is_joker for card in cards) and len(wrong) > 3:
        wrong = [kind for kind in wrong if kind is not Kind.JOKER_BOMB]
    if len(set(shape)) > 4:
        wrong.sort(key=lambda kind: kind is not Kind.STRAIGHT)
    kinds = [*([answer] if answer else []), *wrong][:3]
    return NameIt(cards, dealer.chance.shuffled(kinds), answer, last)


def strongest(game: Game, cards: Cards) -> Reading:
    """What undeclared cards count as. No play, or one that must be declared, is a misdeal."""
    readings = game.readings(cards)
    if not readings or {Kind.PLATE, Kind.TUBE} <= {reading.kind for reading in readings}:
        raise MisdealError
    return readings[0]


def which_wins(dealer: Dealer) -> WhichWins:
    plays = _contest(dealer)
    first, second = (strongest(dealer.game, cards) for cards in plays)
    if dealer.game.beats(first, second):
        return WhichWins(plays, 0)
    return WhichWins(plays, 1 if dealer.game.beats(second, first) else None)


def beat_it(dealer: Dealer) -> BeatIt:
    table, tempting = _contest(dealer)
    other = strongest(dealer.game, table)
    spare = [
        dealer.chance.choice(dealer.game._order[:-2]) for _ in range(_HAND_SIZE - len(tempting))
    ]
    hand = tempting + dealer.deal(spare, wilds=dealer.one_in(4))
    winners = [
        (cards, reading)
        for size in range(1, len(hand) + 1)
        for cards in combinations(hand, size)
        for reading in dealer.game.readings(cards)
        if dealer.game.beats(reading, other)
    ]
    # Left alone, passing would be right so often that it paid to pass without looking.
    if not winners and dealer.one_in(2):
        raise MisdealError
    cheapest = min(winners, key=lambda play: _cost(dealer.game, *play))[0] if winners else ()
    return BeatIt(table, hand, cheapest, tempting)


def _cost(game: Game, cards: Cards, reading: Reading) -> tuple[int, int, float]:
    height = reading.rank if reading.kind in RUN_WIDTH else game._height[reading.rank]
    return game._rung_height[game.rung(reading)], cards.count(game.wild), height
