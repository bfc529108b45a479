"""Picks the boxes of one zone, one at a time, by what each would cost."""

from collections.abc import Sequence

import numpy as np

from components.layout import Area
from components.specs.zone import ZoneSpec
from systems.zone_places.boxes import FittedBoxes
from systems.zone_places.footholds import Footholds
from systems.zone_places.travel import Floats

# In seconds, as all costs are. Each outweighs all that come after it.
NO_WAY_PRICE = 1e9
CUT_OFF_PRICE = 1e7
OVERLAP_PRICE = 1000.0
HOOK_PRICE = 200.0
CROWDING_PRICE = 40.0
ELBOW_ROOM = 0.3  # of the map's span: how far a box should be from the others,
MOST_ELBOW_ROOM = 25.0  # and in tiles


class BoxChooser:
    """Its costs have an entry for each foothold. `taken` are the boxes of the mode's other zones."""

    def __init__(self, footholds: Footholds, spec: ZoneSpec, taken: Sequence[Area]) -> None:
        self.footholds = footholds
        self.boxes = FittedBoxes(footholds, spec.width, spec.height)
        self.chosen: list[Area] = []
        self.access_costs = CUT_OFF_PRICE * footholds.cut_off + HOOK_PRICE * footholds.needs_hook
        self._overlaps = np.zeros(len(footholds))
        self._crowding = np.zeros(len(footholds))
        for area in taken:
            self._keep_clear_of(area)

    @property
    def own_costs(self) -> Floats:
        """For what the box is, wherever it is."""
        return self.boxes.flaws + self._overlaps

    @property
    def costs(self) -> Floats:
        """For a box that all must get to, and that stands apart."""
        return self.own_costs + self.access_costs + self._crowding

    def overlap_with(self, area: Area) -> Floats:
        """It grows with the depth, so that on a map too small for two boxes they are still as far apart as can be."""
        depths = self.boxes.depths_in(area)
        return OVERLAP_PRICE * (depths + (depths > 0))

    def take_cheapest(self, costs: Floats) -> int:
        index = int(costs.argmin())
        self.take(index)
        return index

    def take(self, index: int) -> None:
        area = self.boxes.area(index)
        self.chosen.append(area)
        self._keep_clear_of(area)

    def _keep_clear_of(self, area: Area) -> None:
        self._overlaps += self.overlap_with(area)
        room = min(ELBOW_ROOM, MOST_ELBOW_ROOM / self.footholds.span)
        nearness = self.footholds.nearness_to(area.position, room)
        self._crowding = np.maximum(self._crowding, CROWDING_PRICE * nearness**2)
