"""A small network, run in plain Python. `tools/training` fits its weights."""

import math
from collections.abc import Callable, Iterable
from functools import cache
from itertools import islice, pairwise
from operator import mul

SCALE = 2000
"""Weights are stored as whole numbers, so many times too large."""
_Layer = tuple[list[float], list[list[float]]]

# From Python 3.12, and so in the browser, there is a much faster way.
_dot: Callable[[list[float], list[float]], float] = getattr(
    math, "sumprod", lambda one, other: sum(map(mul, one, other))
)


@cache
def _layers() -> list[_Layer]:
    """For each layer, the bias and the weights of every unit."""
    from guandan.computer.scoring.weights import SIZES, UNITS

    numbers = map(float, UNITS.split())
    layers = [
        [list(islice(numbers, ins + 1)) for _ in range(outs)] for ins, outs in pairwise(SIZES)
    ]
    return [([unit[0] for unit in units], [unit[1:] for unit in units]) for units in layers]


def outputs(shared: list[float], rows: Iterable[list[float]]) -> list[float]:
    """The output for `shared` followed by each row."""
    (biases, units), *later = _layers()
    begun = _sums((biases, [unit[: len(shared)] for unit in units]), list(map(float, shared)))
    first = begun, [unit[len(shared) :] for unit in units]
    found = []
    for row in rows:
        values = _sums(first, list(map(float, row)))
        for layer in later:
            values = _sums(layer, [value / SCALE if value > 0 else 0.0 for value in values])
        # Python versions differ in the last digits of a sum.
        found.append(round(values[0] / SCALE, 6))
    return found


def _sums(layer: _Layer, values: list[float]) -> list[float]:
    return [bias + _dot(unit, values) for bias, unit in zip(*layer, strict=True)]
