"""The small neural networks behind `expert`, which tools/train fits."""

import json
from collections.abc import Sequence
from functools import cache
from importlib.resources import files
from math import dist, hypot, tanh
from typing import NamedTuple

Row = Sequence[float]


class Matrix:
    """Weights to multiply by, given input by input.

    Python 3.11 has no quick dot product, but `math.dist` is quick, and
    a·b = (|a|² + |b|² - |a - b|²) / 2.
    """

    def __init__(self, weights: Sequence[Row]) -> None:
        self._columns = [(column, hypot(*column) ** 2) for column in zip(*weights, strict=True)]

    def apply(self, inputs: Row, bias: Row) -> list[float]:
        point = tuple(map(float, inputs))
        own = hypot(*point) ** 2
        return [
            start + 0.5 * (square + own - (apart := dist(column, point)) * apart)
            for (column, square), start in zip(self._columns, bias, strict=True)
        ]


class Network(NamedTuple):
    """The inputs come in two parts.

    The setting is the same for everything that one decision compares, so it is worked in once;
    only the details differ from case to case.
    """

    setting: Matrix
    details: Matrix
    bias: Row
    later: Sequence[tuple[Matrix, Row]]

    def given(self, setting: Row) -> "Network":
        """This network with its setting worked in."""
        return self._replace(bias=self.setting.apply(setting, self.bias))

    def answer(self, details: Row) -> list[float]:
        """The outputs, each between 0 and 1."""
        sums = self.details.apply(details, self.bias)
        for weights, bias in self.later:
            sums = weights.apply([x if x > 0 else 0.0 for x in sums], bias)
        return list(map(logistic, sums))


def logistic(x: float) -> float:
    return 0.5 + 0.5 * tanh(x / 2)


@cache
def network(name: str) -> Network:
    """One of the networks in the weights folder."""
    stored = json.loads((files("phaseten.bots") / "weights" / f"{name}.json").read_bytes())
    split, ((first, bias), *later) = stored["setting"], stored["layers"]
    layers = [(Matrix(weights), bias) for weights, bias in later]
    return Network(Matrix(first[:split]), Matrix(first[split:]), bias, layers)
