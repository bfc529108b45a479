"""Makes zones of a Tiled map's named rectangles."""

import re
import string
from collections.abc import Iterable
from operator import itemgetter
from typing import NamedTuple

from components.specs.zone import MAX_AREAS
from components.specs.zone_marks import LONGEST_ZONE_NAME, MAX_MARKED_ZONES
from game.common.text import printable
from game.content.spelling import as_key
from game.editor.draft import Draft
from game.editor.shapes import Box
from game.editor.zone_boxes import mark_of


class ZoneLabel(NamedTuple):
    zone: str
    order: int


def label_in(name: str) -> ZoneLabel:
    """`Checkpoint 2` is a box of the zone `checkpoint`, and comes after `Checkpoint 1`."""
    key = re.sub(r"\W", "", as_key(name))[:LONGEST_ZONE_NAME]
    stem = key.rstrip(string.digits)
    return ZoneLabel(stem.strip("_"), int(key.removeprefix(stem) or 0))


def with_zones(draft: Draft, named_boxes: Iterable[tuple[ZoneLabel, Box]], notes: list[str]) -> Draft:
    zones: dict[str, list[Box]] = {}
    for (zone, _), box in sorted(named_boxes, key=itemgetter(0)):
        if on_map := box.within(draft.box):
            zones.setdefault(zone, []).append(on_map)
    for zone, boxes in list(zones.items())[:MAX_MARKED_ZONES]:
        draft = draft.with_zone(zone, [mark_of(box) for box in boxes[:MAX_AREAS]])
        if len(boxes) > MAX_AREAS:
            notes.append(printable(f"Only the first {MAX_AREAS} boxes of the zone {zone} were kept."))
    if len(zones) > MAX_MARKED_ZONES:
        notes.append(f"Only the first {MAX_MARKED_ZONES} zones by name were kept.")
    return draft
