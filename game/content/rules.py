"""Puts a match's rules together, and checks those that arrive from a replay or a server."""

from collections.abc import Container, Iterable, Iterator, Mapping
from typing import Any

from components.config import Rules
from components.errors import UserError
from components.specs.bot import BotSpec
from components.specs.decoration import decoration_in
from components.specs.effect import MAX_EFFECT_NAME, EffectSpec
from components.specs.map import DEFAULT_LEGEND, MAP_OVERRIDES, VACANT, MapSpec
from components.specs.mode import ModeSpec
from components.specs.movement import TuningSpec
from components.specs.pickup import PickupSpec
from components.specs.weapon import WeaponSpec
from components.thing_spec import ThingSpec
from game.common.text import printable
from game.content.map_checks import BUILT_IN_MEANINGS, tile_faults
from game.content.problems import quoted
from game.content.reader import MAX_FILE_BYTES
from game.content.swaps import with_swaps_made
from game.content.thing_checks import dropped_by, flag_faults, thing_faults, with_their_drops
from game.content.weapon_checks import weapon_faults
from systems.kinds_in_play import items_named_by, weapons_named_by
from systems.layout import read_layout
from systems.objectives import Objective, objective_of
from systems.rules.rulebook import rulebook_of

MAX_OF_A_KIND = 240
MAX_NAME_LENGTH = 255


def assemble(
    map: MapSpec,
    mode: ModeSpec,
    tuning: TuningSpec,
    weapons: dict[str, WeaponSpec],
    pickups: dict[str, PickupSpec],
    things: dict[str, ThingSpec],
    effects: dict[str, EffectSpec],
    bots: dict[str, BotSpec],
) -> Rules:
    """The mode overrides the tuning, and the map overrides both, unless the mode outranks it."""
    for partial in (map.tuning, mode.tuning) if mode.outranks_maps else (mode.tuning, map.tuning):
        tuning = tuning.model_copy(update={key: getattr(partial, key) for key in partial.model_fields_set})
    overrides = {key: getattr(map, key) for key in MAP_OVERRIDES if not (mode.outranks_maps and mode.differs_in(key))}
    mode = mode.model_copy(update={key: value for key, value in overrides.items() if value is not None})
    things = with_their_drops(things, [*pickups, *weapons])
    # A weapon that a legend or the mode names, or that a thing drops, needs no pickup file of its own.
    named = [*map.legend.values(), *(drop for thing in things.values() for drop in dropped_by(thing))]
    guns = as_pickups([*named, *items_named_by(mode)], weapons, things)
    rules = Rules(
        map=map,
        mode=mode,
        tuning=tuning,
        weapons=weapons,
        pickups=guns | pickups,
        things=things,
        effects=effects,
        bots=bots,
    )
    return playable(with_swaps_made(rules.with_parts_of_mode()))


def as_pickups(
    names: Iterable[str], weapons: Mapping[str, WeaponSpec], things: Container[str]
) -> dict[str, PickupSpec]:
    """A pickup for each name that means a weapon. An optional weapon gives way to a thing of its name."""
    meant = [name for name in names if name in weapons and not (weapons[name].optional and name in things)]
    return {name: PickupSpec(name=weapons[name].name, weapon=name) for name in meant}


def playable(rules: Rules) -> Rules:
    """Refuses rules whose names do not resolve, whose map cannot be played, or that are past a limit."""
    if fault := next(_faults(rules), None):
        raise UserError(printable(fault))
    return rules


def meanings_on(map: MapSpec) -> set[str]:
    """The kinds of ground, spawn, flag, pickup and thing that a map uses."""
    legend = DEFAULT_LEGEND | map.legend
    return {meaning for symbol, meaning in legend.items() if symbol in map.tiles and not decoration_in(meaning)}


def suits(objective: Objective, map: MapSpec) -> bool:
    """Whether to offer the map for that mode."""
    if map.course and not objective.checkpoints:
        return False
    return not objective.needs or not objective.map_fault(read_layout(map))


def _faults(rules: Rules) -> Iterator[str]:
    yield from _size_faults(rules)
    yield from (
        text for _, text in tile_faults(rules.map.tiles, DEFAULT_LEGEND | rules.map.legend, rules.map.tile_kinds)
    )
    yield from _mode_faults(rules)
    yield from _name_faults(rules)
    yield from _effect_faults(rules)
    yield from _objective_faults(rules)


def _size_faults(rules: Rules) -> Iterator[str]:
    tables: Mapping[str, Mapping[str, Any]] = {
        "weapons": rules.weapons,
        "pickups": rules.pickups,
        "things": rules.things,
        "effects": rules.effects,
        "symbols": rules.map.legend,
        "kinds of tile": rules.map.tile_kinds,
    }
    for noun, table in tables.items():
        if len(table) > MAX_OF_A_KIND or any(len(name) > MAX_NAME_LENGTH for name in table):
            yield f"a match can have {MAX_OF_A_KIND} {noun}, with short names; switch some mods off"
    if len(rules.map.tiles) > MAX_FILE_BYTES:
        yield f"the map {quoted(rules.map.name)} is too large"


def _name_faults(rules: Rules) -> Iterator[str]:
    kinds = rules.thing_kinds()
    for name in sorted(meanings_on(rules.map) - {VACANT, *BUILT_IN_MEANINGS, *rules.map.tile_kinds, *kinds}):
        yield f"the map {quoted(rules.map.name)} needs the pickup or thing {quoted(name)}, which is missing or broken"
    given = [kind.components.gives.weapon for kind in kinds.values() if kind.components.gives]
    for weapon in (*rules.mode.weapons, *given):
        if weapon is not None and weapon not in rules.weapons:
            yield f"the weapon {quoted(weapon)} is missing or broken"
    for name, gun in rules.weapons.items():
        for flaw in weapon_faults(gun):
            yield f"the weapon {quoted(name)} cannot be used: {flaw.message}"
    for name, thing in rules.things.items():
        for flaw in (*thing_faults(thing), *flag_faults(thing, name)):
            yield f"the thing {quoted(name)} cannot be used: {flaw.message}"
        for drop in dropped_by(thing):
            if drop not in kinds:
                yield f"the thing {quoted(name)} drops {quoted(drop)}, which is missing or broken"


def _effect_faults(rules: Rules) -> Iterator[str]:
    for name in rules.effects:
        if not 0 < len(name) <= MAX_EFFECT_NAME:
            yield f"the effect {quoted(name)} needs a name of 1 to {MAX_EFFECT_NAME} letters"
    gifts = [kind.components.gives for kind in rules.thing_kinds().values() if kind.components.gives]
    for giver in (*gifts, *rules.weapons.values()):
        if giver.effect is not None and giver.effect not in rules.effects:
            yield f"the effect {quoted(giver.effect)} is missing or broken"


def _mode_faults(rules: Rules) -> Iterator[str]:
    """What the mode names may have been broken since it was checked, or it may come from a stranger."""
    mode = rules.mode
    if mode.flags and not mode.teams:
        yield "captures need two sides; add `teams: true`"
    book = rulebook_of(mode)
    kinds = rules.thing_kinds()
    present: Mapping[str, Container[str]] = {
        "weapon": rules.weapons,
        "effect": rules.effects,
        "thing": kinds,
        "pickup": kinds,
    }
    needed = [(noun, name) for noun in present for name in book.names(noun)]
    needed += [("weapon", name) for name in weapons_named_by(mode) if name not in mode.weapons]
    for noun, name in needed:
        if name not in present[noun]:
            yield f"the mode {quoted(mode.name)} needs the {noun} {quoted(name)}, which is missing or broken"
        elif noun == "pickup" and not kinds[name].components.gives:
            yield f"the mode {quoted(mode.name)} cannot `give` it, since {quoted(name)} gives nothing; use `leave`"


def _objective_faults(rules: Rules) -> Iterator[str]:
    objective = objective_of(rules.mode)
    if not objective.needs:
        return
    layout = read_layout(rules.map)
    if objective.map_fault(layout):
        cure = "choose another map or mode, or put `R` and `B` on it"
        yield f"the map {quoted(rules.map.name)} has no {objective.needs}; {cure}"
    for spot in objective.things(layout):
        if spot.kind not in rules.things:
            yield f"the thing {quoted(spot.kind)} is missing or broken"
