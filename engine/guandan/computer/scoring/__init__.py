"""The strongest Guandan player: it scores every sensible move, and makes the best."""

from guandan.combinations import Kind, Reading
from guandan.computer import race
from guandan.computer.player import Advice, Scored, unrivalled
from guandan.computer.race import groups
from guandan.computer.race.position import Position
from guandan.computer.scoring.features import Features
from guandan.computer.scoring.maxims import corrected
from guandan.computer.scoring.network import outputs
from guandan.computer.scoring.options import Option, options
from guandan.computer.scoring.reasons import explained
from guandan.computer.scoring.split import BOMB
from guandan.table.round import Move, View

__all__ = ["advise", "evaluate", "groups"]

# Beyond this score, either way, the round is taken to be as good as decided.
_CLEAR = 0.5


def advise(view: View) -> Advice:
    return evaluate(view)[0].advice


def evaluate(view: View, *also: Move) -> list[Scored]:
    by_rule = race.advise(view)
    if view.step != "play":
        return unrivalled(by_rule)
    position = Position(view)
    found = options(position, by_rule.move, *also)
    features = Features(position)
    plain = outputs(features.of_table(), (features.of_move(o, o is found[0]) for o in found))
    plain = corrected(position, found, plain)
    scores = [_at_stake(view, *each) for each in zip(found, plain, strict=True)]
    advice = [by_rule, *(explained(position, option, found) for option in found[1:])]
    best, favourite = scores.index(max(scores)), plain.index(max(plain))
    if best != favourite and not found[best].shape and scores[favourite] < plain[favourite]:
        advice[best] = position.advice(None, "why_keep_stakes")
    return sorted(map(Scored, advice, scores), key=lambda each: -each.score)


def _at_stake(view: View, option: Option, score: float) -> float:
    """A big bomb multiplies a loss once it is played, and a win as long as it is kept whole."""
    played = [move.reading for move in view.moves if move.reading]
    before = view.game._stake(played)
    if option.move.reading:
        played.append(option.move.reading)
    if score < -_CLEAR:
        return score + (view.game._stake(played) / before - 1) * (score + _CLEAR)
    sizes = [size for kind, _, size in option.left.shapes if kind == BOMB]
    played += [Reading(Kind.BOMB, view.hand[0].rank, size) for size in sizes]
    return score + (view.game._stake(played) / before - 1) * max(score - _CLEAR, 0)
