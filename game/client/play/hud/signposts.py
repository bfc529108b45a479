"""The places that matter to one fighter, for the minimap and the arrows."""

import math
from collections.abc import Iterator, Mapping, Sequence
from typing import NamedTuple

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
from systems.prospects.outlook import Prospect
from systems.sight import are_friends

MOST_ARROWS = 3


class Signpost(NamedTuple):
    """It is pictured by its `player`, or its kind of `thing`, or else as a zone with its `mark`."""

    x: float
    y: float
    colour: style.Rgba
    group: str  # of each, only the nearest has an arrow
    player: int | None = None
    thing: str = ""
    mark: str = ""


def signposts_for(
    snapshot: Snapshot, viewer: int | None, zones: Mapping[int, ZoneLook], rewards: Sequence[Prospect]
) -> list[Signpost]:
    """What matters most comes first."""
    return [
        *_of_loads(snapshot, viewer),
        *_of_zones(snapshot, viewer, zones, rewards),
        *_of_rewards(snapshot, rewards),
        *_of_marked(snapshot, viewer),
    ]


def nearest_of_each_group(signposts: Sequence[Signpost], place: Point) -> list[Signpost]:
    groups: dict[str, list[Signpost]] = {}
    for signpost in signposts:
        groups.setdefault(signpost.group, []).append(signpost)
    nearest = [min(group, key=lambda signpost: math.dist(place, (signpost.x, signpost.y))) for group in groups.values()]
    return nearest[:MOST_ARROWS]


def _of_loads(snapshot: Snapshot, viewer: int | None) -> Iterator[Signpost]:
    things = snapshot.things
    for number in things.of(Portable):
        thing = things.of(Thing).get(number)
        carried = things.of(Carried).get(number)
        if thing and not (carried and carried.by == viewer):
            carrier = snapshot.players.get(carried.by) if carried else None
            colour = name_colour(carrier) if carrier else style.ACCENT
            yield Signpost(thing.x, thing.y, colour, thing.kind, thing=thing.kind)


def _of_zones(
    snapshot: Snapshot, viewer: int | None, zones: Mapping[int, ZoneLook], rewards: Sequence[Prospect]
) -> Iterator[Signpost]:
    """A box that stays put has one only while there is something to gain in it."""
    fighter = None if viewer is None else snapshot.fighters.get(viewer)
    rewarded = {(prospect.deed.zone, prospect.deed.box) for prospect in rewards if prospect.area}
    for look in zones.values():
        matters = look.shape != "box" or look.ticks_left or (look.name, look.place) in rewarded
        if fighter and matters and not look.is_faint and not look.area.holds(*fighter.motion.position):
            mark = zone_mark(look, zones.values())
            yield Signpost(*look.area.position, light_colour(look.colour), f"zone {look.name}", mark=mark)


def _of_rewards(snapshot: Snapshot, rewards: Sequence[Prospect]) -> Iterator[Signpost]:
    things = snapshot.things
    for prospect in rewards:
        thing = None if prospect.thing is None else things.of(Thing).get(prospect.thing)
        if fighter := snapshot.fighters.get(prospect.fighter):
            yield Signpost(*fighter.motion.position, style.ACCENT, prospect.aim, player=prospect.fighter)
        elif thing and prospect.thing not in things.of(Portable):
            yield Signpost(thing.x, thing.y, style.ACCENT, thing.kind, thing=thing.kind)


def _of_marked(snapshot: Snapshot, viewer: int | None) -> Iterator[Signpost]:
    """A team-mate is shown only if their role sets them apart."""
    own = None if viewer is None else snapshot.players.get(viewer)
    for player, mark in snapshot.things.of(Marked).items():
        line = snapshot.players.get(player)
        if line is None or line is own or (own and are_friends(own.team, line.team) and own.role == line.role):
            continue
        x, y = _place_of_marked(snapshot, player, mark)
        yield Signpost(x, y, name_colour(line), f"role {line.role}", player=player)


def _place_of_marked(snapshot: Snapshot, player: int, mark: Marked) -> Point:
    """Where they are if that is known, so that an arrow does not jump."""
    fighter = snapshot.fighters.get(player)
    return fighter.motion.position if fighter else (mark.x + 0.5, mark.y + 0.5)
