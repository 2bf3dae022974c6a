"""Fits the network, chiefly to the differences between the moves of one choice."""

from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from tools.training.learning import Array, Network

_HIDDEN = (96, 32)
_EPOCHS = 8
_BATCH = 256
_RATE = 0.003
_DECAY = 0.5
_OUTLOOK = 0.05  # The weight of what a choice's moves share: how the round stands.


class Lessons(NamedTuple):
    """How many moves each choice has; and for each move, its features and how it turned out."""

    sizes: NDArray[np.intp]
    rows: NDArray[np.float16]
    results: Array


def fit(lessons: list[Lessons]) -> Network:
    """From a seeded start, at a rate that falls to nothing."""
    sizes, rows, results = (np.concatenate(part) for part in zip(*lessons, strict=True))
    random, starts = np.random.default_rng(0), sizes.cumsum() - sizes
    network = Network((rows.shape[1], *_HIDDEN, 1), random)
    middle = rows.mean(0, np.float64).astype(np.float32)
    steps = _EPOCHS * len(sizes) // _BATCH
    for step in range(steps):
        batch = random.integers(len(sizes), size=_BATCH)
        size = sizes[batch]
        first = size.cumsum() - size
        moves = np.repeat(starts[batch] - first, size) + np.arange(size.sum())
        values = network.forward((rows[moves] - middle).T)
        errors = values[-1] - results[moves]
        shared = np.repeat(np.add.reduceat(errors[0], first) / size, size).astype(np.float32)
        rate = _RATE * min(1 - step / steps, (step + 1) / 200)
        network.learn(values, errors - (1 - _OUTLOOK) * shared, rate, _DECAY)
    # It learned from centred features, and is to take them as they come.
    weights, bias = network.layers[0]
    bias -= weights @ middle[:, None]
    return network
