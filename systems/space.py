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
ROUNDING = 1e-6
PLATFORM_THICKNESS = 0.3
WALLS = 1
PLATFORMS = 2
LOOSE = 4
PASSES_PLATFORMS = pymunk.ShapeFilter(categories=LOOSE, mask=WALLS)
RESTS_ON_PLATFORMS = pymunk.ShapeFilter(categories=LOOSE, mask=WALLS | PLATFORMS)

Box = tuple[int, int, int, int]


def _merged_boxes(mask: np.ndarray) -> Iterator[Box]:
    """Left, bottom, right and top of few boxes that cover the mask. Each row's runs are whole: floors have no seams."""
    growing: dict[tuple[int, int], int] = {}
    for y, row in enumerate(np.pad(mask, ((0, 1), (1, 1)))):
        edges = np.flatnonzero(row[1:] != row[:-1]).tolist()
        runs = {run: growing.pop(run, y) for run in zip(edges[::2], edges[1::2], strict=True)}
        yield from ((left, bottom, right, y) for (left, right), bottom in growing.items())
        growing = runs


class RigidBody:
    """A loose ball with a gravity of its own. `knock` is how hard it met a wall in the last tick, in tiles a second."""

    def __init__(self, position: Point, velocity: Point, radius: float, elasticity: float, gravity: float) -> None:
        self.body = pymunk.Body(1, math.inf)
        self.body.position = position
        self.body.velocity = velocity
        self.shape = pymunk.Circle(self.body, radius)
        self.shape.elasticity = elasticity
        self.shape.friction = 0.6
        self.shape.filter = PASSES_PLATFORMS
        self.gravity = gravity
        self.elasticity = elasticity
        self.vx, self.vy = velocity
        self.knock = 0.0
        self.knocked_at = position


class Space:
    def __init__(self, tiles: Tiles) -> None:
        self._space = pymunk.Space()
        self._balls: list[RigidBody] = []
        self._strides = 0
        self._space.collision_slop = 0.01
        self._hitbox = pymunk.Circle(pymunk.Body(body_type=pymunk.Body.KINEMATIC), HITBOX_RADIUS)
        self._hitbox.cache_bb()
        self._ground: dict[tuple[Box, int], pymunk.Poly] = {}
        self.lay_ground(tiles)

    def lay_ground(self, tiles: Tiles) -> None:
        """Changes only the boxes that differ, so that a small edit to a large map is quick."""
        height, width = tiles.shape
        edges = [(-9, -9, 0, height), (width, -9, width + 9, height), (-9, height, width + 9, height + 9)]
        wanted = [(box, WALLS) for box in (*_merged_boxes(tiles >= SOLID), *edges)]
        wanted += [(box, PLATFORMS) for box in _merged_boxes(tiles == PLATFORM)]
        old = self._ground
        self._ground = {part: old.pop(part) if part in old else self._add_ground(*part) for part in wanted}
        self._space.remove(*old.values())

    def _add_ground(self, box: Box, category: int) -> pymunk.Poly:
        left, bottom, right, top = box
        bounds = pymunk.BB(left, top - PLATFORM_THICKNESS if category == PLATFORMS else bottom, right, top)
        shape = pymunk.Poly.create_box_bb(self._space.static_body, bounds)
        shape.elasticity = shape.friction = 1
        shape.filter = pymunk.ShapeFilter(categories=category)
        self._space.add(shape)
        return shape

    def sweep(self, start: Point, end: Point, radius: float) -> float | None:
        """The share of the way at which a ball first touches a fighter's hitbox, with both ends relative to it.

        Working in the fighter's frame lets one shape serve for every fighter, moving or rewound.
        """
        touch = self._hitbox.segment_query(start, end, radius)
        return None if touch.shape is None else touch.alpha

    def fly(self, balls: list[RigidBody]) -> None:
        """Moves these balls through a tick, and forgets any others. They do not touch each other."""
        if not (balls or self._balls):
            return
        if balls != self._balls:
            old = set(self._balls)
            new = set(balls)
            self._space.remove(*(part for ball in self._balls if ball not in new for part in (ball.body, ball.shape)))
            self._space.add(*(part for ball in balls if ball not in old for part in (ball.body, ball.shape)))
            self._balls = balls
        strides = 0
        for ball in balls:
            ball.knock, speed = 0.0, math.hypot(ball.vx, ball.vy)
            if speed > TOP_SPEED:
                ball.vx, ball.vy = ball.body.velocity = ball.body.velocity.scale_to_length(TOP_SPEED)
            strides = max(strides, int(speed * TICK / LONGEST_STRIDE) + 1)
        if strides != self._strides:
            self._forget_contacts()
            self._strides = strides
        for _ in range(strides):
            for ball in balls:
                ball.body.force = 0, -ball.gravity
            self._space.step(TICK / strides)
            for ball in balls:
                vx, vy = ball.body.velocity
                knock = math.hypot(vx - ball.vx, vy - ball.vy + ball.gravity * TICK / strides) / (1 + ball.elasticity)
                if knock > ball.knock + ROUNDING:
                    ball.knock, ball.knocked_at = knock, ball.body.position
                ball.vx, ball.vy = vx, vy

    def _forget_contacts(self) -> None:
        """In a step of another length, pymunk repeats part of each contact's last impulse: a second bounce."""
        shapes = [ball.shape for ball in self._balls]
        self._space.remove(*shapes)
        self._space.add(*shapes)

    def close(self) -> None:
        """pymunk prints a traceback for each shape that is still in a space when Python exits."""
        self._space.remove(*self._space.shapes)
