"""What a match knows and its snapshot leaves out, such as timers. With both, a match can go on from any tick."""

from collections import deque
from collections.abc import Callable, Iterable
from copy import deepcopy
from dataclasses import dataclass, replace
from functools import cached_property
from operator import attrgetter
from typing import Any

import esper

from components.autopilot import Autopilot
from components.snapshot import UnseenRows
from components.world.agenda import Agenda
from components.world.arsenal import Arsenal
from components.world.body import Body
from components.world.drops import Expires
from components.world.effects import Effects
from components.world.explodes import Detonation
from components.world.flag import Carried, Dropped, Flag
from components.world.health import Health
from components.world.laid import Laid
from components.world.player import Player
from components.world.projectile import Projectile
from components.world.proximity import Proximity
from components.world.respawn import Gone
from components.world.standing import NumbersUsed, Standing
from components.world.thing import Thing
from components.world.zone import Zone
from systems.carrying import things_away
from systems.moving import loose_bodies
from systems.space import RigidBody
from systems.world import add, kept_until_change, query

Holders = tuple[str, Callable[[Any], tuple], list[tuple[int, Any]]]  # a heading, its reader, and who has the component


@dataclass(frozen=True)
class Kept:
    """Some fields of a component. Its other fields are seen, come from a spec, or do not outlast a tick."""

    component: type
    fields: str
    holders: Callable[[], Iterable[tuple[int, Any]]] | None = None  # else all that have the component
    is_whole: bool = False  # no snapshot shows that it is there, so these fields are all of it

    @cached_property
    def heading(self) -> str:
        return f"{self.component.__name__} {self.fields}"

    @cached_property
    def read(self) -> Callable[[Any], tuple]:
        getter = attrgetter(*self.fields.split())
        return getter if " " in self.fields else lambda component: (getter(component),)


KEPT = (
    Kept(Player, "home_team given_role fell fell_at shots_that_hit"),
    Kept(Autopilot, "level"),
    Kept(Body, "push_x push_y"),
    Kept(Body, "motion", loose_bodies),
    Kept(RigidBody, "vx vy"),
    Kept(Health, "pushed_by pushed_until wounded_by"),
    Kept(Arsenal, "fired_at dry_for repeat_at click_at"),
    Kept(Effects, "ends_at"),
    Kept(Projectile, "shot ends_at bounces"),
    Kept(Thing, "home", lambda: things_away().items()),
    Kept(Gone, "returns_at"),
    Kept(Dropped, "returns_at by at"),
    Kept(Flag, "stall barred"),
    Kept(Laid, "weapon shot"),
    Kept(Proximity, "ticks_left"),
    Kept(Zone, "inside"),
    Kept(Expires, "at", is_whole=True),
    Kept(Detonation, "x y weapon by shot", is_whole=True),
    Kept(Standing, "verdict has_changed"),
    Kept(NumbersUsed, "things_made"),
    Kept(Agenda, "waiting round_has_started recruits rests holding"),
)


@dataclass(frozen=True)
class UnseenPart:
    """One row, read back."""

    kept: Kept
    holder: int
    values: dict[str, Any]


def unseen_rows() -> UnseenRows:
    """They share the components' own values, so store them before the next tick."""
    tables = (*_of_the_rest(), *_of_shots())
    return {heading: {holder: read(component) for holder, component in holders} for heading, read, holders in tables}


# Shots come and go far more often than anything else.
_OF_SHOTS = (Projectile, RigidBody)


@kept_until_change(*_OF_SHOTS)
def _of_shots() -> list[Holders]:
    return _holders(kept for kept in KEPT if kept.component in _OF_SHOTS)


@kept_until_change(Carried, *(kept.component for kept in KEPT if kept.component not in _OF_SHOTS))
def _of_the_rest() -> list[Holders]:
    return _holders(kept for kept in KEPT if kept.component not in _OF_SHOTS)


def _holders(parts: Iterable[Kept]) -> list[Holders]:
    numbers = _numbers()
    tables = []
    for kept in parts:
        found = kept.holders() if kept.holders else query(kept.component)
        if holders := [(numbers.get(entity, -entity), component) for entity, component in found]:
            tables.append((kept.heading, kept.read, holders))
    return tables


@kept_until_change(Player, Thing)
def _numbers() -> dict[int, int]:
    """By entity."""
    numbers = {entity: player.number for entity, player in query(Player)}
    return numbers | {entity: thing.number for entity, thing in query(Thing)}


def put_back(entity: int, part: UnseenPart) -> None:
    component: Any = esper.try_component(entity, part.kept.component)
    if part.kept.is_whole:
        add(entity, part.kept.component(**part.values))
    elif isinstance(component, Effects | Gone | Dropped | Laid):  # which are frozen
        add(entity, replace(component, **part.values))
    elif component:
        for name, value in part.values.items():
            _set_field(component, name, value)


def _set_field(component: object, name: str, value: Any) -> None:
    """Each try needs a copy of its own of whatever play alters."""
    old = getattr(component, name)
    if isinstance(old, deque):
        value = deque(value, old.maxlen)
    elif isinstance(old, dict | list | set):
        value = deepcopy(value)
    setattr(component, name, value)
