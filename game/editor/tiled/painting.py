"""Paints a draft from the cells that a Tiled map marks."""

from collections import defaultdict

import numpy as np

from components.specs.map import DEFAULT_LEGEND, MAX_MAP_ITEMS
from components.tiles import Mask, TileKind
from game.common.text import plural
from game.editor.draft import Draft
from game.editor.shapes import Box
from game.editor.tiled.grids import mask_of
from game.editor.tiled.objects import Cells
from game.editor.tiled.spawns import MOST_ADDED_SPAWNS
from game.editor.tiled.teleporters import paired_ends
from game.editor.tiled.verdicts import MarkedCells
from game.editor.tiled.vocabulary import ImportVocabulary
from systems.layout import FLAGS, SPAWNS, check_size

_DEEPEST = 2  # cells, from which a thing that is sunk in the ground is lifted out


def painted(marks: list[MarkedCells], area: Box, scale: int, vocabulary: ImportVocabulary, notes: list[str]) -> Draft:
    check_size(area.width * scale, area.height * scale)
    blank = np.full((area.height * scale, area.width * scale), ".")
    draft = Draft(blank, DEFAULT_LEGEND, tile_kinds=vocabulary.tile_specs)
    masks = _masks_by_meaning(marks, area, vocabulary)
    kinds = sorted((vocabulary.kinds[name] for name in masks if vocabulary.is_tile(name)), key=_precedence)
    rock = _union([masks[kind.name] for kind in kinds if kind.blocks], area)
    taken = _union([masks[kind.name] for kind in kinds if not kind.is_empty], area)
    for kind in kinds:
        mask = _lifted(masks[kind.name], rock) if kind.launches and not kind.blocks else masks[kind.name]
        draft = draft.painted(_enlarged(mask, _whole_tile(kind, scale)), kind.name)
    draft = _with_teleporters(draft, marks, area, rock, scale, vocabulary, notes)
    items = {meaning: mask for meaning, mask in masks.items() if not vocabulary.is_tile(meaning)}
    return _with_items(draft, items, taken, scale, notes)


def _masks_by_meaning(marks: list[MarkedCells], area: Box, vocabulary: ImportVocabulary) -> dict[str, Mask]:
    cells: dict[str, list[Cells]] = defaultdict(list)
    coats: dict[str, list[Cells]] = defaultdict(list)
    for mark in marks:
        if mark.meaning != "air" and not vocabulary.teleports(mark.meaning):
            (coats if mark.verdict.is_coat else cells)[mark.meaning].append(mark.cells)
    masks = {meaning: mask_of(cells[meaning], area) for meaning in (*cells, *coats)}
    rock = _union([mask for meaning, mask in masks.items() if vocabulary.blocks(meaning)], area)
    for meaning, its_cells in coats.items():
        masks[meaning] |= mask_of(its_cells, area) & rock
    return masks


def _union(masks: list[Mask], area: Box) -> Mask:
    return np.any([mask_of([], area), *masks], axis=0)


def _precedence(kind: TileKind) -> tuple[bool, ...]:
    """Where layers overlap, the later wins. Water and hazards are often drawn behind the ground."""
    return kind.blocks, kind.name != "solid" and kind.blocks, kind.kills, kind.launches, kind.floor


def _whole_tile(kind: TileKind, scale: int) -> Mask:
    """With row 0 at the bottom. A platform is only its top row."""
    tile = np.ones((scale, scale), bool)
    if kind.is_platform:
        tile[:-1] = False
    return tile


def _enlarged(mask: Mask, tile: Mask) -> Mask:
    """With row 0 at the bottom, as in a draft."""
    return np.kron(mask[::-1], tile)


def _lifted(mask: Mask, ground: Mask) -> Mask:
    for _ in range(_DEEPEST):
        sunk = mask & ground
        mask = mask & ~ground
        mask[:-1] |= sunk[1:]
    return mask & ~ground


def _with_teleporters(
    draft: Draft,
    marks: list[MarkedCells],
    area: Box,
    rock: Mask,
    scale: int,
    vocabulary: ImportVocabulary,
    notes: list[str],
) -> Draft:
    pairs, spare = paired_ends([mark for mark in marks if vocabulary.teleports(mark.meaning)], area)
    post = np.zeros((scale, scale), bool)
    post[:, scale // 2] = True
    taken = rock.copy()
    for one, other in pairs:
        feet = _lifted(mask_of([np.array([one.foot, other.foot])], area.moved_to((0, 0))), taken)
        places = np.argwhere(feet)
        if len(places) == 2 and np.abs(places[0] - places[1]).sum() > 1:
            draft = draft.painted(_enlarged(feet, post), one.mark.meaning)
            taken |= feet
        else:
            spare += 2
    if spare:
        notes.append(f"Left out {plural(spare, 'teleporter')} with no other end; give the two of a pair one name.")
    return draft


def _with_items(draft: Draft, items: dict[str, Mask], taken: Mask, scale: int, notes: list[str]) -> Draft:
    """Each stands in the middle of the bottom row of its tile. Flags come first, then spawns, then the rarest."""
    spot = np.zeros((scale, scale), bool)
    spot[0, scale // 2] = True
    room = MAX_MAP_ITEMS - MOST_ADDED_SPAWNS
    lost = 0
    for meaning in sorted(items, key=lambda name: (name not in FLAGS, name not in SPAWNS, items[name].sum())):
        free = _lifted(items[meaning], taken)
        free = _thinned(free & ~_occupied(draft, scale), room)
        room -= free.sum()
        lost += items[meaning].sum() - free.sum()
        draft = draft.painted(_enlarged(free, spot), meaning)
    if lost:
        why = f"in the ground, on another, or past the limit of {MAX_MAP_ITEMS:,}"
        notes.append(f"Left out {lost} of the spawns and items: {why}.")
    return draft


def _occupied(draft: Draft, scale: int) -> Mask:
    """The cells whose spot has an item or a teleporter in it already."""
    symbols = [
        symbol for symbol, meaning in draft.legend.items() if not draft.is_tile(meaning) or draft.teleports(meaning)
    ]
    return np.isin(draft.grid[::scale, scale // 2 :: scale], symbols)[::-1]


def _thinned(mask: Mask, most: int) -> Mask:
    """Evenly."""
    places = np.flatnonzero(mask)
    if len(places) <= most:
        return mask
    thinned = np.zeros_like(mask)
    thinned.flat[places[np.linspace(0, len(places) - 1, most).astype(int)]] = True
    return thinned
