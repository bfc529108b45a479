"""What an agent is told of the round, and of what the rules have made of it. The dead are told this too."""

from components.scoreboard import ENDLESS_LIVES, PlayerView
from components.snapshot import Snapshot
from components.units import MAX_FIGHTERS, TICK
from components.world.effects import effects_of
from systems.objectives import Objective
from systems.sight import are_friends

USUAL_COUNT = 10  # of rounds, lives or a counter, which reads as a half
USUAL_ROUND = 60  # seconds, likewise


def squashed(figure: float, half_at: float) -> float:
    """Any figure, from -1 to 1."""
    return figure / (abs(figure) + half_at)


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

    def role_code(self, role: str) -> float:
        return (self._roles.index(role) + 1) / len(self._roles) if role else 0.0

    def of(self, snapshot: Snapshot, line: PlayerView) -> list[float]:
        return [value for read in self._readers for value in read(snapshot, line)]

    def _round(self, snapshot: Snapshot, _: PlayerView) -> list[float]:
        round = snapshot.round
        seconds = (snapshot.tick - round.began_at) * TICK
        allowed = self._round_time + round.extra_time * TICK
        played = seconds / max(allowed, TICK) if self._round_time else squashed(seconds, USUAL_ROUND)
        return [squashed(round.number, USUAL_COUNT), played, round.has_ended]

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
