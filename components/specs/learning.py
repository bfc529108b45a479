"""How a bot learns its opponents."""

from components.specs.base import Spec, quantity, setting


class LearningSpec(Spec):
    """How a bot learns the habits of the opponents that it sees."""

    enabled: bool = setting(False, "Whether it learns. Without this, every habit condition is false.")
    memory: float = quantity(6, 1, 100, "encounters", "An encounter this long ago counts for half of the latest.")
    trust: float = quantity(1, 0, 1, "share", "How far its aim follows a habit that it is sure of.")
