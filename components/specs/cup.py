"""The cups of the circuit."""

from typing import Annotated

from pydantic import BeforeValidator

from components.ladder import LADDER
from components.specs.applicability import given, only, true
from components.specs.base import Colour, Named, listed, quantity, setting
from components.specs.lines import LinesSpec
from components.units import MAX_FIGHTERS

MAX_STAGES = 6

BotNames = Annotated[tuple[str, ...], BeforeValidator(listed)]


class StageSpec(Named):
    """One match of a cup."""

    map: str = setting(..., "Where it is played.", max_length=60)
    mode: str = setting("dm", "What is played.", max_length=60)
    opponents: BotNames = setting((), "The bots to beat. The first is its face.", max_length=MAX_FIGHTERS)
    allies: BotNames = setting((), "The player's team-mates, in a mode with teams.", max_length=MAX_FIGHTERS)
    clone: bool = setting(False, "Whether the player's own clone is among the opponents.")
    clone_lines: LinesSpec = setting(LinesSpec.model_construct(), "What the clone says.")
    level: float | None = quantity(
        None, 0, len(LADDER), "levels", "If given, the bots that it names play at this: 1 is `rookie`, 5 `ace`."
    )
    score_limit: int | None = quantity(None, 1, 1000, "points", "In place of the mode's.")
    time_limit: float | None = quantity(None, 10, 3600, "seconds", "In place of the mode's.")
    most_deaths: int = quantity(1, 0, 1000, "deaths", "A win with no more than these earns the third star.")

    applicability = (
        only("clone_lines", true("clone"), "add `clone: true`, or give the bots `lines` in their own files"),
        only("level", given("opponents") | given("allies")),
    )

    @property
    def limits(self) -> dict[str, float]:
        """Those of the mode's that it changes."""
        return self.model_dump(include={"score_limit", "time_limit"}, exclude_none=True)


class CupSpec(Named):
    """A part of the circuit: a few matches, the last of which is its final."""

    after: str | None = setting(None, "The cup to win first. With none, it is open from the start.", max_length=60)
    colour: Colour = setting("#ffc93c", "Of its trophy.")
    prize: str | None = setting(None, "A sprite that its winner may wear as a crest.", max_length=60)
    stages: dict[str, StageSpec | None] = setting(
        ..., f"Up to {MAX_STAGES}, by name. Wins are saved under these names. `null` removes an inherited one."
    )

    @property
    def played(self) -> dict[str, StageSpec]:
        return {name: stage for name, stage in self.stages.items() if stage}
