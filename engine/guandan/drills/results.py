"""Questions about what a trick or a round is worth. The caller's rules reckon each answer."""

from collections.abc import Callable, Iterable, Mapping, Sequence
from itertools import pairwise
from typing import NamedTuple, Protocol

from guandan.cards import TWO_DECKS, Cards, Rank
from guandan.drills.point_plays import trick
from guandan.drills.questions import strongest
from guandan.drills.shapes import Dealer, MisdealError
from guandan.games.guandan import PARTNER_PLACES

MATCH_WON = "won"


class Multiplied(Protocol):
    """A game in which bombs multiply the round."""

    @property
    def _factors(self) -> Mapping[int | str, int]: ...

    @property
    def _cap(self) -> int: ...

    def score(
        self, partner: int, bombs: Iterable[int | str], *, foul: bool = False
    ) -> tuple[int, int, int, bool]:
        """The base, the multiplier, the points, and whether they were capped."""


class ScoreIt(NamedTuple):
    """`plays` are the round's bombs, and `bombs` what the score takes for them."""

    partner: int
    foul: bool
    plays: list[Cards]
    bombs: list[int | str]
    choices: list[int]
    answer: int


class LevelIt(NamedTuple):
    """Side 0 has won a round that was played at the level of side `round_of`."""

    levels: list[str]
    round_of: int
    partner: int
    choices: list[str]


class CountIt(NamedTuple):
    """`values` are those of the trick's cards that are worth points."""

    plays: list[Cards]
    values: list[int]
    choices: list[int]


class SettleIt(NamedTuple):
    """`points` are the finishing side's, then the other's."""

    points: list[int]
    ending: str
    choices: list[int]


def _choices(answer: int, slips: Iterable[int]) -> list[int]:
    return sorted(list(dict.fromkeys([answer, *slips]))[:4])


def score_it(game: Multiplied, dealer: Dealer) -> ScoreIt:
    partner, foul = dealer.chance.choice(PARTNER_PLACES), dealer.one_in(12)
    rungs = ("4", "5", "5", *["straight_flush"] * 2, "6", "6", "6", "7", "7", "8", "joker")
    count = dealer.chance.choice((1, 2, 2, 2, 3, 3))
    plays = [dealer.bomb(dealer.chance.choice(rungs)) for _ in range(count)]
    readings = [strongest(dealer.game, cards) for cards in plays]
    bombs = [bomb for bomb in map(dealer.game.scoring_bomb, readings) if bomb]
    _, _, answer, _ = game.score(partner, bombs, foul=foul)
    base, multiplier, points, _ = game.score(partner, bombs)
    added = sum(game._factors.get(bomb, 0) for bomb in bombs)
    # Slips: no cap or no foul, adding the factors, doubling for every bomb, another place.
    slips = [base * multiplier, points, base * added, base * 2**count]
    slips += dealer.chance.shuffled(game.score(place, bombs)[2] for place in PARTNER_PLACES)
    slips += [base, game._cap, *range(1, game._cap)]
    return ScoreIt(partner, foul, plays, bombs, _choices(answer, filter(None, slips)), answer)


def level_it(target: Rank, dealer: Dealer) -> LevelIt:
    """Half of the questions are near the `target`, which cannot be skipped."""
    levels = [str(level) for level in dealer.game._levels if level <= target]
    near = [*levels[-3:], levels[-1]]
    ours = dealer.chance.choice(near if dealer.one_in(2) else levels)
    onward = [*levels[levels.index(ours) :], MATCH_WON][:5]
    choices = onward[-4:] if len(onward) > 2 else [levels[0], *onward]
    both, round_of = [ours, dealer.chance.choice(levels)], int(dealer.one_in(3))
    return LevelIt(both, round_of, dealer.chance.choice(PARTNER_PLACES), choices)


def count_it(dealer: Dealer) -> CountIt:
    game, plays = dealer.game, trick(dealer)
    readings = [strongest(game, cards) for cards in plays]
    values = [game._points[c.rank] for cards in plays for c in cards if c.rank in game._points]
    is_trick = all(game.beats(later, earlier) for earlier, later in pairwise(readings))
    if not is_trick or min(len(plays), len(values)) < 2:
        raise MisdealError
    total, step = sum(values), min(game._points.values())
    slips = dealer.chance.shuffled(total + step * away for away in (-3, -2, -1, 1, 2, 3))
    return CountIt(plays, values, _choices(total, (slip for slip in slips if slip > 0)))


def settle_it(
    chips: Callable[[list[int], str], int], endings: Sequence[str], dealer: Dealer
) -> SettleIt:
    """`chips` gives what the finishing side wins with some points and an ending."""
    points = [5 * dealer.chance.choice(range(4, 25)) for _ in range(2)]
    if sum(points) > sum(dealer.game._points.get(card.rank, 0) for card in TWO_DECKS):
        raise MisdealError
    ending = dealer.chance.choice(endings)
    answer = chips(points, ending)
    # Slips: another ending's penalty, the sides' points exchanged, rounding the wrong way.
    slips = [*(chips(points, other) for other in endings), chips(points[::-1], ending)]
    slips += [answer + away for away in (-2, -1, 1, 2)]
    return SettleIt(points, ending, _choices(answer, dealer.chance.shuffled(slips)))
