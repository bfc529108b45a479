"""Puts a match's rules together, and checks those that arrive from a replay or a server."""

from collections.abc import Iterator, Mapping
from typing import Any

from components.config import Rules
from components.errors import UserError
from components.specs.map import DEFAULT_LEGEND, MapSpec
from components.specs.mode import ModeSpec
from components.specs.movement import TuningSpec
from components.specs.pickup import PickupSpec
from components.specs.weapon import WeaponSpec
from game.common.text import printable
from game.content.map_checks import BUILT_IN_MEANINGS, tile_faults
from game.content.nodes import Route
from game.content.problems import quoted
from game.content.reader import MAX_FILE_BYTES

MAX_OF_A_KIND = 200
MAX_NAME_LENGTH = 255


def assemble(
    map: MapSpec,
    mode: ModeSpec,
    tuning: TuningSpec,
    weapons: dict[str, WeaponSpec],
    pickups: dict[str, PickupSpec],
) -> Rules:
    """The mode overrides the tuning, and the map overrides both."""
    for partial in (mode.tuning, map.tuning):
        tuning = tuning.model_copy(update={key: getattr(partial, key) for key in partial.model_fields_set})
    overrides = {"health": map.health, "weapons": map.weapons}
    mode = mode.model_copy(update={key: value for key, value in overrides.items() if value is not None})
    # A weapon named in a legend needs no pickup file of its own.
    guns = {name: PickupSpec(name=weapons[name].name, weapon=name) for name in map.legend.values() if name in weapons}
    return playable(Rules(map=map, mode=mode, tuning=tuning, weapons=weapons, pickups=guns | pickups))


def playable(rules: Rules) -> Rules:
    """Refuses rules whose names do not resolve, whose map cannot be played, or that are past a limit."""
    if fault := next(_faults(rules), None):
        raise UserError(printable(fault))
    return rules


def meanings_on(map: MapSpec) -> set[str]:
    """The kinds of ground, spawn, flag and pickup that a map uses."""
    return {meaning for symbol, meaning in (DEFAULT_LEGEND | map.legend).items() if symbol in map.tiles}


def mode_faults(mode: ModeSpec) -> Iterator[tuple[Route, str, bool]]:
    if mode.goal == "captures" and not mode.teams:
        yield ("goal",), "captures need two sides; add `teams: true`", False


def _faults(rules: Rules) -> Iterator[str]:
    map = rules.map
    title = quoted(rules.map.name)
    tables: Mapping[str, Mapping[str, Any]] = {
        "weapons": rules.weapons,
        "pickups": rules.pickups,
        "symbols": map.legend,
    }
    for noun, table in tables.items():
        if len(table) > MAX_OF_A_KIND or any(len(name) > MAX_NAME_LENGTH for name in table):
            yield f"a match can have {MAX_OF_A_KIND} {noun}, with short names; switch some mods off"
    if len(map.tiles) > MAX_FILE_BYTES:
        yield f"the map {title} is too large"
    yield from (text for _, text in tile_faults(map.tiles, DEFAULT_LEGEND | map.legend))
    yield from (text for _, text, _ in mode_faults(rules.mode))
    meanings = meanings_on(map)
    for name in sorted(meanings - {*BUILT_IN_MEANINGS, *rules.pickups}):
        yield f"the map {title} needs the pickup {quoted(name)}, which is missing or broken"
    for weapon in (*rules.mode.weapons, *(pickup.weapon for pickup in rules.pickups.values())):
        if weapon is not None and weapon not in rules.weapons:
            yield f"the weapon {quoted(weapon)} is missing or broken"
    if rules.mode.goal == "captures" and "red_flag" not in meanings:
        yield f"the map {title} has no flags; choose another map or mode, or put `R` and `B` on it"
