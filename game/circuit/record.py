"""What a player has won on the circuit, and so what is open to them."""

from collections.abc import Mapping

from pydantic import Field

from components.specs.cup import CupSpec
from game.circuit.stages import CupStage, StageResult, stages_of
from game.progress import ProgressRecord, Stored


class StageRecord(Stored):
    plays: int = Field(default=0, ge=0)
    wins: int = Field(default=0, ge=0)
    stars: list[str] = Field(default_factory=list)  # they may be earned in different matches
    best: tuple[int, int] | None = None  # our score and theirs


class CircuitRecord(ProgressRecord):
    kind = "circuit"
    stages: dict[str, StageRecord] = Field(default_factory=dict)
    cups: list[str] = Field(default_factory=list)  # won, which they stay whatever a mod adds to them

    def of(self, stage: CupStage) -> StageRecord:
        return self.stages.get(stage.key) or StageRecord()

    def add(self, stage: CupStage, cup: CupSpec, result: StageResult) -> None:
        kept = self.stages.setdefault(stage.key, StageRecord())
        kept.plays += 1
        kept.wins += bool(result.stars)
        kept.stars += [star for star in result.stars if star not in kept.stars]
        if kept.best is None or result.ours - result.theirs > kept.best[0] - kept.best[1]:
            kept.best = result.ours, result.theirs
        if stage.cup not in self.cups and all(self.of(each).wins for each in stages_of(stage.cup, cup)):
            self.cups.append(stage.cup)

    def is_open(self, name: str, cup: CupSpec) -> bool:
        return cup.after is None or cup.after in self.cups or name in self.cups

    def why_closed(self, stage: CupStage, cups: Mapping[str, CupSpec]) -> str:
        """Nothing, if it can be played."""
        cup = cups[stage.cup]
        *heats, final = stages_of(stage.cup, cup)
        if self.of(stage).wins:
            return ""
        if cup.after and not self.is_open(stage.cup, cup):
            return f"First win the {cups[cup.after].name}"
        if stage == final and not all(self.of(heat).wins for heat in heats):
            return "First win the cup's other matches"
        return ""

    def next_stage(self, cups: Mapping[str, CupSpec], within: str = "") -> CupStage:
        """The first that is open and not yet won; after those, the one with fewest stars."""
        stages = [stage for name, cup in cups.items() if within in ("", name) for stage in stages_of(name, cup)]
        return min(stages, key=lambda stage: (bool(self.why_closed(stage, cups)), len(self.of(stage).stars)))

    def prizes(self, cups: Mapping[str, CupSpec]) -> list[str]:
        return list(dict.fromkeys(cup.prize for name, cup in cups.items() if cup.prize and name in self.cups))
