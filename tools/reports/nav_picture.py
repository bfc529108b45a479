"""A picture of a map's graph by kind of move, above one of a bot's trips and of the map's faults."""

from collections import defaultdict
from collections.abc import Mapping, Sequence
from itertools import pairwise
from typing import NamedTuple

import numpy as np
from PIL import Image, ImageDraw, ImageFont

from components.units import Point
from game.common.map_picture import MapPalette, TileBrush, paint_map
from game.headless.trips import Trip
from systems.ai.navigation import plans
from systems.ai.navigation.graph import NavGraph
from systems.ai.navigation.tracks import tracks

Colour = tuple[int, int, int]


class MoveColour(NamedTuple):
    name: str
    uses: int  # a flag from `plans`
    colour: Colour


WIDTH = 1400
KEY_WIDTH = 760
KEY_HEIGHT = 34
SUPERSAMPLING = 2
# Pixels to a tile.
LEAST_SCALE = 3
MOST_SCALE = 24

AIR = (18, 21, 32)
UNREACHED_AIR = (44, 26, 52)
PALETTE = MapPalette(rock=(62, 70, 88), platform=(120, 96, 60), spikes=(150, 36, 48), metal=(104, 112, 128))
GROUND_COLOURS = np.array(
    [AIR, PALETTE.rock, PALETTE.platform, PALETTE.spikes, PALETTE.metal]
)  # to know a picture again
# A move is drawn as the first of these that it uses, and over the moves of earlier ones.
MOVES = [
    MoveColour("hook", plans.USES_HOOK, (70, 190, 255)),
    MoveColour("dash", plans.USES_DASH, (255, 110, 200)),
    MoveColour("double jump", plans.USES_AIR_JUMP, (255, 200, 60)),
    MoveColour("jump", plans.USES_JUMP, (130, 230, 110)),
    MoveColour("drop-through", plans.USES_DROP, (255, 140, 70)),
    MoveColour("walk or drop", 0, (245, 245, 245)),
]
ARRIVED = (110, 225, 170)
FAILED = (255, 70, 70)
SPAWN = (255, 255, 255)
ITEM = (255, 215, 80)
UNREACHED = (200, 110, 255)
NO_WAY_OUT = (255, 150, 40)


def _map_image(graph: NavGraph, scale: int, shade_unreached: bool) -> Image.Image:
    layout = graph.layout
    image = Image.new("RGB", (layout.width * scale, layout.height * scale), AIR)
    if shade_unreached:
        TileBrush(image, layout.tiles.shape).fill(~graph.reachable, UNREACHED_AIR)
    paint_map(image, layout.terrain, PALETTE)
    return image


class MapPanel:
    """The map under a key of colours, to be drawn on."""

    def __init__(self, graph: NavGraph, key: Mapping[str, Colour], shade_unreached: bool) -> None:
        self._terrain = graph.layout.terrain
        longest_side = max(graph.layout.width, graph.layout.height)
        self._scale = SUPERSAMPLING * min(max(WIDTH // longest_side, LEAST_SCALE), MOST_SCALE)
        ground = _map_image(graph, self._scale, shade_unreached)
        key_height = SUPERSAMPLING * KEY_HEIGHT
        self._bottom = key_height + ground.height
        self.image = Image.new("RGB", (max(ground.width, SUPERSAMPLING * KEY_WIDTH), self._bottom))
        self.image.paste(ground, (0, key_height))
        self._pen = ImageDraw.Draw(self.image, "RGBA")
        self._write_key(key)

    def line(self, path: Sequence[Point], colour: Colour, opacity: int, width: int = 1) -> None:
        """It is broken at each teleport."""
        cuts = self._terrain.teleports_along(path)
        for start, stop in pairwise([0, *cuts, len(path)]):
            self._pen.line(
                [self._pixel(point) for point in path[start:stop]], (*colour, opacity), width * SUPERSAMPLING
            )

    def dots(self, places: Sequence[Point], colour: Colour, radius: float = 0.35) -> None:
        for place in places:
            self._pen.circle(self._pixel(place), max(radius * self._scale, 5), colour)

    def _pixel(self, place: Point) -> Point:
        x, y = place
        return x * self._scale, self._bottom - y * self._scale

    def _write_key(self, key: Mapping[str, Colour]) -> None:
        font = ImageFont.load_default(16 * SUPERSAMPLING)
        left = 10.0 * SUPERSAMPLING
        for label, colour in key.items():
            self._pen.text((left, SUPERSAMPLING * KEY_HEIGHT / 2), label, colour, font, "lm")
            left += font.getlength(label) + 24 * SUPERSAMPLING


def _move_drawn_for(uses: int) -> MoveColour:
    return next((move for move in MOVES if uses & move.uses), MOVES[-1])


def _graph_panel(graph: NavGraph) -> Image.Image:
    key = {move.name: move.colour for move in reversed(MOVES)}
    panel = MapPanel(graph, key, shade_unreached=False)
    paths = defaultdict(list)
    for uses, path in tracks(graph):
        paths[_move_drawn_for(uses)].append(path)
    for rank, move in enumerate(MOVES):
        for path in paths[move]:
            panel.line(path, move.colour, opacity=40 + 22 * rank)
    panel.dots(graph.spots, SPAWN, radius=0.16)
    return panel.image


def _trip_panel(graph: NavGraph, trips: Sequence[Trip]) -> Image.Image:
    key = {
        "arrived": ARRIVED,
        "failed": FAILED,
        "spawn": SPAWN,
        "item": ITEM,
        "unreachable": UNREACHED,
        "no way out": NO_WAY_OUT,
    }
    panel = MapPanel(graph, key, shade_unreached=True)
    layout = graph.layout
    failed = [trip for trip in trips if not trip.arrived]
    for trip in trips:
        if trip.arrived:
            panel.line(trip.path, ARRIVED, opacity=110)
    for trip in failed:
        panel.line(trip.path, FAILED, opacity=230, width=2)
    items = layout.item_positions
    unreached_items = [(x, y) for x, y in items if not graph.reachable[int(y), int(x)]]
    panel.dots(items, ITEM)
    panel.dots([spawn.position for spawn in layout.spawns], SPAWN)
    panel.dots([trip.goal for trip in failed], FAILED, radius=0.5)
    panel.dots([*graph.out_of_reach, *unreached_items], UNREACHED)
    panel.dots(graph.dead_ends, NO_WAY_OUT)
    return panel.image


def nav_picture(graph: NavGraph, trips: Sequence[Trip]) -> Image.Image:
    upper = _graph_panel(graph)
    lower = _trip_panel(graph, trips)
    picture = Image.new("RGB", (upper.width, upper.height + lower.height))
    picture.paste(upper)
    picture.paste(lower, (0, upper.height))
    return picture.reduce(SUPERSAMPLING)
