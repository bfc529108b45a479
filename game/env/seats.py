"""What the scoreboard says of each player, as a table for the kernels."""

from collections.abc import Mapping
from operator import attrgetter

import numpy as np

from components.scoreboard import PlayerView
from components.snapshot import Snapshot
from components.units import MAX_FIGHTERS, Team
from game.env.view import NO_SIDE, record_type
from systems.arena import Arena

PER_POINT = 1 / 10
TEAM_SIGNS = {"red": -1, "": 0, "blue": 1}
TEAM_SIDES = {"red": MAX_FIGHTERS, "blue": MAX_FIGHTERS + 1}  # a player with no team is a side, by their number
SEAT = record_type(whole="taken side team_sign checkpoint", real="lead full_health full_armour")

_observed = attrgetter("player", "team", "points", "lives", "role", "extra", "checkpoint", "counters")


class Seats:
    def __init__(self, arena: Arena) -> None:
        self.table = np.zeros(MAX_FIGHTERS, SEAT)
        self.sides: dict[int, int] = {}  # by player
        self._rules_for = arena.rules_for
        self._lines: Mapping[int, PlayerView] = {}
        self._score: dict[Team, int] = {}
        self._observed: list[tuple] = []

    def follow(self, snapshot: Snapshot) -> bool:
        """Says whether anything on the scoreboard that agents are told of has changed."""
        lines = snapshot.players
        if lines == self._lines and snapshot.score == self._score:
            return False
        self._lines = lines
        observed = list(map(_observed, lines.values()))
        if observed == self._observed and snapshot.score == self._score:
            return False
        self._observed = observed
        self._score = snapshot.score
        self.sides = {player: TEAM_SIDES.get(line.team, player) for player, line in lines.items()}
        self.table["taken"] = False
        for player, line in lines.items():
            self.table[player] = self._row(line)
        return True

    def side_of(self, player: int | None, team: Team = "") -> int:
        if team:
            return TEAM_SIDES[team]
        return NO_SIDE if player is None else self.sides.get(player, NO_SIDE)

    def _row(self, line: PlayerView) -> tuple:
        mode = self._rules_for(line.role).mode
        side = self.sides[line.player]
        lead = self._lead(line) * PER_POINT
        return True, side, TEAM_SIGNS[line.team], line.checkpoint, lead, mode.health, mode.max_armour or 1

    def _lead(self, own: PlayerView) -> int:
        if self._score:
            return 2 * self._score[own.team] - sum(self._score.values())
        rivals = [other.points for other in self._lines.values() if other is not own and not other.extra]
        return own.points - max(rivals, default=0)
