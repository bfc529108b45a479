"""What every predictor offers."""

from typing import Literal, NamedTuple, Protocol

import numpy as np
from numpy.typing import NDArray

MAX_SYMBOLS = 256

Floats = NDArray[np.floating]
Outcome = Literal["w", "l", "t"]


class Move(NamedTuple):
    """A player's choice and, where there was an opponent, that one's choice and how the player fared."""

    choice: int
    opponent: int | None = None
    outcome: Outcome | None = None


class Predictor(Protocol):
    """Follows one player."""

    symbols: int

    def guess(self) -> int: ...

    def learn(self, move: Move) -> None: ...
