"""Fits the network, chiefly to the differences between the moves of one choice."""

from itertools import pairwise
from typing import TypeAlias

import numpy as np
from numpy.typing import NDArray

from tools.training.examples import TRIED, Example

Array: TypeAlias = NDArray[np.float32]
Layers = list[tuple[Array, Array]]
Packed = tuple[Array, Array, Array]

_HIDDEN = (64, 24)
_EPOCHS = 10
_BATCH = 128
_RATE = 0.003
_DECAY = 0.5
_OUTLOOK = 0.05  # The weight of what a choice's moves share: how the round stands.


def packed(examples: list[Example]) -> Packed:
    """Features, results, and 1 for each place that holds a move."""
    rows = np.zeros((len(examples), TRIED, len(examples[0].rows[0])), np.float32)
    results, used = np.zeros((2, len(examples), TRIED), np.float32)
    for index, example in enumerate(examples):
        place = index, slice(len(example.rows))
        rows[place], results[place], used[place] = example.rows, example.results, 1
    return rows, results, used


def forward(layers: Layers, rows: Array) -> list[Array]:
    """The input, and the output of each layer."""
    values = [rows]
    for index, (weights, bias) in enumerate(layers, 1):
        sums = values[-1] @ weights + bias
        values.append(sums if index == len(layers) else np.maximum(sums, 0))
    return values


def fit(data: Packed) -> Layers:
    """AdamW from a seeded start, at a rate that falls to nothing."""
    random = np.random.default_rng(0)
    layers = [
        (random.normal(0, ins**-0.5, (ins, outs)).astype(np.float32), np.zeros(outs, np.float32))
        for ins, outs in pairwise((data[0].shape[-1], *_HIDDEN, 1))
    ]
    parts = [part for layer in layers for part in layer]
    means, squares = ([np.zeros_like(part) for part in parts] for _ in range(2))
    steps = _EPOCHS * len(data[0]) // _BATCH
    for step in range(steps):
        batch = random.integers(len(data[0]), size=_BATCH)
        rate = _RATE * min(1 - step / steps, (step + 1) / 200)
        slopes = _slopes(layers, *(each[batch] for each in data))
        for part, slope, mean, square in zip(parts, slopes, means, squares, strict=True):
            mean[:] += 0.1 * (slope - mean)
            square[:] += 0.01 * (slope * slope + 1e-12 - square)
            part[:] -= rate * (mean / np.sqrt(square) + _DECAY * part)
            # Numbers too near zero make the arithmetic many times slower.
            part[abs(part) < 1e-9] = mean[abs(mean) < 1e-20] = 0
    return layers


def _slopes(layers: Layers, rows: Array, results: Array, used: Array) -> list[Array]:
    moves = used > 0
    values = forward(layers, rows[moves])
    errors = np.zeros_like(results)
    errors[moves] = values[-1][:, 0] - results[moves]
    shared = errors.sum(1, keepdims=True) / used.sum(1, keepdims=True)
    slope = (errors - (1 - _OUTLOOK) * shared)[moves][:, None] / len(rows)
    found: list[Array] = []
    for (weights, _), value in zip(layers[::-1], values[-2::-1], strict=True):
        found = [value.T @ slope, slope.sum(0), *found]
        if value is not values[0]:
            slope = slope @ weights.T * (value > 0)
    return found
