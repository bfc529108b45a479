"""Draws the kinds of tile that are not plain ground: those that do something, and those with a picture."""

import math
from collections.abc import Iterator, Mapping
from typing import NamedTuple

import numpy as np

from components.specs.theme import GroundSpec
from components.submersion import submerged
from components.tiles import Terrain, TileKind
from game.client.scene import fixture_rows, fluid_rows, ground_rows, styles
from game.client.scene.coats import Coat
from game.client.scene.colours import INK, blend, tint
from game.client.scene.grid import Patch, runs
from game.client.scene.rows import Rows, table
from game.client.scene.tile_pictures import TilePicture, picture_coats
from game.common.tile_dress import DressedKind, Rgb, dress_of, dressed_kinds, flow_of
from game.common.tile_looks import AIR, DRESSED_OPEN, DRESSED_WALL, LIQUID, Looks, look_of, walls

WALL_STYLES = {"ice": styles.ICE, "belt": styles.BELT}
PAD_HOUSING = (0.36, 0.38, 0.5)
ARROWS_HALF_HEIGHT = 0.15


class Outfit(NamedTuple):
    """Coats, by where they come in the order of drawing."""

    behind_decorations: list[Coat]
    behind_ground: list[Coat]
    over_ground: list[Coat]
    over_fighters: list[Coat]


class Dressing:
    """`looks` leaves to it whatever it draws."""

    def __init__(self, terrain: Terrain, colours: GroundSpec, pictures: Mapping[str, TilePicture]) -> None:
        self._terrain = terrain
        self._colours = colours
        self._pictures = pictures
        self._dressed = [dressed for dressed in dressed_kinds(terrain) if dressed.kind.name not in pictures]
        self.looks: Looks = terrain.by_kind(lambda kind: np.uint8(self._look_of(kind)))

    def _look_of(self, kind: TileKind) -> int:
        if picture := self._pictures.get(kind.name):
            return DRESSED_WALL if kind.blocks and picture.is_opaque else DRESSED_OPEN
        if dress_of(kind) == "plain":
            return look_of(kind)
        if kind.blocks:
            return DRESSED_WALL
        return LIQUID if dress_of(kind) == "liquid" and kind.is_empty else DRESSED_OPEN

    def outfit(self, patch: Patch) -> Outfit:
        outfit = Outfit([], [], [], [])
        for code, kind in enumerate(self._terrain.kinds):
            if picture := self._pictures.get(kind.name):
                tiles = patch.part_of(self._terrain.tiles == code, carries_on=not kind.is_platform)
                layer = outfit.over_ground if kind.floor else outfit.behind_decorations
                layer.extend(picture_coats(patch, kind, picture, tiles, walls(patch.tiles)))
        in_patch = [
            dressed._replace(tiles=patch.part_of(dressed.tiles, carries_on=not dressed.kind.is_platform))
            for dressed in self._dressed
        ]
        for pool in _pools(patch, in_patch):
            outfit.behind_decorations.append(Coat(styles.BLOCK, fluid_rows.liquid_body(patch, pool)))
            outfit.behind_decorations.append(Coat(styles.LIQUID, fluid_rows.liquid_rim(patch, pool, self._colours)))
            outfit.over_fighters.append(Coat(styles.LIQUID, fluid_rows.liquid_veil(patch, pool, self._colours)))
        for dressed in in_patch:
            self._add_body(outfit, patch, dressed)
        for dressed in self._dressed:
            layer = outfit.over_ground if dressed.kind.floor else outfit.behind_ground
            layer.extend(self._fixtures(dressed))
        return outfit

    def _add_body(self, outfit: Outfit, patch: Patch, dressed: DressedKind) -> None:
        """`dressed` has the patch's tiles."""
        if dressed.kind.blocks:
            outfit.over_ground.append(_wall(patch, dressed, self._colours))
        elif dressed.kind.floor:
            planks = ground_rows.platforms(patch, dressed.tiles, tint(dressed.colour))
            outfit.behind_ground.append(Coat(styles.PLANK, planks))
        elif dressed.dress not in ("pad", "gate"):
            if dressed.dress != "liquid":
                outfit.behind_decorations.append(Coat(styles.BLOCK, fluid_rows.wind_body(patch, dressed)))
            outfit.behind_ground.append(Coat(styles.DRIFT, fluid_rows.drifters(patch, dressed)))

    def _fixtures(self, dressed: DressedKind) -> Iterator[Coat]:
        if dressed.dress == "pad":
            yield Coat(styles.PAD, fixture_rows.pads(dressed))
        elif dressed.dress == "gate":
            yield Coat(styles.GATE, fixture_rows.gates(self._terrain, dressed))
        elif dressed.dress == "belt" and dressed.kind.is_platform:
            yield Coat(styles.ARROWS, _plank_arrows(dressed))


def _pools(patch: Patch, kinds: list[DressedKind]) -> Iterator[DressedKind]:
    """Liquids that look alike, such as a stream and its lake, are joined. They close round planks, pads and gates."""
    pools: dict[tuple[Rgb, bool], DressedKind] = {}
    for liquid in kinds:
        if liquid.dress == "liquid" and not liquid.kind.floor:
            look = (liquid.colour, liquid.kind.kills)
            pool = pools.get(look, liquid)
            pools[look] = pool._replace(tiles=pool.tiles | liquid.tiles)
    if not pools:
        return
    ground = walls(patch.tiles)
    liquids = np.logical_or.reduce([pool.tiles for pool in pools.values()])
    holes = ~(ground | liquids | (patch.tiles == AIR))
    for pool in pools.values():
        yield pool._replace(tiles=pool.tiles | submerged(holes, pool.tiles, ground))


def _wall(patch: Patch, wall: DressedKind, colours: GroundSpec) -> Coat:
    colour = blend(PAD_HOUSING, tint(wall.colour), 0.2) if wall.dress == "pad" else tint(wall.colour)
    speed, _ = flow_of(wall.kind)
    figure = speed if wall.dress == "belt" else wall.dress == "mud"
    rows = ground_rows.slab(patch, wall.tiles, colours, colour, extra=(wall.kind.holds_hook, figure, 0))
    return Coat(WALL_STYLES.get(wall.dress, styles.SLAB), rows)


def _plank_arrows(belt: DressedKind) -> Rows:
    speed, _ = flow_of(belt.kind)
    row, start, end = runs(belt.tiles)
    y = row + ground_rows.PLANK_HEIGHT
    box = (start, y - ARROWS_HALF_HEIGHT, end, y + ARROWS_HALF_HEIGHT)
    return table(len(y), *box, start, y, math.copysign(1, speed), 0, *INK, 0, abs(speed), 0, 0, 0)
