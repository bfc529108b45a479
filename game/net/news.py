"""An event as bits, with all that decides which clients are told of it."""

from collections.abc import Container
from dataclasses import replace
from itertools import pairwise
from typing import NamedTuple

from components.events import Announced, Beamed, Did, Died, Event, Fired, FlagChanged, Hurt, PickedUp
from components.units import MAX_FIGHTERS, Point
from game.net.bits import Code
from game.net.event_codes import NOWHERE, EventCodes
from game.net.rows import NO_PLAYER

EVERYONE = frozenset((*range(MAX_FIGHTERS), None))  # None is a spectator


class News(NamedTuple):
    tick: int
    code: Code
    unseen_code: Code  # for what everyone is told, even those too far away to know where; else empty
    shown_by: int  # the player whose client has predicted it, or NO_PLAYER
    owed_to: Container[int | None]  # those who must have it, wherever they are
    seen_at: tuple[Point, ...]
    heard_at: Point | None


def news_of(event: Event, tick: int, codes: EventCodes) -> News:
    code = codes.code(event)
    if isinstance(event, Announced):
        return News(tick, code, "", NO_PLAYER, EVERYONE if event.to is None else (event.to,), (), None)
    if isinstance(event, Beamed):
        middles = (((ax + bx) / 2, (ay + by) / 2) for (ax, ay), (bx, by) in pairwise(event.path))
        return News(tick, code, "", event.player, (), (*event.path, *middles), None)
    place = event.x, event.y
    if isinstance(event, Did | Fired):
        return News(tick, code, "", event.player, (), (place,), place)
    unseen_code = codes.code(replace(event, x=NOWHERE, y=NOWHERE, by_health=0)) if isinstance(event, Died) else ""
    return News(tick, code, unseen_code, NO_PLAYER, _concerned(event), (place,), place)


def _concerned(event: Event) -> Container[int | None]:
    if isinstance(event, Hurt | Died):
        return event.player, event.by
    if isinstance(event, PickedUp):
        return (event.player,)
    return EVERYONE if isinstance(event, FlagChanged) else ()
