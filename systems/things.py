"""The life of a thing: made from its spec, used up, and brought back."""

import math
from collections.abc import Container, Iterable

import esper

from components.body import Motion
from components.events import ThingReturned
from components.layout import ThingSpot
from components.units import TOUCH_RADIUS, Point
from components.world.drops import Drops, Expires
from components.world.explodes import Detonation, Explodes
from components.world.health import Blow, Health
from components.world.laid import Laid
from components.world.owner import Owner
from components.world.respawn import Gone, Respawn
from components.world.standing import NumbersUsed
from components.world.thing import MADE_THINGS, Thing
from systems.tick import Tick
from systems.world import add, create, destroy, kept_until_change, query, single, strip

# In the steps of systems/workload.py, with all that follows from them.
MAKING_WORK = 50
ENDING_WORK = 50
LISTING_WORK = 6  # for each thing
THINGS_A_STEP = 10  # that are looked through


def touches(tick: Tick, motion: Motion, x: float, y: float) -> bool:
    """Near enough to take a thing, and not through a wall."""
    if math.hypot(motion.x - x, motion.y - y) > TOUCH_RADIUS:
        return False
    return tick.arena.physics.clear_line(motion.x, motion.y, x, y)


def clear_things(numbers: Container[int]) -> None:
    for entity, thing in query(Thing):
        if thing.number in numbers:
            destroy(entity)


def place_things(tick: Tick, spots: Iterable[ThingSpot], numbers: range) -> list[int]:
    """In place of all that have those numbers. Gives their entities."""
    clear_things(numbers)
    return [_create(tick, number, spot) for number, spot in zip(numbers, spots, strict=False)]


def thing_numbered(number: int) -> int | None:
    """Its entity, unless it is gone."""
    entity = _thing_entities().get(number)
    return None if entity is None or esper.has_component(entity, Gone) else entity


def things_of_kind(tick: Tick, kind: str) -> list[int]:
    """The entities of those that are not gone."""
    by_kind = _things_by_kind()
    if kind not in by_kind:
        tick.work.spend("things", len(query(Thing)) // THINGS_A_STEP)
        by_kind[kind] = [
            entity for entity, thing in query(Thing) if thing.kind == kind and not esper.has_component(entity, Gone)
        ]
    return by_kind[kind]


@kept_until_change(Thing, Gone)
def _things_by_kind() -> dict[str, list[int]]:
    """Those that have been asked for."""
    return {}


@kept_until_change(Thing)
def _thing_entities() -> dict[int, int]:
    """By number."""
    return {thing.number: entity for entity, thing in query(Thing)}


def make_thing(tick: Tick, spot: ThingSpot) -> int:
    """One that appears in play, and never respawns. Numbers go round, so the oldest gives way when none is free."""
    used = single(NumbersUsed)
    number = MADE_THINGS[used.things_made % len(MADE_THINGS)]
    used.things_made += 1
    tick.work.spend("things", MAKING_WORK + len(query(Thing)) // THINGS_A_STEP)
    clear_things((number,))
    return _create(tick, number, spot)


def renew(tick: Tick, entity: int, thing: Thing) -> None:
    """Makes it afresh from its spec, where it was first made."""
    strip(entity, keeping=(Thing, Expires, Owner, Laid))
    thing.x, thing.y = thing.home
    _add_components(tick, entity, thing)


def use_up(tick: Tick, entity: int, blow: Blow | None = None) -> None:
    """For a thing that has been taken, set off, or broken by a blow."""
    if explosive := esper.try_components(entity, Thing, Explodes):
        create(_detonation(tick, entity, *explosive, blow))
    if parts := esper.try_components(entity, Thing, Drops):
        thing, drops = parts
        spot = ThingSpot(thing.x, thing.y, drops.kind)
        put_away(tick, entity)
        add(make_thing(tick, spot), Expires(tick.now + drops.lasts))
    else:
        put_away(tick, entity)


def put_away(tick: Tick, entity: int) -> None:
    """One that the map put out keeps its number, and comes back if it respawns. Any other is gone for good."""
    tick.work.spend("things", ENDING_WORK)
    thing = esper.try_component(entity, Thing)
    if thing is None or thing.number in MADE_THINGS:
        destroy(entity)
        return
    respawn = esper.try_component(entity, Respawn)
    thing.x, thing.y = thing.home
    strip(entity, keeping=(Thing,))
    add(entity, Gone(tick.now + respawn.wait if respawn else math.inf))


def _detonation(tick: Tick, entity: int, thing: Thing, explodes: Explodes, blow: Blow | None) -> Detonation:
    laid = esper.try_component(entity, Laid)
    layer = tick.arena.rules.weapons.get(laid.weapon) if laid else None
    weapon = laid.weapon if laid and layer and layer.blast_radius else explodes.weapon
    if blow:
        return Detonation(thing.x, thing.y, weapon, blow.by, blow.shot)
    owner = esper.try_component(entity, Owner)
    return Detonation(thing.x, thing.y, weapon, owner.player if owner else None, laid.shot if laid else 0)


def room_for_a_body(tick: Tick, x: float, y: float) -> Point:
    """Near there. A body fits in the middle of any open tile, and stands there on any floor."""
    middle_x = math.floor(x) + 0.5
    height = max(y, math.floor(y) + 0.5)
    places = (x, height), (middle_x, height), (x, math.floor(y) + 0.5)
    return next((place for place in places if tick.arena.physics.fits(*place)), (middle_x, math.floor(y) + 0.5))


def _create(tick: Tick, number: int, spot: ThingSpot) -> int:
    thing = Thing(number, spot.kind, spot.x, spot.y, home=spot.position)
    entity = create(thing)
    _add_components(tick, entity, thing)
    return entity


def _add_components(tick: Tick, entity: int, thing: Thing) -> None:
    kind = tick.arena.kinds[thing.kind]
    if kind.components.body and not tick.arena.physics.fits(thing.x, thing.y):  # where something thinner left it
        thing.x, thing.y = room_for_a_body(tick, thing.x, thing.y)
    add(entity, *kind.make_components(thing.x, thing.y))


class ThingTimers(esper.Processor):
    """Brings back each thing whose wait is over, and clears away each whose time is up."""

    def __init__(self) -> None:
        self._listed: object = None

    def process(self, tick: Tick) -> None:
        if _revision() is not self._listed:
            self._count_listing(tick)
        if tick.now < _next_due():
            return
        for entity, gone in query(Gone):
            if (
                tick.now >= gone.returns_at
                and tick.work.grants("returns", MAKING_WORK)
                and (thing := esper.try_component(entity, Thing))
            ):
                renew(tick, entity, thing)
                tick.emit(ThingReturned(thing.number, thing.x, thing.y))
        for entity, expires in query(Expires):
            if tick.now >= expires.at:
                destroy(entity)

    def _count_listing(self, tick: Tick) -> None:
        """Several systems list all the things afresh whenever any has come or gone."""
        tick.work.spend("listing", LISTING_WORK * len(query(Thing)))
        self._listed = _revision()


@kept_until_change(Thing, Health)
def _revision() -> object:
    return object()


@kept_until_change(Gone, Expires)
def _next_due() -> float:
    returns = [gone.returns_at for _, gone in query(Gone)]
    expiries = [expires.at for _, expires in query(Expires)]
    return min(returns + expiries, default=math.inf)
