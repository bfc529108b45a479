"""The places that matter to one fighter, for the minimap and the arrows."""

import math
from collections.abc import Iterator, Mapping, Sequence
from typing import NamedTuple

from components.config import Rules
from components.snapshot import Snapshot
from components.units import Point
from components.world.flag import Carried
from components.world.marked import Marked
from components.world.portable import Portable
from components.world.thing import Thing
from game.client.play.hud.look import light_colour, name_colour
from game.client.play.hud.zone_labels import zone_mark
from game.client.scene.zone_looks import ZoneLook
from game.client.ui import style
from systems.sight import are_friends

MOST_ARROWS = 3


class Beacon(NamedTuple):
    """It is pictured by its `player`, or its kind of `thing`, or else as a zone with its `mark`."""

    x: float
    y: float
    colour: style.Rgba
    group: str  # of each, only the nearest has an arrow
    player: int | None = None
    thing: str = ""
    mark: str = ""


class Beacons:
    def __init__(self, rules: Rules) -> None:
        self._rules = rules

    def find(self, snapshot: Snapshot, viewer: int | None, zones: Mapping[int, ZoneLook]) -> list[Beacon]:
        """What matters most comes first."""
        return [*_of_loads(snapshot, viewer), *_of_zones(snapshot, viewer, zones), *_of_marked(snapshot, viewer)]


def nearest_of_each_group(beacons: Sequence[Beacon], place: Point) -> list[Beacon]:
    groups: dict[str, list[Beacon]] = {}
    for beacon in beacons:
        groups.setdefault(beacon.group, []).append(beacon)
    nearest = [min(group, key=lambda beacon: math.dist(place, (beacon.x, beacon.y))) for group in groups.values()]
    return nearest[:MOST_ARROWS]


def _of_loads(snapshot: Snapshot, viewer: int | None) -> Iterator[Beacon]:
    things = snapshot.things
    for number in things.of(Portable):
        thing = things.of(Thing).get(number)
        carried = things.of(Carried).get(number)
        if thing and not (carried and carried.by == viewer):
            carrier = snapshot.players.get(carried.by) if carried else None
            colour = name_colour(carrier) if carrier else style.ACCENT
            yield Beacon(thing.x, thing.y, colour, thing.kind, thing=thing.kind)


def _of_zones(snapshot: Snapshot, viewer: int | None, zones: Mapping[int, ZoneLook]) -> Iterator[Beacon]:
    fighter = None if viewer is None else snapshot.fighters.get(viewer)
    for look in zones.values():
        is_there = fighter is None or look.area.holds(*fighter.motion.position)
        if not (look.is_faint or is_there):
            yield Beacon(
                *look.area.position, light_colour(look.colour), look.name, mark=zone_mark(look, zones.values())
            )


def _of_marked(snapshot: Snapshot, viewer: int | None) -> Iterator[Beacon]:
    """A team-mate is shown only if their role sets them apart."""
    own = None if viewer is None else snapshot.players.get(viewer)
    for player, mark in snapshot.things.of(Marked).items():
        line = snapshot.players.get(player)
        if line is None or line is own or (own and are_friends(own.team, line.team) and own.role == line.role):
            continue
        x, y = place_of_marked(snapshot, player, mark)
        yield Beacon(x, y, name_colour(line), f"role {line.role}", player=player)


def place_of_marked(snapshot: Snapshot, player: int, mark: Marked) -> Point:
    """Where they are if that is known, so that an arrow does not jump."""
    fighter = snapshot.fighters.get(player)
    return fighter.motion.position if fighter else (mark.x + 0.5, mark.y + 0.5)
