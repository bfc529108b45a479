"""Records bots as the people were recorded: every second tick, in stretches as long as theirs."""

import numpy as np

from components.config import MatchConfig
from components.events import Did, Fired
from components.snapshot import Snapshot
from game.headless.trace import JUMPS
from systems.ai.imitation.recent import STEP_TICKS
from systems.ai.imitation.situation import weapon_kind
from systems.movement.records import Records
from tools.imitation.recordings import ROW, TEAMS, in_stretches


class Recorder:
    """Give `add` each snapshot."""

    def __init__(self, config: MatchConfig) -> None:
        self._kinds = {name: weapon_kind(weapon) for name, weapon in config.rules.weapons.items()}
        self._rows: list[tuple] = []
        self._jumps: dict[int, int] = {}
        self._shooters: set[int] = set()

    def add(self, snapshot: Snapshot) -> None:
        for event in snapshot.events:
            if isinstance(event, Did) and event.feat in JUMPS:
                self._jumps[event.player] = JUMPS[event.feat]
            elif isinstance(event, Fired):
                self._shooters.add(event.player)
        if snapshot.tick % STEP_TICKS:
            return
        carriers = [flag.carrier for flag in snapshot.things.flags]
        for player, fighter in snapshot.fighters.items():
            row = fighter.motion._asdict() | {
                "tick": snapshot.tick,
                "player": player,
                "stretch": fighter.life,
                "team": TEAMS.index(fighter.team),
                "move": fighter.command.move,
                "aim": fighter.command.aim,
                "weapon": self._kinds.get(fighter.weapon, 0),
                "jumped": self._jumps.get(player, 0),
                "shot": player in self._shooters,
                "has_flag": player in carriers,
                "away": 0,
            }
            self._rows.append(tuple(row[name] for name in ROW.names or ()))
        self._jumps = {}
        self._shooters = set()

    def rows(self) -> Records:
        return in_stretches(np.array(self._rows, ROW))
