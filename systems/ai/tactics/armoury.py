"""Judges any weapon, shipped or modded, from its figures alone."""

import math
from functools import lru_cache

from components.specs.weapon import QUICK_RELOAD, WeaponSpec
from components.units import BODY_HALF

FURTHEST = 60  # tiles for which worth is tabled

# A shot misses by the hand's error, which grows with distance, and by the target's swerving, which grows with time.
HAND_ERROR = 0.05  # radians
SWERVE = 11.0  # tiles/s², as measured between bots
EYE_DELAY = 0.27  # seconds
NEAR_A_WALL = 0.35  # share of near misses that burst beside the target
SHOVE = 0.2  # points of damage that a push of one tile a second is worth
CURSE = 8.0  # points of damage a second that keeping an enemy half as good is worth
LIFELONG = 10.0  # seconds that an effect for the rest of a life counts as
QUICKEST_CLICK = 0.12  # seconds
SHORTEST_RELOAD = 0.05  # seconds
DANGER_SHARE = 0.8  # of a blast's radius
USABLE_REACH = 0.7  # share of its reach at which a weapon is still worth fighting with
POOR_ODDS = 0.35  # below which the most sparing bot holds its fire
LUNGE = 1.5  # tiles beyond a swing's reach that are closed in a moment
SLIPPED = 1.5  # tiles by which even a homing shot misses someone who sees it coming
SLOW_SHOT = 20.0  # tiles a second, at which a shot can be watched all the way in
NO_GRAVITY = 0.01  # tiles/s², below which a shot is taken to fly straight


class Gun:
    """What a bot makes of a weapon. Distances are in tiles."""

    def __init__(self, spec: WeaponSpec, curse: float = 0.0) -> None:
        """`curse` is how much worse off its effect leaves a victim, in doublings."""
        self.spec = spec
        self._curse = curse
        self.melee = spec.behaviour == "swing"
        self.instant = self.melee or spec.behaviour == "beam"
        self.length = spec.reach if self.melee else spec.range  # of an instant hit
        self.gravity = 0.0 if self.instant else spec.gravity
        self.homes = bool(spec.turn_rate) and not self.instant
        self.is_dear = bool(spec.ammo) or spec.reload >= QUICK_RELOAD  # so that a wasted shot matters
        self.is_slow = not (self.instant or spec.leaves) and spec.speed <= SLOW_SHOT
        # The blast of a weapon that leaves a thing comes later, and is not the shot's.
        blasts = (spec.blast_damage or spec.blast_push or spec.effect) and not spec.leaves
        self.blast = spec.blast_radius if blasts else 0.0
        self.does_harm = bool(spec.damage or (self.blast and spec.blast_damage))
        hurts_its_user = spec.blast_damage and spec.self_damage
        self.danger_radius = self.blast * DANGER_SHARE if hurts_its_user else 0.0
        self.reach = self._longest_shot() + self.blast / 2 + BODY_HALF
        # In points of damage.
        self.good_hit = max(1.0, spec.damage * math.sqrt(spec.pellets) + (0 if spec.leaves else spec.blast_damage))
        distances = [max(tiles, 0.5) for tiles in range(FURTHEST + 1)]
        self._odds = [self._odds_at(distance) for distance in distances]
        self._worth = [self._worth_at(distance) for distance in distances]

        # The distances between which it is worth fighting with.
        best = max(self._worth)
        good = [tiles for tiles, worth in enumerate(self._worth) if worth >= best / 4]
        self.nearest = max(good[0], self.danger_radius + 1)
        self.furthest = max(self.nearest, min(self.reach * USABLE_REACH, 2 * good[-1]))

    def usable_range(self, liked: float) -> float:
        """The distance nearest to the one liked at which it is worth fighting with."""
        return min(max(liked, self.nearest), self.furthest)

    def worth(self, distance: float) -> float:
        """Expected damage a second against a moving fighter."""
        return self._worth[min(round(distance), FURTHEST)]

    def odds(self, distance: float) -> float:
        """The chance that a shot does some harm."""
        return self._odds[min(round(distance), FURTHEST)]

    def repays_its_ammo(self, distance: float, eagerness: float) -> bool:
        """At an `eagerness` of 1, any odds will do."""
        return not self.spec.ammo or self.odds(distance) >= POOR_ODDS * (1 - eagerness)

    def flight_times(self, dx: float, dy: float) -> tuple[float, ...]:
        """Seconds of flight to a point: the flat shot first, then any lob. Empty if no shot gets there."""
        speed = self.spec.speed
        gravity = self.gravity
        squared = dx * dx + dy * dy
        if self.instant:
            return (0.0,)
        if abs(gravity) < NO_GRAVITY:
            return (math.sqrt(squared) / speed,)
        spare = speed * speed - gravity * dy
        discriminant = spare * spare - gravity * gravity * squared
        if discriminant < 0 or spare < 0:
            return ()
        root = math.sqrt(discriminant)
        scale = 2 / (gravity * gravity)
        flat = math.sqrt(max(0.0, (spare - root) * scale))
        lob = math.sqrt((spare + root) * scale)
        return flat, lob

    def drop(self, seconds: float) -> float:
        """Tiles by which a shot falls below its aim in that time."""
        return self.gravity * seconds**2 / 2

    def _longest_shot(self) -> float:
        spec = self.spec
        if self.instant:
            return self.length
        longest_arc = 1.2 * spec.speed**2 / max(abs(self.gravity), 1e-6)
        return min(spec.speed * spec.lifetime, longest_arc)

    def _pellets_within(self, margin: float, distance: float) -> float:
        """The expected number of pellets that pass within a margin of the target's centre."""
        if distance > self.reach + (LUNGE if self.melee else 0):
            return 0.0
        spec = self.spec
        if self.melee:
            margin += min(math.radians(spec.arc) / 2, 1) * spec.reach
        flight = 0.0 if self.instant else distance / spec.speed
        fan = math.radians(spec.spread) * distance
        miss = math.hypot(HAND_ERROR * distance, SWERVE * (flight + EYE_DELAY) ** 2, fan / math.sqrt(12))
        if self.homes:
            put_right = spec.speed * math.radians(spec.turn_rate) * flight**2 / 2
            miss = max(miss - put_right, min(miss, SLIPPED))
        return spec.pellets * math.erf(margin / (miss * math.sqrt(2)))

    def _odds_at(self, distance: float) -> float:
        return min(1.0, self._pellets_within(BODY_HALF + self.spec.radius + self.blast / 3, distance))

    def _worth_at(self, distance: float) -> float:
        spec = self.spec
        direct = self._pellets_within(BODY_HALF + spec.radius, distance)
        harm = direct * (spec.damage + SHOVE * spec.knockback)
        if self.blast:
            splash = direct + NEAR_A_WALL * (self._pellets_within(self.blast * 2 / 3, distance) - direct)
            harm += splash * (spec.blast_damage + SHOVE * spec.blast_push)
            if distance < self.danger_radius:
                harm -= spec.blast_damage * spec.self_damage * 2 * (1 - distance / self.danger_radius / 2)
        between_shots = max(min(spec.delay, spec.reload + QUICKEST_CLICK), SHORTEST_RELOAD)
        return max(0.0, harm / between_shots + self._curse_worth(distance, between_shots))

    def _curse_worth(self, distance: float, between_shots: float) -> float:
        """By the share of the time for which it would keep the target under its effect."""
        if not self._curse:
            return 0.0
        hits_a_second = self._odds_at(distance) / between_shots
        return CURSE * self._curse * min(hits_a_second * (self.spec.effect_seconds or LIFELONG), 1.0)


@lru_cache(maxsize=256)
def gun_of(spec: WeaponSpec, curse: float = 0.0) -> Gun:
    return Gun(spec, curse)
