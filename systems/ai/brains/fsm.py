"""The state machine."""

from typing import NamedTuple

from systems.ai.brains.library import brain, library
from systems.ai.brains.phrases import Test, read_action, read_condition
from systems.ai.brains.task import RunningAction
from systems.ai.mind import Mind


class State(NamedTuple):
    tasks: list[RunningAction]
    exits: list[tuple[str, str, Test]]  # where to, the phrase, and its test


@brain("fsm")
class StateMachine:
    """Runs the `states` of the brain named by `fsm`, taking at most one exit a turn."""

    def __init__(self, mind: Mind) -> None:
        self.mind = mind
        plan = mind.spec.fsm
        known = library()
        self.states = {
            name: State(
                [RunningAction(read_action(phrase, known), mind) for phrase in state.do],
                [(to, phrase, read_condition(phrase, known)) for to, phrase in state.exits.items() if phrase],
            )
            for name, state in plan.states.items()
            if state is not None
        }
        self.start = self.current = plan.start or next(iter(self.states))

    def think(self) -> None:
        mind = self.mind
        why = ""
        for to, phrase, test in self.states[self.current].exits:
            if test(mind):
                self._enter(to)
                why = phrase
                break
        mind.diary.note(mind.now, self.current, why)
        for task in self.states[self.current].tasks:
            task.keep_going()

    def reset(self) -> None:
        self._enter(self.start)

    def _enter(self, name: str) -> None:
        for task in self.states[self.current].tasks:
            task.reset()
        self.current = name
