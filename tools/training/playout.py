"""A player of the light game, which learns by playing itself and then plays moves out."""

from collections.abc import Iterator
from itertools import permutations
from typing import NamedTuple

import numpy as np
from numpy.random import Generator, default_rng
from numpy.typing import NDArray

from guandan.computer.race.plan import as_guandan
from guandan.computer.scoring.split import splitter
from tools.training.examples import dealt
from tools.training.learning import Array, Network
from tools.training.light import ACTIONS, PASS, Bytes, Flags, Rounds, stacked, table

_ACTOR = (96, 48)
_CRITIC = (96, 32)
_AT_ONCE = 1024
_BATCH = 1024
_RATE = 0.004
_CLIP = 0.2
_ENTROPY = 5  # Its weight is so many times the rate, so play settles as the rate falls.
_LAMBDA = 0.85  # At each choice, the weight of what followed against the critic's opinion.
_SUM_BEFORE = np.tri(len(ACTIONS), k=-1, dtype=np.float32)


class _Turn(NamedTuple):
    """The choices that one seat met, in some of the rounds played in step."""

    numbers: NDArray[np.intp]
    side: int
    known: Bytes
    legal: Flags
    actions: Bytes
    chances: Array


class LightPlayer:
    """The actor knows about what a player could. The critic, which judges it, sees every hand."""

    def __init__(self, deals: int, practice: int) -> None:
        """It plays `practice` rounds, from `deals` deals with the hands in any order."""
        random = default_rng(0)
        starts = stacked([each for number in range(deals) for each in _starts(number)])
        sample = Rounds(starts[:1])
        self._seen = len(sample.look()[1])
        self._actor = Network((self._seen, *_ACTOR, len(ACTIONS)), random)
        self._critic = Network((self._seen + len(sample.hidden()), *_CRITIC, 1), random)
        steps = -(-practice // _AT_ONCE)
        for step in range(steps):
            rate = _RATE * min((step + 1) / 5, 1 - step / steps)
            with np.errstate(divide="raise", invalid="raise"):
                self._practice(random.choice(starts, _AT_ONCE), rate, random)

    def results(self, tables: Bytes, random: Generator) -> Array:
        """How each round turns out for seat 0's side."""
        parts = np.split(tables, range(_AT_ONCE, len(tables), _AT_ONCE))
        return np.concatenate([self._played(part, random)[0] for part in parts])

    def _played(self, tables: Bytes, random: Generator) -> tuple[Array, list[tuple[Array, ...]]]:
        """The λ-returns, which hold far less luck than the results; and each turn, judged."""
        rounds, judged = Rounds(tables), []
        for numbers, side, known, *choice in reversed(list(self._turns(rounds, random))):
            expected = self._critic.forward(_scaled(known))[-1][0]
            later = rounds.results[numbers] * side
            judged.append((known, *choice, later, later - expected))
            rounds.results[numbers] = (expected + _LAMBDA * (later - expected)) * side
        return rounds.results, judged

    def _turns(self, rounds: Rounds, random: Generator) -> Iterator[_Turn]:
        while rounds.next_turn():
            legal, known = rounds.look()
            ways = legal.sum(0, np.uint8)
            actions = np.where(ways, (legal * ACTIONS).max(0), PASS)
            at = np.flatnonzero(ways > 1)
            known, legal = np.concatenate([known, rounds.hidden()]).take(at, 1), legal.take(at, 1)
            chances = _chances(self._actor.forward(_scaled(known[: self._seen]))[-1], legal)
            # The last legal action that the draw reaches, so no rounding can pick an illegal one.
            reached = _SUM_BEFORE @ chances <= random.random(len(at), np.float32)
            actions[at] = chosen = ((reached & legal) * ACTIONS).max(0)
            side, chance = -1 if rounds.seat % 2 else 1, chances[chosen, np.arange(len(at))]
            yield _Turn(rounds.numbers[at], side, known, legal, chosen, chance)
            rounds.play(actions)

    def _practice(self, tables: Bytes, rate: float, random: Generator) -> None:
        """One pass of proximal policy optimization."""
        judged = zip(*self._played(tables, random)[1], strict=True)
        parts = [np.concatenate([each.T for each in part]) for part in judged]
        order = random.permutation(len(parts[0]))
        for batch in np.array_split(order, len(order) // _BATCH):
            known, legal, actions, before, result, gain = (part[batch].T for part in parts)
            inputs, chosen = _scaled(known), (actions, np.arange(len(batch)))
            values = self._critic.forward(inputs)
            self._critic.learn(values, values[-1] - result, rate)
            values = self._actor.forward(inputs[: self._seen])
            chances = _chances(values[-1], legal)
            ratio, logs = chances[chosen] / before, np.log(chances + 1e-9)
            push = gain * ratio * ((ratio - 1) * np.sign(gain) < _CLIP)
            slope = chances * (push + _ENTROPY * rate * (logs - (chances * logs).sum(0)))
            slope[chosen] -= push
            self._actor.learn(values, slope, rate)


def _starts(number: int) -> Iterator[bytes]:
    state = dealt(number)
    hands = [splitter(as_guandan(state.game)).split(hand).shapes for hand in state.hands]
    return (table(order, 1, None, None) for order in permutations(hands))


def _scaled(eighths: Bytes) -> Array:
    return eighths * np.float32(1 / 8)


def _chances(scores: Array, legal: Flags) -> Array:
    odds = np.exp(np.clip(scores, -25, 25)) * legal
    chances: Array = odds / odds.sum(0)
    return chances
