"""Reads a tick's events as the occurrences that rules answer."""

from collections.abc import Callable, Iterator, Sequence
from typing import Any, NamedTuple

from components.events import (
    BY_RULE,
    OTHER_DEATHS,
    Did,
    Died,
    EffectEnded,
    Event,
    Fired,
    FlagChanged,
    Hurt,
    PickedUp,
    Spawned,
    ThingBroke,
    ThingHurt,
)
from components.occurrence import DASH_JUMP, NOBODY, Occurrence
from components.world.body import Body
from systems.players import are_enemies, part_of, players

Occurrences = Iterator[Occurrence]


class EventReading(NamedTuple):
    names: tuple[str, ...]  # of the occurrences that it may give
    read: Callable[[Any, Sequence[Event]], Occurrences]  # given the event, and all of the tick's


def _blow(event: Died | Hurt, to_attacker: str, to_victim: str, damage: int = 0) -> Occurrences:
    attacker = event.by if are_enemies(event.by, event.player) else NOBODY
    blow = Occurrence(to_victim, event.player, attacker, "", None, attacker, event.player, event.weapon, damage)
    if event.weapon not in OTHER_DEATHS and event.player in players():
        blow = blow._replace(flourishes=players()[event.player].struck_with)
    if attacker != NOBODY:
        yield blow._replace(event=to_attacker, fighter=attacker, other=event.player)
    yield blow


def _died(event: Died, _: Sequence[Event]) -> Occurrences:
    yield from _blow(event, "kill", "death")
    if event.by == event.player:
        yield Occurrence("suicide", event.player)


def _hurt(event: Hurt, _: Sequence[Event]) -> Occurrences:
    if event.weapon != BY_RULE:
        yield from _blow(event, "hit", "wound", event.damage)


def _fired(event: Fired, _: Sequence[Event]) -> Occurrences:
    yield Occurrence("shot", event.player, weapon=event.weapon)


def _did(event: Did, events: Sequence[Event]) -> Occurrences:
    yield Occurrence("feat", event.player, name=event.feat)
    body = part_of(event.player, Body) if event.feat == "jump" else None
    if body and (body.before.dash_timer or Did(event.player, "dash", event.x, event.y) in events):
        yield Occurrence("feat", event.player, name=DASH_JUMP)


def _spawned(event: Spawned, _: Sequence[Event]) -> Occurrences:
    yield Occurrence("spawn", event.player)


def _effect_ended(event: EffectEnded, _: Sequence[Event]) -> Occurrences:
    yield Occurrence("expiry", event.player, name=event.effect)


def _picked_up(event: PickedUp, _: Sequence[Event]) -> Occurrences:
    yield Occurrence("pickup", event.player, name=event.kind)


def _thing_broke(event: ThingBroke, events: Sequence[Event]) -> Occurrences:
    hitters = [hurt.by for hurt in events if isinstance(hurt, ThingHurt) and hurt.thing == event.thing]
    if hitters:
        yield Occurrence("smash", hitters[-1], name=event.kind)


def _flag_changed(event: FlagChanged, _: Sequence[Event]) -> Occurrences:
    name = {"captured": "capture", "returned": "flag_return", "taken": "pickup"}.get(event.news)
    if name and event.by is not None:
        yield Occurrence(name, event.by, name=f"{event.team}_flag")


READINGS: dict[type, EventReading] = {
    Died: EventReading(("kill", "death", "suicide"), _died),
    Hurt: EventReading(("hit", "wound"), _hurt),
    Fired: EventReading(("shot",), _fired),
    Did: EventReading(("feat",), _did),
    Spawned: EventReading(("spawn",), _spawned),
    EffectEnded: EventReading(("expiry",), _effect_ended),
    PickedUp: EventReading(("pickup",), _picked_up),
    ThingBroke: EventReading(("smash",), _thing_broke),
    FlagChanged: EventReading(("capture", "flag_return", "pickup"), _flag_changed),
}
