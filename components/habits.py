"""The habits that can be noticed in a fighter."""

from typing import NamedTuple

from components.units import Point


class HabitKind(NamedTuple):
    """A situation, and the words for each thing that a player can do in it."""

    situation: str
    choices: dict[str, str]


HABITS = {
    "dodge": HabitKind(
        "When shot at",
        {
            "up": "jumped",
            "down": "dropped",
            "toward": "turned toward the shooter",
            "away": "turned away",
            "none": "held your course",
        },
    ),
    "air_jump": HabitKind("After a jump", {"early": "air-jumped early", "late": "air-jumped late"}),
    "attack": HabitKind("Opening fire", {"high": "came from above", "level": "came in level", "low": "came from below"}),
    "route": HabitKind(
        "With the flag", {"high": "took the high route", "middle": "took the middle route", "low": "took the low route"}
    ),
    "retreat": HabitKind(
        "When badly hurt",
        {"health": "ran for health", "high": "fled upward", "low": "fled downward", "away": "backed off", "stay": "stayed"},
    ),
}


class Encounter(NamedTuple):
    """A fighter was in one of those situations, and made a choice that took it to `place`."""

    habit: str
    choice: str
    place: Point
