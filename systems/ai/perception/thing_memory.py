"""What a bot believes of the things that lie about: where each is, and when it will be there."""

from collections import defaultdict
from collections.abc import Callable
from random import Random

from components.config import Rules
from components.events import PickedUp
from components.layout import Layout, ThingSpot
from components.observation import Observation
from components.specs.bot import BotSpec
from components.thing_spec import ThingSpec
from components.units import ticks
from components.world.respawn import Gone
from components.world.thing import MAP_THINGS, MODE_THINGS, Thing

LEAST_WAIT = ticks(1)  # for which an empty place is remembered
GUESSED_WAIT = 0.7  # the share of its respawn time left, for one that went at some unknown time
SLOPPIEST_COUNT = 1.8  # times the true wait
NEVER = 1 << 40


class ThingMemory:
    """All is by the thing's number. It knows the map's things from the start, and others once it has seen them."""

    def __init__(self, spec: BotSpec, rules: Rules, layout: Layout, chance: Random) -> None:
        self.kinds = rules.thing_kinds()
        self.gifts = {name: kind.components.gives for name, kind in self.kinds.items() if kind.components.gives}
        self.spots: dict[int, ThingSpot] = dict(zip(MAP_THINGS, layout.things, strict=False))
        self.back_at: defaultdict[int, int] = defaultdict(int)  # the tick from which each is believed to be there
        self.timed: set[int] = set()  # those for which that tick is a count, not a guess
        self._homes = dict(self.spots)
        self._fixtures = {number for number, spot in self.spots.items() if _is_fixture(self.kinds[spot.kind])}
        self._went_at: dict[int, int] = {}
        self._chance = chance
        self._timing = spec.tactics.timing
        self._span = ticks(spec.senses.pickup_memory)

    def took(self, taken: PickedUp, now: int) -> None:
        """It knows this at once, while its eyes still show the thing there."""
        self._went_at[taken.thing] = now
        self.saw_go(taken.thing, taken.kind, now)

    def saw_go(self, number: int, kind: str, tick: int) -> None:
        respawn = self.kinds[kind].components.respawn
        if respawn is None or number not in self._homes:
            self._forget(number)
            return
        wait = ticks(respawn.after)
        if wait <= self._span and self._chance.random() < self._timing:
            self.timed.add(number)
        else:
            self.timed.discard(number)
            wait = min(round(wait * self._chance.uniform(1, SLOPPIEST_COUNT)), self._span)
        self.spots[number] = self._homes[number]
        self.back_at[number] = tick + wait

    def glance(self, seen: Observation, sees: Callable[[float, float], bool], now: int) -> None:
        in_view = seen.things.of(Thing)
        gone = seen.things.of(Gone)
        for number, thing in in_view.items():
            if number in gone:
                self._saw_empty_place(number, thing.kind, seen.tick, now)
            elif number not in MODE_THINGS and seen.tick >= self._went_at.get(number, -1):
                self.spots[number] = ThingSpot(thing.x, thing.y, thing.kind)
                if self.back_at[number] > now:
                    self.back_at[number] = 0
        for number in self.spots.keys() - self._fixtures - in_view.keys():
            spot = self.spots[number]
            if sees(spot.x, spot.y):
                self._saw_missing(number)

    def _saw_empty_place(self, number: int, kind: str, seen_at: int, now: int) -> None:
        self.spots[number] = self._homes[number]
        respawn = self.kinds[kind].components.respawn
        if respawn and self.back_at[number] <= (seen_at if number in self.timed else now):
            self.timed.discard(number)
            self.back_at[number] = now + max(LEAST_WAIT, min(ticks(respawn.after * GUESSED_WAIT), self._span))

    def _saw_missing(self, number: int) -> None:
        """It has vanished, or been pushed out of view. One that had left its home may be back there."""
        home = self._homes.get(number)
        if home and home != self.spots[number]:
            self.spots[number] = home
        else:
            self._forget(number)

    def _forget(self, number: int) -> None:
        self.spots.pop(number, None)
        self.back_at[number] = NEVER


def _is_fixture(kind: ThingSpec) -> bool:
    """Whether it, or its shadow, is always where the map put it."""
    return kind.components.respawn is not None and kind.components.body is None
