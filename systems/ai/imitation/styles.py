"""Each recorded person has a style: a few figures that the network is given, and that make it play like them."""

from random import Random

from components.specs.bot import BotSpec
from components.specs.hands import PEOPLE
from systems.ai.imitation.inputs import Floats
from systems.ai.imitation.network import HANDED, Weights

WIDEST = 1.5  # times as far from the average as the person was, beyond which the network has seen nothing


def own_style(spec: BotSpec, weights: Weights, seed: int) -> Floats:
    """One person's, or their mirror image's."""
    chance = Random(f"style {seed}")
    style = weights.styles[chance.randrange(len(weights.styles))] * min(spec.variation, WIDEST)
    style[-HANDED:] *= chance.choice((-1, 1)) * spec.hands.circling / PEOPLE.circling
    return style
