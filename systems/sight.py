"""Who sees what. Bots' senses, the server, the training environment and the measures of play all ask here."""

import math
from collections.abc import Callable, Iterable, Iterator, Mapping
from typing import NamedTuple

from components.events import Died, Hurt
from components.seen import Audience
from components.snapshot import FighterView, Snapshot
from components.things import NO_THINGS, Things
from components.units import MAX_FIGHTERS, VIEW_HEIGHT, VIEW_WIDTH, Point, Team
from components.world.thing import Thing

NO_AMMO: dict[str, int] = {}


class FieldOfView(NamedTuple):
    """How far someone sees from the middle of their view: a box, or a circle whose radius is `half_width`."""

    half_width: float
    half_height: float
    is_round: bool = False


SCREEN = FieldOfView(VIEW_WIDTH / 2, VIEW_HEIGHT / 2)


def in_view(view: FieldOfView, dx: float, dy: float) -> bool:
    """Walls hide nothing, since they hide nothing on a player's screen."""
    if view.is_round:
        return math.hypot(dx, dy) <= view.half_width
    return abs(dx) <= view.half_width and abs(dy) <= view.half_height


def are_friends(one: Team, other: Team) -> bool:
    """Of two different players. Friends know where each other are, even out of view."""
    return bool(one) and one == other


def watchable_by(snapshot: Snapshot, player: int) -> list[int]:
    """Whose view one who is out may share: their team-mates' while any is still in, whom they could tell of it."""
    own = snapshot.players[player]
    still_in = [line for line in snapshot.players.values() if line.lives and line is not own]
    friends = [line for line in still_in if are_friends(own.team, line.team)]
    return sorted(line.player for line in friends or still_in if line.player in snapshot.fighters)


def is_out(snapshot: Snapshot, player: int | None) -> bool:
    line = None if player is None else snapshot.players.get(player)
    return line is not None and line.lives == 0 and player not in snapshot.fighters


def is_by_an_enemy(blow: Hurt | Died, before: Snapshot) -> bool:
    """By the sides as they were before its tick, since a rule may answer a blow by changing them."""
    attacker = before.players.get(blow.by)
    victim = before.players.get(blow.player)
    return blow.by != blow.player and not (attacker and victim and are_friends(attacker.team, victim.team))


def outside_of(fighter: FighterView) -> FighterView:
    """What others can tell by looking: neither its health nor its ammunition."""
    player, team, life, motion, command, _health, _armour, weapon, _ammo, protected = fighter
    return FighterView(player, team, life, motion, command, 0, 0, weapon, NO_AMMO, protected)


def enemies_in_view(snapshot: Snapshot, me: FighterView) -> Iterator[Point]:
    """Where each on the fighter's screen is, from the fighter."""
    for other in snapshot.fighters.values():
        if other is not me and not are_friends(me.team, other.team):
            dx, dy = other.motion.x - me.motion.x, other.motion.y - me.motion.y
            if in_view(SCREEN, dx, dy):
                yield dx, dy


def as_known(
    known: Things,
    truth: Things,
    numbers: Iterable[int],
    fighters: Mapping[int, FighterView],
    player: int | None,
    sees: Callable[[float, float], bool],
) -> Things:
    """What a player knows once they have learned all that they may of these things and players.

    A spectator, whose `player` is None, may learn everything.
    """
    places = truth.of(Thing)
    old_places = known.of(Thing)
    audiences = {}
    forgotten = []
    for number in numbers:
        place = fighters[number].motion if number in fighters else places.get(number)
        old_place = old_places.get(number)
        if player is None or number == player:
            audiences[number] = Audience.ITS_PLAYER
        elif place and sees(place.x, place.y):
            audiences[number] = Audience.ONLOOKERS
        elif number in truth.announced or number in known.announced:
            audiences[number] = Audience.EVERYONE
        elif old_place and sees(old_place.x, old_place.y):
            forgotten.append(number)  # they see that it has gone, but not where to
        if number < MAX_FIGHTERS and number not in fighters:
            forgotten.append(number)  # everyone hears of a death or a leaving
    if forgotten:
        known = known.updated(NO_THINGS, forgotten, max(Audience))
    return known.told(truth, audiences)
