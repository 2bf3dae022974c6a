"""A match at an event: a referee's award of levels, and the result with its match points."""

from typing import NamedTuple

from guandan.cards import Rank
from guandan.errors import GuandanError
from guandan.games.books import LARGEST_ADJUSTMENT
from guandan.games.reasons import Sentence, Step, sentence
from guandan.games.standard import Standard
from guandan.games.standard.levels import SIDES, Standing

_WIN, _DRAW, _LOSS = 2, 1, 0


class Award(NamedTuple):
    """By side. A negative number takes levels away."""

    levels: tuple[int, ...]


class Result(NamedTuple):
    """A draw has no `winner`."""

    winner: int | None
    match_points: tuple[int, ...]
    level_difference: int


def read_award(value: object) -> Award:
    if (
        not isinstance(value, list)
        or len(value) != len(SIDES)
        or not all(type(each) is int and abs(each) <= LARGEST_ADJUSTMENT for each in value)
    ):
        raise GuandanError("match_bad_award", field="adjust_levels", limit=LARGEST_ADJUSTMENT)
    return Award(tuple(value))


def awarded(game: Standard, before: Standing, award: Award) -> tuple[Standing, list[Step]]:
    """The standing after an award, and the steps that lead to it. No award wins a match."""
    target, levels, steps = game._target, list(before.levels), []
    failures = list(before.failures or ())
    for side, change in enumerate(award.levels):
        if not change:
            continue
        start = levels[side]
        end = levels[side] = Rank(max(Rank.TWO, min(start + change, target)))
        count = sentence("levels_one" if abs(change) == 1 else "levels", count=abs(change))
        reason = "award_up" if change > 0 else "award_down"
        steps.append(game._step(reason, team=_team(side), levels=count, start=start, end=end))
        if end != start + change:
            steps.append(game._step("award_stops", "target", target=target))
        if failures and failures[side] and end is not target:
            failures[side] = 0
            steps.append(game._step("award_clears_failures", "three_failures", target=target))
    after = before._replace(levels=tuple(levels), failures=tuple(failures) or None)
    return after, steps or [game._step("award_none")]


def result_of(standing: Standing) -> Result:
    """Of a match that is over. A target that was passed counts as one level above it."""
    heights = [
        level + (standing.match_won and side == standing.round_of)
        for side, level in enumerate(standing.levels)
    ]
    difference = max(heights) - min(heights)
    if not difference:
        return Result(None, (_DRAW, _DRAW), 0)
    winner = heights.index(max(heights))
    return Result(winner, tuple(_WIN if side == winner else _LOSS for side in SIDES), difference)


def result_steps(game: Standard, standing: Standing) -> list[Step]:
    winner, _, difference = result_of(standing)
    if winner is None:
        return [game._step("result_draw", level=standing.level, points=_DRAW)]
    figures = {"team": _team(winner), "high": standing.levels[winner], "difference": difference}
    figures["low"] = standing.levels[1 - winner]
    points = game._step("result_points", win=_WIN, loss=_LOSS)
    if not standing.match_won:
        return [game._step("result_higher", **figures), points]
    passed = game._step("result_passed", "target", **figures)
    return [passed, game._step("result_above_target", **figures), points]


def _team(side: int) -> Sentence:
    return sentence(f"team_{side}")
