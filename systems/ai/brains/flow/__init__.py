"""Finds the parts of a sound brain that could never do what they say, from what its words state of themselves."""

from collections.abc import Iterator

from components.specs.brain import BrainSpec
from systems.ai.brains.flow.branches import branches_of
from systems.ai.brains.flow.machine import machine_flaws
from systems.ai.brains.flow.walk import TreeWalk
from systems.phrases.flaws import Flaw


def flow_flaws(plan: BrainSpec) -> Iterator[Flaw]:
    if any(plan.states.values()):
        return machine_flaws(plan)
    return TreeWalk(branches_of(plan)).flaws()
