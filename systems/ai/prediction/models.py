"""The predictors that users can choose by name."""

from collections.abc import Callable

from systems.ai.prediction.best import BestPredictor
from systems.ai.prediction.network import PaperPredictor
from systems.ai.prediction.predictor import Predictor

MODELS: dict[str, Callable[[int], Predictor]] = {"paper": PaperPredictor, "best": BestPredictor}
