"""The rules and the starting place for trying a draft out."""

from contextlib import suppress

import numpy as np

from components.config import Rules
from components.errors import UserError
from components.layout import Layout
from components.specs.map import MapSpec
from components.specs.mode import ModeSpec
from components.units import Point
from game.content import Content
from game.content.breakage import PRACTICE_MODE
from game.content.map_zones import zones_of
from game.content.rules import as_pickups
from game.editor.document import Document
from game.editor.draft import Draft
from game.editor.map_text import MapText
from game.editor.shapes import Box, cells_of
from systems.objectives import objective_of


class TrialModes:
    """The modes that there are, and the one that a trial is played in."""

    def __init__(self, content: Content, chosen: str = "") -> None:
        self._modes: dict[str, ModeSpec] = content.all("modes")
        self._built_in = [name for name, sources in content.library.sources("modes").items() if sources[0].is_built_in]
        self.zones = zones_of(self._modes.values())
        self.chosen = chosen

    def title_of(self, name: str) -> str:
        return self._modes[name].name

    def suiting(self, layout: Layout) -> list[str]:
        return [name for name, mode in self._modes.items() if not objective_of(mode).map_fault(layout)]

    def in_force(self, layout: Layout) -> str:
        """The chosen one if it suits. Else one of the game's own that needs what the map has, or the default."""
        suiting = self.suiting(layout)
        if self.chosen in suiting:
            return self.chosen
        made_for = (name for name in suiting if name in self._built_in and objective_of(self._modes[name]).needs)
        return next(made_for, PRACTICE_MODE)


def open_place(draft: Draft, near: Point) -> Point:
    """The middle of the nearest tile that is neither wall nor deadly."""
    places = cells_of(draft.layout.terrain.open) + 0.5
    if not len(places):
        raise UserError("the map has no room for a fighter; erase some ground")
    dx, dy = (places - near).T
    x, y = places[np.hypot(dx, dy).argmin()].tolist()
    return x, y


def trial_rules(document: Document, start: Point, chosen: str = "") -> Rules:
    """In the mode that is chosen, if the map suits it."""
    content = document.content
    map = _playable(document.text, document.draft, start)
    return content.rules(map, TrialModes(content, chosen).in_force(document.draft.layout))


def trial_map_again(document: Document, start: Point, content: Content) -> MapSpec:
    """For when a file has been saved during the trial."""
    with suppress(UserError):
        content.map(document.path)  # so that one outside the mods is watched too
    return _playable(*document.as_it_stands(content), start)


def _playable(text: MapText, draft: Draft, start: Point) -> MapSpec:
    """A map with no spawn yet is lent one at `start`."""
    if not draft.layout.spawns:
        x, y = start
        tile = Box.around((int(x), int(y)), 1)
        draft = draft.painted_box(tile, "spawn")
    return text.spec_of(draft)


def rules_in_force(document: Document) -> Rules:
    """The tuning, weapons and pickups in force on the map, whether or not it can be played yet."""
    draft, spawn = document.draft.naming("spawn")
    lone_spawn = document.text.spec.model_copy(update={"tiles": spawn, "legend": draft.legend})
    rules = document.content.rules(lone_spawn)
    # A weapon needs no pickup file to be put on a map.
    on_offer = {pickup.weapon for pickup in rules.pickups.values()}
    guns = as_pickups([name for name in rules.weapons if name not in on_offer], rules.weapons, rules.things)
    return rules.model_copy(update={"pickups": rules.pickups | guns})
