"""What makes a player a bot."""

from dataclasses import dataclass
from typing import Protocol

from components.command import Command
from components.snapshot import Snapshot


class CommandSource(Protocol):
    def act(self, snapshot: Snapshot) -> Command: ...


@dataclass(slots=True)
class Autopilot:
    driver: CommandSource
