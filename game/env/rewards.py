"""What each deed is worth to an agent."""

from collections.abc import Iterator
from typing import NamedTuple

from components.events import Died, FlagChanged, Hurt
from components.snapshot import Snapshot
from systems.objectives import Objective
from systems.sight import is_by_an_enemy

Earnings = Iterator[tuple[int, float]]  # players, and what each has earned

REWARDED = frozenset((Hurt, Died, FlagChanged))


class Rewards(NamedTuple):
    kill: float = 1
    death: float = -1
    damage: float = 0  # for each point dealt to an enemy
    hurt: float = 0  # for each point taken
    flag: float = 0  # for picking up the enemy's flag
    capture: float = 5  # to the whole team, and taken from the other
    win: float = 0
    point: float = 0  # where sides are scored, as for a capture

    @classmethod
    def usual_in(cls, objective: Objective) -> "Rewards":
        """Where points are more than a count of kills or captures, they alone say what is good."""
        if objective.scores != "points":
            return cls()
        return cls(kill=0, death=0, capture=0, point=1, win=int(objective.book.does("end_match")))

    def earned(self, before: Snapshot, snapshot: Snapshot) -> Earnings:
        """In the tick between the two."""
        for event in snapshot.events:
            if type(event) not in REWARDED:
                continue
            if isinstance(event, Hurt):
                yield event.player, self.hurt * event.damage
                if is_by_an_enemy(event, before):
                    yield event.by, self.damage * event.damage
            elif isinstance(event, Died):
                yield event.player, self.death
                if is_by_an_enemy(event, before):
                    yield event.by, self.kill
            elif isinstance(event, FlagChanged):
                yield from self._for_flag(event, snapshot)
        if self.point:
            yield from self._for_points(before, snapshot)
        for winner in snapshot.winners:
            yield winner, self.win

    def _for_flag(self, event: FlagChanged, snapshot: Snapshot) -> Earnings:
        if event.news == "captured":
            for number, player in snapshot.players.items():
                conceded = player.team == event.team
                yield number, -self.capture if conceded else self.capture
        elif event.news == "taken" and event.by is not None:
            yield event.by, self.flag

    def _for_points(self, before: Snapshot, snapshot: Snapshot) -> Earnings:
        for number in snapshot.players.keys() & before.players.keys():
            yield number, self.point * (_standing_of(number, snapshot) - _standing_of(number, before))


def _standing_of(player: int, snapshot: Snapshot) -> int:
    """Their points; where sides are scored, their side's lead, which a swap of sides leaves as it is."""
    line = snapshot.players[player]
    return 2 * snapshot.score[line.team] - sum(snapshot.score.values()) if snapshot.score else line.points
