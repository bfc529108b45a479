"""What the rules reward for the fighter in view, asked now and then."""

from components.config import Rules
from components.snapshot import Snapshot
from components.units import ticks
from components.world.thing import Thing
from systems.prospects.appraiser import Appraiser
from systems.prospects.knowledge import free_things, knowledge_of
from systems.prospects.outlook import Lookout, Prospect

_LOOK_EVERY = ticks(0.4)
_WORTH_GOING_TO = ("stay", "enter", "touch", "smash", "meet", "accompany")
_MOST = 20


class RewardFinder:
    """It knows no more than the player: what has been on their screen, and what everyone is told."""

    def __init__(self, rules: Rules) -> None:
        self._lookout = Lookout(Appraiser(rules))
        self.may_be_any = not self._lookout.appraiser.study.is_plain
        self._player: int | None = None
        self._looked_at = 0
        self._things_seen: set[int] = set()
        self._prospects: list[Prospect] = []

    def of(self, snapshot: Snapshot, player: int | None) -> list[Prospect]:
        """The most valuable first."""
        if not self.may_be_any or player not in snapshot.players:
            return []
        if player != self._player or not 0 <= snapshot.tick - self._looked_at < _LOOK_EVERY:
            self._player = player
            self._looked_at = snapshot.tick
            self._prospects = self._look(snapshot, player)
        return self._prospects

    def _look(self, snapshot: Snapshot, player: int) -> list[Prospect]:
        known = knowledge_of(snapshot, player)
        still_there = self._things_seen & snapshot.things.of(Thing).keys()
        self._things_seen = still_there | {thing.number for thing in known.things}
        prospects = self._lookout.look(known._replace(things=free_things(snapshot.things, sorted(self._things_seen))))
        wanted = (prospect for prospect in prospects if prospect.aim in _WORTH_GOING_TO)
        return sorted(wanted, key=lambda prospect: -prospect.worth)[:_MOST]
