"""The small neural networks behind `expert`: one hidden layer each, fitted by tools/train."""

import json
from collections.abc import Sequence
from functools import cache
from importlib.resources import files
from math import tanh
from operator import mul
from typing import NamedTuple

Row = Sequence[float]


class Network(NamedTuple):
    """Weights, with a row for each unit.

    The inputs come in two parts. The setting is the same for everything that one decision
    compares, so it is worked in once; only the details differ from case to case.
    """

    setting: Sequence[Row]
    details: Sequence[Row]
    hidden_bias: Row
    outputs: Sequence[Row]
    output_bias: Row

    def given(self, setting: Row) -> "Network":
        """This network with its setting fixed."""
        rows = zip(self.setting, self.hidden_bias, strict=True)
        bias = [sum(map(mul, row, setting), start) for row, start in rows]
        return Network((), self.details, bias, self.outputs, self.output_bias)

    def answer(self, details: Row) -> list[float]:
        """The outputs, each between 0 and 1."""
        hidden = [
            level if (level := sum(map(mul, row, details), start)) > 0 else 0.0
            for row, start in zip(self.details, self.hidden_bias, strict=True)
        ]
        return [
            0.5 + 0.5 * tanh(0.5 * sum(map(mul, row, hidden), start))
            for row, start in zip(self.outputs, self.output_bias, strict=True)
        ]


@cache
def network(name: str) -> Network:
    """One of the networks in the weights folder."""
    text = (files("phaseten.bots") / "weights" / f"{name}.json").read_text(encoding="utf-8")
    return Network(**json.loads(text))
