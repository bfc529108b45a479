"""Where the match view gets its snapshots: a practice match, a replay or a server."""

from abc import ABC, abstractmethod
from collections.abc import Mapping

from components.command import Command
from components.config import Rules
from components.snapshot import FighterView, Snapshot, UnseenRows
from game.content import Content


class Session(ABC):
    """The view notices a new `snapshot` or new `rules` by their identity."""

    rules: Rules
    previous: Snapshot
    snapshot: Snapshot
    player: int | None = None  # the one whom the controls drive
    content: Content | None = None  # with a server's looks, if it has any; else the app's own serves
    speed = 1.0  # 0 stops the clock

    @abstractmethod
    def tick(self, command: Command) -> None:
        """Moves on by a tick."""

    def roles(self) -> Mapping[int, str]:
        """What the bots are doing for their teams, where it is known."""
        return {}

    def unseen(self) -> UnseenRows | None:
        """What the present snapshot leaves out, where it is known."""
        return None

    def show(self, snapshot: Snapshot) -> None:
        """Leaps to a snapshot, with no motion from the one before."""
        self.previous = snapshot
        self.snapshot = snapshot

    def move_on(self, snapshot: Snapshot) -> None:
        self.previous = self.snapshot
        self.snapshot = snapshot

    @property
    def own_fighter(self) -> FighterView | None:
        return None if self.player is None else self.snapshot.fighters.get(self.player)

    def close(self) -> None:  # noqa: B027
        pass
