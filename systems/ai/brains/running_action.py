"""An action in progress."""

from systems.ai.brains.library import Action, Steps
from systems.ai.effort import MOST_A_TURN
from systems.ai.mind import Mind

# A step's outcome: True for success, False for failure, and None while it runs on.
Outcome = bool | None


class RunningAction:
    """Runs an action a turn at a time. After it ends, the next step starts it again."""

    __slots__ = ("action", "mind", "steps")

    def __init__(self, action: Action, mind: Mind) -> None:
        self.action = action
        self.mind = mind
        self.steps: Steps | None = None

    def step(self) -> Outcome:
        effort = self.mind.effort
        if effort.work > MOST_A_TURN:
            return None
        effort.work += effort.action_work
        steps = self.steps or self.action(self.mind)
        if steps is None or isinstance(steps, bool):  # a plain function, which is over at once
            return steps is not False
        try:
            next(steps)
        except StopIteration as end:
            self.steps = None
            return end.value is not False
        self.steps = steps
        return None

    def keep_going(self) -> None:
        """Steps, and starts again in the same turn if it ends, so that the bot does not falter between two runs."""
        under_way = self.steps is not None
        if self.step() is not None and under_way:
            self.step()

    def reset(self) -> None:
        self.steps = None
