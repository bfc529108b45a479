"""Makes a playable map of a Tiled one."""

from collections import Counter
from collections.abc import Collection, Mapping
from dataclasses import replace
from pathlib import Path
from typing import NamedTuple

import numpy as np

from components.errors import UserError
from components.layout import SOLID
from components.specs.map import DEFAULT_LEGEND
from game.common.text import printable
from game.content import dump_yaml
from game.content.map_checks import BUILT_IN_MEANINGS
from game.editor.draft import Draft
from game.editor.shapes import Box, filled, regions
from game.editor.tiled.layers import LayerReader, Marks, has_floor
from game.editor.tiled.meanings import checked
from game.editor.tiled.reading import read_tiled
from systems.layout import FLAGS, GROUND, check_size, standing_places

_MOST_SPAWNS = 8
_SPAWN_SPACING = 5
_HEADROOM = 6
_NONSENSE = (ValueError, TypeError, AttributeError, ArithmeticError, LookupError)  # the parser passes any value through
# Where layers overlap, the later of these wins. Spawns, flags and pickups go only where there is no ground.
_GROUND_ORDER = ("platform", "deadly", "solid", "unhookable")


class Imported(NamedTuple):
    draft: Draft
    notes: list[str]  # what became of each layer, and what was added or left out

    def yaml(self) -> str:
        draft = self.draft
        legend = {symbol: meaning for symbol, meaning in draft.legend.items() if symbol not in DEFAULT_LEGEND}
        return dump_yaml({"name": draft.name} | ({"legend": legend} if legend else {}) | {"tiles": draft.tiles})


def convert(path: Path, pickups: Collection[str], layers: Mapping[str, str], scale: int = 1) -> Imported:
    """`layers` gives whole layers a meaning. Each Tiled tile becomes `scale` by `scale` of ours."""
    tiled = read_tiled(path)
    known = [*BUILT_IN_MEANINGS, *pickups]
    try:
        reader = LayerReader(tiled, known, {name: checked(word, known) for name, word in layers.items()})
        with np.errstate(all="raise", under="ignore"):
            marks = reader.marks()
        kept = [each for each in marks if each.meaning != "air"]
        if not has_floor(kept):
            raise UserError("nothing in it is ground to stand on; name a layer, as in --layer Ground=solid")
        cells = np.concatenate([each.cells for each in kept])
        area = Box.between(cells.min(axis=0).tolist(), cells.max(axis=0).tolist())
        draft = _drawn(kept, area if tiled.infinite else Box(0, 0, *tiled.map_size), scale)
        notes = _tally(marks)
        draft = _with_spawns(_with_paired_flags(draft, notes), notes)
    except UserError as error:
        raise UserError(printable(f"{path}: {error}")) from None
    except _NONSENSE as error:
        raise UserError(printable(f"{path}: the map is damaged ({str(error)[:200]}); save it again in Tiled")) from None
    return Imported(replace(draft, name=printable(path.stem)[:60]), notes)


def _drawn(marks: list[Marks], area: Box, scale: int) -> Draft:
    check_size(area.width * scale, area.height * scale)
    masks: dict[str, np.ndarray] = {}
    for _, meaning, cells in marks:
        columns, rows = (cells - area[:2]).T
        on_map = (columns >= 0) & (columns < area.width) & (rows >= 0) & (rows < area.height)
        if meaning not in masks:
            masks[meaning] = np.zeros((area.height, area.width), bool)
        masks[meaning][area.height - 1 - rows[on_map], columns[on_map]] = True
    draft = Draft(np.full((area.height * scale, area.width * scale), "."), DEFAULT_LEGEND)
    for meaning in [*(meaning for meaning in masks if meaning not in GROUND), *_GROUND_ORDER]:
        if meaning in masks:
            draft = draft.painted(np.kron(masks[meaning], _enlarged(meaning, scale)), meaning)
    return draft


def _enlarged(meaning: str, scale: int) -> np.ndarray:
    if meaning not in GROUND:
        return filled((scale, scale), Box.around((scale // 2, 0), 1))
    return filled((scale, scale), Box(0, scale - 1 if meaning == "platform" else 0, scale, scale))


def _tally(marks: list[Marks]) -> list[str]:
    layers: dict[str, Counter[str]] = {}
    for layer, meaning, cells in marks:
        layers.setdefault(layer, Counter())["left out" if meaning == "air" else meaning] += len(cells)
    return [
        printable(f"{layer}: {', '.join(f'{count} {meaning}' for meaning, count in counts.most_common())}")
        for layer, counts in layers.items()
    ]


def _with_paired_flags(draft: Draft, notes: list[str]) -> Draft:
    if sorted(flag.team for flag in draft.layout.flags) not in ([], sorted(FLAGS.values())):
        notes.append("The flags were left out, since a map needs exactly one red and one blue.")
        for flag in FLAGS:
            draft = draft.without(flag)
    return draft


def _with_spawns(draft: Draft, notes: list[str]) -> Draft:
    """Spreads them over the floors of the largest open space."""
    if draft.layout.spawns:
        return draft
    if not _floors(draft).any():
        notes.append(f"Added {_HEADROOM} rows of air on top, since there was nowhere to stand.")
        draft = draft.resized(draft.box.width, draft.box.height + _HEADROOM)
    if not (floors := _floors(draft)).any():
        raise UserError("there is nowhere safe to stand; name a layer, as in --layer Ground=solid")
    spaces = regions(draft.layout.tiles < SOLID)
    places = np.argwhere(floors & (spaces == np.bincount(spaces[floors]).argmax()))
    spawns = np.zeros_like(floors)
    apart = np.full(len(places), np.inf)
    while spawns.sum() < _MOST_SPAWNS and apart.max() >= (_SPAWN_SPACING if spawns.sum() > 1 else 1):
        place = places[apart.argmax()]
        spawns[tuple(place)] = True
        apart = np.minimum(apart, np.hypot(*(places - place).T))
    notes.append(f"Added {spawns.sum()} spawns, since it had none.")
    return draft.painted(spawns, "spawn")


def _floors(draft: Draft) -> np.ndarray:
    return (draft.grid == ".") & standing_places(draft.layout.tiles)
