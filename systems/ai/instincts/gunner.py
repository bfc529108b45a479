"""Leading and lobbing. It finds the perfect aim for what was seen; the hands then miss it."""

from itertools import pairwise
from math import atan2, dist, hypot, inf, radians
from typing import NamedTuple

from components.body import HOOK_ON_FIGHTER, Motion
from components.gunnery import Gunnery
from components.observation import Contact
from components.units import TICK, Point
from systems.ai.instincts.breaking import (
    A_BITE,
    breaking_range,
    enemy_comes_first,
    enemy_needs_the_gun,
    keep_off,
    least_effort,
    safe_distance,
)
from systems.ai.instincts.mine_laying import MineLayer, Toss, lands_near_site, lays_mines
from systems.ai.instincts.obstacles import seconds_to_shoot_through, things_in_the_way
from systems.ai.instincts.safety import Safety
from systems.ai.instincts.temper import temper_for, wildness_of
from systems.ai.instincts.weapon_choice import WeaponChooser
from systems.ai.mind import Mind
from systems.ai.tactics.armoury import Gun
from systems.ai.tactics.bank_shots import bank_shot

HOOK_FLIGHT = 3  # ticks by which a throw of the hook is led
SHORT_FLIGHT = 0.1  # seconds in which a target's distance hardly changes
LONGEST_LOB = 1.6  # seconds
SPLASH = 0.7  # share of a blast's radius within which it is still worth having
STEEP_ENOUGH = 1.5  # tiles that a floor must be below it, or a ceiling above, to be worth shooting at
OFF_THE_WALL = 0.1  # tiles
HOOK_IN_A_GUNFIGHT = 0.6  # seconds charged for a throw
PRESSURE_OF_FIRING = 0.8
STANDING = 2.0  # tiles a second
HOMING_LEAD = 0.5  # share of the usual, since the shot does the rest, and must have them in its cone
WIND_UP = 7  # tiles beyond a swing's reach, from which it keeps its aim on the target
HOPEFUL = 1.0  # tiles beyond that reach at which it swings, since it sees them late
TOSS_LEEWAY = 0.6  # radians
FAR_BELOW = 1000  # tiles, so that the aim is straight down however it moves
NOISE_WATCHED = 60  # ticks for which it looks toward a noise


class FiringSolution(NamedTuple):
    aim_at: Point
    worth_firing: bool


class ThingToBreak(NamedTuple):
    number: int
    weapon: str


class Gunner:
    """`plan` works out the shot once a turn, and `follow` carries the aim along with the target in between."""

    def __init__(self, mind: Mind) -> None:
        self.mind = mind
        self._safety = Safety(mind)
        self._weapons = WeaponChooser(mind)
        self._mines = MineLayer(mind)
        self._has_a_network = not mind.spec.hands.is_a_machines
        self._wildness = wildness_of(mind.spec.hands)
        self._toss: Toss | None = None
        self._gunnery = Gunnery()
        # As they were in the last turn.
        self._aim_at_enemy: Point | None = None
        self._enemy_at: Point | None = None
        # In this tick, where the mind has only the last turn's.
        self._now = 0
        self._motion = Motion(0.0, 0.0)

    def follow(self, now: int, motion: Motion) -> None:
        """Brings the last plan up to date. Call it each tick."""
        self._now = now
        self._motion = motion
        if not (self._aim_at_enemy or self._enemy_at):
            return
        gunnery = self._gunnery
        age = now - self.mind.now
        dx, dy = gunnery.enemy_drift
        dx *= age
        dy *= age
        if self._aim_at_enemy:
            x, y = self._aim_at_enemy
            gunnery.aim_at = x + dx, y + dy
        if self._enemy_at:
            x, y = self._enemy_at
            gunnery.enemy_at = x + dx, y + dy

    def plan(self) -> Gunnery:
        mind = self.mind
        intent = mind.intent
        gun = mind.guns.get(mind.me.weapon)
        self._aim_at_enemy = None
        aim_at = None
        fire = False
        weapon = ""
        job = None if intent.to_break is None else self._thing_to_break(intent.to_break)
        self._toss = None if job else self._mines.plan()
        leeway = radians(gun.spec.arc) / 2 if gun and gun.melee else 0.0
        if intent.boost_at is not None:
            aim_at = mind.x, mind.y - FAR_BELOW
            fire = True
        elif self._toss:
            weapon = self._weapons.borrow(self._toss.weapon)
            aim_at = self._toss.aim_at
            fire = self._toss.weapon == mind.me.weapon
            leeway = TOSS_LEEWAY
        elif job:
            weapon = self._weapons.borrow(job.weapon)
            aim_at, fire = self._aim_at_thing(job)
        else:
            if len(mind.me.ammo) > 1:
                weapon = self._weapons.choose(self._safety.held_back)
            if mind.target and (intent.shoot or intent.grab):
                aim_at, fire = self._aim(mind.target, gun)
                self._aim_at_enemy = aim_at
        if mind.tactics.focus:
            self._spare_the_hook(fire)
        if self._safety.is_heading_into_own_blast():
            mind.nav.stop()
        look_at = intent.look_at or self._worth_watching()
        in_hand = gun.spec if gun else None
        self._gunnery = Gunnery(
            aim_at, fire, in_hand, weapon, intent.grab, look_at, intent.hurry, self._may_click, leeway
        )
        if mind.target and not (job or self._toss):
            self._gunnery.enemy_drift = mind.foresight.drift(mind.target, mind.now)
        if self._has_a_network:
            self._brief_the_network(self._gunnery, gun, has_other_work=bool(job or self._toss))
        return self._gunnery

    def _brief_the_network(self, gunnery: Gunnery, gun: Gun | None, has_other_work: bool) -> None:
        mind = self.mind
        intent = mind.intent
        self._enemy_at = mind.where(mind.target) if mind.target and not has_other_work else None
        gunnery.temper = temper_for(mind, gun, self._wildness, gunnery.fire, has_other_work)
        gunnery.has_flag = mind.team_play.role == "carry"
        gunnery.waiting = intent.waiting

    def _aim(self, target: Contact, gun: Gun | None) -> FiringSolution:
        mind = self.mind
        intent = mind.intent
        if gun and not intent.grab:
            return self._aim_gun(target, gun)
        # The hook has the aim, which suits only a gun that shoots straight.
        aim_at = mind.foresight.place_at(target, mind.now + HOOK_FLIGHT)
        if gun and intent.shoot and not gun.gravity:
            return FiringSolution(aim_at, self._aim_gun(target, gun).worth_firing)
        return FiringSolution(aim_at, False)

    def _thing_to_break(self, number: int) -> ThingToBreak | None:
        """The one that its brain has asked for, if the gun is free for it."""
        mind = self.mind
        intent = mind.intent
        is_its_goal = mind.stakes.goal is not None and mind.stakes.goal.prospect.thing == number
        is_busy = enemy_comes_first(mind, number) if is_its_goal else enemy_needs_the_gun(mind)
        if not intent.shoot or intent.grab or is_busy:
            return None
        points = mind.memory.things.points[number]
        if is_its_goal:
            points = min(points, A_BITE)
        effort = least_effort(mind, points, from_beyond=keep_off(mind, number))
        return ThingToBreak(number, effort.weapon) if effort else None

    def _aim_at_thing(self, job: ThingToBreak) -> FiringSolution:
        mind = self.mind
        things = mind.memory.things
        gun = mind.guns[job.weapon]
        x, y = things.spots[job.number].position
        is_ready = job.weapon == mind.me.weapon and things.back_at[job.number] <= mind.now
        nearest = keep_off(mind, job.number)
        in_range = max(safe_distance(gun), nearest) <= mind.distance((x, y)) <= breaking_range(gun, nearest)
        may_run_into_the_blast = gun.danger_radius and hypot(mind.me.motion.vx, mind.me.motion.vy) > STANDING
        return self._solve(gun, x, y, is_ready and in_range and not may_run_into_the_blast)

    def _spare_the_hook(self, firing: bool) -> None:
        """Hook and gun share the mouse, so the harder the fight, the more it charges for a throw."""
        mind = self.mind
        pressure = 0.0
        # With a part to play for the team, speed matters more than winning each exchange.
        if mind.target and not mind.team_play.role:
            pressure = min(2 * mind.fear(mind.target), 1.0)
            if firing and pressure < PRESSURE_OF_FIRING:
                pressure = PRESSURE_OF_FIRING
        usual = mind.spec.moves.hook
        mind.nav.spare_hook(usual + mind.tactics.focus * pressure * (HOOK_IN_A_GUNFIGHT - usual))

    def _may_click(self, aim: float) -> bool:
        """For the weapon in hand, and for one that it is changing to, which may be in hand by the click."""
        mind = self.mind
        if mind.intent.boost_at is not None:
            return self._now >= mind.intent.boost_at
        if not self._has_its_flourish():
            return False
        muzzle = self._motion.position
        guns = [mind.guns[name] for name in (mind.me.weapon, self._gunnery.weapon) if name in mind.guns]
        for gun in guns:
            if not (self._is_timely(gun, muzzle, aim) and self._safety.allows(gun, muzzle, aim)):
                return False
        if guns:
            self._safety.note_shot(guns[0], muzzle, aim)
        return True

    def _has_its_flourish(self) -> bool:
        """Whether a shot in this tick would be of the kind that the rules pay for. A bounce is a matter of aim."""
        if self.mind.stakes.flourish == "hooked":
            return self._motion.hook == HOOK_ON_FIGHTER
        return not (self.mind.stakes.flourish == "airborne" and self._motion.on_ground)

    def _is_timely(self, gun: Gun, muzzle: Point, aim: float) -> bool:
        """A mine or a swing has only a moment at which it is any use, which may fall between turns."""
        mind = self.mind
        if gun.melee and mind.target and self._aim_at_enemy:
            return dist(muzzle, mind.foresight.place_at(mind.target, self._now + 1)) <= gun.reach + HOPEFUL
        if self._toss:
            return lands_near_site(mind, self._toss, muzzle, aim)
        return gun.does_harm or not lays_mines(mind, gun)

    def _worth_watching(self) -> Point | None:
        mind = self.mind
        if mind.target:
            return mind.target.seen.motion.position
        return mind.memory.noise if mind.now - mind.memory.noise_at < NOISE_WATCHED else None

    def _aim_gun(self, target: Contact, gun: Gun) -> FiringSolution:
        mind = self.mind
        x, y = self._meeting_place(target, gun)
        if mind.stakes.flourish == "bounced" and gun.spec.bounces:
            wall = bank_shot(mind.physics, gun, mind.position, (x, y))
            return FiringSolution(wall or (x, y), wall is not None and mind.can_hurt(target))
        if mind.stakes.flourish == "hooked" and not self._has_its_flourish():
            return FiringSolution((x, y), False)
        if gun.melee:
            is_near = mind.distance((x, y)) <= gun.reach + WIND_UP
            return FiringSolution((x, y), is_near and mind.has_line((x, y)))
        if gun.blast and not gun.homes:
            y = self._backstop_height(x, y, gun.blast * SPLASH * mind.tactics.weapon_sense)
        return self._solve(gun, x, y, self._is_worth_a_shot(target, gun, mind.distance((x, y))))

    def _solve(self, gun: Gun, x: float, y: float, worth_a_shot: bool) -> FiringSolution:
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
