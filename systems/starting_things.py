"""What is seen of a map's things before anything has happened, worked out with no match."""

from collections.abc import Iterable, Mapping

from components.catalogue import declarations
from components.config import Rules
from components.layout import Layout, ThingSpot
from components.thing_spec import ThingSpec
from components.things import NO_THINGS, Changes, Things
from components.world.thing import MAP_THINGS, MODE_THINGS, Thing
from systems.objectives import objective_of


def starting_things(rules: Rules, layout: Layout) -> Things:
    spots = [
        *zip(MAP_THINGS, layout.things, strict=False),
        *zip(MODE_THINGS, objective_of(rules.mode).things(layout), strict=False),
    ]
    return as_made(spots, rules.thing_kinds())


def as_made(spots: Iterable[tuple[int, ThingSpot]], kinds: Mapping[str, ThingSpec]) -> Things:
    """Each spot is given with its number."""
    declared = declarations()
    rows: Changes = {}
    for number, spot in spots:
        thing = Thing(number, spot.kind, spot.x, spot.y, home=spot.position)
        for component in (thing, *kinds[spot.kind].make_components(spot.x, spot.y)):
            name = type(component).__name__
            if declaration := declared.get(name):
                rows.setdefault(name, {})[number] = declaration.row(*declaration.read(component))
    return NO_THINGS.changed(rows)
