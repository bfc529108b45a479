"""A Go Dash plug-in with one condition, one action and one kind of brain, and one word for rules."""

from systems.ai.brains.library import Steps, Tiles, action, brain, condition
from systems.ai.mind import Mind
from systems.rules.board import Moment
from systems.rules.library import rule_figure


@condition
def enemy_above(mind: Mind, tiles: Tiles = 3) -> bool:
    """Its target is at least this much higher than it is."""
    return mind.target is not None and mind.where(mind.target)[1] >= mind.y + tiles


@action
def climb(mind: Mind) -> Steps:
    """Goes to the highest place on the map. Fails if it cannot get there."""
    summit = max(mind.graph.spots, key=lambda spot: spot[1], default=None)
    while summit and mind.go(summit):
        if mind.distance(summit) < 1:
            return True
        yield
    return False


@brain("sentry")
class Sentry:
    """Stands where it spawned, and shoots whoever it sees."""

    def __init__(self, mind: Mind) -> None:
        self.mind = mind

    def think(self) -> None:
        self.mind.intent.waiting = True
        self.mind.intent.shoot = self.mind.target is not None

    def reset(self) -> None:
        pass


@rule_figure()
def accuracy(moment: Moment) -> float:
    """The share of the fighter's shots that have hit."""
    return moment.line.hits / max(moment.line.shots, 1)
