"""What would keep a cup from being shown or played."""

from collections.abc import Iterator

from components.specs.cup import MAX_STAGES, CupSpec
from components.units import MAX_FIGHTERS
from game.content.nodes import Route


def cup_faults(cup: CupSpec) -> Iterator[tuple[Route, str, bool]]:
    if not cup.played:
        yield ("stages",), "a cup needs a stage, such as `first: {map: grove, opponents: casual}`", False
    if len(cup.played) > MAX_STAGES:
        yield ("stages",), f"a cup has at most {MAX_STAGES} stages; put the rest in another, `after` this one", False
    for name, stage in cup.played.items():
        if 1 + stage.clone + len(stage.opponents) + len(stage.allies) > MAX_FIGHTERS:
            yield ("stages", name), f"a match holds at most {MAX_FIGHTERS} fighters, the player among them", False
