"""A mode's `swap`, which removes or replaces what a map puts out."""

from collections.abc import Mapping

from components.config import Rules
from components.specs.map import DEFAULT_LEGEND, VACANT
from components.specs.mode import ALL_PICKUPS, ALL_WEAPONS, NO_ITEM
from components.thing_spec import ThingSpec
from game.content.map_checks import BUILT_IN_MEANINGS


def with_swaps_made(rules: Rules) -> Rules:
    """In the map's legend, so that all who read the map see what is really there."""
    swap = {name: other for name, other in rules.mode.swap.items() if other}
    kinds = rules.thing_kinds()
    legend = {}
    for symbol, meaning in (DEFAULT_LEGEND | rules.map.legend).items():
        is_item = meaning in kinds and meaning not in (*BUILT_IN_MEANINGS, *rules.map.tile_kinds)
        if is_item and (other := _replacement(meaning, kinds[meaning], swap)):
            legend[symbol] = VACANT if other == NO_ITEM else other
    if not legend:
        return rules
    return rules.model_copy(update={"map": rules.map.model_copy(update={"legend": rules.map.legend | legend})})


def _replacement(name: str, kind: ThingSpec, swap: Mapping[str, str]) -> str | None:
    """By its own name, or else by the narrowest group that it is in."""
    parts = kind.components
    if parts.flag:
        return None
    keys = [name]
    if parts.gives and parts.gives.weapon:
        keys.append(ALL_WEAPONS)
    if parts.gives or parts.drops:
        keys.append(ALL_PICKUPS)
    return next((swap[key] for key in keys if key in swap), None)
