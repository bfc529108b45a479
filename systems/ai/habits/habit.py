"""One opponent's choices in one kind of situation, and the forecast that they give."""

from collections import deque
from collections.abc import Iterable
from typing import NamedTuple

from components.habits import HABITS
from components.units import Point
from systems.ai.prediction.best import BestPredictor
from systems.ai.prediction.predictor import Move

CHOICES_KEPT = 40
LEAST_ENCOUNTERS = 2


class Forecast(NamedTuple):
    choice: str
    chance: float
    place: Point | None  # where that choice last took the opponent, on this map


class Habit:
    """`names` are the choices that can be made, and `choices` the latest that were."""

    def __init__(self, name: str) -> None:
        self.names = list(HABITS[name].choices)
        self.choices: deque[str] = deque(maxlen=CHOICES_KEPT)
        self.places: dict[str, Point] = {}
        self.forecast: Forecast | None = None
        self._unstudied: deque[str] = deque()
        self._predictor: BestPredictor | None = None

    def note(self, choices: Iterable[str]) -> None:
        known = [choice for choice in choices if choice in self.names]
        self.choices += known
        self._unstudied += known

    def study(self) -> bool:
        """Learns from one noted choice, so that a saved profile is read over many turns and stalls none."""
        if not self._unstudied:
            return False
        predictor = self._predictor or BestPredictor(len(self.names))
        self._predictor = predictor
        predictor.learn(Move(self.names.index(self._unstudied.popleft())))
        if len(self.choices) >= LEAST_ENCOUNTERS and not self._unstudied:
            choice = self.names[predictor.guess()]
            self.forecast = Forecast(choice, float(predictor.chances.max()), self.places.get(choice))
        return True
