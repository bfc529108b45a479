"""Notices the touches that the mode's rules speak of."""

from collections.abc import Iterator
from itertools import combinations
from math import inf
from operator import sub

import esper

from components.occurrence import NOBODY, Occurrence
from components.units import TOUCH_RADIUS, ticks
from components.world.agenda import Agenda
from components.world.body import Body
from components.world.owner import Owner
from components.world.player import Player
from components.world.respawn import Gone
from components.world.thing import Thing
from systems.modes.round_state import is_round_on
from systems.nearby_things import NearbyThings
from systems.players import are_enemies, players
from systems.rules.rulebook import Rulebook
from systems.rules.words.events import FIGHTER_TOUCHES
from systems.things import touches
from systems.tick import Tick
from systems.world import query, single

REPEAT = ticks(1)

Pair = tuple[int, int]  # a player's number, and the entity that they touch


class Touches(esper.Processor):
    """Tells of each touch as it begins, and again each second while it lasts."""

    def __init__(self, book: Rulebook) -> None:
        subjects = {event.value("what") for event in book.events("touch")}
        self._watches_fighters = not subjects.isdisjoint(FIGHTER_TOUCHES)
        self._kinds = subjects.difference(FIGHTER_TOUCHES)
        self._nearby = NearbyThings(Thing)
        self._told_at: dict[Pair, int] = {}

    def process(self, tick: Tick) -> None:
        if not is_round_on(tick):
            return
        found = list(self._of_fighters(tick)) if self._watches_fighters else []
        if self._kinds:
            found += self._of_things(tick)
        told_at = {}
        for pair, occurrence in found:
            told_at[pair] = self._told_at.get(pair, -REPEAT)
            if tick.now >= told_at[pair] + REPEAT:
                told_at[pair] = tick.now
                single(Agenda).post(occurrence)
        self._told_at = told_at

    def _of_fighters(self, tick: Tick) -> Iterator[tuple[Pair, Occurrence]]:
        fighters = query(Player, Body)
        columns = sorted([body.motion.x for _, (_, body) in fighters])
        if min(map(sub, columns[1:], columns), default=inf) > TOUCH_RADIUS:  # as in most ticks
            return
        for (one_entity, (one, body)), (other_entity, (other, its_body)) in combinations(fighters, 2):
            there = its_body.motion
            if abs(body.motion.x - there.x) <= TOUCH_RADIUS and touches(tick, body.motion, there.x, there.y):
                relation = "enemy" if are_enemies(one.number, other.number) else "friend"
                yield (one.number, other_entity), Occurrence("touch", one.number, other.number, relation)
                yield (other.number, one_entity), Occurrence("touch", other.number, one.number, relation)

    def _of_things(self, tick: Tick) -> Iterator[tuple[Pair, Occurrence]]:
        for entity, _, player, motion in self._nearby.meetings(tick):
            thing = esper.component_for_entity(entity, Thing)
            is_there = thing.kind in self._kinds and not esper.has_component(entity, Gone)
            if is_there and touches(tick, motion, thing.x, thing.y):
                occurrence = Occurrence("touch", player.number, _owner(entity), thing.kind, thing.number)
                yield (player.number, entity), occurrence


def _owner(entity: int) -> int:
    owner = esper.try_component(entity, Owner)
    return owner.player if owner and owner.player in players() else NOBODY
