"""Leading a target by what it has been seen to do."""

from typing import TYPE_CHECKING

from components.observation import Contact
from components.units import Point
from systems.ai.habits.footwork import Deviation
from systems.ai.habits.learner import Learner
from systems.ai.tactics.foresight import Foresight

if TYPE_CHECKING:  # it loads numba
    from systems.movement.physics import Physics


class LearnedForesight:
    """Corrects the plain foresight by how an opponent has left its course at moments like this one."""

    def __init__(self, plain: Foresight, learner: Learner, physics: "Physics", trust: float) -> None:
        self._plain = plain
        self._learner = learner
        self._physics = physics
        self._doubt = (1 - trust) / max(trust, 1e-9)
        self._extra_drift: Point = 0, 0

    def place_at(self, contact: Contact, tick: float) -> Point:
        x, y = self._plain.place_at(contact, tick)
        self._extra_drift = 0, 0
        deviation = self._deviation(contact, tick)
        if deviation is None:
            return x, y
        dx, dy = deviation.offset
        if not self._physics.clear_line(x, y, x + dx, y + dy):  # the remembered paths may have met no wall
            return x, y
        self._extra_drift = deviation.drift
        return x + dx, y + dy

    def drift(self, contact: Contact, now: int) -> Point:
        """Of the place foreseen last, in tiles a tick."""
        x, y = self._plain.drift(contact, now)
        extra_x, extra_y = self._extra_drift
        return x + extra_x, y + extra_y

    def _deviation(self, contact: Contact, tick: float) -> Deviation | None:
        opponent = self._learner.opponents.get(contact.seen.player)
        if opponent is None:
            return None
        footwork = opponent.footwork
        if footwork.latest is None or footwork.latest.tick != contact.tick:
            return None
        return footwork.expected_deviation(tick - contact.tick, self._doubt, opponent.expected_choices())
