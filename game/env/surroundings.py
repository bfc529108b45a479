"""The pickups, the flags and the ground of the whole map, from which each agent's view is cut."""

import math
from collections.abc import Mapping
from typing import Any, get_args

import numpy as np

from components.layout import Layout
from components.things import FlagState, Things
from components.tiles import TileKind
from components.world.flag import Carried
from components.world.respawn import Gone
from components.world.thing import Thing
from game.common.tile_looks import AIR, METAL, PLATFORM, ROCK, SPIKES, look_of
from game.env.effect_columns import EffectColumns
from game.env.seats import TEAM_SIDES
from game.env.view import COLUMNS, NO_SIDE, ROWS, Vector, record_type
from systems.arena import Arena

PICKUP_COLUMNS = 6
FLAG = record_type(whole="side state", real="x y")
FLAG_STATES = get_args(FlagState)
TERRAIN = {AIR: 0.0, PLATFORM: 0.25, SPIKES: -1.0, ROCK: 1.0, METAL: 0.625}
# Tiles that alter movement.
MEDIUM = 0.125  # such as water or wind
PAD = 0.375
TELEPORTER = 0.5
BELT_LEFT = 0.6875
BELT_RIGHT = 0.8125
ODD_GROUND = 0.875  # such as ice or mud
OBSTACLE = -0.5  # in place of the terrain, at the middle of a thing that has health or a body
MINE = -0.75  # likewise, of one that is set off by nearness


class Surroundings:
    """`pickups` and `ground` are made again only when a pickup or an obstacle comes, goes or moves."""

    def __init__(self, arena: Arena, weapon_codes: Mapping[str, float], effects: EffectColumns) -> None:
        self.pickup_columns = PICKUP_COLUMNS + effects.for_a_pickup
        self._gifts: dict[str, tuple[float, ...]] = {}
        self._obstacles: dict[str, float] = {}  # the mark of each kind
        for kind, spec in arena.kinds.items():
            if gift := spec.components.gives:
                weapon = weapon_codes[gift.weapon or ""]
                self._gifts[kind] = (gift.health > 0, gift.armour > 0, weapon, *effects.of_pickup(gift))
            if spec.components.proximity:
                self._obstacles[kind] = MINE
            elif spec.components.health or spec.components.body:
                self._obstacles[kind] = OBSTACLE
        self._shown_kinds = self._gifts.keys() | self._obstacles.keys()
        self._shown: dict[int, Any] = {}
        self._covered: dict[tuple[int, int], float] = {}  # the terrain behind each obstacle, by row and column
        self.pickups = np.zeros((0, self.pickup_columns))
        self.flags = np.zeros(0, FLAG)
        self.carriers: list[int] = []
        self.ground = _ground_with_margin(arena.layout)

    def follow(self, things: Things) -> None:
        self.carriers = [carried.by for carried in things.of(Carried).values()]
        flags = [(TEAM_SIDES[flag.team], FLAG_STATES.index(flag.state), flag.x, flag.y) for flag in things.flags]
        self.flags = np.array(flags, FLAG)
        gone = things.of(Gone)
        shown = {
            number: thing
            for number, thing in things.of(Thing).items()
            if thing.kind in self._shown_kinds and number not in gone
        }
        if shown != self._shown:
            self._shown = shown
            in_order = [shown[number] for number in sorted(shown)]
            self._list_pickups([thing for thing in in_order if thing.kind in self._gifts])
            self._mark_obstacles([thing for thing in in_order if thing.kind in self._obstacles])

    def _list_pickups(self, pickups: list[Any]) -> None:
        rows = [(thing.x, thing.y, NO_SIDE, *self._gifts[thing.kind]) for thing in pickups]
        self.pickups = np.array(rows, np.float64).reshape(len(rows), self.pickup_columns)

    def _mark_obstacles(self, obstacles: list[Any]) -> None:
        for cell, terrain in self._covered.items():
            self.ground[cell] = terrain
        height, width = self.ground.shape
        self._covered = {}
        for thing in obstacles:
            row = math.floor(thing.y) + ROWS
            column = math.floor(thing.x) + COLUMNS
            if 0 <= row < height and 0 <= column < width:
                self._covered.setdefault((row, column), self.ground[row, column])
                self.ground[row, column] = self._obstacles[thing.kind]


def _value_of(kind: TileKind) -> float:
    if kind.kills or not kind.alters_movement:
        return TERRAIN[look_of(kind)]
    if kind.teleports:
        return TELEPORTER
    if kind.sends_away:
        return PAD
    if not kind.floor:
        return MEDIUM
    sideways = kind.carry + kind.push_x
    if sideways:
        return BELT_RIGHT if sideways > 0 else BELT_LEFT
    return ODD_GROUND


def _ground_with_margin(layout: Layout) -> Vector:
    """The map with what lies round it: walls at the sides and top, and a deadly drop below."""
    ground = layout.terrain.by_kind(lambda kind: np.float32(_value_of(kind)))
    padded = np.pad(ground, ((ROWS, ROWS), (COLUMNS, COLUMNS)), constant_values=TERRAIN[METAL])
    padded[:ROWS, COLUMNS:-COLUMNS] = TERRAIN[SPIKES]
    return padded
