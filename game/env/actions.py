"""An agent's action, as the command that any player sends."""

from operator import lt
from typing import Any

import numpy as np
from gymnasium.spaces import MultiDiscrete

from components.command import AIM_STEPS, Command, counted
from components.config import Rules
from components.errors import UserError

PARTS = ("move", "vertical", "jump", "dash", "hook", "fire", "weapon", "aim")
MOVES = (0, -1, 1)


def weapon_names(rules: Rules) -> list[str]:
    return sorted(rules.weapons, key=lambda name: (rules.weapons[name].slot, name))


class Actions:
    """All zeros is standing still with every key up."""

    def __init__(self, rules: Rules, aims: int) -> None:
        self._weapons = ["", *weapon_names(rules)]
        self._aims = aims
        self._sizes = [3, 3, 2, 2, 2, 2, len(self._weapons), aims]

    def space(self) -> MultiDiscrete:
        return MultiDiscrete(self._sizes)

    def command(self, action: Any, last: Command) -> Command:
        array = np.asarray(action)
        if array.dtype.kind == "f" and np.all((array == array.round()) & (abs(array) < AIM_STEPS)):
            array = array.astype(int)  # many learners keep every tensor as floats
        values = array.tolist()
        fits = array.shape == (len(PARTS),) and array.dtype.kind in "iu"
        if not (fits and min(values) >= 0 and all(map(lt, values, self._sizes))):
            wanted = ", ".join(f"{part} 0-{size - 1}" for part, size in zip(PARTS, self._sizes, strict=True))
            raise UserError(f"an action is {len(PARTS)} whole numbers ({wanted}), not {action!r}")
        move, vertical, jump, dash, hook, fire, weapon, aim = values
        return Command(
            MOVES[move],
            vertical == 1,
            vertical == 2,
            counted(last.jump, jump),
            counted(last.dash, dash),
            counted(last.hook, hook),
            counted(last.fire, fire),
            self._weapons[weapon],
            aim * AIM_STEPS // self._aims,
        )
