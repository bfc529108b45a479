"""What can be wrong with a drill, besides what can be wrong with any mode."""

from collections.abc import Iterator
from itertools import pairwise

from components.specs.drill import DrillSpec
from game.content.map_zones import zone_faults
from systems.phrases.flaws import Flaw


def drill_faults(drill: DrillSpec) -> Iterator[Flaw]:
    for flaw in zone_faults(drill.map):
        yield flaw._replace(loc=("map", *flaw.loc))
    for (lower, least), (medal, score) in pairwise(drill.medals.scores.items()):
        if score <= least:
            yield Flaw(("medals", medal), f"{medal} must take more than {lower}, which takes {least}; raise it")
