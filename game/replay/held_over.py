"""A swing or a jump that is under way at a takeover goes on, though the player's fingers are not yet on its button."""

from components.body import HOOK_IDLE, HOOK_SPENT
from components.command import PRESS_WRAP, Command
from components.snapshot import FighterView

HELD = 1  # a button's count
LET_GO = 2


def held_by(fighter: FighterView | None) -> Command:
    if fighter is None:
        return Command()
    return Command(jump=int(_is_rising(fighter)), hook=int(_is_hooked(fighter)), aim=fighter.command.aim)


class HeldOver:
    """For one try, whose commands count their presses from 0."""

    def __init__(self, held: Command) -> None:
        self.hook = bool(held.hook)
        self._jump = bool(held.jump)
        # What is added to the player's counts, once the button is theirs.
        self._hook_start = 0
        self._jump_start = LET_GO if held.jump else 0

    def add_to(self, command: Command, fighter: FighterView | None) -> Command:
        """The player's first press of the hook takes hold of it as it is, and a press of jump is a new jump."""
        if self.hook and not (fighter and _is_hooked(fighter)):
            self._hook_start = LET_GO
            self.hook = False
        self.hook &= not command.hook
        self._jump &= not command.jump and fighter is not None and _is_rising(fighter)
        return command._replace(
            hook=HELD if self.hook else (self._hook_start + command.hook) % PRESS_WRAP,
            jump=HELD if self._jump else (self._jump_start + command.jump) % PRESS_WRAP,
        )


def _is_hooked(fighter: FighterView) -> bool:
    return fighter.motion.hook not in (HOOK_IDLE, HOOK_SPENT)


def _is_rising(fighter: FighterView) -> bool:
    return bool(fighter.motion.jump_rising)
