"""A stretch of someone's play, for a dummy to repeat."""

from random import Random

from components.body import Motion
from components.command import Command
from components.snapshot import FighterView, Snapshot
from components.specs.lines import LinesSpec
from components.units import ticks
from components.voice import BotVoice

LONGEST_ROUTINE = ticks(30)


class Routine:
    """While it is played, it drives the dummy as a bot would."""

    def __init__(self, fighter: FighterView) -> None:
        self.start: Motion = fighter.motion
        self.voice = BotVoice(LinesSpec(), 0, Random(0))
        self.commands: list[Command] = []
        self.first_command = fighter.command  # the one in force at the start
        self._played = 0

    @property
    def has_ended(self) -> bool:
        return self._played >= len(self.commands)

    def note(self, fighter: FighterView) -> None:
        self.commands.append(fighter.command._replace(weapon=fighter.weapon, respawn=False))

    def rewind(self) -> None:
        self._played = 0

    def act(self, snapshot: Snapshot) -> Command:
        self._played += 1
        return self.commands[min(self._played, len(self.commands)) - 1]
