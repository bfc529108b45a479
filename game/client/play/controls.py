"""Turns the player's keys into one command a tick."""

from components.command import Command, aim_steps, counted
from components.config import Rules
from components.snapshot import FighterView
from components.units import ticks
from game.client.shell.keys import Press

BUTTONS = ("jump", "dash", "hook", "fire")
_SIDES = {"left": -1, "right": 1}
_WEAPON_STEPS = {"next_weapon": 1, "previous_weapon": -1}
_ASK_FOR_WEAPON = ticks(0.4)  # long enough to outlast lost packets


def weapons_in_order(fighter: FighterView, rules: Rules) -> list[str]:
    return sorted(fighter.ammo.keys() & rules.weapons.keys(), key=lambda name: (rules.weapons[name].slot, name))


class KeyControls:
    def __init__(self) -> None:
        self._held: dict[str, str] = {}  # action by place, in the order pressed
        self._tapped: list[str] = []  # since the last tick
        self._counts = dict.fromkeys(BUTTONS, 0)
        self._weapon = ""
        self._asking = 0

    def holds(self, action: str) -> bool:
        return action in self._held.values()

    def press(self, press: Press) -> None:
        if press.action:
            self._held[press.place] = press.action
            self._tapped.append(press.action)
            self._count(press.action)

    def release(self, place: str) -> None:
        self._count(self._held.pop(place, ""))

    def command(self, aim: float, fighter: FighterView | None, rules: Rules) -> Command:
        """A key that went down and up again since the last command counts as held for this one."""
        tapped = self._tapped
        self._tapped = []
        active = [*self._held.values(), *tapped]
        move = next((_SIDES[action] for action in reversed(active) if action in _SIDES), 0)  # the later key wins
        self._asking -= 1
        if self._asking <= 0:
            self._weapon = ""
        for action in tapped:
            if fighter and "weapon" in action:
                self._choose_weapon(action, fighter, rules)
        jump, dash, hook, fire = self._counts.values()
        steering = move, "up" in active, "down" in active
        return Command(*steering, jump, dash, hook, fire, self._weapon, aim_steps(aim), self.holds("respawn"))

    def _count(self, action: str) -> None:
        if action in self._counts:
            self._counts[action] = counted(self._counts[action], self.holds(action))

    def _choose_weapon(self, action: str, fighter: FighterView, rules: Rules) -> None:
        current = self._weapon or fighter.weapon
        options = weapons_in_order(fighter, rules)
        if action in _WEAPON_STEPS:
            options = [name for name in options if fighter.ammo[name] or name == current]
        else:
            options = [name for name in options if action == f"weapon_{rules.weapons[name].slot}"]
        if options:
            at = options.index(current) + _WEAPON_STEPS.get(action, 1) if current in options else 0
            self._weapon = options[at % len(options)]
            self._asking = _ASK_FOR_WEAPON
