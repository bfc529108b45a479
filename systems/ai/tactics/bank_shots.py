"""Shots that reach their target off a wall."""

from collections.abc import Iterator
from math import atan2, dist
from typing import TYPE_CHECKING

from components.units import BODY_HALF, Point
from systems.ai.tactics.armoury import Gun
from systems.ai.tactics.ballistics import flight

if TYPE_CHECKING:
    from systems.movement.physics import Physics

WAYS = ((0, 1), (0, -1), (1, 0), (-1, 0))


def bank_shot(physics: "Physics", gun: Gun, muzzle: Point, target: Point) -> Point | None:
    """Where to aim: at the target's mirror image in a wall. The shortest such shot, or None if there is none."""
    images = sorted(set(_mirror_images(physics, muzzle, target, gun.reach)), key=lambda image: dist(muzzle, image))
    return next((image for image in images if _arrives_after_a_bounce(physics, gun, muzzle, image, target)), None)


def _mirror_images(physics: "Physics", muzzle: Point, target: Point, reach: float) -> Iterator[Point]:
    """In each wall that faces the shooter, the target or the place between them."""
    x, y = target
    muzzle_x, muzzle_y = muzzle
    for from_x, from_y in (muzzle, target, ((x + muzzle_x) / 2, (y + muzzle_y) / 2)):
        for dx, dy in WAYS:
            if wall := physics.cast(from_x, from_y, dx, dy, reach):
                face = round(from_x + dx * wall.distance if dx else from_y + dy * wall.distance)
                yield (2 * face - x, y) if dx else (x, 2 * face - y)


def _arrives_after_a_bounce(physics: "Physics", gun: Gun, muzzle: Point, image: Point, target: Point) -> bool:
    x, y = muzzle
    image_x, image_y = image
    if dist(muzzle, image) > gun.reach:
        return False
    for leg in flight(physics, gun, muzzle, atan2(image_y - y, image_x - x)):
        nearest, _ = leg.nearest(target)
        if dist(nearest, target) < BODY_HALF + gun.spec.radius:
            return leg.bounces > 0
    return False
