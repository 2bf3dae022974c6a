"""Plays rounds, fits the network to them, and writes it to `weights.py`."""

import argparse
import textwrap
import time
from pathlib import Path

import numpy as np

from guandan.computer.scoring.network import SCALE
from tools.training.examples import examples
from tools.training.fitting import Layers, fit, packed

WEIGHTS = Path(__file__).parents[2] / "engine/guandan/computer/scoring/weights.py"
ROUNDS = 2000


def train(rounds: int) -> Layers:
    played = []
    for number in range(rounds):
        played.append(packed(list(examples(number))))
        if len(played) % 100 == 0:
            print(f"{len(played)} of {rounds} rounds, {time.process_time():.0f} s", flush=True)
    rows, results, used = (np.concatenate(part) for part in zip(*played, strict=True))
    return fit((rows, results, used))


def source(layers: Layers) -> str:
    """Each unit is its bias and then its weights."""
    units = np.concatenate([np.vstack([bias, weights]).T.ravel() for weights, bias in layers])
    sizes = (len(layers[0][0]), *(len(bias) for _, bias in layers))
    text = textwrap.fill(" ".join(str(round(number * SCALE)) for number in units.tolist()), 100)
    heading = '"""Made by `make training`. Do not edit."""'
    return f'{heading}\n\nSIZES = {sizes}\nUNITS = """\n{text}\n"""\n'


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--rounds", type=int, default=ROUNDS)
    parser.add_argument("--out", type=Path, default=WEIGHTS)
    given = parser.parse_args()
    given.out.write_text(source(train(given.rounds)), encoding="utf-8")
