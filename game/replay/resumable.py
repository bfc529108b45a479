"""Checks on a stored moment that is to be played from. Showing one needs fewer: kernels do not check their indices."""

import math
from collections import deque
from functools import cache
from typing import Any, get_args, get_origin, get_type_hints

import msgspec

from components.body import HOOK_SPENT, Motion
from components.command import AIM_STEPS
from components.config import Rules
from components.layout import Layout
from components.snapshot import Snapshot
from components.units import MAX_FIGHTERS
from components.world.agenda import Agenda
from components.world.body import Body
from components.world.explodes import Detonation
from game.content.untrusted import MAX_DISTANCE, MAX_FIGURE
from systems.unseen import KEPT, Kept, UnseenPart

OUTSIDE = 100  # tiles beyond the map, past which nothing lives
MAX_SPEED = 1000
_TIMES_WITHOUT_END = ("returns_at", "fired_at", "rests")


def is_sound(snapshot: Snapshot, layout: Layout) -> bool:
    return snapshot.tick >= 0 and all(_can_move(fighter.motion, layout) for fighter in snapshot.fighters.values())


def checked_unseen(stored: object, rules: Rules, layout: Layout) -> list[UnseenPart]:
    """Nothing, if any of it is damaged. Components and fields that this release lacks are skipped."""
    try:
        tables = msgspec.convert(stored, dict[str, dict[int, list[Any]]])
        parts = [part for heading, rows in tables.items() for part in _parts(heading, rows)]
    except (msgspec.ValidationError, RecursionError):
        return []
    return parts if all(_fits(part, rules, layout) for part in parts) else []


def _parts(heading: str, rows: dict[int, list[Any]]) -> list[UnseenPart]:
    component, *names = heading.split(" ")
    parts = []
    for kept in KEPT:
        if kept.component.__name__ == component:
            for holder, row in rows.items():
                stored = dict(zip(names, row, strict=False))
                kinds = _field_types(kept)
                values = {name: msgspec.convert(stored[name], kinds[name]) for name in kinds if name in stored}
                if len(values) == len(kinds) or (values and not kept.is_whole):
                    parts.append(UnseenPart(kept, holder, values))
    return parts


@cache
def _field_types(kept: Kept) -> dict[str, Any]:
    hints = get_type_hints(kept.component)
    return {name: _as_stored(hints[name]) for name in kept.fields.split()}


def _as_stored(hint: Any) -> Any:
    return list[get_args(hint)] if get_origin(hint) is deque else hint  # type: ignore[misc]


def _fits(part: UnseenPart, rules: Rules, layout: Layout) -> bool:
    values = part.values
    if not all(_are_figures(value, name in _TIMES_WITHOUT_END) for name, value in values.items()):
        return False
    if part.kept.component is Body and "motion" in values:
        return _can_move(values["motion"], layout)
    if part.kept.component is Agenda:
        return all(recruit.bot in rules.bots for recruit in values.get("recruits", ()))
    if part.kept.component is Detonation:
        return values["weapon"] in rules.weapons and _is_near(values["x"], values["y"], layout)
    return all(abs(values.get(speed, 0)) < MAX_DISTANCE for speed in ("push_x", "push_y", "vx", "vy"))


def _are_figures(value: object, may_be_endless: bool) -> bool:
    if isinstance(value, dict):
        value = list(value.values())
    if isinstance(value, list | tuple | set):
        return all(_are_figures(each, may_be_endless) for each in value)
    return not isinstance(value, int | float) or abs(value) < MAX_FIGURE or (may_be_endless and math.isinf(value))


def _is_near(x: float, y: float, layout: Layout) -> bool:
    return -OUTSIDE < x < layout.width + OUTSIDE and -OUTSIDE < y < layout.height + OUTSIDE


def _can_move(motion: Motion, layout: Layout) -> bool:
    return (
        _is_near(motion.x, motion.y, layout)
        and math.hypot(motion.vx, motion.vy) < MAX_SPEED
        and motion.hook in range(HOOK_SPENT + 1)
        and motion.hook_aim in range(AIM_STEPS)
        and motion.hook_target in range(MAX_FIGHTERS)
        and max(abs(motion.dash_x), abs(motion.dash_y)) <= 1
    )
