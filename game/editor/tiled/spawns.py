"""Spawns for a map that marks none that is safe."""

import numpy as np

from components.errors import UserError
from components.tiles import NO_LANDING, Mask
from game.common.text import plural
from game.editor.draft import Draft
from game.editor.shapes import regions
from systems.layout import SPAWNS

MOST_ADDED_SPAWNS = 8
_FEWEST_SPAWNS = 2  # so many are placed however close they must be
_SPAWN_SPACING = 5
_HEADROOM = 6


def with_spawns(draft: Draft, busy: Mask, notes: list[str]) -> Draft:
    """Spreads them over the floors of the main open space, and adds to `notes` what was done.

    `busy` is where the map has items and other objects.
    """
    marked = draft.layout.spawns
    landing_rows = draft.layout.terrain.landing_rows
    if marked and all(landing_rows[int(spawn.y), int(spawn.x)] == NO_LANDING for spawn in marked):
        notes.append("Left out its spawns, which are over a deadly fall.")
        for meaning in SPAWNS:
            draft = draft.without(meaning)
    if len(draft.layout.spawns) == 1:
        notes.append("It marks one spawn, where all will start. Add more in the editor, or make it air to get several.")
    if draft.layout.spawns:
        return draft
    if not _free_floor(draft).any():
        notes.append(f"Added {_HEADROOM} rows of air on top, since it is all ground. Is it seen from above?")
        draft = draft.resized(draft.box.width, draft.box.height + _HEADROOM)
    if not _free_floor(draft).any():
        raise UserError("there is nowhere safe to stand; name a layer, as in --layer Ground=solid")
    spawns = _spread_over(_main_floor(draft, busy))
    notes.append(f"Added {plural(spawns.sum(), 'spawn')}, since it had none.")
    return draft.painted(spawns, "spawn")


def _free_floor(draft: Draft) -> Mask:
    return (draft.grid == ".") & draft.layout.terrain.standing


def _main_floor(draft: Draft, busy: Mask) -> Mask:
    """The free floor of the open space with most in it. Where only the rock's outline is drawn, the largest is rock."""
    floor = _free_floor(draft)
    spaces = regions(~draft.layout.terrain.blocks)
    floors = np.bincount(spaces[floor], minlength=spaces.max() + 1)
    objects = np.bincount(spaces[: len(busy)][busy], minlength=len(floors))
    return floor & (spaces == (floors * (1 + objects) ** 2.0).argmax())


def _spread_over(floor: Mask) -> Mask:
    """Each spawn goes as far as it can from those before it."""
    ys, xs = np.nonzero(floor)
    to_nearest_spawn = np.full(len(xs), np.inf)
    spawns = np.zeros_like(floor)
    for placed in range(MOST_ADDED_SPAWNS):
        spacing = 1 if placed < _FEWEST_SPAWNS else _SPAWN_SPACING
        farthest = to_nearest_spawn.argmax()
        if to_nearest_spawn[farthest] < spacing:
            break
        x = xs[farthest]
        y = ys[farthest]
        spawns[y, x] = True
        to_nearest_spawn = np.minimum(to_nearest_spawn, np.hypot(ys - y, xs - x))
    return spawns
