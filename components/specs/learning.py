"""How a bot learns its opponents."""

from components.specs.applicability import only, true
from components.specs.base import Spec, quantity, setting


class LearningSpec(Spec):
    """How a bot learns its opponents' habits, if its brain is `adaptive` or asks about them."""

    enabled: bool = setting(True, "Whether it learns. Without this it aims as others do, and no habit condition holds.")
    memory: float = quantity(20, 1, 600, "seconds", "Footwork that it watched this long ago counts half as much.")
    trust: float = quantity(0.85, 0, 1, "share", "How readily it aims by a habit, and not by the target's course.")

    applicability = (only("memory trust", true("enabled")),)
