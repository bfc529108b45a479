"""The network of Rodrigues and da Silva: four shots in, five hidden units, one guess out; sigmoid, no biases."""

from collections import deque
from dataclasses import dataclass

import numpy as np

from systems.ai.prediction.predictor import Floats, Move

INPUTS = 4
HIDDEN = 5
PASSES = 3000
# An exact tie trains to 0.5 give or take rounding, and must not count as lane 1.
THRESHOLD = 0.5 + 1e-6
# The paper's logs have up to ten rows, and its rate of 1 applies to their summed error. Longer logs would overshoot.
ROWS_AT_FULL_RATE = 10
# In play, training goes on from the last weights, so it needs fewer passes.
PASSES_A_SHOT = 20
GROUPS_KEPT = 100


def sigmoid(x: Floats) -> Floats:
    return 0.5 + 0.5 * np.tanh(0.5 * x)  # unlike exp, tanh cannot overflow


@dataclass(slots=True)
class NeuralNetwork:
    """Its weights have the names that they have in the paper's files."""

    syn0: Floats  # from inputs to hidden units
    syn1: Floats  # from hidden units to outputs

    @classmethod
    def random(cls, seed: int | None, inputs: int = INPUTS, outputs: int = 1) -> "NeuralNetwork":
        rng = np.random.default_rng(seed)
        return cls(rng.uniform(-1, 1, (inputs, HIDDEN)), rng.uniform(-1, 1, (HIDDEN, outputs)))

    def hidden(self, inputs: Floats) -> Floats:
        return sigmoid(inputs @ self.syn0)

    def output(self, inputs: Floats) -> Floats:
        return sigmoid(self.hidden(inputs) @ self.syn1)

    def train(self, inputs: Floats, outputs: Floats, passes: int = PASSES) -> float:
        """Full-batch descent on the squared error. Returns the mean absolute error that is left."""
        rate = min(1, ROWS_AT_FULL_RATE / len(inputs))
        patterns = inputs
        targets = outputs
        rates = np.full((len(inputs), 1), rate)
        if len(inputs) > GROUPS_KEPT:
            # Rows with the same inputs pull as one row, toward their mean, so a long log costs no more.
            patterns, pattern_of, counts = np.unique(inputs, axis=0, return_inverse=True, return_counts=True)
            targets = np.zeros((len(patterns), outputs.shape[1]))
            np.add.at(targets, pattern_of, outputs / counts[pattern_of, None])
            rates = counts[:, None] * rate
        for _ in range(passes):
            hidden = self.hidden(patterns)
            output = sigmoid(hidden @ self.syn1)
            output_delta = rates * (targets - output) * output * (1 - output)
            hidden_delta = output_delta @ self.syn1.T * hidden * (1 - hidden)
            self.syn1 += hidden.T @ output_delta
            self.syn0 += patterns.T @ hidden_delta
        return float(np.abs(outputs - self.output(inputs)).mean())


def lane(output: float) -> int:
    return int(output > THRESHOLD)


class PaperPredictor:
    """Cuts a player's choices into groups of five, and retrains after each. More than two symbols go one-hot."""

    stride = INPUTS + 1  # shots from one group to the next

    def __init__(self, symbols: int, seed: int | None = 0) -> None:
        self.symbols = symbols
        self._codes = np.array([[0.0], [1.0]]) if symbols == 2 else np.eye(symbols)
        width = self._codes.shape[1]
        self.network = NeuralNetwork.random(seed, INPUTS * width, width)
        self.recent = deque([0] * INPUTS, maxlen=INPUTS)
        self._groups: deque[list[int]] = deque(maxlen=GROUPS_KEPT)
        self._seen = 0

    def guess(self) -> int:
        output = self.network.output(self._codes[list(self.recent)].ravel())
        return lane(output[0]) if self.symbols == 2 else int(output.argmax())

    def learn(self, move: Move) -> None:
        self._seen += 1
        if self._seen > INPUTS and self._seen % self.stride == 0:
            self._groups.append([*self.recent, move.choice])
            self._retrain()
        self.recent.append(move.choice)

    def _retrain(self) -> None:
        coded = self._codes[np.array(self._groups)]
        inputs = coded[:, :INPUTS].reshape(len(coded), -1)
        outputs = coded[:, INPUTS]
        self.network.train(inputs, outputs, PASSES_A_SHOT * self.stride)
