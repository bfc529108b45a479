"""An agent's action, as the command that any player sends."""

from typing import Any

import numpy as np
from gymnasium.spaces import MultiDiscrete

from components.command import AIM_STEPS, PRESS_WRAP, Command, counted
from components.config import Rules
from components.errors import UserError
from game.env.weapon_list import listed_weapons

PARTS = ("move", "vertical", "jump", "dash", "hook", "fire", "weapon", "aim")
# What each value of a part means. A whole float finds the same key, and many learners keep every tensor as floats.
MOVES = {0: 0, 1: -1, 2: 1}
UP = {0: False, 1: True, 2: False}
DOWN = {0: False, 1: False, 2: True}
# By whether a button is to be held, its next count after each that it may have.
COUNTS = {held: [counted(count, held) for count in range(PRESS_WRAP)] for held in (False, True)}


class Actions:
    """All zeros is standing still with every key up."""

    def __init__(self, rules: Rules, aims: int) -> None:
        self._weapons = dict(enumerate(["", *listed_weapons(rules)]))
        self._aims = {aim: aim * AIM_STEPS // aims for aim in range(aims)}
        self._sizes = [len(part) for part in (MOVES, UP, COUNTS, COUNTS, COUNTS, COUNTS, self._weapons, self._aims)]

    def space(self) -> MultiDiscrete:
        return MultiDiscrete(self._sizes)

    def command(self, action: Any, last: Command) -> Command:
        try:
            move, vertical, jump, dash, hook, fire, weapon, aim = np.asarray(action).tolist()
            return Command(
                MOVES[move],
                UP[vertical],
                DOWN[vertical],
                COUNTS[jump][last.jump],
                COUNTS[dash][last.dash],
                COUNTS[hook][last.hook],
                COUNTS[fire][last.fire],
                self._weapons[weapon],
                self._aims[aim],
            )
        except (KeyError, TypeError, ValueError):
            wanted = ", ".join(f"{part} 0-{size - 1}" for part, size in zip(PARTS, self._sizes, strict=True))
            raise UserError(f"an action is {len(PARTS)} whole numbers ({wanted}), not {action!r}") from None
