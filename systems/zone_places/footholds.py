"""The standing places at which a zone could be, and how soon each spawn gets to each."""

from collections.abc import Mapping, Sequence
from functools import cached_property

import numpy as np
from numpy.typing import NDArray

from components.layout import TeamSpot
from components.units import TEAMS, Point, Team
from systems.ai.navigation.graph import NavGraph
from systems.ai.navigation.sites import NOWHERE
from systems.zone_places.travel import ON_FOOT, Floats, TravelTimes

Spawns = Mapping[Team, Sequence[TeamSpot]]

MOST_FOOTHOLDS = 5000
MOST_SPAWNS = 24  # of a side, that are timed
MIRRORED_SHARE = 0.95  # of the footholds, that must have an image
GRAPH_NOISE = 0.4  # seconds, by which the times to two mirror images may differ on average


class Footholds:
    """Places half a tile apart, on all the ground that can be reached and left. Each array has an entry for each."""

    def __init__(self, graph: NavGraph, spawns: Spawns) -> None:
        self.graph = graph
        self.spawns = spawns
        self.x, self.rows = _standing_places(graph)
        self.nodes = graph.findings.cells["ground"][self.rows, self.x.astype(int)]
        self.by_any_move = TravelTimes(graph)
        self.on_foot = TravelTimes(graph, ON_FOOT)
        # A foothold is got to by a walk from its own node, or from the next on its ledge.
        nodes = graph.nodes
        beside = np.clip(self.nodes + np.sign(self.x - nodes["x"][self.nodes]).astype(int), 0, len(nodes) - 1)
        beside = np.where(nodes["ledge"][beside] == nodes["ledge"][self.nodes], beside, self.nodes)
        self._ways_in = np.array([self.nodes, beside])
        self._walks = abs(self.x - nodes["x"][self._ways_in]) / max(graph.tuning.run_speed, 1)
        if not len(self):
            return

        times = self._from_spawns("", self.by_any_move)
        self.cut_off = np.isinf(times).mean(axis=0)  # the share of spawns with no way there
        self.mean_seconds = _finite_mean(times)
        self.least_seconds = times.min(axis=0)
        self.unevenness = np.sqrt(_finite_mean((times - self.mean_seconds) ** 2))
        self.needs_hook = self._needing_hook()
        self.lean = self._lean()  # the seconds by which blue is there before red
        self.images = self._mirror_images()
        if self.images is not None:
            # The graph is only a sample of moves, and its noise would put a zone just off the centre line.
            self.lean = (self.lean - self.lean[self.images]) / 2
            self.unevenness = (self.unevenness + self.unevenness[self.images]) / 2
            self.mean_seconds = (self.mean_seconds + self.mean_seconds[self.images]) / 2

    def __len__(self) -> int:
        return len(self.x)

    @property
    def has_sides(self) -> bool:
        return self.spawns["red"] != self.spawns["blue"]

    @cached_property
    def span(self) -> float:
        """Tiles from corner to corner of all this ground."""
        return max(float(np.hypot(np.ptp(self.x), np.ptp(self.rows))), 1.0)

    def seconds_from(self, node: int, times: TravelTimes | None = None) -> Floats:
        return ((times or self.by_any_move).out_from(node)[self._ways_in] + self._walks).min(axis=0)

    def seconds_to(self, node: int) -> Floats:
        return (self.by_any_move.back_to(node)[self._ways_in] + self._walks).min(axis=0)

    def place(self, index: int) -> Point:
        return float(self.x[index]), float(self.rows[index]) + 0.5

    def tiles_from(self, place: Point) -> Floats:
        """In a straight line."""
        x, y = place
        return np.hypot(self.x - x, self.rows + 0.5 - y)

    def nearness_to(self, place: Point, share_of_span: float) -> Floats:
        """From 1 at the place, down to 0 so far from it."""
        return np.maximum(1 - self.tiles_from(place) / (share_of_span * self.span), 0)

    def nodes_near(self, spots: Sequence[TeamSpot]) -> list[int]:
        """Of many spots, only a sample."""
        nodes = [self.graph.node_near(spot.x, spot.y) for spot in spots]
        nodes = [node for node in nodes if node != NOWHERE]
        return [nodes[index] for index in _sample(len(nodes), MOST_SPAWNS)]

    def _mirror_images(self) -> NDArray[np.intp] | None:
        """The foothold that is opposite each, if the two halves of the map play alike."""
        width = self.graph.layout.width
        keys = self.rows * width + self.x  # in rising order
        wanted = self.rows * width + width - self.x
        images = np.minimum(np.searchsorted(keys, wanted), len(self) - 1)
        found = keys[images] == wanted
        images = np.where(found, images, np.arange(len(self)))
        misfit = abs(self.lean + self.lean[images]) / 2 + abs(self.mean_seconds - self.mean_seconds[images])
        return images if found.mean() >= MIRRORED_SHARE and misfit.mean() <= GRAPH_NOISE else None

    def _from_spawns(self, team: Team, times: TravelTimes) -> Floats:
        """A row for each spawn."""
        rows = [self.seconds_from(node, times) for node in self.nodes_near(self.spawns[team])]
        return np.array(rows or [np.full(len(self), np.inf)])

    def _needing_hook(self) -> Floats:
        """The share of spawns from which one who has only legs cannot get there, or all if there is no getting away."""
        share = np.isinf(self._from_spawns("", self.on_foot)).mean(axis=0)
        return np.where(self.graph.regions(ON_FOOT).traps[self.nodes], 1.0, share)

    def _lean(self) -> Floats:
        if not self.has_sides:
            return np.zeros(len(self))
        red, blue = (_finite_mean(self._from_spawns(team, self.by_any_move)) for team in TEAMS)
        return red - blue


def _standing_places(graph: NavGraph) -> tuple[Floats, NDArray[np.intp]]:
    """The x and the row of each: the middle of every tile, and the line between every two."""
    regions = graph.regions(())
    usable = regions.spots if regions.spots[: graph.sites.grounds].any() else regions.reached
    ground = graph.findings.cells["ground"]
    standing = np.append(usable, False)[ground]  # NOWHERE finds the entry that is added
    halves = np.zeros((len(standing), 2 * standing.shape[1]), np.bool_)
    halves[:, 1::2] = standing
    halves[:, 2::2] = standing[:, :-1] & standing[:, 1:]
    rows, columns = np.nonzero(halves)
    kept = _sample(len(rows), MOST_FOOTHOLDS)
    return columns[kept] / 2, rows[kept]


def _sample(count: int, most: int) -> NDArray[np.intp]:
    """Indices, evenly spaced."""
    return np.linspace(0, count - 1, min(count, most)).round().astype(np.intp)


def _finite_mean(rows: Floats) -> Floats:
    finite = np.isfinite(rows)
    return np.where(finite, rows, 0).sum(axis=0) / np.maximum(finite.sum(axis=0), 1)
