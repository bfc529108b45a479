"""A picture of a map's graph by kind of move, above one of a bot's trips and of the map's faults."""

from collections.abc import Sequence

import numpy as np
from PIL import Image, ImageDraw, ImageFont

from components.units import Point
from game.headless.trips import Trip
from systems.ai.navigation import plans
from systems.ai.navigation.graph import NavGraph
from systems.ai.navigation.tracks import tracks

Colour = tuple[int, int, int]

WIDTH = 1400
SUPERSAMPLING = 2
KEY_HEIGHT = 34
GROUND = np.array([(18, 21, 32), (120, 96, 60), (150, 36, 48), (62, 70, 88), (104, 112, 128)], np.uint8)
UNREACHED_AIR = (44, 26, 52)
# A move is drawn as the first of these that it uses; walks and drops use none.
MOVES: list[tuple[str, int, Colour]] = [
    ("hook", plans.USES_HOOK, (70, 190, 255)),
    ("dash", plans.USES_DASH, (255, 110, 200)),
    ("double jump", plans.USES_AIR_JUMP, (255, 200, 60)),
    ("jump", plans.USES_JUMP, (130, 230, 110)),
    ("drop-through", plans.USES_DROP, (255, 140, 70)),
    ("walk or drop", 0, (245, 245, 245)),
]
ARRIVED = (110, 225, 170)
FAILED = (255, 70, 70)
SPAWN = (255, 255, 255)
ITEM = (255, 215, 80)
UNREACHED = (200, 110, 255)
NO_WAY_OUT = (255, 150, 40)


class Panel:
    def __init__(self, graph: NavGraph, key: Sequence[tuple[str, Colour]], shade_unreached: bool) -> None:
        layout = graph.layout
        self._scale = SUPERSAMPLING * min(max(WIDTH // max(layout.width, layout.height), 3), 24)
        self._bottom = SUPERSAMPLING * KEY_HEIGHT + layout.height * self._scale
        colours = GROUND[layout.tiles]
        if shade_unreached:
            colours[(layout.tiles == 0) & ~graph.reachable] = UNREACHED_AIR
        terrain = Image.fromarray(colours[::-1].repeat(self._scale, 0).repeat(self._scale, 1))
        self.image = Image.new("RGB", (max(terrain.width, SUPERSAMPLING * 760), self._bottom))
        self.image.paste(terrain, (0, SUPERSAMPLING * KEY_HEIGHT))
        self._pen = ImageDraw.Draw(self.image, "RGBA")
        font = ImageFont.load_default(16 * SUPERSAMPLING)
        left = 10.0 * SUPERSAMPLING
        for label, colour in key:
            self._pen.text((left, SUPERSAMPLING * KEY_HEIGHT / 2), label, colour, font, "lm")
            left += font.getlength(label) + 24 * SUPERSAMPLING

    def line(self, path: Sequence[Point], colour: Colour, opacity: int, width: int = 1) -> None:
        points = [(x * self._scale, self._bottom - y * self._scale) for x, y in path]
        self._pen.line(points, (*colour, opacity), width * SUPERSAMPLING)

    def dots(self, places: Sequence[Point], colour: Colour, radius: float = 0.35) -> None:
        for x, y in places:
            self._pen.circle((x * self._scale, self._bottom - y * self._scale), max(radius * self._scale, 5), colour)


def _graph_panel(graph: NavGraph) -> Image.Image:
    panel = Panel(graph, [(name, colour) for name, _, colour in MOVES[::-1]], shade_unreached=False)
    ranked = [
        (next(n for n, move in enumerate(MOVES) if uses & move[1] or not move[1]), path) for uses, path in tracks(graph)
    ]
    for rank, path in sorted(ranked, key=lambda entry: entry[0]):
        panel.line(path, MOVES[rank][2], 40 + 22 * rank)
    panel.dots(graph.spots, SPAWN, 0.16)
    return panel.image


def _trip_panel(graph: NavGraph, trips: Sequence[Trip]) -> Image.Image:
    key = [("arrived", ARRIVED), ("failed", FAILED), ("spawn", SPAWN), ("item", ITEM)]
    panel = Panel(graph, [*key, ("unreachable", UNREACHED), ("no way out", NO_WAY_OUT)], shade_unreached=True)
    layout = graph.layout
    for trip in sorted(trips, key=lambda trip: not trip.arrived):
        panel.line(trip.path, *((ARRIVED, 110, 1) if trip.arrived else (FAILED, 230, 2)))
    items = [item[:2] for item in (*layout.things, *layout.flags)]
    panel.dots(items, ITEM)
    panel.dots([spawn[:2] for spawn in layout.spawns], SPAWN)
    panel.dots([trip.goal for trip in trips if not trip.arrived], FAILED, 0.5)
    panel.dots([*graph.out_of_reach, *((x, y) for x, y in items if not graph.reachable[int(y), int(x)])], UNREACHED)
    panel.dots(graph.dead_ends, NO_WAY_OUT)
    return panel.image


def nav_picture(graph: NavGraph, trips: Sequence[Trip]) -> Image.Image:
    upper = _graph_panel(graph)
    lower = _trip_panel(graph, trips)
    picture = Image.new("RGB", (upper.width, upper.height + lower.height))
    picture.paste(upper)
    picture.paste(lower, (0, upper.height))
    return picture.reduce(SUPERSAMPLING)
