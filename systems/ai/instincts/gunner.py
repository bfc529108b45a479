"""What the gun is for in each turn: an enemy, a thing, a mine to lay or a jump; and whether a click is safe."""

from math import dist, hypot, radians
from typing import NamedTuple

from components.body import HOOK_ON_FIGHTER, Motion
from components.gunnery import Gunnery
from components.observation import Contact
from components.units import Point
from systems.ai.instincts.aiming import Aimer, FiringSolution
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
from systems.ai.instincts.safety import Safety
from systems.ai.instincts.temper import temper_for, wildness_of
from systems.ai.instincts.weapon_choice import WeaponChooser
from systems.ai.mind import Mind
from systems.ai.tactics.armoury import Gun

HOOK_FLIGHT = 3  # ticks by which a throw of the hook is led
HOOK_IN_A_GUNFIGHT = 0.6  # seconds charged for a throw
PRESSURE_OF_FIRING = 0.8
STANDING = 2.0  # tiles a second
HOPEFUL = 1.0  # tiles beyond that reach at which it swings, since it sees them late
TOSS_LEEWAY = 0.6  # radians
FAR_BELOW = 1000  # tiles, so that the aim is straight down however it moves
NOISE_WATCHED = 60  # ticks for which it looks toward a noise


class ThingToBreak(NamedTuple):
    number: int
    weapon: str


class Gunner:
    """`plan` works out the shot once a turn, and `follow` carries the aim along with the target in between."""

    def __init__(self, mind: Mind) -> None:
        self.mind = mind
        self._safety = Safety(mind)
        self._aimer = Aimer(mind, self._safety)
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
        return self._aimer.at_place(gun, x, y, is_ready and in_range and not may_run_into_the_blast)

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
        is_waiting_for_the_hook = self.mind.stakes.flourish == "hooked" and not self._has_its_flourish()
        return self._aimer.at_fighter(target, gun, may_fire=not is_waiting_for_the_hook)
