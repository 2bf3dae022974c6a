"""The strongest Guandan player: it scores every sensible move, and makes the best."""

from guandan.combinations import Kind, Reading
from guandan.computer import race
from guandan.computer.player import Advice, Scored, unrivalled
from guandan.computer.race import groups
from guandan.computer.race.position import Position
from guandan.computer.scoring.features import Features
from guandan.computer.scoring.network import outputs
from guandan.computer.scoring.options import HARMLESS, Option, options
from guandan.computer.scoring.reasons import explained
from guandan.computer.scoring.split import BOMB, PAIR
from guandan.table.round import Move, View

__all__ = ["advise", "evaluate", "groups"]

# Beyond this score, either way, the round is taken to be as good as decided.
_CLEAR = 0.5
_A_LITTLE = 0.01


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
    for index in _surely_best(position, found, plain):
        plain[index] = max(plain) + _A_LITTLE
    scores = [_at_stake(view, *each) for each in zip(found, plain, strict=True)]
    advice = [by_rule, *(explained(position, option, found) for option in found[1:])]
    best, favourite = scores.index(max(scores)), plain.index(max(plain))
    if best != favourite and not found[best].shape and scores[favourite] < plain[favourite]:
        advice[best] = position.advice(None, "why_keep_stakes")
    return sorted(map(Scored, advice, scores), key=lambda each: -each.score)


def _surely_best(position: Position, found: list[Option], scores: list[float]) -> list[int]:
    """Where the rules know better than an estimate: going out, and feeding with the lowest."""
    sizes = [len(option.move.cards) for option in found]
    if len(position.view.hand) in sizes:
        return [sizes.index(len(position.view.hand))]
    best = found[scores.index(max(scores))]
    holds = position.partner_holds
    if position.view.to_beat or not best.shape or best.shape[2] != holds or holds == position.next_holds:
        return []
    lower = [
        (shape, index)
        for index, (_, shape, _, damage) in enumerate(found)
        if shape and shape[0] == best.shape[0] <= PAIR and shape < best.shape and damage <= HARMLESS
    ]
    return [min(lower)[1]] if lower else []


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
