"""The parts of a mode that say what happens: its rules, and the counters and roles that they speak of."""

from typing import Any, Literal

from pydantic import ConfigDict, model_validator

from components.specs.applicability import false, given, only
from components.specs.base import Spec, quantity, setting
from components.specs.effect import EffectSpec
from components.specs.phrase import Phrase, Phrases

MAX_COUNTERS = 12
LARGEST_COUNT = 999_999  # of points, or of a counter, either way
COUNT_STEPS = 100  # a counter is kept to a hundredth
MISTAKEN_KEYS = {"on": "each", "event": "each", "every": "each", "if": "when", "then": "do", "cooldown": "wait"}


class RuleSpec(Spec):
    """A rule. `null` removes an inherited rule, or one of its keys."""

    model_config = ConfigDict(serialize_by_alias=True)

    each: Phrases | None = setting(
        None, "The event that it answers, or a list. With none, it fires as its conditions come to hold.", max_length=8
    )
    for_: Phrase | None = setting(None, "A condition that picks the fighters whom it is about.", alias="for")
    when: Phrase | None = setting(None, "A further condition.")
    do: Phrases = setting(..., "An action, or a list of them that are done in order.", max_length=20)
    wait: float = quantity(0, 0, 3600, "seconds", "The least time before it fires again for the same fighter.")
    once: bool = setting(False, "Whether it fires only once in a round for each fighter.")

    applicability = (only("wait", false("once")),)

    @model_validator(mode="before")
    @classmethod
    def _refuse_mistaken_keys(cls, keys: Any) -> Any:
        for key in MISTAKEN_KEYS.keys() & keys if isinstance(keys, dict) else ():
            raise ValueError(f"unknown key `{key}`; write `{MISTAKEN_KEYS[key]}`")
        return keys


class CounterSpec(Spec):
    """A number that rules keep. Its name is a figure."""

    name: str = setting("", "The name shown to players. Its key serves if this is left out.", max_length=20)
    of: Literal["fighter", "side", "match"] = setting("fighter", "Who has one. With no teams, a fighter is a side.")
    start: float = quantity(0, -LARGEST_COUNT, LARGEST_COUNT, "", "Its first value.")
    lasts: Literal["life", "round", "match"] = setting("match", "How long it is kept before it starts again.")
    show: bool | Literal["changed"] = setting(
        False, "Whether it is on the screen, and a fighter's on the scoreboard. `changed` shows it only off its start."
    )

    applicability = (only("name", given("show"), "add `show: true`"),)


class RoleSpec(EffectSpec):
    """Figures that differ for some fighters, with any key of an effect. Its name is a condition."""

    side: Literal["red", "blue"] | None = setting(
        None, "The side that it belongs to. Everyone on a side who has no other role has that side's first."
    )
    bots: tuple[str, ...] = setting((), "Bots that have this role from the start, by name.", max_length=20)
    health: int | None = quantity(None, 1, 1000, "points", "Full health, in place of the mode's.")
    weapons: tuple[str, ...] | None = setting(None, "Weapons held at a spawn, in place of the mode's.", max_length=20)
    lives: int | None = quantity(None, 0, 99, "lives", "Lives in a round, in place of the mode's. 0 means no limit.")
    respawn_time: float | None = quantity(None, 0.1, 60, "seconds", "Wait after a death, in place of the mode's.")
    healing: float | None = quantity(None, 0, 100, "times", "Factor on what pickups restore, in place of the mode's.")
    marked: bool = setting(False, "Whether everyone is shown roughly where they are, and their health.")
