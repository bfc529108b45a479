"""Leading and lobbing. It finds the perfect aim for what was seen; the hands then miss it."""

from itertools import pairwise
from math import atan2, inf
from typing import NamedTuple

from components.observation import Contact
from components.units import TICK, Point
from systems.ai.instincts.obstacles import seconds_to_shoot_through, things_in_the_way
from systems.ai.instincts.safety import Safety
from systems.ai.mind import Mind
from systems.ai.tactics.armoury import Gun
from systems.ai.tactics.bank_shots import bank_shot

SHORT_FLIGHT = 0.1  # seconds in which a target's distance hardly changes
LONGEST_LOB = 1.6  # seconds
SPLASH = 0.7  # share of a blast's radius within which it is still worth having
STEEP_ENOUGH = 1.5  # tiles that a floor must be below it, or a ceiling above, to be worth shooting at
OFF_THE_WALL = 0.1  # tiles
HOMING_LEAD = 0.5  # share of the usual, since the shot does the rest, and must have them in its cone
WIND_UP = 7  # tiles beyond a swing's reach, from which it keeps its aim on the target


class FiringSolution(NamedTuple):
    aim_at: Point
    worth_firing: bool


class Aimer:
    def __init__(self, mind: Mind, safety: Safety) -> None:
        self.mind = mind
        self._safety = safety

    def at_fighter(self, target: Contact, gun: Gun, may_fire: bool) -> FiringSolution:
        mind = self.mind
        x, y = self._meeting_place(target, gun)
        if mind.stakes.flourish == "bounced" and gun.spec.bounces:
            wall = bank_shot(mind.physics, gun, mind.position, (x, y))
            return FiringSolution(wall or (x, y), wall is not None and mind.can_hurt(target))
        if not may_fire:
            return FiringSolution((x, y), False)
        if gun.melee:
            is_near = mind.distance((x, y)) <= gun.reach + WIND_UP
            return FiringSolution((x, y), is_near and mind.has_line((x, y)))
        if gun.blast and not gun.homes:
            y = self._backstop_height(x, y, gun.blast * SPLASH * mind.tactics.weapon_sense)
        return self.at_place(gun, x, y, self._is_worth_a_shot(target, gun, mind.distance((x, y))))

    def at_place(self, gun: Gun, x: float, y: float, worth_a_shot: bool) -> FiringSolution:
        """Tries the flat shot, and then the lob."""
        mind = self.mind
        flight_times = gun.flight_times(x - mind.x, y - mind.y)
        if not flight_times:
            return FiringSolution((x, y), False)
        flat_y = y + gun.drop(flight_times[0])
        if worth_a_shot:
            if self._can_shoot(gun, x, y, flat_y):
                return FiringSolution((x, flat_y), True)
            for seconds in flight_times[1:]:
                lob_y = y + gun.drop(seconds)
                if seconds <= min(LONGEST_LOB, gun.spec.lifetime) and self._can_shoot(gun, x, y, lob_y):
                    return FiringSolution((x, lob_y), True)
        return FiringSolution((x, flat_y), False)

    def _can_shoot(self, gun: Gun, x: float, y: float, aim_y: float) -> bool:
        """At (x, y), by aiming at the height `aim_y`."""
        mind = self.mind
        aim = atan2(aim_y - mind.y, x - mind.x)
        return self._path_is_clear(gun, x, y, aim_y - y) and self._safety.allows(gun, (mind.x, mind.y), aim)

    def _meeting_place(self, target: Contact, gun: Gun) -> Point:
        """Where the target will be when a shot fired in the next tick gets there."""
        mind = self.mind
        fired_at = mind.now + 1
        flight = 0.0 if gun.instant else mind.distance(target.seen.motion.position) / gun.spec.speed
        if gun.homes:
            return mind.foresight.place_at(target, fired_at + HOMING_LEAD * flight / TICK)
        place = mind.foresight.place_at(target, fired_at + flight / TICK)
        if flight > SHORT_FLIGHT:  # they will be at another distance by then
            flight = mind.distance(place) / gun.spec.speed
            place = mind.foresight.place_at(target, fired_at + flight / TICK)
        return place

    def _backstop_height(self, x: float, y: float, within: float) -> float:
        """Of a floor or ceiling beside the target, where a blast will catch it even if it swerves; else its own."""
        mind = self.mind
        for side in (-1, 1):
            wall = mind.physics.cast(x, y, 0, side, within)
            if wall and side * (y + side * wall.distance - mind.y) > STEEP_ENOUGH:
                return y + side * (wall.distance - OFF_THE_WALL)
        return y

    def _is_worth_a_shot(self, target: Contact, gun: Gun, distance: float) -> bool:
        if not self.mind.can_hurt(target) or (gun.spec.ammo and target.seen.protected):
            return False
        return gun.danger_radius <= distance <= gun.reach and gun.repays_its_ammo(distance, self.mind.tactics.trigger)

    def _path_is_clear(self, gun: Gun, x: float, y: float, drop: float) -> bool:
        """Of walls, and of things that are not worth shooting through."""
        mind = self.mind
        path = _arc((mind.x, mind.y), (x, y), drop)
        for start, end in pairwise(path):
            if not mind.physics.clear_line(*start, *end):
                return False
        if not mind.memory.things.points:
            return True
        return seconds_to_shoot_through(mind, gun, things_in_the_way(mind, gun, path)) < inf


def _arc(muzzle: Point, end: Point, drop: float) -> tuple[Point, ...]:
    """The corners of a shot's path, taken as a few straight lines."""
    if abs(drop) < 1:
        return muzzle, end
    # A parabola bulges above its chord by a quarter of the drop, and by 2/9 of it at the thirds.
    start_x, start_y = muzzle
    x, y = end
    dx = (x - start_x) / 3
    dy = (y - start_y) / 3
    bulge = drop * 2 / 9
    return muzzle, (start_x + dx, start_y + dy + bulge), (x - dx, y - dy + bulge), end
