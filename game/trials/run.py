"""One attempt at a trial, by a person or a bot."""

from typing import Literal, Self

from components.command import Command
from components.config import MatchConfig, Seat
from components.events import Died
from components.snapshot import Snapshot
from game.match import Match
from game.trials.ghost import LONGEST_RUN, Ghost, GhostPose
from game.trials.trial import TimeTrial
from systems.input import stilled
from systems.modes.zones import boxes_of

RUNNER = 0  # the player's number
_SEED = 0  # every run starts alike, whatever the rules leave to chance
_SETTLING_TICKS = 25  # in which a fighter who starts in the air may land
_COASTING_TICKS = 100

RunState = Literal["ready", "running", "finished", "failed"]


def sets_off(command: Command) -> bool:
    """Whether it does more than aim."""
    return command._replace(aim=0, weapon="") != Command()


class TrialRun:
    """For a person, the world stands still until their first key. So no wait before it gains or costs anything."""

    def __init__(self, trial: TimeTrial, seat: Seat, seed: int = 0) -> None:
        """`seed` is for a bot's choices."""
        self.trial = trial
        self.state: RunState = "ready"
        self.splits: list[int] = []
        self.deaths = 0
        runner = Seat(seat.name, colour=seat.colour, crest=seat.crest)
        self.match = Match(MatchConfig(trial.rules, (runner,)), _SEED)
        self._zone = trial.zone
        self._is_bot = seat.spec is not None
        self._coasted = 0
        self._poses: list[GhostPose] = []
        self._settle()
        if self._is_bot:
            self.match.select().random.seed(seed)
            self.match.change_seat(RUNNER, seat)
        self._poses.append(self._pose())

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self.close()

    def close(self) -> None:
        self.match.close()

    @property
    def snapshot(self) -> Snapshot:
        return self.match.snapshot

    @property
    def ticks(self) -> int:
        """On the clock."""
        return len(self._poses) - 1

    @property
    def is_over(self) -> bool:
        return self.state in ("finished", "failed")

    def step(self, command: Command = Command()) -> None:
        if self.is_over:
            self._coast()
            return
        if self.state == "ready" and not self._is_bot and not sets_off(command):
            return
        snapshot = self.match.step({} if self._is_bot else {RUNNER: command})
        pose = self._pose()
        if self.state == "ready" and self._is_bot and pose._replace(aim=0) == self._poses[0]._replace(aim=0):
            self._take_splits()
            return  # its clock, too, waits for it to set off
        self.state = "running"
        self._poses.append(pose)
        self.deaths += sum(isinstance(event, Died) and event.player == RUNNER for event in snapshot.events)
        self._take_splits()
        if len(self.splits) == len(self.trial.checkpoints):
            self.state = "finished"
        elif self.ticks >= LONGEST_RUN or snapshot.phase == "over" or snapshot.round.has_ended:
            self.state = "failed"

    def ghost(self) -> Ghost:
        """Of a run that has finished."""
        return Ghost.of(self.splits, self._poses)

    def _settle(self) -> None:
        """The mode's rules put the fighter at the start, and it comes to stand there."""
        for _ in range(_SETTLING_TICKS):
            fighter = self.match.step().fighters.get(RUNNER)
            self._take_splits()
            if self.snapshot.tick > 1 and (fighter is None or fighter.motion.on_ground):
                return

    def _coast(self) -> None:
        """With no keys held, and never on into the mode's next round."""
        snapshot = self.snapshot
        if self._coasted < _COASTING_TICKS and snapshot.tick + 1 != snapshot.round.resumes_at:
            self._coasted += 1
            fighter = snapshot.fighters.get(RUNNER)
            self.match.step({RUNNER: stilled(fighter.command, fighter.command.aim)} if fighter else {})

    def _pose(self) -> GhostPose:
        return GhostPose.of(self.snapshot.fighters.get(RUNNER))

    def _take_splits(self) -> None:
        """A checkpoint that holds the start is passed before the clock runs, and counts at its first tick."""
        self.match.select()
        for _, _, box in boxes_of(self._zone):
            if box.place == len(self.splits) and RUNNER in box.inside:
                self.splits.append(max(self.ticks, 1))
