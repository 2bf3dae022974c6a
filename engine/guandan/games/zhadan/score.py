"""What a round of Liuyang Zhadan pays: the margin, its chips, and the bonuses (Z8, Z11 to Z15)."""

from collections.abc import Collection, Mapping
from functools import lru_cache
from typing import NamedTuple

from guandan.cards import HAND_SIZE, SUITED_RANKS
from guandan.copies import COPIES_OF_A_RANK
from guandan.errors import GuandanError

POINTS_IN_PLAY = 200
POINT_STEP = 5
PENALTY_BY_ENDING = {"neither_out": 80, "second_out": 40, "first_out": 0, "solo": 120}
CHIP_RATES = (20, 40)
"""The common numbers of points to a chip. The first is the default."""
ALL_CHIP_RATES = range(POINT_STEP, POINTS_IN_PLAY + 1, POINT_STEP)
CUSTOMARY_BONUSES = {"6": 3, "7": 5, "8": 10, "joker": 8}
AMOUNTS = (*CUSTOMARY_BONUSES, "solo")
LARGEST_BONUS = 999
CARDS_BY_BIG_HAND: dict[int | str, int] = {6: 6, 7: 7, 8: 8, "joker": 4}

_RANKS = len(SUITED_RANKS)
_OTHER_PLAYERS = 3

BigHands = list[int | str]


class ZhadanScore(NamedTuple):
    """Seen from the finishing side, which pays when the margin is negative."""

    penalty: int
    margin: int
    per_chip: int
    chips: int


def score_round(points: object, ending: object, per_chip: object = None) -> ZhadanScore:
    """`points` holds the finishing side's, then the other's."""
    ours, theirs = _checked_points(points)
    if not isinstance(ending, str) or ending not in PENALTY_BY_ENDING:
        raise GuandanError("not_a_choice", field="ending", choices=", ".join(PENALTY_BY_ENDING))
    if per_chip is None:
        per_chip = CHIP_RATES[0]
    if type(per_chip) is not int or per_chip not in ALL_CHIP_RATES:
        raise GuandanError("zhadan_bad_rate", field="per_chip")
    penalty = PENALTY_BY_ENDING[ending]
    margin = ours - theirs + 2 * penalty
    chips = abs(margin) // per_chip
    return ZhadanScore(penalty, margin, per_chip, chips if margin > 0 else -chips)


def _checked_points(points: object) -> tuple[int, int]:
    if not isinstance(points, list | tuple) or list(map(type, points)) != [int, int]:
        raise GuandanError("zhadan_two_points", field="points")
    if min(points) < 0:
        raise GuandanError("zhadan_negative_points", field="points")
    if max(points) > POINTS_IN_PLAY:
        raise GuandanError("zhadan_side_over", field="points", limit=POINTS_IN_PLAY)
    for side in points:
        if side % POINT_STEP:
            raise GuandanError("zhadan_odd_points", field="points", points=side)
    ours, theirs = points
    if ours + theirs > POINTS_IN_PLAY:
        figures = {"ours": ours, "theirs": theirs, "total": ours + theirs}
        raise GuandanError("zhadan_sides_over", field="points", limit=POINTS_IN_PLAY, **figures)
    return ours, theirs


def bonus_amounts(own: object = None) -> Mapping[str, int]:
    """A table's own amounts over the customary ones. Unless set, `solo` is the highest of them."""
    if own is None:
        return _CUSTOMARY_AMOUNTS
    if not isinstance(own, dict) or own.keys() - AMOUNTS:
        raise GuandanError("zhadan_bad_amounts", field="amounts", choices=", ".join(AMOUNTS))
    given = {key: chips for key, chips in own.items() if chips is not None}
    if not all(type(chips) is int and 0 <= chips <= LARGEST_BONUS for chips in given.values()):
        raise GuandanError("zhadan_bad_amount", field="amounts", limit=LARGEST_BONUS)
    amounts = CUSTOMARY_BONUSES | given
    return {"solo": max(amounts.values()), **amounts}


_CUSTOMARY_AMOUNTS = bonus_amounts({})


def check_big_hands(drawn: Mapping[str, object]) -> None:
    """Refuse big hands, given by player, that no deal of two decks could hold."""
    _check_deal(tuple([tuple(_big_hands(name, held)) for name, held in drawn.items()]))


@lru_cache(maxsize=1024)
def _check_deal(hands: tuple[tuple[int | str, ...], ...]) -> None:
    every = [hand for held in hands for hand in held]
    jokers = every.count("joker")
    if jokers > 1:
        raise GuandanError("zhadan_jokers_twice", field="bonuses")
    if len(every) - jokers > _RANKS:
        raise GuandanError("zhadan_too_many_ranks", field="bonuses", limit=_RANKS)
    for held in hands:
        # The rest of each of this player's ranks has to fit into the other three hands.
        rest = sum(COPIES_OF_A_RANK - hand for hand in held if isinstance(hand, int))
        if _cards(every) - _cards(held) + rest > _OTHER_PLAYERS * HAND_SIZE:
            raise GuandanError("zhadan_no_such_deal", field="bonuses")


def _big_hands(name: str, held: object) -> BigHands:
    if not isinstance(held, list) or not all(
        type(hand) in (int, str) and hand in CARDS_BY_BIG_HAND for hand in held
    ):
        raise GuandanError("zhadan_bad_bonuses", field="bonuses")
    if (cards := _cards(held)) > HAND_SIZE:
        raise GuandanError(
            "zhadan_hand_over", field="bonuses", name=name, cards=cards, limit=HAND_SIZE
        )
    return held


def _cards(hands: Collection[int | str]) -> int:
    return sum(map(CARDS_BY_BIG_HAND.__getitem__, hands))
