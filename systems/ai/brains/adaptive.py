"""The brain that learns its opponents."""

from systems.ai.brains.library import Brain, brain
from systems.ai.brains.tree import Tree
from systems.ai.habits.foresight import LearnedForesight
from systems.ai.mind import Mind
from systems.ai.tactics.foresight import Foresight


@brain("adaptive")
def adaptive(mind: Mind) -> Brain:
    """A tree that aims by what it has seen each opponent do. `tree: adaptive` also dodges and ambushes by it."""
    learner = mind.start_learning()
    if learner:
        plain = Foresight(mind.imagination, mind.tactics.lead)
        mind.foresight = LearnedForesight(plain, learner, mind.physics, mind.spec.learning.trust)
    return Tree(mind)
