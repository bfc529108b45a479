"""Finds the boxes that a map marks as zones."""

from collections.abc import Mapping

import numpy as np
from numpy.typing import NDArray

from components.layout import Area
from components.specs.map import DEFAULT_LEGEND, VACANT
from components.specs.zone_marks import ZoneBoxSpec, ZoneMark

MarkedZones = Mapping[str, tuple[ZoneMark, ...]]


def symbols_in(zones: MarkedZones) -> set[str]:
    return {mark for marks in zones.values() for mark in marks if isinstance(mark, str)}


def with_marks_vacant(legend: Mapping[str, str], zones: MarkedZones) -> dict[str, str]:
    """A symbol that is only there to mark a zone takes the place of no tile."""
    only_marks = [symbol for symbol in symbols_in(zones) - DEFAULT_LEGEND.keys() if legend.get(symbol) == "air"]
    return {**legend, **dict.fromkeys(only_marks, VACANT)}


def marked_zones(grid: NDArray[np.str_], zones: MarkedZones) -> dict[str, tuple[Area, ...]]:
    """A mark that is not on the map is left out, and so is a zone that has no other."""
    found = {}
    for name, marks in zones.items():
        boxes = filter(None, (marked_box(grid, mark) for mark in marks))
        if areas := tuple(map(_area_of, boxes)):
            found[name] = areas
    return found


def marked_box(grid: NDArray[np.str_], mark: ZoneMark) -> ZoneBoxSpec | None:
    """The part of it that is on the map, if any."""
    if isinstance(mark, str):
        return _box_round(grid, mark)
    rows, columns = grid.shape
    if mark.x >= columns or mark.y >= rows:
        return None
    return mark.model_copy(
        update={"width": min(mark.width, columns - mark.x), "height": min(mark.height, rows - mark.y)}
    )


def _box_round(grid: NDArray[np.str_], symbol: str) -> ZoneBoxSpec | None:
    if len(symbol) != 1:
        return None
    found = grid.view(np.uint32) == ord(symbol)
    columns = np.flatnonzero(found.any(axis=0)).tolist()
    rows = np.flatnonzero(found.any(axis=1)).tolist()
    if not rows:
        return None
    return ZoneBoxSpec(x=columns[0], y=rows[0], width=columns[-1] - columns[0] + 1, height=rows[-1] - rows[0] + 1)


def _area_of(box: ZoneBoxSpec) -> Area:
    return Area(box.x + box.width / 2, box.y + box.height / 2, box.width / 2, box.height / 2)
