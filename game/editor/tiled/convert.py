"""Makes a playable map of a Tiled one."""

from collections import Counter
from collections.abc import Collection, Mapping
from dataclasses import replace
from pathlib import Path
from types import MappingProxyType
from typing import Any, NamedTuple

import numpy as np

from components.errors import UserError
from components.specs.map import DEFAULT_LEGEND
from components.specs.tile import TileSpec
from components.tiles import Mask, TileKinds, kinds_with
from game.common.text import LONGEST_FAULT, printable
from game.content import dump_yaml
from game.content.map_checks import BUILT_IN_MEANINGS
from game.content.mods import LONGEST_TITLE
from game.editor.draft import Draft
from game.editor.shapes import Box
from game.editor.tiled.layers import LayerReader, MarkedCells, has_floor
from game.editor.tiled.meanings import checked
from game.editor.tiled.reading import read_tiled
from game.editor.tiled.spawns import with_spawns
from game.editor.tiled.zones import with_zones
from game.editor.zone_boxes import with_zones_written
from systems.layout import FLAGS, check_size

# The parser passes any value through, so a damaged map can raise any of these.
_DAMAGE = (ValueError, TypeError, AttributeError, ArithmeticError, LookupError)
# Where layers overlap, the later of these wins. Special tiles win over these, and items lose to all.
_GROUND_ORDER = ("platform", "deadly", "solid", "unhookable")


class Imported(NamedTuple):
    draft: Draft
    notes: list[str]  # what became of each layer, and what was added or left out

    def yaml(self) -> str:
        entries: dict[str, Any] = {"name": self.draft.name}
        legend = {symbol: meaning for symbol, meaning in self.draft.legend.items() if symbol not in DEFAULT_LEGEND}
        if legend:
            entries["legend"] = legend
        entries["tiles"] = self.draft.tiles
        return with_zones_written(dump_yaml(entries), {}, self.draft.zones)


def convert(
    path: Path,
    pickups: Collection[str],
    layers: Mapping[str, str],
    scale: int = 1,
    tile_kinds: Mapping[str, TileSpec] = MappingProxyType({}),
) -> Imported:
    """`layers` gives whole layers a meaning. Each Tiled tile becomes `scale` by `scale` of ours."""
    tiled = read_tiled(path)
    try:
        marks = _read_marks(tiled, pickups, kinds_with(tile_kinds), layers)
        notes = _tally(marks)
        draft = _drawn(tiled, marks, scale, tile_kinds, notes)
        draft = _with_paired_flags(draft, notes)
        draft = with_spawns(draft, notes)
    except UserError as error:
        raise UserError(printable(f"{path}: {error}")) from None
    except _DAMAGE as error:
        cause = str(error)[:LONGEST_FAULT]
        raise UserError(printable(f"{path}: the map is damaged ({cause}); save it again in Tiled")) from None
    return Imported(replace(draft, name=printable(path.stem)[:LONGEST_TITLE]), notes)


def _read_marks(tiled: Any, pickups: Collection[str], kinds: TileKinds, layers: Mapping[str, str]) -> list[MarkedCells]:
    known = [*BUILT_IN_MEANINGS, *pickups, *(kind.name for kind in kinds)]
    chosen = {name: checked(word, known) for name, word in layers.items()}
    reader = LayerReader(tiled, known, kinds, chosen)
    with np.errstate(all="raise", under="ignore"):
        marks = reader.marks()
    if not has_floor(marks, kinds):
        raise UserError("nothing in it is ground to stand on; name a layer, as in --layer Ground=solid")
    return marks


def _drawn(
    tiled: Any, marks: list[MarkedCells], scale: int, tile_kinds: Mapping[str, TileSpec], notes: list[str]
) -> Draft:
    kept = [marked for marked in marks if marked.meaning != "air"]
    area = _area_of(tiled, kept)
    check_size(area.width * scale, area.height * scale)
    masks = _masks_by_meaning(kept, area)
    draft = Draft(np.full((area.height * scale, area.width * scale), "."), DEFAULT_LEGEND, tile_kinds=tile_kinds)
    items = [meaning for meaning in masks if not draft.is_tile(meaning)]
    ground = [meaning for meaning in (*_GROUND_ORDER, *tile_kinds) if meaning in masks]
    for meaning in items + ground:
        enlarged = np.kron(masks[meaning], _enlarged_tile(draft, meaning, scale))
        draft = draft.painted(enlarged, meaning)
    zones = [(marked.label, _box_of(marked, area, scale)) for marked in marks if marked.label]
    return with_zones(draft, zones, notes)


def _box_of(marked: MarkedCells, area: Box, scale: int) -> Box:
    (first_column, first_row), (last_column, last_row) = (marked.cells - (area.left, area.bottom)).tolist()
    edges = first_column, area.height - 1 - last_row, last_column + 1, area.height - first_row
    return Box(*(scale * edge for edge in edges))


def _area_of(tiled: Any, marks: list[MarkedCells]) -> Box:
    """In Tiled's own cells, whose rows count from the top."""
    if not tiled.infinite:
        return Box(0, 0, tiled.map_size.width, tiled.map_size.height)
    cells = np.concatenate([marked.cells for marked in marks])
    return Box.between(cells.min(axis=0).tolist(), cells.max(axis=0).tolist())


def _masks_by_meaning(marks: list[MarkedCells], area: Box) -> dict[str, Mask]:
    """With row 0 at the bottom, as in a draft."""
    masks: dict[str, Mask] = {}
    for marked in marks:
        columns, rows = (marked.cells - (area.left, area.bottom)).T
        on_map = (columns >= 0) & (columns < area.width) & (rows >= 0) & (rows < area.height)
        if marked.meaning not in masks:
            masks[marked.meaning] = np.zeros((area.height, area.width), bool)
        masks[marked.meaning][area.height - 1 - rows[on_map], columns[on_map]] = True
    return masks


def _enlarged_tile(draft: Draft, meaning: str, scale: int) -> Mask:
    """Ground fills it, a platform is its top row, and anything else stands in the middle of its bottom row."""
    tile = np.zeros((scale, scale), bool)
    if meaning == "platform":
        tile[-1] = True
    elif draft.is_tile(meaning):
        tile[:] = True
    else:
        tile[0, scale // 2] = True
    return tile


def _tally(marks: list[MarkedCells]) -> list[str]:
    """A line for each layer."""
    layers: dict[str, Counter[str]] = {}
    for marked in marks:
        outcome = "left out" if marked.meaning == "air" else marked.meaning
        counts = layers.setdefault(marked.layer, Counter())
        if marked.label:
            counts[f"for the zone {marked.label.zone}"] += 1
        else:
            counts[outcome] += len(marked.cells)
    lines = []
    for layer, counts in layers.items():
        outcomes = ", ".join(f"{count} {outcome}" for outcome, count in counts.most_common())
        lines.append(printable(f"{layer}: {outcomes}"))
    return lines


def _with_paired_flags(draft: Draft, notes: list[str]) -> Draft:
    teams = sorted(flag.team for flag in draft.layout.flags)
    if teams and teams != sorted(FLAGS.values()):
        notes.append("The flags were left out, since a map needs exactly one red and one blue.")
        for flag in FLAGS:
            draft = draft.without(flag)
    return draft
