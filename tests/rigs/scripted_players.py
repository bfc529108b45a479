"""Stand-ins for people with a habit, and a bare hall to meet them in."""

import random

from components.command import Command, counted
from components.events import Fired
from components.snapshot import Snapshot
from components.specs.map import MapSpec
from components.units import ticks
from systems.ai.habits.spotting import is_aimed_at

WIDTH = 46
HALL = MapSpec(name="Hall", tiles="\n".join(["." * WIDTH] * 20 + [".S".ljust(WIDTH - 2, ".") + "S.", "#" * WIDTH]))
MARGIN = 4  # tiles from a wall at which it turns back
REACTION = (0.16, 0.24)  # seconds

# What each does when shot at: spells of so many seconds, each with a way to run and the keys that are held.
# The way is 1 toward the shooter, -1 away, 0 none, and None for as it was going.
Spell = tuple[float, int | None, str]
ANSWERS: dict[str, tuple[Spell, ...]] = {
    "jump": ((0.5, None, "jump"), (0.6, None, "")),
    "dash away": ((0.2, -1, "dash"), (0.3, -1, ""), (0.6, 1, "")),
    "stop and charge": ((0.5, 0, ""), (0.6, 1, "")),
    "early air jump": ((0.2, None, "jump"), (0.04, None, ""), (0.5, None, "jump"), (0.8, None, "")),
    "late air jump": ((0.5, None, "jump"), (0.4, None, ""), (0.5, None, "jump"), (0.6, None, "")),
    "jump, then dash in": ((0.4, None, "jump"), (0.2, 1, "dash"), (0.7, 1, "")),
    "jump back, then in": ((0.45, -1, "jump"), (0.7, 1, "")),
}


class ScriptedPlayer:
    """Runs to and fro at random, and never fires. With no `habit`, it answers each shot with random keys."""

    def __init__(self, player: int, habit: str | None, seed: int) -> None:
        self.player = player
        self.habit = habit
        self._chance = random.Random(seed)
        self._plan: list[tuple[int, str]] = []  # for each tick to come, the move and the keys
        self._move = 1
        self._turn_at = 0
        self._last = Command()

    def act(self, snapshot: Snapshot) -> Command:
        me = snapshot.fighters.get(self.player)
        chance = self._chance
        if me is None:
            self._plan.clear()
            return self._last
        x, y = me.motion.position
        if not MARGIN < x < WIDTH - MARGIN:
            self._move = 1 if x < WIDTH / 2 else -1
        elif snapshot.tick >= self._turn_at and not self._plan:
            self._move = chance.choice((-1, 1))
            self._turn_at = snapshot.tick + ticks(chance.uniform(0.3, 1.5))
        for event in snapshot.events:
            if isinstance(event, Fired) and not self._plan and me.motion.on_ground and is_aimed_at(event, x, y):
                self._answer(1 if event.x > x else -1)
        move, keys = self._plan.pop(0) if self._plan else (self._move, "")
        jump = counted(self._last.jump, keys == "jump")
        dash = counted(self._last.dash, keys == "dash")
        self._last = Command(move, jump=jump, dash=dash)
        return self._last

    def _answer(self, toward: int) -> None:
        chance = self._chance
        keys = ("", "", "jump", "dash")
        at_random = [(chance.uniform(0.1, 0.7), chance.choice((-1, 0, 1)), chance.choice(keys)) for _ in range(3)]
        for seconds, way, held in ((chance.uniform(*REACTION), None, ""), *ANSWERS.get(self.habit or "", at_random)):
            length = max(1, ticks(seconds * chance.uniform(0.9, 1.1)))
            self._plan += [(self._move if way is None else way * toward, held)] * length
