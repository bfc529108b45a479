"""A map and a mode with checkpoints, made into a time trial."""

from collections.abc import Sequence
from typing import NamedTuple

from components.config import Rules
from components.errors import UserError
from components.layout import Area
from components.specs.map import MAX_MAP_SIDE
from components.specs.mode import ModeSpec
from components.specs.zone_marks import ZoneBoxSpec
from game.content import Content
from game.trials.identity import trial_key
from systems.objectives import objective_of

USUAL_MODE = "race"
PACERS = ("gibbon", "ace", "runner")  # the bots that set par, in the order in which they are met
_NO_WAITS_OR_LIMITS = {
    "countdown": 0,
    "spawn_protection": 0,
    "time_limit": 0,
    "score_limit": 0,
    "round_time": 0,
    "round_limit": 0,
}

Box = tuple[int, int, int, int]  # left, bottom, width and height, in whole tiles


class TimeTrial(NamedTuple):
    rules: Rules  # whose map marks the checkpoints
    key: str
    checkpoints: tuple[Box, ...]

    @property
    def zone(self) -> str:
        return objective_of(self.rules.mode).checkpoints


def trial_modes(content: Content) -> dict[str, ModeSpec]:
    return {name: mode for name, mode in content.all("modes").items() if objective_of(mode).checkpoints}


def maps_in_order(content: Content) -> list[str]:
    """The courses from the easiest, and then the arenas."""
    levels = {name: map.course for name, map in content.all("maps").items() if map.course}
    return [*sorted(levels, key=levels.__getitem__), *content.arenas()]


def lay_out(rules: Rules, checkpoints: Sequence[Box] = ()) -> TimeTrial:
    """Given a record's `checkpoints`, it keeps them, wherever this release would place them. It may build a graph."""
    zone = checkpoint_zone(rules.mode)
    boxes = tuple(checkpoints or _placed_boxes(rules, zone))
    marks = tuple(ZoneBoxSpec(x=x, y=y, width=width, height=height) for x, y, width, height in boxes)
    marked = rules.map.model_copy(update={"zones": rules.map.zones | {zone.lower(): marks}})
    played = rules.model_copy(update={"map": marked}).with_mode(**_NO_WAITS_OR_LIMITS)
    return TimeTrial(played, trial_key(rules), boxes)


def checkpoint_zone(mode: ModeSpec) -> str:
    zone = objective_of(mode).checkpoints
    if not zone:
        raise UserError(f"the mode {mode.name} has no checkpoints; give it a zone with `in_order`, or extend `race`")
    return zone


def _placed_boxes(rules: Rules, zone: str) -> list[Box]:
    from game.match import arena_for  # it needs numba, which the menu does not wait for

    arena = arena_for(rules)
    start = arena.spawns[""][0]
    if all(area.holds(*start.position) for area in arena.zones[zone]):
        raise UserError(
            f"{rules.map.name} has nowhere to race to, since every checkpoint is at the start; "
            f"open a way out from its first spawn, or mark `{zone}` further off under `zones`"
        )
    return [_box_of(area) for area in arena.zones[zone]]


def _box_of(area: Area) -> Box:
    left = max(round(area.x - area.half_width), 0)
    bottom = max(round(area.y - area.half_height), 0)
    width = round(area.x + area.half_width) - left
    height = round(area.y + area.half_height) - bottom
    return left, bottom, min(max(width, 1), MAX_MAP_SIDE), min(max(height, 1), MAX_MAP_SIDE)
