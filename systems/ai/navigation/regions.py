"""Which parts of a map can be lived in, and which are traps, for a fighter with certain moves."""

from collections.abc import Sequence

import numpy as np

from systems.ai.navigation.sites import NOWHERE
from systems.ai.navigation.topology import Indices, Marks, reached_from

HOME_SHARE = 0.25  # a region this large beside the largest is somewhere to live, not a trap
BARE_LEDGES = 4  # how many of the longest ledges are tried as homes although nothing is on them


class Regions:
    """A home is a large region within which every node leads to every other. A trap leads to no home."""

    def __init__(
        self, ledges: Indices, sources: Indices, targets: Indices, spawns: Sequence[int], items: Sequence[int]
    ) -> None:
        self._ledges = ledges
        self._sources = sources
        self._targets = targets
        self.reached = self._onward_from(spawns)
        self.homes = self._homes(sorted({*spawns, *items}))
        self._ways_home = [self._leading_to([int(home.argmax())]) for home in self.homes]
        self.traps = np.ones(len(ledges), np.bool_)
        for way in self._ways_home:
            self.traps &= ~way
        self.spots = self.reached & ~self.traps
        self.dead_ends = self.reached & self.traps

    def homes_in_reach(self, node: int) -> int:
        return sum(bool(way[node]) for way in self._ways_home)

    def _onward_from(self, nodes: Sequence[int]) -> Marks:
        return reached_from(nodes, self._sources, self._targets, len(self._ledges))

    def _leading_to(self, nodes: Sequence[int]) -> Marks:
        return reached_from(nodes, self._targets, self._sources, len(self._ledges))

    def _homes(self, with_spawn_or_item: Sequence[int]) -> list[Marks]:
        """Those with a spawn or an item come first. A bare one must dwarf them, as a floor below high spawns does."""
        regions = self._regions_round(with_spawn_or_item)
        largest = max(map(self._size, regions), default=0)
        elsewhere = self.reached & ~np.any(regions, axis=0)
        bare = self._regions_round(self._on_longest_ledges(elsewhere))
        regions += [region for region in bare if HOME_SHARE * self._size(region) > largest]
        largest = max(map(self._size, regions), default=0)
        return [region for region in regions if self._size(region) >= HOME_SHARE * largest]

    def _regions_round(self, nodes: Sequence[int]) -> list[Marks]:
        regions = []
        unseen = self.reached.copy()
        for node in nodes:
            if unseen[node]:
                region = self._onward_from([node]) & self._leading_to([node])
                regions.append(region)
                unseen &= ~region
        return regions

    def _on_longest_ledges(self, among: Marks) -> list[int]:
        """One node from each."""
        nodes = np.flatnonzero(among & (self._ledges != NOWHERE))
        _, firsts, lengths = np.unique(self._ledges[nodes], return_index=True, return_counts=True)
        longest = np.argsort(-lengths, kind="stable")[:BARE_LEDGES]
        return nodes[firsts[longest]].tolist()

    def _size(self, region: Marks) -> int:
        """Its ground nodes."""
        return int((region & (self._ledges != NOWHERE)).sum())
