"""What each death came of."""

from collections import Counter, deque
from collections.abc import Callable
from typing import NamedTuple

from components.config import Rules
from components.events import BY_RULE, FALL, GAVE_UP, HAZARD, Died
from components.snapshot import Snapshot
from components.units import Point
from game.coaching.remarks import MOST_NOTED
from systems.sight import is_by_an_enemy

OWN_BLAST = "own blast"
OWN_SHOT = "own shot"  # that came back
_WORDS = {FALL: "A fall", GAVE_UP: "Giving up", BY_RULE: "The mode's rules"}

HazardNamer = Callable[[Died], str]  # a theme may make the spikes something else


class Downfall(NamedTuple):
    tick: int
    cause: str  # a weapon, OWN_BLAST, OWN_SHOT, or one of OTHER_DEATHS
    words: str
    place: Point
    enemy: str  # the name of whoever earned it, if anyone did


class DeathReview:
    def __init__(self, player: int, name_hazard: HazardNamer) -> None:
        self._player = player
        self._name_hazard = name_hazard
        self.downfalls: deque[Downfall] = deque(maxlen=MOST_NOTED)

    @property
    def by_cause(self) -> list[tuple[str, int]]:
        """In words, the commonest first."""
        return Counter(downfall.words for downfall in self.downfalls).most_common()

    def watch(self, before: Snapshot, snapshot: Snapshot, rules: Rules) -> None:
        for event in snapshot.events:
            if isinstance(event, Died) and event.player == self._player:
                killer = before.players.get(event.by) if is_by_an_enemy(event, before) else None
                cause, words = self._cause(event, rules)
                place = event.x, event.y
                self.downfalls.append(Downfall(snapshot.tick, cause, words, place, killer.name if killer else ""))

    def _cause(self, died: Died, rules: Rules) -> tuple[str, str]:
        if died.weapon == HAZARD:
            return HAZARD, self._name_hazard(died).replace("_", " ").capitalize()
        if died.weapon in _WORDS:
            return died.weapon, _WORDS[died.weapon]
        weapon = rules.weapons.get(died.weapon)
        if died.by == died.player:
            return (OWN_BLAST, "Your own blast") if weapon and weapon.blast_radius else (OWN_SHOT, "Your own shot")
        return died.weapon, (weapon and weapon.name) or died.weapon
