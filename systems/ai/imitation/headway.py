"""Notices when the network is getting nowhere, and says for how long the planner should have the keys."""

import math

from components.units import ticks

PATIENCE = ticks(1.0)  # with no gain
REAL_GAIN = 0.1  # seconds
POOR_LOSS = 0.45  # seconds; standing still loses a little more
MOST_POOR_PROPOSALS = 6  # on end, however the goal moves
FIRST_SPELL = ticks(0.7)  # for which the planner drives after a stall; it doubles until the place is passed
WELL_PAST = 1.0  # seconds nearer the goal


class Headway:
    def __init__(self) -> None:
        self._least_left = math.inf  # seconds
        self._gained_at = 0
        self._poor_proposals = 0
        self._stalled_with = math.inf  # seconds left
        self._spell = FIRST_SPELL

    @property
    def has_stalled(self) -> bool:
        """On the way to this goal."""
        return self._stalled_with < math.inf

    def note_new_goal(self) -> None:
        self._stalled_with = math.inf

    def note_new_route(self, now: int) -> None:
        self._least_left = math.inf
        self._gained_at = now

    def excuse(self, now: int) -> None:
        """For time that the network did not lose by its own fault."""
        self._gained_at = now
        self._poor_proposals = 0

    def planners_spell(self, now: int, seconds_left: float, loss: float) -> int:
        """After each choice of a proposal. In ticks, and 0 unless it has stalled."""
        if seconds_left < self._least_left - REAL_GAIN:
            self._least_left = seconds_left
            self._gained_at = now
        self._poor_proposals = self._poor_proposals + 1 if loss > POOR_LOSS else 0
        if now - self._gained_at <= PATIENCE and self._poor_proposals <= MOST_POOR_PROPOSALS:
            return 0
        is_same_place = self.has_stalled and self._least_left > self._stalled_with - WELL_PAST
        self._spell = 2 * self._spell if is_same_place else FIRST_SPELL
        self._stalled_with = self._least_left
        return self._spell
