"""Whether a shot would hurt the bot itself, or a team-mate."""

from collections.abc import Iterator
from math import dist, radians
from typing import NamedTuple

from components.snapshot import FighterView
from components.units import BODY_HALF, TICK, Point, ticks
from systems.ai.instincts.breaking import keep_off
from systems.ai.instincts.obstacles import THING_RADIUS, bursts_on_things
from systems.ai.mind import Mind
from systems.ai.tactics.armoury import Gun
from systems.ai.tactics.ballistics import Leg, flight
from systems.ai.tactics.bystander import LONGEST_DOUBT, STRAYING, Bystander
from systems.swing import is_swept

LEAST_CARE = 0.5  # times the doubt that it allows for, with a fresh team-mate
MOST_CARE = 2.0  # and with a dying one
SURE_HIT = 1.0  # tiles of miss and doubt together
IN_THE_WAY = 2.0  # tiles from its path within which an enemy may set a shot off
FORGOTTEN = ticks(3)  # after its last refusal
LONG_AGO = -FORGOTTEN - 1
BOLD = 3.0  # seconds of holding back, after which it runs the risk of a blast that is only possible
BEHIND = 0.4  # share of the clearance for a team-mate behind the gun, who would have to get past it first
BEARABLE = 0.2  # share of the health left that a blast may be expected to take
AT_WORST = 2.0  # tiles by which even a blast that comes at once may be nearer than it expects


class Blast(NamedTuple):
    """One place where a shot of its own may go off."""

    gun: Gun
    place: Point
    tick: int


class Safety:
    """It knows the walls and its own plan. Others it judges from where it last saw them going."""

    def __init__(self, mind: Mind) -> None:
        self.mind = mind
        self._first_refusal = LONG_AGO
        self._last_refusal = LONG_AGO
        self._blasts: list[Blast] = []
        self._bystanders_tick = -1
        self._known_bystanders: dict[int, Bystander] = {}

    @property
    def held_back(self) -> float:
        """Seconds for which it has been refusing shots, with none fired."""
        return (self.mind.now - self._first_refusal) * TICK if self._is_holding_back() else 0.0

    def allows(self, gun: Gun, muzzle: Point, aim: float) -> bool:
        """`aim` is in radians."""
        if self._is_harmless(gun, muzzle, aim):
            return True
        if not self._is_holding_back():
            self._first_refusal = self.mind.now
        self._last_refusal = self.mind.now
        return False

    def note_shot(self, gun: Gun, muzzle: Point, aim: float) -> None:
        """Remembers where a shot that it has fired may go off."""
        now = self.mind.now
        self._blasts = [blast for blast in self._blasts if blast.tick > now]
        if gun.danger_radius:
            legs = self._legs(gun, muzzle, aim)
            self._blasts += [Blast(gun, place, now + ticks(seconds)) for place, seconds in self._bursts(legs)]

    def is_heading_into_own_blast(self) -> bool:
        mind = self.mind
        here = mind.x, mind.y
        for gun, place, tick in self._blasts:
            if tick <= mind.now:
                continue
            planned = mind.nav.place_in((tick - mind.now) * TICK)
            if planned and dist(planned, place) < dist(here, place):
                harm = gun.spec.self_damage * self._harm(gun, planned, place, AT_WORST)
                if harm > BEARABLE * mind.me.health:
                    return True
        return False

    def _is_holding_back(self) -> bool:
        mind = self.mind
        return mind.senses.fired_at < self._first_refusal and mind.now - self._last_refusal <= FORGOTTEN

    def _is_harmless(self, gun: Gun, muzzle: Point, aim: float) -> bool:
        mind = self.mind
        if mind.memory.things.explosives and self._sets_off_something_near(gun, muzzle, aim):
            return False
        friends = self._bystanders(mind.seen.friends) if mind.rules.mode.friendly_fire else []
        if not (friends or gun.danger_radius):
            return True
        if gun.melee and any(self._may_hit(gun, muzzle, aim, friend.place(0)) for friend in friends):
            return False
        legs = self._legs(gun, muzzle, aim)
        if any(self._may_strike(gun, muzzle, leg, friend) for leg in legs for friend in friends):
            return False
        if not (gun.blast and gun.spec.blast_damage):
            return True
        for place, seconds in self._bursts(legs):
            if self._hurts_itself(gun, muzzle, place, seconds):
                return False
            if any(self._hurts_friend(gun, friend, place, seconds) for friend in friends):
                return False
        return True

    def _sets_off_something_near(self, gun: Gun, muzzle: Point, aim: float) -> bool:
        """Such as a mine or a barrel, whose blast would reach it."""
        mind = self.mind
        things = mind.memory.things
        for number in things.explosives & things.points.keys():
            place = things.spots[number].position
            if dist(place, muzzle) > keep_off(mind, number) or things.back_at[number] > mind.now:
                continue
            if gun.does_harm and self._may_hit(gun, muzzle, aim, place):
                return True
        return False

    def _may_hit(self, gun: Gun, muzzle: Point, aim: float, place: Point) -> bool:
        x, y = place
        muzzle_x, muzzle_y = muzzle
        if gun.melee:
            return is_swept(gun.spec, aim, x - muzzle_x, y - muzzle_y)
        margin = THING_RADIUS + gun.spec.radius + radians(gun.spec.spread) / 2 * dist(muzzle, place)
        passes = (leg.nearest(place) for leg in self._legs(gun, muzzle, aim))
        return any(dist(nearest, place) < margin for nearest, _ in passes)

    def _bystanders(self, fighters: list[FighterView]) -> list[Bystander]:
        """Each is worked out once a turn."""
        mind = self.mind
        if self._bystanders_tick != mind.now:
            self._bystanders_tick = mind.now
            self._known_bystanders = {}
        for fighter in fighters:
            if fighter.player not in self._known_bystanders:
                self._known_bystanders[fighter.player] = self._bystander(fighter)
        return [self._known_bystanders[fighter.player] for fighter in fighters]

    def _bystander(self, fighter: FighterView) -> Bystander:
        mind = self.mind
        known = mind.memory.mates.get(fighter.player)
        harm = known.harm if known else 0
        health = max(mind.full_health_of(fighter.player) - harm, 1)
        return Bystander(mind.imagination, fighter, mind.now - mind.seen.tick, health)

    def _legs(self, gun: Gun, muzzle: Point, aim: float) -> list[Leg]:
        return list(self._until_stopped(flight(self.mind.physics, gun, muzzle, aim)))

    def _until_stopped(self, legs: Iterator[Leg]) -> Iterator[Leg]:
        """Cuts the flight short at an enemy whom it can hardly miss."""
        enemies = self._bystanders(self.mind.seen.enemies)
        for leg in legs:
            enemies = [enemy for enemy in enemies if enemy.doubt(leg.begins) < SURE_HIT]
            for enemy in enemies:
                if enemy.is_clear_of(leg, SURE_HIT):
                    continue
                nearest, seconds = enemy.passed_by(leg)
                if dist(enemy.place(seconds), nearest) + enemy.doubt(seconds) < SURE_HIT:
                    yield leg._replace(end=nearest, ends=seconds)
                    return
            yield leg

    def _clearance(self, gun: Gun, friend: Bystander, seconds: float) -> float:
        """Tiles to allow for a team-mate's swerving: the more, the nearer a hit would come to killing them."""
        peril = min(2 * gun.good_hit / friend.health, 1.0)
        return friend.doubt(seconds) * (LEAST_CARE + (MOST_CARE - LEAST_CARE) * peril)

    def _may_strike(self, gun: Gun, muzzle: Point, leg: Leg, friend: Bystander) -> bool:
        touching = BODY_HALF + gun.spec.radius
        fan = radians(gun.spec.spread) / 2
        furthest = max(dist(muzzle, leg.start), dist(muzzle, leg.end))
        if friend.is_clear_of(leg, touching + fan * furthest + self._clearance(gun, friend, leg.ends)):
            return False
        nearest, seconds = friend.passed_by(leg)
        clearance = self._clearance(gun, friend, seconds)
        if nearest == muzzle:
            clearance *= BEHIND
        margin = touching + fan * dist(muzzle, nearest) + clearance
        return dist(friend.place(seconds), nearest) < margin

    def _bursts(self, legs: list[Leg]) -> Iterator[tuple[Point, float]]:
        """Where and when it may go off: on any enemy or thing that it passes, or at its end."""
        for enemy in self._bystanders(self.mind.seen.enemies):
            for leg in legs:
                if enemy.is_clear_of(leg, IN_THE_WAY):
                    continue
                nearest, seconds = enemy.passed_by(leg)
                if nearest != leg.start and dist(enemy.place(seconds), nearest) < IN_THE_WAY:
                    yield nearest, seconds
        yield from bursts_on_things(self.mind, legs)
        yield legs[-1].end, legs[-1].ends

    def _hurts_itself(self, gun: Gun, muzzle: Point, burst: Point, seconds: float) -> bool:
        """It bears a scratch, but takes no chance of its life until it has held back for a while."""
        mind = self.mind
        planned = mind.nav.place_in(seconds) or muzzle
        seconds = min(seconds, LONGEST_DOUBT)
        likely = self._harm(gun, planned, burst, STRAYING * seconds)
        stray = AT_WORST + mind.rules.tuning.run_speed * seconds if self.held_back < BOLD else 0.0
        worst = max(self._harm(gun, place, burst, stray) for place in (muzzle, planned))
        return gun.spec.self_damage * max(likely / BEARABLE, worst) >= mind.me.health

    def _hurts_friend(self, gun: Gun, friend: Bystander, burst: Point, seconds: float) -> bool:
        harm = self._harm(gun, friend.place(seconds), burst, self._clearance(gun, friend, seconds) / 2)
        return harm > BEARABLE * friend.health

    def _harm(self, gun: Gun, victim: Point, burst: Point, doubt: float) -> float:
        """The damage of a blast to someone who may be `doubt` tiles nearer to it than expected."""
        force = gun.spec.blast_force(dist(victim, burst) - doubt)
        return gun.spec.blast_damage * force if force and self.mind.physics.clear_line(*victim, *burst) else 0.0
