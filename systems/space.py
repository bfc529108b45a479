"""The pymunk space: fighters' hitboxes, and the rigid bodies of grenades and dropped flags."""

import math
from collections.abc import Iterator
from typing import NamedTuple

import numpy as np
import pymunk

from components.tiles import Mask, Terrain
from components.units import TICK, Point
from systems.ball_drift import velocity_after_tiles

HITBOX_RADIUS = 0.55  # about the circle through a body's corners
LONGEST_STRIDE = 0.35  # pymunk has no continuous collision, so bodies move in strides far thinner than a wall
TOP_SPEED = 300.0
ROUNDING = 1e-6
PLATFORM_THICKNESS = 0.3
EDGE_THICKNESS = 9  # of the walls round the map

# Categories of shape.
WALLS = 1
PLATFORMS = 2
LOOSE = 4
PASSES_PLATFORMS = pymunk.ShapeFilter(categories=LOOSE, mask=WALLS)
RESTS_ON_PLATFORMS = pymunk.ShapeFilter(categories=LOOSE, mask=WALLS | PLATFORMS)


class GroundBox(NamedTuple):
    left: int
    bottom: int
    right: int
    top: int
    category: int


def _merged_boxes(mask: Mask, category: int) -> Iterator[GroundBox]:
    """Few boxes that cover the mask. Each row's runs are whole, so floors have no seams."""
    bottoms: dict[tuple[int, int], int] = {}  # of the boxes that are still growing, by their left and right
    for y, row in enumerate(np.pad(mask, ((0, 1), (1, 1)))):
        edges = np.flatnonzero(row[1:] != row[:-1]).tolist()
        runs = zip(edges[::2], edges[1::2], strict=True)
        growing = {run: bottoms.pop(run, y) for run in runs}
        for (left, right), bottom in bottoms.items():
            yield GroundBox(left, bottom, right, y, category)
        bottoms = growing


def _ground_boxes(terrain: Terrain) -> Iterator[GroundBox]:
    height, width = terrain.tiles.shape
    yield from _merged_boxes(terrain.blocks, WALLS)
    yield GroundBox(-EDGE_THICKNESS, -EDGE_THICKNESS, 0, height, WALLS)
    yield GroundBox(width, -EDGE_THICKNESS, width + EDGE_THICKNESS, height, WALLS)
    yield GroundBox(-EDGE_THICKNESS, height, width + EDGE_THICKNESS, height + EDGE_THICKNESS, WALLS)
    yield from _merged_boxes(terrain.platforms, PLATFORMS)


class RigidBody:
    """A loose ball with a gravity of its own. `knock` is how hard it met a wall in the last tick, in tiles a second."""

    vx: float
    vy: float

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


def strides_for(balls: list[RigidBody]) -> int:
    """In the next tick. The fastest ball decides for all."""
    return max((int(math.hypot(ball.vx, ball.vy) * TICK / LONGEST_STRIDE) + 1 for ball in balls), default=0)


class Space:
    def __init__(self, terrain: Terrain) -> None:
        self._space = pymunk.Space()
        self._balls: list[RigidBody] = []
        self._strides = 0
        self._space.collision_slop = 0.01
        self._hitbox = pymunk.Circle(pymunk.Body(body_type=pymunk.Body.KINEMATIC), HITBOX_RADIUS)
        self._hitbox.cache_bb()
        self._ground: dict[GroundBox, pymunk.Poly] = {}
        self.lay_ground(terrain)

    def lay_ground(self, terrain: Terrain) -> None:
        """Changes only the boxes that differ, so that a small edit to a large map is quick."""
        self._terrain = terrain
        self._tiles_move_balls = any(kind.moves_bodies for kind in self._terrain.kinds)
        old = self._ground
        self._ground = {}
        for box in _ground_boxes(self._terrain):
            self._ground[box] = old.pop(box) if box in old else self._add_ground(box)
        self._space.remove(*old.values())

    def _add_ground(self, box: GroundBox) -> pymunk.Poly:
        bottom = box.top - PLATFORM_THICKNESS if box.category == PLATFORMS else box.bottom
        shape = pymunk.Poly.create_box_bb(self._space.static_body, pymunk.BB(box.left, bottom, box.right, box.top))
        shape.elasticity = 1
        shape.friction = 1
        shape.filter = pymunk.ShapeFilter(categories=box.category)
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
            self._replace_balls(balls)
        for ball in balls if self._tiles_move_balls else ():
            self._drift(ball)
        strides = strides_for(balls)
        for ball in balls:
            ball.knock = 0.0
            if math.hypot(ball.vx, ball.vy) > TOP_SPEED:
                ball.body.velocity = ball.body.velocity.scale_to_length(TOP_SPEED)
                ball.vx, ball.vy = ball.body.velocity
        if strides != self._strides:
            self._forget_contacts()
            self._strides = strides
        for _ in range(strides):
            self._stride()

    def _replace_balls(self, balls: list[RigidBody]) -> None:
        old = set(self._balls)
        new = set(balls)
        for ball in self._balls:
            if ball not in new:
                self._space.remove(ball.body, ball.shape)
        for ball in balls:
            if ball not in old:
                self._space.add(ball.body, ball.shape)
        self._balls = balls

    def _drift(self, ball: RigidBody) -> None:
        velocity = velocity_after_tiles(
            self._terrain, ball.body.position, (ball.vx, ball.vy), ball.shape.radius, ball.gravity
        )
        ball.vx, ball.vy = velocity
        ball.body.velocity = velocity

    def _stride(self) -> None:
        strides = self._strides
        for ball in self._balls:
            ball.body.force = 0, -ball.gravity
        self._space.step(TICK / strides)
        for ball in self._balls:
            vx, vy = ball.body.velocity
            change_by_walls = math.hypot(vx - ball.vx, vy - ball.vy + ball.gravity * TICK / strides)
            knock = change_by_walls / (1 + ball.elasticity)
            if knock > ball.knock + ROUNDING:
                ball.knock = knock
                ball.knocked_at = ball.body.position
            ball.vx = vx
            ball.vy = vy

    def _forget_contacts(self) -> None:
        """In a step of another length, pymunk repeats part of each contact's last impulse: a second bounce."""
        shapes = [ball.shape for ball in self._balls]
        self._space.remove(*shapes)
        self._space.add(*shapes)

    def close(self) -> None:
        """pymunk prints a traceback for each shape that is still in a space when Python exits."""
        self._space.remove(*self._space.shapes)
