"""Everything that is placed on a map, as the editor shows it."""

import itertools

from components.config import Rules
from components.layout import Layout
from components.things import Things
from components.units import MAX_FIGHTERS
from components.world.thing import Thing
from game.client.scene.atlas import Atlas
from game.client.scene.fighter_sprites import spawn_marker
from game.client.scene.frame_rows import FrameRows
from game.client.scene.presenter_set import PresenterSet
from game.client.scene.sprites import UNKNOWN_KIND
from systems.objectives import flag_spots
from systems.starting_things import as_made


def map_markers(atlas: Atlas, rules: Rules, layout: Layout) -> FrameRows:
    """Layered as in a match: things at rest, their homes, then those drawn in every frame, and fighters."""
    presenters = PresenterSet(atlas, rules)
    things = _things_of_every_mode(rules, layout)
    rows = FrameRows()
    in_front = FrameRows()
    for number, thing in things.of(Thing).items():
        presentation = presenters.presentation(things, number)
        out = in_front if presentation.every_frame else rows
        presentation.draw(out, thing.x, thing.y, things)
    presenters.draw_homes(rows, things)
    rows.add(in_front)
    for spot in layout.spawns:
        rows.sprites += spawn_marker(atlas, spot)
    return rows


def _things_of_every_mode(rules: Rules, layout: Layout) -> Things:
    """A map that is being edited has no one mode, and may name a kind that does not exist."""
    spots = [*layout.things, *flag_spots(layout)]
    kinds = {spot.kind: UNKNOWN_KIND for spot in spots} | rules.thing_kinds()
    return as_made(zip(itertools.count(MAX_FIGHTERS), spots), kinds)
