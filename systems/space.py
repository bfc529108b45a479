"""The pymunk space: fighters' hitboxes, and the rigid bodies of grenades and dropped flags."""

import math
from collections.abc import Iterator

import numpy as np
import pymunk

from components.layout import PLATFORM, SOLID, Tiles
from components.units import TICK, Point

HITBOX_RADIUS = 0.55  # about the circle through a body's corners
LONGEST_STRIDE = 0.35  # pymunk has no continuous collision, so bodies move in strides far thinner than a wall
TOP_SPEED = 300.0
WALLS, PLATFORMS, LOOSE = 1, 2, 4
PASSES_PLATFORMS = pymunk.ShapeFilter(categories=LOOSE, mask=WALLS)
RESTS_ON_PLATFORMS = pymunk.ShapeFilter(categories=LOOSE, mask=WALLS | PLATFORMS)


def _merged_boxes(mask: np.ndarray) -> Iterator[tuple[int, int, int, int]]:
    """Left, bottom, right and top of few boxes that cover the mask. Each row's runs are whole: floors have no seams."""
    growing: dict[tuple[int, int], int] = {}
    for y, row in enumerate(np.pad(mask, ((0, 1), (1, 1)))):
        edges = np.flatnonzero(row[1:] != row[:-1]).tolist()
        runs = {run: growing.pop(run, y) for run in zip(edges[::2], edges[1::2], strict=True)}
        yield from ((left, bottom, right, y) for (left, right), bottom in growing.items())
        growing = runs


class RigidBody:
    """A loose ball with a gravity of its own."""

    def __init__(self, position: Point, velocity: Point, radius: float, elasticity: float, gravity: float) -> None:
        self.body = pymunk.Body(1, math.inf)
        self.body.position, self.body.velocity = position, velocity
        self.shape = pymunk.Circle(self.body, radius)
        self.shape.elasticity, self.shape.friction = elasticity, 0.6
        self.gravity = gravity


class Space:
    def __init__(self, tiles: Tiles) -> None:
        self._space = pymunk.Space()
        self._space.collision_slop = 0.01
        self._hitbox = pymunk.Circle(pymunk.Body(body_type=pymunk.Body.KINEMATIC), HITBOX_RADIUS)
        self._hitbox.cache_bb()
        height, width = tiles.shape
        edges = [(-9, -9, 0, height), (width, -9, width + 9, height), (-9, height, width + 9, height + 9)]
        for left, bottom, right, top in (*_merged_boxes(tiles >= SOLID), *edges):
            self._add_ground(pymunk.BB(left, bottom, right, top), WALLS)
        for left, bottom, right, top in _merged_boxes(tiles == PLATFORM):
            self._add_ground(pymunk.BB(left, bottom + 0.7, right, top), PLATFORMS)

    def _add_ground(self, box: pymunk.BB, category: int) -> None:
        shape = pymunk.Poly.create_box_bb(self._space.static_body, box)
        shape.elasticity = shape.friction = 1
        shape.filter = pymunk.ShapeFilter(categories=category)
        self._space.add(shape)

    def sweep(self, start: Point, end: Point, radius: float) -> float | None:
        """The share of the way at which a ball first touches a fighter's hitbox, with both ends relative to it.

        Working in the fighter's frame lets one shape serve for every fighter, moving or rewound.
        """
        touch = self._hitbox.segment_query(start, end, radius)
        return None if touch.shape is None else touch.alpha

    def fly(self, ball: RigidBody, stop_at: float = math.inf, on_platforms: bool = False) -> float:
        """Moves a ball through a tick, or until it meets a wall at `stop_at` tiles a second. Returns its hardest knock.

        Balls do not touch each other, so each is in the space only for its own turn, with its own gravity and stride.
        """
        body = ball.body
        if body.velocity.length > TOP_SPEED:
            body.velocity = body.velocity.scale_to_length(TOP_SPEED)
        vx, vy = body.velocity
        strides = int(math.hypot(vx, vy) * TICK / min(LONGEST_STRIDE, ball.shape.radius + 0.1)) + 1
        fall, hardest = ball.gravity * TICK / strides, 0.0
        ball.shape.filter = RESTS_ON_PLATFORMS if on_platforms else PASSES_PLATFORMS
        self._space.gravity = (0, -ball.gravity)
        self._space.add(body, ball.shape)
        for _ in range(strides):
            self._space.step(TICK / strides)
            free_x, free_y = vx, vy - fall
            vx, vy = body.velocity
            if (knock := math.hypot(vx - free_x, vy - free_y)) > 1e-6:
                hardest = max(hardest, knock / (1 + ball.shape.elasticity))
                if hardest >= stop_at:
                    break
        self._space.remove(body, ball.shape)
        return hardest

    def close(self) -> None:
        """pymunk prints a traceback for each shape that is still in a space when Python exits."""
        self._space.remove(*self._space.shapes)
