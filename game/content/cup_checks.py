"""What would keep a cup from being shown or played."""

from collections.abc import Iterator

from components.specs.cup import MAX_STAGES, CupSpec
from components.units import MAX_FIGHTERS
from systems.phrases.flaws import Flaw


def cup_faults(cup: CupSpec) -> Iterator[Flaw]:
    if not cup.played:
        yield Flaw(("stages",), "a cup needs a stage, such as `first: {map: grove, opponents: casual}`")
    if len(cup.played) > MAX_STAGES:
        yield Flaw(("stages",), f"a cup has at most {MAX_STAGES} stages; put the rest in another, `after` this one")
    for name, stage in cup.played.items():
        if 1 + stage.clone + len(stage.opponents) + len(stage.allies) > MAX_FIGHTERS:
            yield Flaw(("stages", name), f"a match holds at most {MAX_FIGHTERS} fighters, the player among them")
