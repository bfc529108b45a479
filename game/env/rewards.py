"""What each deed is worth to an agent."""

from collections.abc import Iterator
from typing import NamedTuple

from components.events import Died, FlagChanged, Hurt
from components.snapshot import Snapshot


class Rewards(NamedTuple):
    kill: float = 1
    death: float = -1
    damage: float = 0  # for each point dealt to an enemy
    hurt: float = 0  # for each point taken
    flag: float = 0  # for picking up the enemy's flag
    capture: float = 5  # to the whole team, and taken from the other
    win: float = 0

    def earned(self, snapshot: Snapshot) -> Iterator[tuple[int, float]]:
        """Players, and what this tick brought them."""
        for event in snapshot.events:
            if isinstance(event, Hurt):
                yield event.player, self.hurt * event.damage
                if _by_an_enemy(event, snapshot):
                    yield event.by, self.damage * event.damage
            elif isinstance(event, Died):
                yield event.player, self.death
                if _by_an_enemy(event, snapshot):
                    yield event.by, self.kill
            elif isinstance(event, FlagChanged):
                yield from self._for_flag(event, snapshot)
        for winner in snapshot.winners:
            yield winner, self.win

    def _for_flag(self, event: FlagChanged, snapshot: Snapshot) -> Iterator[tuple[int, float]]:
        if event.news == "captured":
            for number, player in snapshot.players.items():
                conceded = player.team == event.team
                yield number, -self.capture if conceded else self.capture
        elif event.news == "taken" and event.by is not None:
            yield event.by, self.flag


def _by_an_enemy(event: Hurt | Died, snapshot: Snapshot) -> bool:
    if event.by == event.player:
        return False
    team = snapshot.players[event.player].team
    return not team or team != snapshot.players[event.by].team
