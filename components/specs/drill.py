"""Drills: short exercises for one player, with a score."""

from typing import Literal

from components.specs.base import Spec, quantity, setting
from components.specs.map import MapSpec
from components.specs.mode import ModeSpec
from components.specs.rule import LARGEST_COUNT

# From the lowest, each with the bot whose score sets it.
MEDAL_TIERS = {"bronze": "casual", "silver": "regular", "gold": "veteran", "platinum": "ace"}


def _least_score(medal: str) -> int:
    return quantity(None, 1, LARGEST_COUNT, "points", f"What `{MEDAL_TIERS[medal]}` scores in three runs of four.")


class MedalsSpec(Spec):
    """The least score for each. `godash drill NAME --set-medals` measures the tiers and writes them."""

    bronze: int | None = _least_score("bronze")
    silver: int | None = _least_score("silver")
    gold: int | None = _least_score("gold")
    platinum: int | None = _least_score("platinum")

    @property
    def scores(self) -> dict[str, int]:
        """Of those that are set, from the lowest."""
        return {medal: score for medal in MEDAL_TIERS if (score := getattr(self, medal))}

    def earned_by(self, score: int) -> str | None:
        return next((medal for medal, least in reversed(self.scores.items()) if score >= least), None)


class DrillSpec(ModeSpec):
    """A mode for one player, with a map of its own. It takes every key of a [mode](#modes)."""

    map: MapSpec = setting(..., "Where it is played.")
    tip: str = setting("", "Advice on doing well, shown beside it.", max_length=300)
    keys: tuple[Literal["left", "right", "up", "down", "jump", "dash", "hook", "fire"], ...] = setting(
        (), "The controls that it trains, whose keys are shown as it starts.", max_length=4
    )
    order: int = quantity(100, 0, 1000, "", "Drills are listed from the lowest.")
    medals: MedalsSpec = setting(MedalsSpec.model_construct(), "The scores that earn them.")

    teams: bool = setting(True, "With it, the player is blue, and bots in a role with `side: red` are one side.")
    scoring: Literal["sides", "fighters"] = setting("fighters", "The score is always the player's own points.")
    starting_side: Literal["red", "blue"] | None = setting("blue", "The player's.")
    time_limit: float = quantity(60, 1, 600, "seconds", "Length of a run.")
    countdown: float = quantity(3, 0, 30, "seconds", "Wait before it starts.")
    sudden_death: bool = setting(False, "One player cannot tie.")
    respawn_time: float = quantity(0.3, 0.1, 60, "seconds", "Wait after a death.")
    give_up_penalty: float = quantity(0, 0, 60, "seconds", "Further wait for one who used the respawn key.")
    spawn_protection: float = quantity(0, 0, 30, "seconds", "Time safe from harm after a spawn.")

    def as_mode(self) -> ModeSpec:
        return ModeSpec.model_construct(**{key: getattr(self, key) for key in ModeSpec.model_fields})
