"""Where the match view gets its snapshots: a practice match, a replay or a server."""

from abc import ABC, abstractmethod
from collections.abc import Mapping

from components.command import Command
from components.config import Rules
from components.snapshot import Snapshot


class Session(ABC):
    """The view notices a new `snapshot` or new `rules` by their identity."""

    rules: Rules
    previous: Snapshot
    snapshot: Snapshot
    player: int | None = None  # the one whom the controls drive
    speed = 1.0  # 0 stops the clock

    @abstractmethod
    def tick(self, command: Command) -> None:
        """Moves on by a tick."""

    def roles(self) -> Mapping[int, str]:
        """What the bots are doing for their teams, where it is known."""
        return {}

    def close(self) -> None:  # noqa: B027
        pass
