"""The rules and the starting place for trying a draft out."""

import numpy as np

from components.config import Rules
from components.errors import UserError
from components.specs.pickup import PickupSpec
from components.units import Point
from game.editor.document import Document
from game.editor.draft import Draft
from game.editor.shapes import Box, cells_of
from systems.objectives import objective_of

TRIAL_MODES = ("ctf", "dm")


def open_place(draft: Draft, near: Point) -> Point:
    """The middle of the nearest tile that is neither wall nor deadly."""
    places = cells_of(draft.layout.terrain.open) + 0.5
    if not len(places):
        raise UserError("the map has no room for a fighter; erase some ground")
    dx, dy = (places - near).T
    x, y = places[np.hypot(dx, dy).argmin()].tolist()
    return x, y


def trial_rules(document: Document, start: Point) -> Rules:
    """In the first mode that the map suits. A map with no spawn yet is lent one at `start`."""
    draft = document.draft
    if not draft.layout.spawns:
        x, y = start
        tile = Box.around((int(x), int(y)), 1)
        draft = draft.painted_box(tile, "spawn")
    content = document.content
    suited = (name for name in TRIAL_MODES if not objective_of(content.mode(name)).map_fault(draft.layout))
    return content.rules(document.text.spec_of(draft), next(suited, TRIAL_MODES[-1]))


def rules_in_force(document: Document) -> Rules:
    """The tuning, weapons and pickups in force on the map, whether or not it can be played yet."""
    draft, spawn = document.draft.naming("spawn")
    lone_spawn = document.text.spec.model_copy(update={"tiles": spawn, "legend": draft.legend})
    rules = document.content.rules(lone_spawn)
    # A mod's weapon needs no pickup file to be put on a map.
    on_offer = {pickup.weapon for pickup in rules.pickups.values()}
    on_offer.update(rules.mode.weapons)
    guns = {name: PickupSpec(name=gun.name, weapon=name) for name, gun in rules.weapons.items() if name not in on_offer}
    return rules.model_copy(update={"pickups": rules.pickups | guns})
