"""Timed changes to one fighter's tuning, damage or abilities."""

import math
from collections.abc import Collection

import esper

from components.events import EffectEnded
from components.specs.effect import MAX_EFFECTS, EffectSpec
from components.units import ticks
from components.world.body import Body
from components.world.effects import NO_EFFECT, Effect, Effects, Ends, NamedEffects, combined
from components.world.player import Player
from systems.tick import Tick
from systems.world import add, kept_until_change, query, remove

UNNAMED = ""  # in place of a name, for spawn protection
SPAWN_PROTECTION = EffectSpec.model_construct(protected=True, ends_on_attack=True)
NO_EFFECTS = Effects({}, {}, NO_EFFECT)


@kept_until_change(Effects)
def effects_in_force() -> dict[int, Effect]:
    """For each entity that is under any, all of them as one."""
    return {entity: effects.total for entity, effects in query(Effects)}


def effect_on(entity: int) -> Effect:
    return effects_in_force().get(entity, NO_EFFECT)


def effect_names(entity: int) -> Collection[str]:
    return list(_named(_effects(entity).ends_at))


def give_effect(tick: Tick, entity: int, name: str, until: int | None) -> bool:
    """Until a tick, or with None for the rest of this life. Says whether that changed anything.

    The same effect given again only lasts longer. Past `MAX_EFFECTS`, the one with least time left makes room.
    """
    return _give(tick, entity, name, tick.arena.rules.effects[name], until)


def give_effect_for(tick: Tick, entity: int, name: str, seconds: float) -> bool:
    """From the next tick on. As in files, 0 seconds is the rest of this life."""
    return give_effect(tick, entity, name, tick.now + 1 + ticks(seconds) if seconds else None)


def protect(tick: Tick, entity: int, until: int) -> None:
    """Spawn protection, which an attack ends."""
    _give(tick, entity, UNNAMED, SPAWN_PROTECTION, until)


def end_effect(entity: int, name: str) -> None:
    _end(entity, [name])


def end_effects_of_attacker(entity: int) -> None:
    if effects := esper.try_component(entity, Effects):
        _end(entity, [name for name, spec in effects.specs.items() if spec.ends_on_attack])


def refit_effects(tick: Tick) -> None:
    """To rules that have changed: each keeps its end, and one that they lack is over."""
    specs = tick.arena.rules.effects | {UNNAMED: SPAWN_PROTECTION}
    for entity, effects in query(Effects):
        _put_under(entity, {name: end for name, end in effects.ends_at.items() if name in specs}, specs)


def _effects(entity: int) -> Effects:
    return esper.try_component(entity, Effects) or NO_EFFECTS


def _named(ends_at: Ends) -> Ends:
    return {name: end for name, end in ends_at.items() if name != UNNAMED}


def _lasts_until(end: int | None) -> float:
    return math.inf if end is None else end


def _give(tick: Tick, entity: int, name: str, spec: EffectSpec, until: int | None) -> bool:
    effects = _effects(entity)
    is_longer = _lasts_until(until) > max(tick.now, _lasts_until(effects.ends_at.get(name, 0)))
    if not (is_longer and esper.has_components(entity, Player, Body)):
        return False
    ends_at = effects.ends_at | {name: until}
    named = _named(ends_at)
    if len(named) > MAX_EFFECTS:
        del ends_at[min(named, key=lambda each: _lasts_until(named[each]))]
    _put_under(entity, ends_at, effects.specs | {name: spec})
    return name in ends_at


def _end(entity: int, names: Collection[str]) -> None:
    effects = _effects(entity)
    left = {name: end for name, end in effects.ends_at.items() if name not in names}
    if len(left) < len(effects.ends_at):
        _put_under(entity, left, effects.specs)


def _put_under(entity: int, ends_at: Ends, specs: dict[str, EffectSpec]) -> None:
    specs = {name: specs[name] for name in ends_at}
    if ends_at:
        add(entity, Effects(ends_at, specs, combined(specs.values())))
    else:
        remove(entity, Effects)
    if named := _named(ends_at):
        add(entity, NamedEffects(tuple(named.items())))
    elif esper.has_component(entity, NamedEffects):
        remove(entity, NamedEffects)


class EffectExpiry(esper.Processor):
    """Ends each effect whose time is up."""

    def process(self, tick: Tick) -> None:
        for entity, effects in query(Effects):
            for name, end in effects.ends_at.items():
                if end is not None and tick.now >= end:
                    end_effect(entity, name)
                    _announce_end(tick, entity, name)


def _announce_end(tick: Tick, entity: int, name: str) -> None:
    if name != UNNAMED:
        x, y = esper.component_for_entity(entity, Body).motion.position
        tick.emit(EffectEnded(esper.component_for_entity(entity, Player).number, name, x, y))
