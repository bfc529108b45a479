"""Timed changes to one fighter's tuning, damage or abilities."""

import math
from collections.abc import Collection
from functools import lru_cache

import esper

from components.specs.movement import TuningSpec
from components.world.effects import Effect, Effects
from systems.tick import Tick
from systems.world import add, kept_until_change, query, remove

NO_EFFECT = Effect()


@kept_until_change(Effects)
def effects_in_force() -> dict[int, Effect]:
    """For each entity that is under any, all of them as one."""
    return {entity: effects.total for entity, effects in query(Effects)}


def effect_on(entity: int) -> Effect:
    return effects_in_force().get(entity, NO_EFFECT)


def give_effect(tick: Tick, entity: int, effect: Effect, until: int) -> None:
    """Different effects multiply. The same one given again only lasts longer."""
    if until > tick.now:
        effects = esper.try_component(entity, Effects)
        ends_at = effects.ends_at if effects else {}
        _put_under(entity, ends_at | {effect: max(until, ends_at.get(effect, 0))})


def end_effects_of_attacker(entity: int) -> None:
    if effects := esper.try_component(entity, Effects):
        _put_under(entity, {effect: end for effect, end in effects.ends_at.items() if not effect.ends_on_attack})


@lru_cache(64)
def tuned(tuning: TuningSpec, effect: Effect) -> TuningSpec:
    """Each figure stays within the range that a mod may give it, which movement and the network rely on."""
    figures = tuning.model_dump()
    for name, factor in effect.tuning:
        figures[name] *= factor
    for name, _ in effect.tuning:
        field = TuningSpec.model_fields[name]
        lowest, highest = field.metadata
        figure = min(max(figures[name], lowest.ge), highest.le)
        figures[name] = round(figure) if field.annotation is int else figure
    return tuning.model_copy(update=figures)


def _put_under(entity: int, ends_at: dict[Effect, int]) -> None:
    if ends_at:
        add(entity, Effects(ends_at, _total(ends_at)))
    else:
        remove(entity, Effects)


def _total(effects: Collection[Effect]) -> Effect:
    return Effect(
        tuning=tuple(factor for effect in effects for factor in effect.tuning),
        damage_dealt=math.prod(effect.damage_dealt for effect in effects),
        damage_taken=math.prod(effect.damage_taken for effect in effects),
        protected=any(effect.protected for effect in effects),
        disarmed=any(effect.disarmed for effect in effects),
    )


class EffectExpiry(esper.Processor):
    """Ends each effect whose time is up."""

    def process(self, tick: Tick) -> None:
        for entity, effects in query(Effects):
            if tick.now >= min(effects.ends_at.values()):
                _put_under(entity, {effect: end for effect, end in effects.ends_at.items() if tick.now < end})
