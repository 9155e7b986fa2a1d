"""The small neural networks behind `expert`: one hidden layer each, fitted by tools/train."""

import json
from collections.abc import Sequence
from functools import cache
from importlib.resources import files
from math import dist, hypot, tanh
from typing import NamedTuple

Row = Sequence[float]


class Layer:
    """A matrix to multiply by.

    Python 3.11 has no quick dot product, but `math.dist` is quick, and
    a·b = (|a|² + |b|² - |a - b|²) / 2.
    """

    def __init__(self, rows: Sequence[Row]) -> None:
        self._rows = [(tuple(row), hypot(*row) ** 2) for row in rows]

    def apply(self, inputs: Row, bias: Row) -> list[float]:
        point = tuple(inputs)
        own = hypot(*point) ** 2
        return [
            start + 0.5 * (square + own - (apart := dist(row, point)) * apart)
            for (row, square), start in zip(self._rows, bias, strict=True)
        ]


class Network(NamedTuple):
    """The inputs come in two parts.

    The setting is the same for everything that one decision compares, so it is worked in once;
    only the details differ from case to case.
    """

    setting: Layer
    details: Layer
    hidden_bias: Row
    outputs: Layer
    output_bias: Row

    def given(self, setting: Row) -> "Network":
        """This network with its setting worked in."""
        return self._replace(hidden_bias=self.setting.apply(setting, self.hidden_bias))

    def answer(self, details: Row) -> list[float]:
        """The outputs, each between 0 and 1."""
        hidden = [x if x > 0 else 0.0 for x in self.details.apply(details, self.hidden_bias)]
        return [logistic(x) for x in self.outputs.apply(hidden, self.output_bias)]


def logistic(x: float) -> float:
    return 0.5 + 0.5 * tanh(x / 2)


@cache
def network(name: str) -> Network:
    """One of the networks in the weights folder."""
    text = (files("phaseten.bots") / "weights" / f"{name}.json").read_text(encoding="utf-8")
    setting, details, hidden_bias, outputs, output_bias = json.loads(text).values()
    return Network(Layer(setting), Layer(details), hidden_bias, Layer(outputs), output_bias)
