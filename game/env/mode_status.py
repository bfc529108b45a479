"""What an agent is told of the round, and of what the rules have made of it. The dead are told this too."""

import numpy as np

from components.scoreboard import ENDLESS_LIVES, PlayerView, RoundView
from components.snapshot import Snapshot
from components.units import MAX_FIGHTERS, TICK
from components.world.effects import effects_of
from game.env.place_view import squashed
from game.env.view import Vector
from systems.objectives import Objective
from systems.sight import are_friends

USUAL_COUNT = 10  # of rounds, lives or a counter, which reads as a half
USUAL_ROUND = 60  # seconds, likewise
ROUND_PLAYED = 1  # the column that changes with time alone


class ModeStatus:
    """`sizes` has only the parts that the mode needs."""

    def __init__(self, objective: Objective) -> None:
        mode = objective.mode
        book = objective.book
        self._round_time = mode.round_time
        self._roles = [name for name, role in mode.roles.items() if role]
        self._effects = book.names("effect")
        self._counters = list(book.counters.values())
        parts = {
            "round": (3 if book.has_rounds else 0, self._round),
            "lives": (4 if mode.limits_lives or book.does("add_bots") else 0, self._lives),
            "role": (len(self._roles), self._role),
            "effects": (len(self._effects), self._under_effects),
            "counters": (len(self._counters), self._counted),
        }
        self.sizes = {name: size for name, (size, _) in parts.items() if size}
        self._readers = [read for size, read in parts.values() if size]
        self._rows = np.zeros((MAX_FIGHTERS, sum(self.sizes.values())), np.float32)
        self._noted_round: RoundView | None = None

    def role_code(self, role: str) -> float:
        return (self._roles.index(role) + 1) / len(self._roles) if role else 0.0

    def rows(self, snapshot: Snapshot, has_news: bool) -> Vector:
        """One for each seat. `has_news` is whether the scoreboard or any effect has changed since the last call."""
        if has_news or snapshot.round is not self._noted_round:
            self._noted_round = snapshot.round
            self._rows[:] = 0
            for player, line in snapshot.players.items():
                self._rows[player] = [value for read in self._readers for value in read(snapshot, line)]
            self._rows.clip(-1, 1, out=self._rows)
        elif "round" in self.sizes:
            played = self._played(snapshot)
            for player in snapshot.players:
                self._rows[player, ROUND_PLAYED] = played
        return self._rows

    def _round(self, snapshot: Snapshot, _: PlayerView) -> list[float]:
        return [squashed(snapshot.round.number, USUAL_COUNT), self._played(snapshot), snapshot.round.has_ended]

    def _played(self, snapshot: Snapshot) -> float:
        round = snapshot.round
        seconds = (snapshot.tick - round.began_at) * TICK
        if not self._round_time:
            return squashed(seconds, USUAL_ROUND)
        allowed = self._round_time + round.extra_time * TICK
        return min(seconds / max(allowed, TICK), 1.0)

    def _lives(self, snapshot: Snapshot, line: PlayerView) -> list[float]:
        still_in = [other for other in snapshot.players.values() if other.lives and other is not line]
        friends = sum(are_friends(line.team, other.team) for other in still_in)
        lives = 1.0 if line.lives == ENDLESS_LIVES else squashed(line.lives, 1)
        return [lives, line.lives == 0, friends / MAX_FIGHTERS, (len(still_in) - friends) / MAX_FIGHTERS]

    def _role(self, _: Snapshot, line: PlayerView) -> list[float]:
        return [role == line.role for role in self._roles]

    def _under_effects(self, snapshot: Snapshot, line: PlayerView) -> list[float]:
        in_force = effects_of(snapshot.things, line.player)
        return [effect in in_force for effect in self._effects]

    def _counted(self, snapshot: Snapshot, line: PlayerView) -> list[float]:
        return [squashed(slot.value_for(line, snapshot.round), USUAL_COUNT) for slot in self._counters]
