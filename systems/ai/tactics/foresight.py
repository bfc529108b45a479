"""Leading a target: where an enemy will be if they press nothing new."""

from typing import TYPE_CHECKING

from components.observation import Contact
from components.units import Point

if TYPE_CHECKING:  # it loads numba
    from systems.ai.tactics.imagination import Imagination

# All in ticks.
USUAL_FLIGHT = 6  # of a shot
DRIFT_SPAN = 5  # over which a drift is measured
LONGEST_GUESS = 50
SPARE = 12  # worked out beyond what is asked, for the next question


class Foresight:
    """`lead` is the share of an enemy's movement that this bot allows for."""

    def __init__(self, imagination: "Imagination", lead: float) -> None:
        self._imagination = imagination
        self._lead = lead

    def place_at(self, contact: Contact, tick: float) -> Point:
        ahead = round((tick - contact.tick) * self._lead)
        if ahead <= 0:
            return contact.seen.motion.position
        if ahead > LONGEST_GUESS:
            ahead = LONGEST_GUESS
        course = contact.course
        if course is None or ahead >= len(course):
            course = self._imagination.course(contact.seen, ahead + SPARE, contact.effect)
            contact.course = course
        return course.item(ahead, 0), course.item(ahead, 1)

    def drift(self, contact: Contact, now: int) -> Point:
        """Tiles a tick that the aim should move by until the next turn."""
        x, y = self.place_at(contact, now + USUAL_FLIGHT)
        next_x, next_y = self.place_at(contact, now + USUAL_FLIGHT + DRIFT_SPAN)
        return (next_x - x) / DRIFT_SPAN, (next_y - y) / DRIFT_SPAN
