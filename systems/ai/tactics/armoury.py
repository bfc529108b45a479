"""Judges any weapon, shipped or modded, from its figures alone."""

import math
from functools import lru_cache

from components.specs.weapon import WeaponSpec
from components.units import BODY_HALF

FURTHEST = 60  # tiles for which worth is tabled

# A shot misses by the hand's error, which grows with distance, and by the target's swerving, which grows with time.
HAND_ERROR = 0.05  # radians
SWERVE = 11.0  # tiles/s², as measured between bots
EYE_DELAY = 0.27  # seconds
NEAR_A_WALL = 0.35  # share of near misses that burst beside the target
SHOVE = 0.2  # points of damage that a push of one tile a second is worth
QUICKEST_CLICK = 0.12  # seconds


class Gun:
    def __init__(self, spec: WeaponSpec) -> None:
        self.spec = spec
        self.instant = spec.behaviour == "beam"
        self.gravity = 0.0 if self.instant else spec.gravity
        self.blast = spec.blast_radius if spec.blast_damage or spec.blast_push else 0.0
        self.danger = (
            self.blast * 0.8 if spec.blast_damage and spec.self_damage else 0.0
        )  # tiles to keep from its blast
        self.reach = self._carry() + self.blast / 2 + BODY_HALF
        self.blow = max(1.0, spec.damage * math.sqrt(spec.pellets) + spec.blast_damage)  # a good hit
        distances = [max(tiles, 0.5) for tiles in range(FURTHEST + 1)]
        self._odds = [self._odds_at(distance) for distance in distances]
        self._worth = [self._worth_at(distance) for distance in distances]
        self.best = max(self._worth)
        good = [tiles for tiles, worth in enumerate(self._worth) if worth >= self.best / 4]
        self.nearest = max(good[0], self.danger + 1) if good else 1.0
        self.furthest = max(self.nearest, min(self.reach * 0.7, 2 * good[-1] if good else 1.0))

    def worth(self, distance: float) -> float:
        """Expected damage a second against a moving fighter."""
        return self._worth[min(round(distance), FURTHEST)]

    def odds(self, distance: float) -> float:
        """The chance that a shot does some harm."""
        return self._odds[min(round(distance), FURTHEST)]

    def flights(self, dx: float, dy: float) -> tuple[float, ...]:
        """Seconds of flight to a point: the flat shot first, then any lob. Empty if no shot gets there."""
        speed = self.spec.speed
        gravity = self.gravity
        squared = dx * dx + dy * dy
        if self.instant:
            return (0.0,)
        if abs(gravity) < 0.01:
            return (math.sqrt(squared) / speed,)
        spare = speed * speed - gravity * dy
        discriminant = spare * spare - gravity * gravity * squared
        if discriminant < 0 or spare < 0:
            return ()
        root = math.sqrt(discriminant)
        scale = 2 / (gravity * gravity)
        return math.sqrt(max(0.0, (spare - root) * scale)), math.sqrt((spare + root) * scale)

    def _carry(self) -> float:
        spec = self.spec
        if self.instant:
            return spec.range
        return min(spec.speed * spec.lifetime, 1.2 * spec.speed**2 / max(abs(self.gravity), 1e-6))

    def _within(self, margin: float, distance: float) -> float:
        """The expected number of pellets that pass within a margin of the target's centre."""
        if distance > self.reach:
            return 0.0
        spec = self.spec
        flight = 0.0 if self.instant else distance / spec.speed
        fan = math.radians(spec.spread) * distance
        miss = math.hypot(HAND_ERROR * distance, SWERVE * (flight + EYE_DELAY) ** 2, fan / math.sqrt(12))
        return spec.pellets * math.erf(margin / (miss * math.sqrt(2)))

    def _odds_at(self, distance: float) -> float:
        return min(1.0, self._within(BODY_HALF + self.spec.radius + self.blast / 3, distance))

    def _worth_at(self, distance: float) -> float:
        spec = self.spec
        direct = self._within(BODY_HALF + spec.radius, distance)
        harm = direct * (spec.damage + SHOVE * spec.knockback)
        if self.blast:
            splash = direct + NEAR_A_WALL * (self._within(self.blast * 2 / 3, distance) - direct)
            harm += splash * (spec.blast_damage + SHOVE * spec.blast_push)
            if distance < self.danger:
                harm -= spec.blast_damage * spec.self_damage * 2 * (1 - distance / self.danger / 2)
        return max(0.0, harm) / max(min(spec.delay, (spec.click_delay or spec.delay) + QUICKEST_CLICK), 0.05)


@lru_cache(maxsize=256)
def gun_of(spec: WeaponSpec) -> Gun:
    return Gun(spec)
