"""Records bots as the people were recorded: every second tick, in stretches of one life."""

from collections.abc import Sequence

import numpy as np

from components.config import MatchConfig
from components.events import Did, Fired
from components.snapshot import Snapshot
from game.content import Content
from game.headless.simulation import simulate
from game.headless.trace import JUMPS
from systems.ai.imitation.recent import STEP, STEP_TICKS
from systems.ai.imitation.situation import weapon_kind
from systems.movement.records import Records
from tools.imitation.recordings import ROW, TEAMS, RecordedMatch, in_stretches
from tools.match_options import bot_seats
from tools.measure.matches import timed_match

SHARE_PLAYED = 0.15  # of the people's time


class StepRecorder:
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


def play_as_recorded(recordings: Sequence[RecordedMatch], bot: str, content: Content, seed: int) -> list[Records]:
    """A shorter match of bots for each of the people's."""
    matches = []
    for number, recording in enumerate(recordings):
        seconds = SHARE_PLAYED * len(recording.rows) * STEP / recording.fighters
        teams = content.mode(recording.mode).teams
        seats = bot_seats([bot] * recording.fighters, content, teams)
        config = timed_match(content, recording.map, recording.mode, seats, seconds, score_limit=0)
        recorder = StepRecorder(config)
        simulate(config, seed * len(recordings) + number, [recorder.add])
        matches.append(recorder.rows())
    return matches
