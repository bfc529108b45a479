"""After dying twice in one place, a bot comes another way, and arms itself first."""

from math import dist
from typing import NamedTuple

from components.events import Died
from components.layout import Area
from components.observation import Observation
from components.units import Point, ticks
from systems.ai.mind import Mind

SAME_PLACE = 7.0  # tiles, both for where it fell and for where its killer stood
REMEMBERED = ticks(60)
MOST_FALLS = 12
SHORTEST_LIFE = ticks(0.5)  # rules may kill and revive many times in a tick
WARY_FOR = ticks(30)
AVOIDED = 4.0  # tiles to each side of where it fell


class Fall(NamedTuple):
    tick: int
    place: Point
    killer: int
    killers_place: Point


class AmbushMemory:
    def __init__(self, mind: Mind) -> None:
        self.mind = mind
        self._falls: list[Fall] = []
        self._wary_until = 0

    def watch(self, seen: Observation) -> None:
        """Give it every observation, once the memory has absorbed it."""
        mind = self.mind
        if mind.memory.died:
            self._note_deaths(seen)
        if mind.ambusher is not None and mind.now >= self._wary_until:
            mind.ambusher = None
            mind.nav.avoid(())

    def _note_deaths(self, seen: Observation) -> None:
        mind = self.mind
        for tick, event in seen.events:
            if type(event) is not Died:
                continue
            if event.player == mind.player and event.by != mind.player and event.by in seen.players:
                killer = mind.memory.contacts.get(event.by)
                place = event.x, event.y
                self._note(Fall(tick, place, event.by, killer.seen.motion.position if killer else place))
            elif event.player == mind.ambusher:
                self._wary_until = 0

    def _note(self, fall: Fall) -> None:
        mind = self.mind
        if self._falls and fall.tick - self._falls[-1].tick < SHORTEST_LIFE:
            return
        self._falls = [earlier for earlier in self._falls[-MOST_FALLS:] if fall.tick - earlier.tick < REMEMBERED]
        alike = [earlier for earlier in self._falls if _is_same_ambush(earlier, fall)]
        self._falls.append(fall)
        if alike:
            self._wary_until = mind.now + WARY_FOR
            mind.ambusher = fall.killer
            mind.nav.avoid([Area(*each.place, AVOIDED, AVOIDED) for each in (*alike, fall)])


def _is_same_ambush(one: Fall, other: Fall) -> bool:
    gaps = dist(one.place, other.place), dist(one.killers_place, other.killers_place)
    return one.killer == other.killer and min(gaps) < SAME_PLACE
