"""An agent's action, as the command that any player sends."""

from operator import lt
from typing import Any

import numpy as np
from gymnasium.spaces import MultiDiscrete

from components.command import AIM_STEPS, Command, counted
from components.config import Rules
from components.errors import UserError
from game.env.weapon_list import listed_weapons

PARTS = ("move", "vertical", "jump", "dash", "hook", "fire", "weapon", "aim")
MOVES = (0, -1, 1)
UP = 1
DOWN = 2
HELD = 1


class Actions:
    """All zeros is standing still with every key up."""

    def __init__(self, rules: Rules, aims: int) -> None:
        self._weapons = ["", *listed_weapons(rules)]
        self._aims = aims
        self._sizes = [3, 3, 2, 2, 2, 2, len(self._weapons), aims]

    def space(self) -> MultiDiscrete:
        return MultiDiscrete(self._sizes)

    def command(self, action: Any, last: Command) -> Command:
        move, vertical, jump, dash, hook, fire, weapon, aim = self._checked(action)
        return Command(
            move=MOVES[move],
            up=vertical == UP,
            down=vertical == DOWN,
            jump=counted(last.jump, jump == HELD),
            dash=counted(last.dash, dash == HELD),
            hook=counted(last.hook, hook == HELD),
            fire=counted(last.fire, fire == HELD),
            weapon=self._weapons[weapon],
            aim=aim * AIM_STEPS // self._aims,
        )

    def _checked(self, action: Any) -> list[int]:
        array = np.asarray(action)
        if array.dtype.kind == "f" and np.all((array == array.round()) & (abs(array) < AIM_STEPS)):
            array = array.astype(int)  # many learners keep every tensor as floats
        if array.shape == (len(PARTS),) and array.dtype.kind in "iu":
            values: list[int] = array.tolist()
            if min(values) >= 0 and all(map(lt, values, self._sizes)):
                return values
        wanted = ", ".join(f"{part} 0-{size - 1}" for part, size in zip(PARTS, self._sizes, strict=True))
        raise UserError(f"an action is {len(PARTS)} whole numbers ({wanted}), not {action!r}")
