"""A drill as a practice match."""

from dataclasses import dataclass, replace

from game.client.practice.plan import PracticePlan
from game.content import Content
from game.drills.drill import Drill, load_drill


@dataclass(frozen=True, kw_only=True)
class DrillPlan(PracticePlan):
    drill: Drill

    def reload(self, content: Content) -> "DrillPlan":
        drill = load_drill(content, self.drill.source)
        return replace(self, rules=drill.rules, drill=drill)
