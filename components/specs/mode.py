"""What a match is played for."""

from typing import Annotated, Any, Literal

from pydantic import Field, model_validator

from components.specs.applicability import Requirement, above_zero, only, true, uses
from components.specs.base import Named, quantity, setting
from components.specs.effect import EffectSpec
from components.specs.movement import TuningSpec
from components.specs.rule import MAX_COUNTERS, CounterSpec, RoleSpec, RuleSpec
from components.specs.zone import ZoneSpec
from components.units import Team

MAX_RULES = 60
MAX_ZONES = 4
MAX_ROLES = 12
MAX_HINTS = 20

Hint = Annotated[float, Field(ge=-1000, le=1000)]

# Words of `swap`.
ALL_PICKUPS = "pickups"
ALL_WEAPONS = "weapons"
NO_ITEM = "nothing"

# What each `goal` is short for.
GOALS: dict[str, dict[str, Any]] = {
    "kills": {"flags": False, "rules": {"kills": {"each": "kill", "do": "score"}, "captures": None}},
    "captures": {"flags": True, "rules": {"kills": None, "captures": {"each": "capture", "do": "score"}}},
}

_HAS_ROUNDS = above_zero("round_time") | uses("a rule", "end_round")
_SIDES_ARE_FREE = Requirement("there is no `starting_side`", lambda mode, _: not mode.starting_side)
_HAS_SECOND_LIVES = Requirement("`lives` is not 1", lambda mode, _: mode.lives != 1 or any(mode.roles.values()))


class ModeSpec(Named):
    """What a match is played for: sides, limits, what fighters start with, and the rules. See [Modes](modes.md)."""

    teams: bool = setting(False, "Red against blue, or everyone for themselves.")
    scoring: Literal["sides", "fighters"] = setting("sides", "With teams, whose points decide who wins.")
    starting_side: Literal["red", "blue"] | None = setting(None, "The side on which every player begins a round.")
    flags: bool = setting(False, "Whether the map's flags are put out. They need teams, and a map that has them.")
    goal: Literal["kills", "captures"] | None = setting(
        None, "Short for the rule that gives a point for each, in place of the other. `captures` also sets `flags`."
    )
    score_limit: int = quantity(0, 0, 1000, "points", "The score that wins at once. 0 means no limit.")
    time_limit: float = quantity(120, 0, 86400, "seconds", "Length of the match. 0 means no clock.")
    countdown: float = quantity(3, 0, 30, "seconds", "Wait before the match starts.")
    sudden_death: bool = setting(True, "Whether a tie plays on until someone leads.")
    sudden_death_time: float = quantity(60, 1, 3600, "seconds", "The longest that a tie plays on. Then it is a draw.")
    lives: int = quantity(0, 0, 99, "lives", "Each fighter's lives in a round. 0 means no limit.")
    round_time: float = quantity(0, 0, 3600, "seconds", "The longest that a round lasts. 0 means no limit.")
    round_limit: int = quantity(0, 0, 1000, "rounds", "Rounds after which the match ends. 0 means no limit.")
    round_name: str = setting("Round", "What players hear a round called, such as Wave.", min_length=1, max_length=20)
    round_break: float = quantity(3, 0, 60, "seconds", "Wait between two rounds.")
    fresh_rounds: bool = setting(
        True, "Whether a new round puts back every fighter, role and thing. Otherwise it restores only their lives."
    )
    swap_sides_every: int = quantity(
        0, 0, 1000, "rounds", "Fresh rounds after which the teams change colours, and keep their scores. 0 means never."
    )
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
    healing: float = quantity(1, 0, 100, "times", "Factor on the health and armour that a pickup gives.")
    armour_share: float = quantity(0.66, 0, 1, "share", "Share of each hit that armour takes while it lasts.")
    weapons: tuple[str, ...] = setting(("blaster",), "Weapons held at a spawn, the first in hand.", max_length=20)
    dry_reload: float = quantity(
        5, 0, 600, "seconds", "Time with no shot left until the starting weapons are reloaded. 0 means never."
    )
    tuning: TuningSpec = setting(TuningSpec.model_construct(), "Movement figures that differ in this mode.")
    outranks_maps: bool = setting(
        False, "Whether the `health`, `weapons` and `tuning` that differ in it hold even on a map that has its own."
    )
    swap: dict[str, str | None] = setting(
        {}, "For a pickup or thing of the map's, or all `weapons` or `pickups`: another, or `nothing`.", max_length=40
    )
    zones: dict[str, ZoneSpec | None] = setting({}, "The zones that rules speak of, by name.", max_length=MAX_ZONES)
    counters: dict[str, CounterSpec | None] = setting({}, "The numbers that rules keep.", max_length=MAX_COUNTERS)
    roles: dict[str, RoleSpec | None] = setting({}, "Figures that differ by side or by bot.", max_length=MAX_ROLES)
    effects: dict[str, EffectSpec | None] = setting(
        {}, "Effects of its own, as in effects/. The name of each is a condition.", max_length=MAX_ROLES
    )
    hints: dict[str, Hint | None] = setting(
        {},
        "For bots, which need none: more points that a zone is worth a second, a thing to touch or break, or a role "
        "to kill and guard. A negative figure warns them off.",
        max_length=MAX_HINTS,
    )
    rules: dict[str, RuleSpec | None] = setting(
        {}, "What happens when, by name, and in order. A mode with no `rules` counts kills.", max_length=MAX_RULES
    )

    applicability = (
        only("scoring friendly_fire", true("teams"), "add `teams: true`, or extend `tdm`"),
        only("flag_return flag_recall", true("flags"), "extend `ctf`"),
        only("score_limit", uses("a rule", "score", "score_side", "score_for", "end_round")),
        only("sudden_death_time", true("sudden_death")),
        only(
            "round_limit round_name round_break fresh_rounds swap_sides_every",
            _HAS_ROUNDS,
            "as it is, no round ever ends",
        ),
        only("swap_sides_every", true("teams") & true("fresh_rounds") & _SIDES_ARE_FREE),
        only("respawn_time give_up_penalty", _HAS_SECOND_LIVES | uses("a rule", "add_lives"), "see `round_break`"),
        only("armour_share", above_zero("max_armour")),
    )

    @model_validator(mode="before")
    @classmethod
    def _spell_out_goal(cls, keys: Any) -> Any:
        if not isinstance(keys, dict) or "rules" in keys:
            return keys
        return GOALS["captures" if keys.get("goal") == "captures" else "kills"] | keys

    @property
    def scores_sides(self) -> bool:
        return self.teams and self.scoring == "sides"

    @property
    def limits_lives(self) -> bool:
        return bool(self.lives) or any(role and role.lives for role in self.roles.values())

    def differs_in(self, key: str) -> bool:
        """From the default."""
        return bool(getattr(self, key) != type(self).model_fields[key].default)

    def role_of_side(self, team: str) -> str:
        """That of anyone on it who has no other; "" for none."""
        return next((name for name, role in self.roles.items() if role and role.side == team), "")

    def side_name(self, team: Team) -> str:
        role = self.roles.get(self.role_of_side(team))
        return role.name if role and role.name else team.capitalize()

    def title_of(self, key: str) -> str:
        """What players are shown for one of its roles, effects, zones or counters."""
        specs = (table.get(key) for table in (self.roles, self.effects, self.zones, self.counters))
        return next((spec.name for spec in specs if spec and spec.name), key.replace("_", " ").capitalize())
