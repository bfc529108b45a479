"""The kinds of thing that can turn up in a match."""

from collections.abc import Iterable

from components.config import Rules
from components.layout import Layout
from components.specs.mode import ModeSpec
from components.thing_spec import ThingSpec
from components.world.zone import ZONE_KIND
from systems.objectives import objective_of
from systems.rules.rulebook import rulebook_of


def items_named_by(mode: ModeSpec) -> list[str]:
    """The things, pickups and weapons that its rules and swaps may put out or give."""
    book = rulebook_of(mode)
    return [*book.names("thing"), *book.names("pickup"), *filter(None, mode.swap.values())]


def weapons_named_by(mode: ModeSpec) -> list[str]:
    """Those that fighters start with, in any role, and those that its rules mention."""
    of_roles = [weapon for role in mode.roles.values() if role for weapon in role.weapons or ()]
    return [*mode.weapons, *of_roles, *rulebook_of(mode).names("weapon")]


def kinds_in_play(rules: Rules, layout: Layout) -> dict[str, ThingSpec]:
    """Those that the map and the mode put out, and all that they may drop, or the weapons leave, in turn."""
    kinds = rules.thing_kinds()
    waiting = [spot.kind for spot in (*layout.things, *objective_of(rules.mode).things(layout))]
    waiting += [*items_named_by(rules.mode), ZONE_KIND, *_left_by(weapons_named_by(rules.mode), rules)]
    found = {}
    while waiting:
        name = waiting.pop()
        if name in kinds and name not in found:
            found[name] = kinds[name]
            if drops := kinds[name].components.drops:
                waiting.append(drops.thing)
            if (gift := kinds[name].components.gives) and gift.weapon:
                waiting += _left_by([gift.weapon], rules)
    return dict(sorted(found.items()))


def _left_by(weapons: Iterable[str], rules: Rules) -> list[str]:
    specs = (rules.weapons.get(name) for name in weapons)
    return [spec.leaves for spec in specs if spec and spec.leaves]
