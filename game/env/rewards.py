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
        players = snapshot.players
        for event in snapshot.events:
            if isinstance(event, Hurt | Died):
                own, other, size = (
                    (self.hurt, self.damage, event.damage) if isinstance(event, Hurt) else (self.death, self.kill, 1)
                )
                yield event.player, own * size
                team = players[event.player].team
                if event.by != event.player and (not team or team != players[event.by].team):
                    yield event.by, other * size
            elif isinstance(event, FlagChanged) and event.news == "captured":
                for number, player in players.items():
                    yield number, -self.capture if player.team == event.team else self.capture
            elif isinstance(event, FlagChanged) and event.news == "taken" and event.by is not None:
                yield event.by, self.flag
        for winner in snapshot.winners:
            yield winner, self.win
