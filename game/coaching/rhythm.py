"""When a player presses the keys that lift them, whatever is going on.

Someone who hammers the jump key jumps whenever shot at, and air-jumps early every time. That is no answer to a shot or
to a jump, so a habit of jumping must also beat the player's own rhythm.
"""

from itertools import pairwise

from components.command import Command, was_pressed
from components.events import Did, Event
from components.snapshot import Snapshot
from components.specs.movement import TuningSpec
from components.units import ticks
from game.coaching.tendencies import RARE, Tendency, by_luck
from game.common.intervals import wilson
from systems.ai.habits.spotting import DODGE_TIME, EARLY

ANSWER_TIME = DODGE_TIME + ticks(0.1)  # a dodge is judged at the next glance
AIR_TIME = 2.5  # of the time that a jump rises for
UNUSUAL = 0.02


class JumpRhythm:
    def __init__(self, player: int) -> None:
        self._player = player
        self._last_command = Command()
        self._ticks_alive = 0  # the clock for the times below
        self._lifted_at = -ANSWER_TIME
        self._ticks_just_lifted = 0
        self._jump_presses: list[int] = []
        self._from_the_ground: set[int] = set()  # of those presses

    def watch(self, snapshot: Snapshot) -> None:
        fighter = snapshot.fighters.get(self._player)
        if fighter is None:
            return
        self._ticks_alive += 1
        command = fighter.command
        if was_pressed(self._last_command.jump, command.jump):
            self._jump_presses.append(self._ticks_alive)
            self._lifted_at = self._ticks_alive
        elif command.up and was_pressed(self._last_command.dash, command.dash):
            self._lifted_at = self._ticks_alive
        if self._ticks_alive - self._lifted_at < ANSWER_TIME:
            self._ticks_just_lifted += 1
        self._last_command = command
        if self._jump_presses and any(map(self._is_own_jump, snapshot.events)):
            self._from_the_ground.add(self._jump_presses[-1])

    def explains(self, tendency: Tendency, tuning: TuningSpec) -> bool:
        if tendency.habit == "air_jump":
            return self._explains_air_jumps(tendency.choice, tuning)
        if tendency.habit == "dodge" and tendency.choice == "up":
            chance_anyway = (self._ticks_just_lifted + 1) / (self._ticks_alive + 2)
            return by_luck(tendency.count, tendency.total, chance_anyway) > RARE
        return False

    def _is_own_jump(self, event: Event) -> bool:
        return isinstance(event, Did) and event.player == self._player and event.feat == "jump"

    def _explains_air_jumps(self, choice: str, tuning: TuningSpec) -> bool:
        """If a second press comes just as soon after any press as after a jump from the ground."""
        rise = tuning.jump_speed / tuning.gravity
        early = ticks(EARLY * rise)
        gaps = range(early) if choice == "early" else range(early, ticks(AIR_TIME * rise))
        after_jumps: list[bool] = []
        after_others: list[bool] = []
        for press, following in pairwise(self._jump_presses):
            fits_the_choice = following - press in gaps
            if press in self._from_the_ground:
                after_jumps.append(fits_the_choice)
            else:
                after_others.append(fits_the_choice)
        if not after_others:
            return True
        chance_anyway = wilson(sum(after_others) / len(after_others), len(after_others)).high
        return by_luck(sum(after_jumps), len(after_jumps), chance_anyway) > UNUSUAL
