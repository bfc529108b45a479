"""Stand-ins for people with a habit, and a bare hall to meet them in."""

import random
from typing import NamedTuple

from components.command import Command, counted
from components.events import Fired
from components.snapshot import Snapshot
from components.specs.map import MapSpec
from components.units import ticks
from systems.ai.habits.spotting import is_aimed_at

WIDTH = 46
OPEN_AIR = ["." * WIDTH] * 20
SPAWNS = ".S" + "." * (WIDTH - 4) + "S."
HALL = MapSpec(name="Hall", tiles="\n".join([*OPEN_AIR, SPAWNS, "#" * WIDTH]))
MARGIN = 4  # tiles from a wall at which it turns back
REACTION = (0.16, 0.24)  # seconds

# Ways to run, as seen from the shooter.
TOWARD = 1
AWAY = -1
STOP = 0


class AnswerStep(NamedTuple):
    seconds: float
    way: int | None = None  # None is as it was going
    key: str = ""  # that is held


# What a player with each habit does when shot at.
ANSWERS: dict[str, tuple[AnswerStep, ...]] = {
    "jump": (AnswerStep(0.5, key="jump"), AnswerStep(0.6)),
    "dash away": (AnswerStep(0.2, AWAY, "dash"), AnswerStep(0.3, AWAY), AnswerStep(0.6, TOWARD)),
    "stop and charge": (AnswerStep(0.5, STOP), AnswerStep(0.6, TOWARD)),
    "early air jump": (AnswerStep(0.2, key="jump"), AnswerStep(0.04), AnswerStep(0.5, key="jump"), AnswerStep(0.8)),
    "late air jump": (AnswerStep(0.5, key="jump"), AnswerStep(0.4), AnswerStep(0.5, key="jump"), AnswerStep(0.6)),
    "jump, then dash in": (AnswerStep(0.4, key="jump"), AnswerStep(0.2, TOWARD, "dash"), AnswerStep(0.7, TOWARD)),
    "jump back, then in": (AnswerStep(0.45, AWAY, "jump"), AnswerStep(0.7, TOWARD)),
}


class ScriptedPlayer:
    """Runs to and fro at random, and never fires. With no `habit`, it answers each shot with random keys."""

    def __init__(self, player: int, habit: str | None, seed: int) -> None:
        self.player = player
        self.habit = habit
        self._chance = random.Random(seed)
        self._plan: list[tuple[int, str]] = []  # for each tick to come, the move and the key
        self._move = 1
        self._turn_at = 0
        self._last = Command()

    def act(self, snapshot: Snapshot) -> Command:
        me = snapshot.fighters.get(self.player)
        if me is None:
            self._plan.clear()
            return self._last
        x, y = me.motion.position
        self._wander(x, snapshot.tick)
        for event in snapshot.events:
            if isinstance(event, Fired) and not self._plan and me.motion.on_ground and is_aimed_at(event, x, y):
                self._plan_answer(toward=1 if event.x > x else -1)
        move, key = self._plan.pop(0) if self._plan else (self._move, "")
        jump = counted(self._last.jump, key == "jump")
        dash = counted(self._last.dash, key == "dash")
        self._last = Command(move, jump=jump, dash=dash)
        return self._last

    def _wander(self, x: float, tick: int) -> None:
        if not MARGIN < x < WIDTH - MARGIN:
            self._move = 1 if x < WIDTH / 2 else -1
        elif tick >= self._turn_at and not self._plan:
            self._move = self._chance.choice((-1, 1))
            self._turn_at = tick + ticks(self._chance.uniform(0.3, 1.5))

    def _plan_answer(self, toward: int) -> None:
        random_answer = [self._random_step() for _ in range(3)]
        answer = ANSWERS.get(self.habit or "", random_answer)
        reaction = AnswerStep(self._chance.uniform(*REACTION))
        for step in (reaction, *answer):
            length = max(1, ticks(step.seconds * self._chance.uniform(0.9, 1.1)))
            move = self._move if step.way is None else step.way * toward
            self._plan += [(move, step.key)] * length

    def _random_step(self) -> AnswerStep:
        return AnswerStep(
            seconds=self._chance.uniform(0.1, 0.7),
            way=self._chance.choice((AWAY, STOP, TOWARD)),
            key=self._chance.choice(("", "", "jump", "dash")),
        )
