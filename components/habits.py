"""The habits that can be noticed in a fighter."""

from typing import NamedTuple

from components.units import Point


class HabitKind(NamedTuple):
    """A situation, the words for each thing that a player can do in it, and why to mix them."""

    situation: str
    choices: dict[str, str]
    advice: str


HABITS = {
    "dodge": HabitKind(
        "When shot at",
        {"up": "jumped", "down": "dropped", "toward": "closed in", "away": "backed off", "none": "held your course"},
        "The next shot can be waiting for you there.",
    ),
    "air_jump": HabitKind(
        "After a jump",
        {"early": "air-jumped early", "late": "air-jumped late"},
        "An arc that repeats is easy to lead.",
    ),
    "attack": HabitKind(
        "Opening fire",
        {"high": "came from above", "level": "came in level", "low": "came from below"},
        "They will know where to look.",
    ),
    "route": HabitKind(
        "With the flag",
        {"high": "took the high route", "middle": "took the middle route", "low": "took the low route"},
        "A defender can wait on it.",
    ),
    "retreat": HabitKind(
        "When badly hurt",
        {
            "health": "ran for health",
            "high": "fled upward",
            "low": "fled downward",
            "away": "fled sideways",
            "stay": "fought on",
        },
        "A hunter can count on that.",
    ),
}

# For each habit, the latest choices seen, oldest first.
Notes = dict[str, list[str]]


class Encounter(NamedTuple):
    """A fighter was in one of those situations, and made a choice that took it to `place`."""

    habit: str
    choice: str
    place: Point
