"""Between the marks of a map's zones and the editor's boxes."""

import json
from collections.abc import Iterator
from typing import NamedTuple

from components.specs.zone_marks import ZoneBoxSpec, ZoneMark
from game.content.splice_list import ListChange, spliced_list
from game.editor.shapes import Box
from systems.layout import Symbols
from systems.zone_marks import MarkedZones, marked_box


class MarkedBox(NamedTuple):
    zone: str
    number: int  # in its zone, from 1
    box: Box


def boxes_on(grid: Symbols, zones: MarkedZones) -> Iterator[MarkedBox]:
    for name, marks in zones.items():
        for number, mark in enumerate(marks, 1):
            if on_map := marked_box(grid, mark):
                yield MarkedBox(name, number, box_of(on_map))


def box_of(mark: ZoneBoxSpec) -> Box:
    return Box(0, 0, mark.width, mark.height).moved(mark.x, mark.y)


def mark_of(box: Box) -> ZoneBoxSpec:
    return ZoneBoxSpec(x=box.left, y=box.bottom, width=box.width, height=box.height)


def shifted(zones: MarkedZones, dx: int, dy: int, whole: Box) -> MarkedZones:
    """What leaves the map is cut off. A symbol moves with the tiles."""
    moved = {}
    for name, marks in zones.items():
        kept: list[ZoneMark] = []
        for mark in marks:
            if isinstance(mark, str):
                kept.append(mark)
            elif box := box_of(mark).moved(dx, dy).within(whole):
                kept.append(mark_of(box))
        if kept:
            moved[name] = tuple(kept)
    return moved


def with_zones_written(text: str, before: MarkedZones, after: MarkedZones) -> str:
    """A map's file, changed from holding one set of zones to the other."""
    for name in {**before, **after}:
        change = ListChange(*([_as_written(mark) for mark in zones.get(name, ())] for zones in (before, after)))
        if change.before != change.after:
            text = spliced_list(text, "zones", name, change)
    return text


def _as_written(mark: ZoneMark) -> str:
    """In YAML."""
    if isinstance(mark, str):
        return mark if mark.isalnum() else json.dumps(mark, ensure_ascii=False)
    return "{" + ", ".join(f"{key}: {value}" for key, value in mark) + "}"
