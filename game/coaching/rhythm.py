"""When a player presses the keys that lift them, whatever is going on.

Someone who hammers the jump key jumps whenever shot at, and air-jumps early every time. That is no answer to a shot or
to a jump, so a habit of jumping must also beat the player's own rhythm.
"""

from itertools import pairwise

from components.command import Command, was_pressed
from components.events import Did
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
        self._last = Command()
        self._alive = 0  # ticks; the others are counted by it
        self._lifted_at = -ANSWER_TIME
        self._soon_after_lifting = 0
        self._jump_presses: list[int] = []
        self._from_the_ground: set[int] = set()  # of those presses

    def watch(self, snapshot: Snapshot) -> None:
        fighter = snapshot.fighters.get(self._player)
        if fighter is None:
            return
        self._alive += 1
        command = fighter.command
        if was_pressed(self._last.jump, command.jump):
            self._jump_presses.append(self._alive)
            self._lifted_at = self._alive
        elif command.up and was_pressed(self._last.dash, command.dash):
            self._lifted_at = self._alive
        self._soon_after_lifting += self._alive - self._lifted_at < ANSWER_TIME
        self._last = command
        if any(type(it) is Did and (it.player, it.feat) == (self._player, "jump") for it in snapshot.events):
            self._from_the_ground.update(self._jump_presses[-1:])

    def explains(self, tendency: Tendency, tuning: TuningSpec) -> bool:
        if tendency.habit == "air_jump":
            return self._explains_air_jumps(tendency.choice, tuning)
        if (tendency.habit, tendency.choice) == ("dodge", "up"):
            anyway = (self._soon_after_lifting + 1) / (self._alive + 2)
            return by_luck(tendency.count, tendency.total, anyway) > RARE
        return False

    def _explains_air_jumps(self, choice: str, tuning: TuningSpec) -> bool:
        """If a second press comes just as soon after any press as after a jump from the ground."""
        rise = tuning.jump_speed / tuning.gravity
        early = ticks(EARLY * rise)
        gaps = range(early) if choice == "early" else range(early, ticks(AIR_TIME * rise))
        after_jumps: list[bool] = []
        after_others: list[bool] = []
        for press, following in pairwise(self._jump_presses):
            (after_jumps if press in self._from_the_ground else after_others).append(following - press in gaps)
        if not after_others:
            return True
        anyway = wilson(sum(after_others) / len(after_others), len(after_others)).high
        return by_luck(sum(after_jumps), len(after_jumps), anyway) > UNUSUAL
