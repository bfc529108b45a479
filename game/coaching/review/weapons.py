"""Shots, hits and damage, by weapon."""

from collections import defaultdict, deque
from dataclasses import dataclass
from typing import NamedTuple

from components.events import OTHER_DEATHS, Died, Fired, Hurt
from components.snapshot import Snapshot
from components.units import Point
from game.coaching.remarks import MOST_NOTED
from systems.sight import is_by_an_enemy


@dataclass(slots=True)
class WeaponTally:
    shots: int = 0
    hits: int = 0  # as on the scoreboard: a shot counts once, however many pellets land
    damage: int = 0  # to enemies
    kills: int = 0
    taken: int = 0  # damage from enemies

    @property
    def accuracy(self) -> float | None:
        return min(self.hits / self.shots, 1) if self.shots else None


class OwnKill(NamedTuple):
    tick: int
    weapon: str
    victim: str
    origin: Point
    place: Point


class WeaponReview:
    """A weapon has a tally once it has been carried or felt."""

    def __init__(self, player: int) -> None:
        self._player = player
        self.tallies: defaultdict[str, WeaponTally] = defaultdict(WeaponTally)
        self.kills: deque[OwnKill] = deque(maxlen=MOST_NOTED)
        self._last_fired = ""

    @property
    def total(self) -> WeaponTally:
        tallies = self.tallies.values()
        return WeaponTally(
            shots=sum(tally.shots for tally in tallies),
            hits=sum(tally.hits for tally in tallies),
            damage=sum(tally.damage for tally in tallies),
            kills=sum(tally.kills for tally in tallies),
            taken=sum(tally.taken for tally in tallies),
        )

    def watch(self, before: Snapshot, snapshot: Snapshot) -> None:
        if me := snapshot.fighters.get(self._player):
            for weapon in me.ammo.keys() - self.tallies.keys():
                self.tallies[weapon] = WeaponTally()
        landed = []
        for event in snapshot.events:
            if isinstance(event, Fired) and event.player == self._player:
                self.tallies[event.weapon].shots += 1
                self._last_fired = event.weapon
            elif isinstance(event, Hurt) and self._is_own(event, before):
                self.tallies[event.weapon].damage += event.damage
                landed.append(event.weapon)
            elif isinstance(event, Hurt) and event.player == self._player and _is_a_shot(event, before):
                self.tallies[event.weapon].taken += event.damage
            elif isinstance(event, Died) and self._is_own(event, before):
                self._note_kill(event, before)
        # A shot that gives an effect and does no damage is a hit with no Hurt.
        weapons = list(dict.fromkeys(landed)) or [self._last_fired]
        for hit in range(snapshot.players[self._player].hits - before.players[self._player].hits):
            if weapon := weapons[hit % len(weapons)]:
                self.tallies[weapon].hits += 1

    def _note_kill(self, died: Died, before: Snapshot) -> None:
        self.tallies[died.weapon].kills += 1
        me = before.fighters.get(self._player)
        victim = before.players.get(died.player)
        if me and victim:
            self.kills.append(OwnKill(before.tick, died.weapon, victim.name, me.motion.position, (died.x, died.y)))

    def _is_own(self, blow: Hurt | Died, before: Snapshot) -> bool:
        return blow.by == self._player and _is_a_shot(blow, before)


def _is_a_shot(blow: Hurt | Died, before: Snapshot) -> bool:
    return blow.weapon not in OTHER_DEATHS and is_by_an_enemy(blow, before)
