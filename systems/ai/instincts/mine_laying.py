"""Where and when to lay a mine: any thing that a weapon leaves, and that blows up when an enemy comes near."""

from collections.abc import Iterator
from math import atan2, cos, dist, inf, sin
from typing import NamedTuple

from components.body import Motion
from components.command import Command
from components.units import Point, ticks
from components.world.laid import HOP
from systems.ai.instincts.breaking import enemy_needs_the_gun
from systems.ai.instincts.weapon_choice import liking
from systems.ai.mind import Mind
from systems.ai.tactics.armoury import Gun
from systems.ai.tactics.ballistics import flight
from systems.ai.tactics.chokepoints import chokepoints

# In tiles.
NOTICE = 10  # beyond the throw, within which it takes a mine in hand for a site
NEAR_ENOUGH = 2.0  # to the site
SPACING = 4.5  # between its side's mines
FIGHT_WITHIN = 16
BEHIND = 2.5
CLEAR_OF_SPAWNS = 3

FLEEING = 4  # tiles a second away from the enemy
RESOLVE = 0.5  # seconds for which it still counts as fleeing, so that a swerve does not change its weapon back
BETWEEN_MINES = ticks(1.2)  # by when it has seen where the last one fell
PATIENCE = ticks(8)  # with no good site, after which any ground will do
FALL_TICKS = 70
LIFTS = (0.0, 0.35, 0.8)  # tiles above the site at which it may aim, for each tile away


class Toss(NamedTuple):
    weapon: str
    site: Point
    aim_at: Point


def lays_mines(mind: Mind, gun: Gun) -> bool:
    return gun.spec.leaves in mind.memory.things.mine_kinds


def lands_near_site(mind: Mind, toss: Toss, muzzle: Point, aim: float) -> bool:
    return _miss(mind, mind.guns[toss.weapon], toss.site, muzzle, aim) < NEAR_ENOUGH


class MineLayer:
    def __init__(self, mind: Mind) -> None:
        self.mind = mind
        self._weapons = [name for name, gun in mind.guns.items() if lays_mines(mind, gun) and liking(mind, name)]
        self._sites: list[Point] | None = None  # worked out once it holds a mine
        self._laid_at = -BETWEEN_MINES

    def plan(self) -> Toss | None:
        """Call it each turn."""
        mind = self.mind
        intent = mind.intent
        if mind.senses.fired_with in self._weapons:
            self._laid_at = mind.senses.fired_at
        weapon = next(filter(mind.me.ammo.get, self._weapons), None)
        is_active = intent.tried or intent.shoot  # a dummy lays none
        if weapon is None or not is_active or intent.grab or mind.now - self._laid_at < BETWEEN_MINES:
            return None
        gun = mind.guns[weapon]
        is_fighting = (
            mind.target and enemy_needs_the_gun(mind) and mind.distance(mind.where(mind.target)) < FIGHT_WITHIN
        )
        site = self._site_in_a_fight() if is_fighting else self._site_on_the_way(gun)
        return Toss(weapon, site, self._best_aim(gun, site)) if site else None

    def _site_in_a_fight(self) -> Point | None:
        """Behind it as it flees, or between them if it has nothing else to fight with."""
        mind = self.mind
        assert mind.target
        enemy_x, _ = mind.where(mind.target)
        toward = 1 if enemy_x > mind.x else -1
        if mind.intent.hurry and -toward * mind.me.motion.vx > FLEEING:
            mind.rest(self._site_in_a_fight, RESOLVE)
        is_fleeing = not mind.rested(self._site_in_a_fight)
        has_a_gun = any(shots and mind.guns[name].does_harm for name, shots in mind.me.ammo.items())
        if has_a_gun and not is_fleeing:
            return None
        site = self._on_the_floor(mind.x + toward * BEHIND, mind.y)
        return site if site and self._is_unmined(site) else None

    def _site_on_the_way(self, gun: Gun) -> Point | None:
        mind = self.mind
        things = mind.memory.things
        own = [n for n, by in things.laid_by.items() if by == mind.player and things.spots[n].kind == gun.spec.leaves]
        guarded = list(self._guarded_places())
        # It moves a mine from afar only for the sake of what it guards.
        if len(own) >= gun.spec.most_left and not guarded:
            return None
        sites = [site for site in guarded or self._busy_sites() if mind.distance(site) < gun.reach + NOTICE]
        for site in sorted(sites, key=mind.distance):
            if self._is_unmined(site) and mind.has_line(site):
                return site
        is_overdue = mind.now - max(self._laid_at, mind.born_at) > PATIENCE
        return self._site_underfoot() if is_overdue and not guarded else None

    def _site_underfoot(self) -> Point | None:
        """Where it passes, others will."""
        mind = self.mind
        site = self._on_the_floor(mind.x, mind.y)
        return site if site and self._is_unmined(site) and self._is_clear_of_spawns(site) else None

    def _is_clear_of_spawns(self, site: Point) -> bool:
        """A mine there would give no one a chance."""
        return all(dist(site, spawn.position) > CLEAR_OF_SPAWNS for spawn in self.mind.layout.spawns)

    def _guarded_places(self) -> Iterator[Point]:
        """At and beside the flag that it defends, or where it waits."""
        mind = self.mind
        post = mind.team_play.homes.get(mind.me.team) if mind.team_play.role == "defend" else None
        if post is None and mind.intent.waiting:
            post = mind.position
        if post:
            x, y = post
            yield from filter(None, (self._on_the_floor(x + side * (SPACING + 0.5), y) for side in (0, -1, 1)))

    def _busy_sites(self) -> list[Point]:
        """Pickups, flags and chokepoints."""
        if self._sites is None:
            mind = self.mind
            gifts = mind.memory.things.gifts
            places = [spot.position for spot in mind.layout.things if spot.kind in gifts]
            if mind.rules.mode.flags:
                places += mind.team_play.homes.values()
            places += chokepoints(mind.graph, mind.survey)
            floors = filter(None, (self._on_the_floor(*place) for place in places))
            self._sites = [site for site in floors if self._is_clear_of_spawns(site)]
        return self._sites

    def _on_the_floor(self, x: float, y: float) -> Point | None:
        floor = self.mind.survey.floor_under(x, y)
        return None if floor is None else (x, floor)

    def _is_unmined(self, site: Point) -> bool:
        things = self.mind.memory.things
        return all(dist(things.spots[number].position, site) > SPACING for number in things.laid_by)

    def _best_aim(self, gun: Gun, site: Point) -> Point:
        mind = self.mind
        x, y = site
        aims = [(x, y + lift * mind.distance(site)) for lift in LIFTS]
        return min(aims, key=lambda at: _miss(mind, gun, site, mind.position, atan2(at[1] - mind.y, at[0] - mind.x)))


def _miss(mind: Mind, gun: Gun, site: Point, muzzle: Point, aim: float) -> float:
    """How far from the site the mine would come to rest."""
    *_, last = flight(mind.physics, gun, muzzle, aim)
    if gun.spec.leaves not in mind.memory.things.loose:
        return dist(last.end, site)
    x, y = last.end if mind.physics.fits(*last.end) else last.start
    thrown = Motion(x, y, gun.spec.speed * cos(aim), gun.spec.speed * sin(aim) - gun.gravity * last.ends + HOP)
    course = mind.imagination.course(mind.me._replace(motion=thrown, command=Command()), FALL_TICKS)
    rest = course.item(-1, 0), course.item(-1, 1)
    return inf if mind.survey.floor_under(*rest) is None else dist(rest, site)
