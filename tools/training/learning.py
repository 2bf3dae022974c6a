"""A plain network in NumPy, and its optimizer. Each column of an array is one case."""

from itertools import pairwise
from typing import TypeAlias

import numpy as np
from numpy.typing import NDArray

Array: TypeAlias = NDArray[np.float32]


class Network:
    def __init__(self, sizes: tuple[int, ...], random: np.random.Generator) -> None:
        self.layers: list[tuple[Array, Array]] = [
            (
                random.normal(0, ins**-0.5, (outs, ins)).astype(np.float32),
                np.zeros((outs, 1), np.float32),
            )
            for ins, outs in pairwise(sizes)
        ]
        self.layers[-1][0][:] *= 0.1
        self._parts = [part for layer in self.layers for part in layer]
        self._moments = [np.zeros((2, *part.shape), np.float32) for part in self._parts]

    def forward(self, inputs: Array) -> list[Array]:
        """The input, and the output of each layer."""
        values = [inputs]
        for index, (weights, bias) in enumerate(self.layers, 1):
            sums = weights @ values[-1]
            sums += bias
            values.append(sums if index == len(self.layers) else np.maximum(sums, 0, out=sums))
        return values

    def learn(self, values: list[Array], slope: Array, rate: float, decay: float = 0) -> None:
        """A step of AdamW, from a forward pass and the slope of the loss at its output."""
        slopes: list[Array] = []
        for (weights, _), value in zip(self.layers[::-1], values[-2::-1], strict=True):
            slopes = [slope @ value.T, slope.sum(1, keepdims=True), *slopes]
            if value is not values[0]:
                slope = weights.T @ slope
                slope *= value > 0
        for part, each, (mean, square) in zip(self._parts, slopes, self._moments, strict=True):
            mean[:] += 0.1 * (each - mean)
            square[:] += 0.01 * (each * each + 1e-12 - square)
            part[:] -= rate * (mean / np.sqrt(square) + decay * part)
            # Numbers too near zero make the arithmetic many times slower.
            part[abs(part) < 1e-9] = mean[abs(mean) < 1e-20] = 0
