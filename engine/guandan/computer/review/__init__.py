"""The strongest player's opinion of someone's moves. It has only their views: no hindsight."""

from collections.abc import Iterable
from functools import lru_cache
from typing import NamedTuple

from guandan.computer import scoring
from guandan.computer.player import Advice, Scored
from guandan.computer.scoring.options import effect
from guandan.table.round import Move, View

__all__ = ["Opinion", "best_made", "costliest", "opinion"]

COSTLY = 0.15
"""A move is a mistake from this cost up. docs/dev/benchmarks/review.md has what that flags."""
_CLEAR_LEAD = 0.02
_MOST_MISTAKES = 3


class Opinion(NamedTuple):
    """`lead` is the score of the move `made`, less that of the best other move, `rival`."""

    view: View
    made: Advice
    rival: Advice
    lead: float


# A page asks for a few more moves each time, so that it can show its progress.
@lru_cache(maxsize=256)
def opinion(view: View, move: Move) -> Opinion | None:
    """None if there was nothing to choose. A better `rival` is the move that a hint would give."""
    if view.step != "play":
        return None
    scored = scoring.evaluate(view)
    made = _found(view, move, scored) or _found(view, move, scoring.evaluate(view, move))
    assert made
    rival = next((each for each in scored if each is not made), None)
    if not rival:
        return None
    return Opinion(view, made.advice._replace(move=move), rival.advice, made.score - rival.score)


def _found(view: View, move: Move, scored: list[Scored]) -> Scored | None:
    wanted = effect(view, move)
    return next((each for each in scored if effect(view, each.advice.move) == wanted), None)


def costliest(opinions: Iterable[Opinion]) -> list[Opinion]:
    """The worst first, and none that repeats a worse one."""
    found: list[Opinion] = []
    for each in sorted(opinions, key=lambda each: each.lead):
        if each.lead <= -COSTLY and not any(_repeats(each, worse) for worse in found):
            found.append(each)
    return found[:_MOST_MISTAKES]


def _repeats(*pair: Opinion) -> bool:
    """In the same trick, or the same move in place of the same better one."""
    tricks = {len(each.view.moves) - len(each.view.trick) for each in pair}
    choices = {(each.made.move.reading, each.rival.move.reading) for each in pair}
    return len(tricks) == 1 or len(choices) == 1


def best_made(opinions: Iterable[Opinion]) -> Opinion | None:
    """Of the moves that the computer would have made too, the one that most outdid the rest."""

    def merit(each: Opinion) -> tuple[bool, bool, float]:
        # A play says more than a pass, or than going out.
        is_telling = 0 < len(each.made.move.cards) < len(each.view.hand)
        return each.lead >= _CLEAR_LEAD, is_telling, each.lead

    return max((each for each in opinions if each.lead >= 0), key=merit, default=None)
