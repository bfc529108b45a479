"""What makes a player a bot."""

from dataclasses import dataclass
from typing import Protocol

from components.command import Command
from components.snapshot import Snapshot
from components.voice import BotVoice


class CommandSource(Protocol):
    voice: BotVoice

    def act(self, snapshot: Snapshot) -> Command: ...


@dataclass(slots=True)
class Autopilot:
    driver: CommandSource
    level: float | None = None  # its seat's
