"""Zones in play: where they are, who is in them, and how far each fighter is along the checkpoints."""

import math
from collections.abc import Iterator, Mapping, Sequence

import esper

from components.events import Spawned
from components.layout import Area, ThingSpot
from components.occurrence import Occurrence
from components.seen import PlayerNumber
from components.specs.zone import ZoneSpec
from components.units import Point, ticks
from components.world.agenda import Agenda
from components.world.standing import Standing
from components.world.thing import ZONE_THINGS, Thing
from components.world.zone import ZONE_KIND, Zone, area_of
from systems.modes.round_state import is_round_on
from systems.players import are_enemies, fighter_positions, players
from systems.things import place_things
from systems.tick import Tick
from systems.world import add, query, single


def lay_out_zones(tick: Tick) -> None:
    """As they are when a round begins."""
    round = single(Standing).round
    boxes = [(name, place) for name in tick.arena.zones for place in _first_places(tick, name, round.number)]
    spots = [ThingSpot(*tick.arena.zones[name][place].position, ZONE_KIND) for name, place in boxes]
    for entity, (name, place) in zip(place_things(tick, spots, ZONE_THINGS), boxes, strict=False):
        add(entity, _zone(tick, name, place, since=round.began_at))


def renew_zones(tick: Tick, old: Mapping[str, Sequence[Area]]) -> None:
    """When they have been moved in mid-round. A course with another number of checkpoints is begun again."""
    lay_out_zones(tick)
    for name, areas in tick.arena.zones.items():
        if _spec(tick, name).in_order and len(areas) != len(old[name]):
            for player in players().values():
                player.record = player.record._replace(checkpoint=0)


def boxes_of(name: str) -> Iterator[tuple[int, Thing, Zone]]:
    return ((entity, thing, zone) for entity, (thing, zone) in query(Thing, Zone) if zone.name == name)


def move_on(tick: Tick, entity: int, thing: Thing, zone: Zone) -> None:
    """Those who were in it leave it at the next look."""
    areas = tick.arena.zones[zone.name]
    place = (zone.place + 1) % len(areas)
    moved = _zone(tick, zone.name, place, since=tick.now)
    moved.inside = zone.inside
    thing.x, thing.y = thing.home = areas[place].position
    add(entity, thing, moved)


def _spec(tick: Tick, name: str) -> ZoneSpec:
    spec = tick.arena.rules.mode.zones[name]
    assert spec is not None  # or it would not have been placed
    return spec


def _first_places(tick: Tick, name: str, round: int) -> range:
    """One that moves or closes has one box at a time, and begins each round at the next."""
    spec = _spec(tick, name)
    count = len(tick.arena.zones[name])
    if count and (spec.moves_every or spec.closes_in):
        first = (round - 1) % count
        return range(first, first + 1)
    return range(count)


def _zone(tick: Tick, name: str, place: int, since: int) -> Zone:
    spec = _spec(tick, name)
    areas = tick.arena.zones[name]
    area = areas[place]
    zone = Zone(name, place, area.half_width, area.half_height, since=since)
    if spec.closes_in:
        layout = tick.arena.layout
        zone.margin_x = float(math.ceil(max(area.x, layout.width - area.x)))
        zone.margin_y = float(math.ceil(max(area.y, layout.height - area.y)))
        zone.until = since + ticks(spec.closes_in)
    elif spec.moves_every and len(areas) > 1:
        zone.until = since + max(ticks(spec.moves_every), 1)
    return zone


class Zones(esper.Processor):
    """Moves each zone that is due to, and notes who has entered or left one."""

    def process(self, tick: Tick) -> None:
        if not is_round_on(tick):
            return
        positions = fighter_positions()
        for entity, (thing, zone) in query(Thing, Zone):
            spec = _spec(tick, zone.name)
            if spec.moves_every and 0 < zone.until <= tick.now:
                move_on(tick, entity, thing, zone)
                continue
            inside = those_in(area_of(zone, thing.x, thing.y, tick.now), positions)
            if spec.in_order and inside:
                inside = [number for number in inside if _may_pass(tick, number, zone)]
            if inside or zone.inside:
                _note_who_is_in(tick, zone, spec, inside)


def those_in(area: Area, positions: Mapping[int, Point]) -> list[int]:
    middle_x, middle_y, half_width, half_height = area
    return [
        number
        for number, (x, y) in positions.items()
        if abs(x - middle_x) <= half_width and abs(y - middle_y) <= half_height
    ]


def _may_pass(tick: Tick, number: int, zone: Zone) -> bool:
    """Not by spawning in it, before the rules have put them where they belong."""
    if players()[number].record.checkpoint != zone.place:
        return False
    return not any(isinstance(event, Spawned) and event.player == number for event in tick.events)


def _note_who_is_in(tick: Tick, zone: Zone, spec: ZoneSpec, inside: list[int]) -> None:
    if not (spec.in_order or spec.closes_in):
        _note_holder(zone, inside)
    if inside == zone.inside:
        return
    agenda = single(Agenda)
    for number in zone.inside:
        if number not in inside:
            agenda.post(Occurrence("exit", number, name=zone.name))
    for number in inside:
        if number not in zone.inside:
            agenda.post(Occurrence("entry", number, name=zone.name))
            if spec.in_order:
                _pass_checkpoint(tick, zone, number)
    zone.inside = inside


def _note_holder(zone: Zone, inside: list[int]) -> None:
    contested = len(inside) > 1 and any(are_enemies(inside[0], other) for other in inside)
    holder = PlayerNumber(inside[0]) if inside and not contested else None
    if holder != zone.holder or contested != zone.contested:
        zone.holder = holder
        zone.contested = contested


def _pass_checkpoint(tick: Tick, zone: Zone, number: int) -> None:
    player = players()[number]
    following = (zone.place + 1) % len(tick.arena.zones[zone.name])
    player.record = player.record._replace(checkpoint=following)
    if following == 0:
        single(Agenda).post(Occurrence("finish", number, name=zone.name))
