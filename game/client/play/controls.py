"""Turns the player's keys into one command a tick."""

from components.command import Command, aim_steps, counted
from components.config import Rules
from components.snapshot import FighterView
from components.units import ticks
from game.client.shell.keys import Press
from game.common.weapon_order import in_slot_order

BUTTONS = ("jump", "dash", "hook", "fire")
_SIDES = {"left": -1, "right": 1}
_WEAPON_STEPS = {"next_weapon": 1, "previous_weapon": -1}
_ASK_FOR_WEAPON = ticks(0.4)  # long enough to outlast lost packets


class KeyControls:
    def __init__(self) -> None:
        self._held: dict[str, str] = {}  # action by place, in the order pressed
        self._tapped: list[str] = []  # since the last tick
        self._counts = dict.fromkeys(BUTTONS, 0)
        self._weapon = ""  # the one being asked for
        self._asking = 0  # for this many more ticks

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
        """For a tick."""
        self._asking -= 1
        if self._asking <= 0:
            self._weapon = ""
        for action in self._tapped:
            if fighter and "weapon" in action:
                self._choose_weapon(action, fighter, rules)
        command = self.so_far(aim)
        self._tapped = []
        return command

    def so_far(self, aim: float) -> Command:
        """The next tick's keys, as they stand. One that went down and up again since the last counts as held."""
        active = [*self._held.values(), *self._tapped]
        return Command(
            move=_direction(active),
            up="up" in active,
            down="down" in active,
            jump=self._counts["jump"],
            dash=self._counts["dash"],
            hook=self._counts["hook"],
            fire=self._counts["fire"],
            weapon=self._weapon,
            aim=aim_steps(aim),
            respawn=self.holds("respawn"),
        )

    def _count(self, action: str) -> None:
        if action in self._counts:
            self._counts[action] = counted(self._counts[action], self.holds(action))

    def _choose_weapon(self, action: str, fighter: FighterView, rules: Rules) -> None:
        current = self._weapon or fighter.weapon
        options = in_slot_order(fighter.ammo, rules)
        if action in _WEAPON_STEPS:
            options = [name for name in options if fighter.ammo[name] or name == current]
        else:
            options = [name for name in options if action == f"weapon_{rules.weapons[name].slot}"]
        if options:
            at = 0
            if current in options:
                at = options.index(current) + _WEAPON_STEPS.get(action, 1)
            self._weapon = options[at % len(options)]
            self._asking = _ASK_FOR_WEAPON


def _direction(actions: list[str]) -> int:
    """Of left and right, the later key wins."""
    for action in reversed(actions):
        if action in _SIDES:
            return _SIDES[action]
    return 0
