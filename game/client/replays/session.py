"""A replay as a source of snapshots for the match view."""

from components.command import Command
from components.errors import UserError
from game.client.play.session import Session
from game.replay.reader import Replay

SPEEDS = (0.1, 0.25, 0.5, 1.0, 2.0, 4.0, 8.0)
SLOW_RATE = 0.25


class ReplaySession(Session):
    def __init__(self, replay: Replay) -> None:
        self.replay = replay
        self.paused = False
        self.rate = 1.0
        self.damage = ""  # met while playing; the player can still seek past it
        self.frame = 0
        self._approach = range(0)  # the frames that lead slowly to a stop
        self.rules = replay.rules_at(0)
        self.show(replay[0])

    @property
    def speed(self) -> float:  # type: ignore[override]
        if self.paused:
            return 0.0
        return min(self.rate, SLOW_RATE) if self.frame in self._approach else self.rate

    @property
    def at_end(self) -> bool:
        return self.frame == len(self.replay) - 1

    def change_rate(self, steps: int) -> None:
        wanted = SPEEDS.index(self.rate) + steps
        self.rate = SPEEDS[min(max(wanted, 0), len(SPEEDS) - 1)]

    def play_to(self, frame: int, slow_for: int) -> None:
        """Slows down before that frame, and pauses on it."""
        self._approach = range(frame - slow_for, frame)
        self.paused = False

    def seek(self, frame: int) -> None:
        """What happened in the frame landed on is not played, so that dragging through a replay is silent."""
        self._load(min(max(frame, 0), len(self.replay) - 1))
        self.show(self.snapshot._replace(events=()))

    def tick(self, command: Command) -> None:
        if self.at_end or (self._approach and self.frame == self._approach.stop):
            self._approach = range(0)
            self.previous = self.snapshot
            self.paused = True
            return
        before = self.snapshot
        rules = self.rules
        self._load(self.frame + 1)
        self.previous = before if self.rules is rules else self.snapshot

    def _load(self, frame: int) -> None:
        try:
            snapshot = self.replay[frame]
            rules = self.replay.rules_at(frame)
        except UserError as error:
            self.paused = True
            self.damage = str(error)
        else:
            self.snapshot = snapshot
            self.rules = rules
            self.frame = frame
