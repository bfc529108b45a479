"""The state machine."""

from typing import NamedTuple

from components.specs.brain import StateSpec
from systems.ai.brains.library import Test, brain, library, read_action, read_condition
from systems.ai.brains.running_action import RunningAction
from systems.ai.effort import work_of_conditions
from systems.ai.mind import Mind
from systems.phrases.words import Vocabulary


class StateExit(NamedTuple):
    to: str
    phrase: str
    test: Test


class State:
    def __init__(self, spec: StateSpec, mind: Mind, known: Vocabulary) -> None:
        self.actions = [RunningAction(read_action(phrase, known), mind) for phrase in spec.do]
        self.exits = [
            StateExit(to, phrase, read_condition(phrase, known)) for to, phrase in spec.exits.items() if phrase
        ]
        self.work = work_of_conditions(*spec.exits.values())


@brain("fsm")
class StateMachine:
    """Runs the `states` of the brain named by `fsm`, taking at most one exit a turn."""

    def __init__(self, mind: Mind) -> None:
        self.mind = mind
        plan = mind.spec.fsm
        known = library()
        self.states = {name: State(spec, mind, known) for name, spec in plan.states.items() if spec is not None}
        self.start = plan.start or next(iter(self.states))
        self.current = self.start

    def think(self) -> None:
        mind = self.mind
        why = ""
        mind.diary.has_run.add(self.current)
        mind.effort.work += self.states[self.current].work
        for to, phrase, test in self.states[self.current].exits:
            if test(mind):
                self._enter(to)
                why = phrase
                break
        mind.diary.note(mind.now, self.current, why)
        for action in self.states[self.current].actions:
            action.keep_going()

    def reset(self) -> None:
        self._enter(self.start)

    def _enter(self, name: str) -> None:
        for action in self.states[self.current].actions:
            action.reset()
        self.current = name
