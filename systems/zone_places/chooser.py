"""Picks the boxes of one zone, one at a time, by what each would cost."""

from collections.abc import Sequence

import numpy as np

from components.layout import Area
from components.specs.zone import ZoneSpec
from systems.zone_places.boxes import FittedBoxes
from systems.zone_places.footholds import Footholds
from systems.zone_places.travel import Floats

# In seconds, as all costs are. Each outweighs all that come after it.
CUT_OFF_PRICE = 100_000.0
OVERLAP_PRICE = 1000.0
HOOK_PRICE = 60.0


class BoxChooser:
    def __init__(self, footholds: Footholds, spec: ZoneSpec, taken: Sequence[Area]) -> None:
        self.footholds = footholds
        self.boxes = FittedBoxes(footholds, spec.width, spec.height)
        self.chosen: list[Area] = []
        self._overlaps = sum((self.overlap_with(area) for area in taken), np.zeros(len(footholds)))

    @property
    def local_costs(self) -> Floats:
        """Of each box for what it is, whoever can get there."""
        return self.boxes.flaws + self._overlaps

    @property
    def costs(self) -> Floats:
        """Of each box as a place that all must get to."""
        needs_hook = self.footholds.needs_hook
        hook_costs = HOOK_PRICE * (needs_hook + (needs_hook > 0)) / 2
        return self.local_costs + CUT_OFF_PRICE * self.footholds.cut_off + hook_costs

    def overlap_with(self, area: Area) -> Floats:
        """It grows with the depth, so that on a map too small for two boxes they are still as far apart as can be."""
        gaps = self.boxes.gaps_to(area)
        return np.where(gaps < 0, OVERLAP_PRICE * (1 - gaps / (self.boxes.half_width + area.half_width)), 0)

    def take_cheapest(self, costs: Floats) -> int:
        index = int(costs.argmin())
        self.take(index)
        return index

    def take(self, index: int) -> None:
        area = self.boxes.area(index)
        self.chosen.append(area)
        self._overlaps += self.overlap_with(area)
