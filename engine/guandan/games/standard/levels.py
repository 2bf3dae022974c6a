"""Standard Guandan between rounds: going up, passing the last level, and failing at it."""

from typing import NamedTuple

from guandan.cards import Rank
from guandan.errors import GuandanError
from guandan.games.reasons import Step
from guandan.games.standard import Standard

SIDES = (0, 1)
MOST_FAILURES = 3

_LAST = 4


class Standing(NamedTuple):
    """A match between two rounds."""

    levels: tuple[Rank, ...] = (Rank.TWO, Rank.TWO)
    round_of: int | None = None
    """The side whose level is played next. The first round of a match from 2 is nobody's."""
    failures: tuple[int, ...] | None = None
    """Failures at the target by side, or None without that house rule."""
    match_won: bool = False

    @property
    def leader(self) -> int:
        """The side at the higher level, or side 0 if they are equal."""
        return self.levels.index(max(self.levels))

    @property
    def played_by(self) -> int:
        """An award can part the levels before anyone has won. Then the higher is played."""
        return self.leader if self.round_of is None else self.round_of

    @property
    def level(self) -> Rank:
        return self.levels[self.played_by]

    def fields(self, game: Standard) -> dict[str, object]:
        return {**self._asdict(), "level": self.level, "wild": game._at(str(self.level)).wild}


def side(value: object, field: str) -> int:
    if type(value) is not int or value not in SIDES:
        raise GuandanError("not_a_choice", field=field, choices="0, 1")
    return value


def both_levels(game: Standard, value: object, field: str) -> tuple[Rank, ...]:
    reachable = {str(level): level for level in game._levels if level <= game._target}
    match value:
        case [str(first), str(second)] if first in reachable and second in reachable:
            return reachable[first], reachable[second]
    raise GuandanError("match_bad_levels", field=field, target=game._target)


def check_level(level: object, standing: Standing) -> None:
    if level not in (None, str(standing.level)):
        raise GuandanError("match_other_level", field="level", level=standing.level)


def level_up(
    game: Standard, before: Standing, winner: int, partner: int, *, explained: bool = True
) -> tuple[Standing, list[Step]]:
    """The standing after a round, and the steps that lead to it."""
    target, levels = game._target, list(before.levels)
    attempting = before.played_by if before.level is target else None
    start, own_round = levels[winner], winner == attempting
    steps: list[Step] = []

    def step(reason: str, *rests_on: str, **details: object) -> None:
        if explained:
            steps.append(game._step(reason, *rests_on, target=target, **details))

    if start is not target:
        rise = game._rises[partner]
        levels[winner] = Rank(min(start + rise, target))
        rests_on = ["one_two"] if partner == min(game._rises) else []
        step(f"match_partner_{partner}", *rests_on, rise=rise, start=start, end=levels[winner])
        if start + rise > target:
            step("match_stops_at_ace", "target")
    elif not own_round and game._rule("pass_in") == "own_round":
        step("match_not_own_round", "target")
    elif partner == _LAST:
        step("match_partner_last", "target")
    else:
        step("match_passed" if own_round else "match_passed_anyway", "target")
        return before._replace(round_of=winner, match_won=True), steps
    if before.failures is None or attempting is None:
        return Standing(tuple(levels), winner, before.failures), steps
    failures = list(before.failures)
    failures[attempting] += 1
    if failures[attempting] < MOST_FAILURES:
        step("match_failure", count=failures[attempting])
    else:
        levels[attempting], failures[attempting] = Rank.TWO, 0
        step("match_back_to_two")
    return Standing(tuple(levels), winner, tuple(failures)), steps
