"""Our best predictor: count experts, weighed by a small network fitted on other people, which adapts to this one."""

from functools import cache
from pathlib import Path
from typing import NamedTuple

import numpy as np

from systems.ai.prediction.evidence import Evidence, softmax
from systems.ai.prediction.predictor import Floats, Move

PRIOR_FILE = Path(__file__).with_name("prior.npz")
ADAPTATION_RATE = 0.001


class Prior(NamedTuple):
    """A symbol's score is `output` times its evidence and the hidden units that this evidence switches on."""

    hidden: Floats
    bias: Floats
    output: Floats

    def units(self, evidence: Floats) -> Floats:
        """`evidence` has a row for each symbol."""
        switched_on = np.maximum(evidence @ self.hidden + self.bias, 0)
        return np.concatenate([evidence, switched_on], axis=-1)


@cache
def fitted_prior() -> Prior:
    with np.load(PRIOR_FILE) as arrays:
        return Prior(**arrays)


class BestPredictor:
    """`chances` is the probability of each symbol being next."""

    def __init__(self, symbols: int, prior: Prior | None = None) -> None:
        self.symbols = symbols
        self.evidence = Evidence(symbols)
        self._prior = prior or fitted_prior()
        self._output = self._prior.output.copy()
        self._forecast()

    def guess(self) -> int:
        return int(self.chances.argmax())

    def learn(self, move: Move) -> None:
        expected_units = self.chances @ self._units
        self._output += ADAPTATION_RATE * (self._units[move.choice] - expected_units)
        self.evidence.learn(move)
        self._forecast()

    def _forecast(self) -> None:
        self._units = self._prior.units(self.evidence.table.T)
        self.chances = softmax(self._units @ self._output)
