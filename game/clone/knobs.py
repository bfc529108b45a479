"""For each figure of a style, the figure of a bot that sways it most."""

import math
from collections.abc import Iterable
from typing import Any, NamedTuple

import numpy as np

from components.specs.bot import BotSpec
from game.clone.style import SHOTS_OF, Style

NEUTRAL_TASTE = 1.0
TASTES = (0.1, 0.3, 0.6, 1, 1.7, 3, 6)


class Knob(NamedTuple):
    """A setting in a bot's file, and how to turn it to raise or lower a figure of the bot's style."""

    part: str
    field: str
    figure: str
    stops: tuple[float, ...]  # settings, in the order that raises the figure
    floor: float  # differences in the figure are measured against this plus its size
    stiffness: float  # stops to turn for a figure that is e times too small
    weapon: str = ""  # for a field that has a setting for each

    def setting_in(self, bot: BotSpec) -> float:
        value = getattr(getattr(bot, self.part), self.field)
        return value.get(self.weapon, NEUTRAL_TASTE) if self.weapon else value

    def write(self, bot_file: dict[str, Any], setting: float) -> None:
        part = bot_file.setdefault(self.part, {})
        if self.weapon:
            part.setdefault(self.field, {})[self.weapon] = setting
        else:
            part[self.field] = setting

    def shortfall(self, wanted: Style, found: Style) -> float:
        """As a logarithm, from -1 to 1. It is 0 where either style lacks the figure."""
        has_fired = "accuracy" in wanted
        absent = 0.0 if self.weapon and has_fired else math.nan  # a weapon that is not listed was never fired
        ratio = (wanted.get(self.figure, absent) + self.floor) / (found.get(self.figure, absent) + self.floor)
        return 0.0 if math.isnan(ratio) else max(-1.0, min(math.log(ratio), 1.0))

    def turned(self, setting: float, stops: float) -> float:
        """The setting so many stops further on, which need not be a whole number of them."""
        if not stops:
            return setting
        places = np.arange(len(self.stops))
        rising = np.argsort(self.stops)
        place = np.interp(setting, np.array(self.stops)[rising], places[rising])
        return round(float(np.interp(place + stops, places, self.stops)), 3)


KNOBS = (
    Knob("moves", "hook", "hook_wall", (4, 2, 1, 0.5, 0.2, 0, -0.2, -0.45, -0.8), 0.15, 3),
    Knob("moves", "dash", "dash", (4, 2, 1, 0.6, 0.35, 0.15, 0, -0.2, -0.5), 0.04, 2),
    Knob("moves", "jump", "jump", (2, 1, 0.5, 0.15, -0.02, -0.2, -0.5, -0.9), 0.05, 2),
    Knob("moves", "air_jump", "air_jump", (2, 1, 0.5, 0.15, -0.1, -0.4, -0.9), 0.05, 2),
    Knob("moves", "flight", "ground_share", (3, 2, 1, 0.4, 0, -0.25, -0.5), 0.02, 2.5),
    Knob("moves", "coasting", "coasting_share", (2, 1, 0.5, 0.2, 0), 0.02, 2),
    Knob("moves", "steadiness", "key_hold", (0, 0.01, 0.03, 0.07, 0.15, 0.3), 0, 3),
    Knob("moves", "tug", "hook_hold", (0, 0.1, 0.16, 0.22, 0.3, 0.45, 0.7), 0, 3),
    Knob("hands", "key_time", "short_key_hold", (0.02, 0.05, 0.08, 0.12, 0.18, 0.27), 0.02, 2),
    Knob("hands", "landing_time", "landing", (0.02, 0.05, 0.08, 0.13, 0.2, 0.3, 0.45), 0.04, 1.5),
    Knob("hands", "pauses", "standing_at_ease", (0, 1.5, 4, 10, 25, 60), 0.03, 1.5),
    Knob("hands", "pause_time", "pause", (0.2, 0.3, 0.45, 0.7, 1, 1.5), 0, 1.5),
    Knob("hands", "flick_time", "fast_turn", (0.45, 0.3, 0.22, 0.15, 0.11, 0.08, 0.06), 50, 3),
    Knob("hands", "glance_time", "usual_turn", (1.5, 0.8, 0.45, 0.25, 0.14, 0.08, 0.04), 20, 1.5),
    Knob("hands", "rest", "resting_share", (0, 0.07, 0.15, 0.3, 0.5, 0.75, 0.95), 0.03, 1.5),
    Knob("hands", "tremor", "accuracy", (20, 12, 7, 4, 2.3, 1.2, 0.5), 0.03, 2),
    Knob("hands", "scatter", "accuracy", (0.45, 0.3, 0.2, 0.13, 0.08, 0.04), 0.03, 1.5),
    Knob("hands", "burst_time", "shot_error", (0, 0.1, 0.2, 0.35, 0.6, 1), 2, 2),
    Knob("hands", "click_time", "click_gap", (0, 0.02, 0.05, 0.11, 0.22, 0.45, 0.9), 0, 3),
    Knob("hands", "unevenness", "click_spread", (0.3, 0.5, 0.7, 0.85, 1, 1.2), 0.1, 1.5),
    Knob("senses", "reaction", "reaction", (0.18, 0.21, 0.25, 0.29, 0.35, 0.45, 0.6), 0.1, 1.2),
    Knob("tactics", "range", "range", (2, 4, 6.5, 9, 13, 19, 26), 0, 4),
    Knob("tactics", "footwork", "standing_in_fights", (1, 0.9, 0.7, 0.4, 0.15, 0), 0.03, 1.5),
    Knob("tactics", "hook_enemies", "hook_fighter", (0, 0.08, 0.2, 0.45, 1), 0.04, 1.5),
)


def knobs_with(weapons: Iterable[str]) -> tuple[Knob, ...]:
    tastes = [
        Knob("tactics", "weapons", SHOTS_OF + name, TASTES, floor=0.1, stiffness=1.5, weapon=name) for name in weapons
    ]
    return (*KNOBS, *tastes)
