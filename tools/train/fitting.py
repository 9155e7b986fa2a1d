"""Fitting a network of `phaseten.bots.network` with Adam, and writing its weights."""

import json
from pathlib import Path

import numpy as np
from numpy.typing import NDArray

import phaseten.bots
from phaseten.bots.network import Network, network

Array = NDArray[np.float32]

WEIGHTS = Path(phaseten.bots.__file__).parent / "weights"
BATCH = 512
SHRINKING = 8  # the pull of every weight towards zero, which more data outweighs


class Learner:
    """A network in training. Its inputs are the setting and then the details."""

    def __init__(self, name: str, setting: int, inputs: Array, hidden: int, outputs: int) -> None:
        self.name, self.setting, self.inputs = name, setting, inputs
        self.random = np.random.default_rng(0)
        self.mean, self.spread = inputs.mean(0), inputs.std(0) + 0.1
        width = inputs.shape[1]
        self.weights = [
            self.random.normal(0, 0.5 * width**-0.5, (width, hidden)).astype(np.float32),
            np.full(hidden, 0.1, np.float32),
            self.random.normal(0, 0.1, (hidden, outputs)).astype(np.float32),
            np.zeros(outputs, np.float32),
        ]
        self.scaled = (inputs - self.mean) / self.spread
        self.speeds = [np.zeros_like(weight) for weight in self.weights]
        self.scales = [np.zeros_like(weight) for weight in self.weights]
        self.steps = 0
        self.decay = SHRINKING / len(inputs)

    def answers(self) -> Array:
        return self._forward(self.scaled)[1]

    def epoch(self, targets: Array, importance: Array, rate: float) -> None:
        """One pass down the cross-entropy, which each output counts with its `importance`."""
        order = self.random.permutation(len(targets))
        for batch in np.array_split(order, max(1, len(order) // BATCH)):
            inputs = self.scaled[batch]
            hidden, answers = self._forward(inputs)
            error = (answers - targets[batch]) * importance[batch] / len(batch)
            inner = error @ self.weights[2].T * (hidden > 0)
            self._step([inputs.T @ inner, inner.sum(0), hidden.T @ error, error.sum(0)], rate)

    def save(self) -> None:
        """Write the weights, with the scaling of the inputs folded into them."""
        first, bias, second, output_bias = self.weights
        first = first / self.spread[:, None]
        parts = (
            first[: self.setting].T,
            first[self.setting :].T,
            bias - self.mean @ first,
            second.T,
            output_bias,
        )
        lines = (
            f'"{name}":{json.dumps(part.astype(float).round(4).tolist(), separators=(",", ":"))}'
            for name, part in zip(Network._fields, parts, strict=True)
        )
        draft = WEIGHTS / f"{self.name}.part"
        draft.write_text("{" + ",\n".join(lines) + "}\n", encoding="utf-8")
        draft.replace(draft.with_suffix(".json"))
        network.cache_clear()

    def _forward(self, inputs: Array) -> tuple[Array, Array]:
        hidden = np.maximum(inputs @ self.weights[0] + self.weights[1], 0)
        return hidden, 0.5 + 0.5 * np.tanh(0.5 * (hidden @ self.weights[2] + self.weights[3]))

    def _step(self, slopes: list[Array], rate: float) -> None:
        self.steps += 1
        rate *= (1 - 0.999**self.steps) ** 0.5 / (1 - 0.9**self.steps)
        for weight, slope, speed, scale in zip(
            self.weights, slopes, self.speeds, self.scales, strict=True
        ):
            slope += self.decay * weight
            speed += 0.1 * (slope - speed)
            scale += 0.001 * (slope * slope - scale)
            weight -= rate * speed / (np.sqrt(scale) + 1e-8)


def rates(epochs: int) -> list[float]:
    """Learning rates that hold for the first half, and then fall to almost nothing."""
    return [0.004 * min(1.0, 0.01 ** (2 * epoch / (epochs - 1) - 1)) for epoch in range(epochs)]
