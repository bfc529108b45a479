"""What an agent is told of effects: by what they do, so that any mod's read alike."""

from typing import NamedTuple

from components.config import Rules
from components.snapshot import Snapshot
from components.units import TICK
from components.world.effects import EffectBook, effects_of
from components.world.gives import GivesSpec
from game.env.weapon_list import listed_weapons
from systems.appraisal import advantage, pace, strength
from systems.kinds_in_play import kinds_in_play
from systems.layout import read_layout
from systems.rules.rulebook import rulebook_of

PER_DOUBLING = 1 / 4
PER_SECOND = 1 / 20


class UnderEffects(NamedTuple):
    strength: float
    pace: float
    disarmed: bool
    helpless: bool
    time_left: float  # of the first to end; 0 if none will


class EffectColumns:
    """There are none in a match in which no effect can be given."""

    def __init__(self, rules: Rules) -> None:
        self._book = EffectBook(rules.effects)
        self._tuning = rules.tuning
        has_effects = _has_effects(rules)
        self.for_a_fighter = len(UnderEffects._fields) if has_effects else 0
        self.for_a_pickup = 1 if has_effects else 0

    def of_fighter(self, snapshot: Snapshot, player: int) -> UnderEffects:
        ends_at = effects_of(snapshot.things, player)
        effect = self._book.at(snapshot.tick, ends_at)
        first_end = min((end for end in ends_at.values() if end is not None), default=snapshot.tick)
        return UnderEffects(
            strength(effect) * PER_DOUBLING,
            max(pace(effect, self._tuning), -1.0),
            effect.disarmed,
            effect.helpless,
            (first_end - snapshot.tick) * TICK * PER_SECOND,
        )

    def of_pickup(self, gift: GivesSpec) -> tuple[float, ...]:
        worth = advantage(self._book.named(gift.effect), self._tuning) if gift.effect else 0.0
        return (worth * PER_DOUBLING,) * self.for_a_pickup


def _has_effects(rules: Rules) -> bool:
    mode = rules.mode
    gifts = [kind.components.gives for kind in kinds_in_play(rules, read_layout(rules.map)).values()]
    return (
        any(gift and gift.effect for gift in gifts)
        or any(rules.weapons[name].effect for name in listed_weapons(rules))
        or any([*mode.effects.values(), *mode.roles.values()])
        or rulebook_of(mode).does("effect")
    )
