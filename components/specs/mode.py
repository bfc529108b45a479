"""What a match is played for."""

from typing import Literal

from components.specs.base import Named, quantity, setting
from components.specs.movement import TuningSpec


class ModeSpec(Named):
    """The rules of a match: sides, goal, limits and what fighters start with."""

    teams: bool = setting(False, "Red against blue, or everyone for themselves.")
    goal: Literal["kills", "captures"] = setting("kills", "What scores. Captures need teams, and a map with flags.")
    score_limit: int = quantity(0, 0, 1000, "points", "The score that wins at once. 0 means no limit.")
    time_limit: float = quantity(120, 0, 86400, "seconds", "Length of the match. 0 means no clock.")
    countdown: float = quantity(3, 0, 30, "seconds", "Wait before the match starts.")
    sudden_death: bool = setting(True, "Whether a tie plays on until someone leads.")
    sudden_death_time: float = quantity(60, 1, 3600, "seconds", "The longest that a tie plays on. Then it is a draw.")
    friendly_fire: bool = setting(False, "Whether team-mates hurt each other. They always push each other.")
    respawn_time: float = quantity(1.5, 0.1, 60, "seconds", "Wait after a death.")
    give_up_penalty: float = quantity(3, 0, 60, "seconds", "Further wait for one who used the respawn key.")
    spawn_protection: float = quantity(1.5, 0, 30, "seconds", "Time safe from harm after a spawn. Firing ends it.")
    push_credit: float = quantity(4, 0, 30, "seconds", "A fall this soon after an enemy's hit or hook is their kill.")
    flag_return: float = quantity(30, 1, 600, "seconds", "Time until a dropped flag goes home.")
    flag_recall: float = quantity(
        60, 0, 3600, "seconds", "Time until flags go home when both are away, or a carrier stays put. 0 means never."
    )
    health: int = quantity(100, 1, 1000, "points", "Full health.")
    max_armour: int = quantity(100, 0, 1000, "points", "The most armour that a fighter can wear.")
    armour_share: float = quantity(0.66, 0, 1, "share", "Share of each hit that armour takes while it lasts.")
    weapons: tuple[str, ...] = setting(("blaster",), "Weapons held at a spawn, the first in hand.", max_length=20)
    dry_reload: float = quantity(
        5, 0, 600, "seconds", "Time with no shot left until the starting weapons are reloaded. 0 means never."
    )
    tuning: TuningSpec = setting(TuningSpec.model_construct(), "Movement figures that differ in this mode.")
