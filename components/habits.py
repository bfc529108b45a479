"""The habits that can be noticed in a fighter."""

from typing import Literal, NamedTuple

from components.units import Point

# The drills that the coach sends players to.
CoachDrill = Literal[
    "air_shot",
    "blast_jump",
    "dash_jump",
    "dodge",
    "flick",
    "hook_shot",
    "laser_bounce",
    "lead",
    "lob",
    "spikes",
    "swing",
    "track",
]


class HabitKind(NamedTuple):
    """A situation, the words for each thing that a player can do in it, and why to mix them."""

    situation: str
    choices: dict[str, str]
    advice: str
    heading: str  # of the coach's remark
    drill: CoachDrill


HABITS = {
    "dodge": HabitKind(
        "When shot at",
        {"up": "jumped", "down": "dropped", "toward": "closed in", "away": "backed off", "none": "held your course"},
        "The next shot can be waiting for you there.",
        "You dodge the same way",
        "dodge",
    ),
    "air_jump": HabitKind(
        "After a jump",
        {"early": "air-jumped early", "late": "air-jumped late"},
        "An arc that repeats is easy to lead.",
        "Your jumps are all alike",
        "dodge",
    ),
    "attack": HabitKind(
        "Opening fire",
        {"high": "came from above", "level": "came in level", "low": "came from below"},
        "They will know where to look.",
        "You attack the same way",
        "air_shot",
    ),
    "route": HabitKind(
        "With the flag",
        {"high": "took the high route", "middle": "took the middle route", "low": "took the low route"},
        "A defender can wait on it.",
        "You keep to one route",
        "swing",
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
        "Hurt, you are easy to read",
        "dodge",
    ),
}

# For each habit, the latest choices seen, oldest first.
Notes = dict[str, list[str]]


class Encounter(NamedTuple):
    """A fighter was in one of those situations, and made a choice that took it to `place`."""

    habit: str
    choice: str
    place: Point
