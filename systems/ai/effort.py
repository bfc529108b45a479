"""How much work a bot's turns take, in the steps of systems/workload.py, and so how often it may have one."""

import sys

from systems.workload import ASSURED, Workload

MOST_A_TURN = 12_000  # past which the rest of its brain waits for the next turn
LIGHT_TURN = 1_000
SEEING_WORK = 30
STUDY_WORK = 30
ACTION_WORK = 30
LETTERS_A_STEP = 8  # of a condition
FREE_ROUTES = 2  # in a turn; more come only of actions that pull different ways
NODES_A_STEP = 20  # of the map's graph, in the search for a route

# In steps of the movement function.
USUAL_FORESIGHT = 400  # up to which looking ahead is too little work to count
IMAGINED_A_STEP = 6
FEWEST_IMAGINED = 600


def work_of_conditions(*phrases: str | None) -> int:
    return 1 + sum(len(phrase) for phrase in phrases if phrase) // LETTERS_A_STEP


class Effort:
    """While the match has no work to spare, a heavy turn puts off the next, and only one is had in a tick."""

    def __init__(self, workload: Workload) -> None:
        self.work = 0  # in this turn
        self.action_work = ACTION_WORK
        self._workload = workload
        self._routes = 0
        self._rests_until = 0
        self._was_light = True

    def may_have_turn(self, now: int) -> bool:
        if self._workload.has_spare:
            return True
        return now >= self._rests_until and (self._was_light or self._workload.allows("heavy turns"))

    def steps_to_look_ahead(self, spent: int) -> int:
        """The most that it may imagine at one time, given how many it has since this was last asked."""
        self._workload.spend("looking ahead", spent // IMAGINED_A_STEP)
        return sys.maxsize if self._workload.has_spare else FEWEST_IMAGINED

    def note_sights(self, shots: int, obstacles: int, studied: int) -> None:
        """Aiming and taking cover look at each obstacle. `studied` is the enemies whose habits it is learning."""
        self.work += SEEING_WORK + shots + obstacles + STUDY_WORK * studied
        self.action_work = ACTION_WORK + obstacles // 2

    def note_route(self, nodes: int) -> None:
        self._routes += 1
        if self._routes > FREE_ROUTES:
            self.work += ACTION_WORK + nodes // NODES_A_STEP

    def end_turn(self, now: int) -> None:
        self._was_light = self.work <= LIGHT_TURN
        self._workload.spend("light turns" if self._was_light else "heavy turns", self.work)
        self._rests_until = now + self.work // ASSURED
        self.work = 0
        self._routes = 0
