"""How long each fighter has been stuck, or lying in wait."""

import math
from collections import Counter, deque
from collections.abc import Callable

from components.snapshot import Snapshot
from components.units import TICK, Point, ticks
from systems.sight import enemies_in_view

STUCK_RADIUS = 2.0
STUCK_AFTER = ticks(3)
SAMPLE_TICKS = 5
_SAMPLES_KEPT = STUCK_AFTER // SAMPLE_TICKS + 1


def _in_one_spot(places: deque[Point]) -> bool:
    if math.dist(places[0], places[-1]) > 2 * STUCK_RADIUS:
        return False
    xs, ys = zip(*places, strict=True)
    middle = (min(xs) + max(xs)) / 2, (min(ys) + max(ys)) / 2
    return all(math.dist(place, middle) <= STUCK_RADIUS for place in places)


class Stillness:
    """Counts the time in which a fighter's last 3 s lie within 2 tiles of one spot, with no enemy in view."""

    def __init__(self, is_waiting: Callable[[int], bool]) -> None:
        self._is_waiting = is_waiting
        self._places: dict[tuple[int, int], deque[Point]] = {}  # by player and life
        self._samples: Counter[tuple[int, bool]] = Counter()  # by player, and whether it was waiting
        self._stuck_since: dict[int, int] = {}
        self._longest: Counter[int] = Counter()

    def watch(self, snapshot: Snapshot) -> None:
        if snapshot.tick % SAMPLE_TICKS:
            return
        stuck = []
        for player in self._still(snapshot):
            waiting = self._is_waiting(player)
            self._samples[player, waiting] += 1
            if not waiting:
                stuck.append(player)
        self._stuck_since = {player: self._stuck_since.get(player, snapshot.tick - STUCK_AFTER) for player in stuck}
        for player, since in self._stuck_since.items():
            self._longest[player] = max(self._longest[player], snapshot.tick - since)

    def seconds(self, player: int, waiting: bool) -> float:
        return round(self._samples[player, waiting] * SAMPLE_TICKS * TICK, 2)

    def longest_spell(self, player: int) -> float:
        """The longest that it was stuck at a stretch, counting the 3 s that it took to tell. 0 if it never was."""
        return round(self._longest[player] * TICK, 2)

    def _still(self, snapshot: Snapshot) -> list[int]:
        """Notes where everyone is, and gives those who have not moved. Seeing an enemy starts the count afresh."""
        before = self._places
        self._places = {}
        still = []
        for player, fighter in snapshot.fighters.items():
            if any(enemies_in_view(snapshot, fighter)):
                continue
            places = before.get((player, fighter.life)) or deque(maxlen=_SAMPLES_KEPT)
            places.append(fighter.motion.position)
            self._places[player, fighter.life] = places
            if len(places) == _SAMPLES_KEPT and _in_one_spot(places):
                still.append(player)
        return still
