"""What one player knows of a match."""

from collections.abc import Mapping, Sequence
from typing import NamedTuple

from components.occurrence import NOBODY
from components.scoreboard import PlayerView, RoundView
from components.snapshot import FighterView, Snapshot
from components.things import Things
from components.units import Point, Team
from components.world.flag import Carried
from components.world.health import Health
from components.world.marked import Marked
from components.world.owner import Owner
from components.world.respawn import Gone
from components.world.thing import ZONE_THINGS, Thing
from systems.sight import SCREEN, are_friends, in_view


class KnownThing(NamedTuple):
    """One that lies free."""

    number: int
    kind: str
    place: Point
    owner: int = NOBODY
    health: int | None = None  # as it was last seen


class Knowledge(NamedTuple):
    tick: int
    player: int
    me: FighterView | None  # None while dead
    players: Mapping[int, PlayerView]
    round: RoundView
    score: Mapping[Team, int]
    told: Things  # of which only what everyone is told is read: zones, effects, marks and loads
    things: Sequence[KnownThing]
    places: Mapping[int, Point]  # of the other fighters, where it knows them
    heard_of: Mapping[str, Point | None] = {}  # the kinds of which one is out of sight, and where if it can tell


def knowledge_of(snapshot: Snapshot, player: int) -> Knowledge:
    """What is on that player's screen and minimap, even where the snapshot holds more."""
    me = snapshot.fighters.get(player)
    team = snapshot.players[player].team
    told = snapshot.things

    def sees(x: float, y: float) -> bool:
        return me is not None and in_view(SCREEN, x - me.motion.x, y - me.motion.y)

    places = marked_places(told)
    for number, other in snapshot.fighters.items():
        if are_friends(team, other.team) or sees(*other.motion.position):
            places[number] = other.motion.position
    places.pop(player, None)
    numbers = [number for number, thing in told.of(Thing).items() if number in told.announced or sees(thing.x, thing.y)]
    things = free_things(told, numbers)
    return Knowledge(snapshot.tick, player, me, snapshot.players, snapshot.round, snapshot.score, told, things, places)


def marked_places(told: Things) -> dict[int, Point]:
    """Of the fighters whom everyone can find: the marked, and those who carry something."""
    places = {player: (mark.x + 0.5, mark.y + 0.5) for player, mark in told.of(Marked).items()}
    things = told.of(Thing)
    for number, carried in told.of(Carried).items():
        if number in things:
            places[carried.by] = things[number].x, things[number].y
    return places


def free_things(told: Things, numbers: Sequence[int]) -> list[KnownThing]:
    """Those among them that can be touched."""
    rows = told.of(Thing)
    owners = told.of(Owner)
    healths = told.of(Health)
    things = []
    for number in numbers:
        if not (number in ZONE_THINGS or number in told.of(Gone) or number in told.of(Carried)):
            row = rows[number]
            owner = owners[number].player if number in owners else NOBODY
            health = healths[number].points if number in healths else None
            things.append(KnownThing(number, row.kind, (row.x, row.y), owner, health))
    return things
