"""Where a mode's zones lie on a map, and where its rules may put things. Both are read from the navigation graph."""

from systems.zone_places.placing import place_zones
from systems.zone_places.spots import open_spots

__all__ = ["open_spots", "place_zones"]
