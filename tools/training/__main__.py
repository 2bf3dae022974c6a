"""Plays rounds, fits the network to them, and writes it to `weights.py`."""

import argparse
import gc
import textwrap
import time
from concurrent.futures import ProcessPoolExecutor
from functools import partial
from pathlib import Path

import numpy as np

from guandan.computer.scoring.network import SCALE
from tools.training.examples import Examples, examples
from tools.training.fitting import Lessons, fit
from tools.training.learning import Network
from tools.training.playout import LightPlayer

WEIGHTS = Path(__file__).parents[2] / "engine/guandan/computer/scoring/weights.py"
ROUNDS = 4800
_PRACTICE = 80  # Light rounds, for each real one.
_SHARE = 40  # Rounds are shared out so many at a time, each lot with a seed of its own.


def train(rounds: int, processes: int) -> Network:
    """A quarter of the rounds are played by rule, and the rest by a network fitted to those."""
    began = time.monotonic()

    def report(stage: str) -> None:
        print(f"{time.monotonic() - began:.0f} s: {stage}", flush=True)

    lots = [range(rounds)[first : first + _SHARE] for first in range(0, rounds, _SHARE)]
    early = -(-len(lots) // 4)
    # The caches hold many small objects, which the collector would keep going over.
    with ProcessPoolExecutor(processes, initializer=gc.set_threshold, initargs=(10**5,)) as pool:
        practiced = pool.submit(LightPlayer, rounds // 2 + 1, rounds * _PRACTICE)
        by_rule = list(pool.map(partial(examples, network=None), lots[:early]))
        report("played by rule")
        player = practiced.result()
        report("the light player has practiced")
        lessons = list(pool.map(partial(_judged, player), lots, by_rule))
        for lesson in pool.map(partial(_self_play, player, fit(lessons)), lots[early:]):
            lessons.append(lesson)
            report(f"{lots[len(lessons) - 1].stop} of {rounds} rounds")
    network = fit(lessons)
    report(f"fitted to {sum(len(each.sizes) for each in lessons)} choices")
    return network


def _judged(player: LightPlayer, lot: range, found: Examples) -> Lessons:
    results = player.results(found.tables, np.random.default_rng(lot.start))
    return Lessons(found.sizes, found.rows, results)


def _self_play(player: LightPlayer, network: Network, lot: range) -> Lessons:
    return _judged(player, lot, examples(lot, network))


def source(network: Network) -> str:
    """Each unit is its bias and then its weights."""
    layers = network.layers
    units = np.concatenate([np.hstack([bias, weights]).ravel() for weights, bias in layers])
    sizes = (layers[0][0].shape[1], *(len(bias) for _, bias in layers))
    text = textwrap.fill(" ".join(str(round(number * SCALE)) for number in units.tolist()), 100)
    heading = '"""Made by `make training`. Do not edit."""'
    return f'{heading}\n\nSIZES = {sizes}\nUNITS = """\n{text}\n"""\n'


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--rounds", type=int, default=ROUNDS)
    parser.add_argument("--processes", type=int, default=2, help="the weights do not depend on it")
    parser.add_argument("--out", type=Path, default=WEIGHTS)
    given = parser.parse_args()
    if min(given.rounds, given.processes) < 1:
        parser.error("--rounds and --processes must be at least 1")
    given.out.write_text(source(train(given.rounds, given.processes)), encoding="utf-8")
