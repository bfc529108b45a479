"""What makes a thing's list of components unusable."""

from collections.abc import Collection, Iterator

from components.catalogue import component_specs
from components.thing_spec import ThingSpec
from game.content.problems import quoted
from systems.layout import FLAGS
from systems.phrases.flaws import Flaw


def dropped_by(thing: ThingSpec) -> list[str]:
    return [thing.components.drops.thing] if thing.components.drops else []


def thing_faults(thing: ThingSpec) -> Iterator[Flaw]:
    specs = thing.specs_by_key()
    for key, spec in specs.items():
        if spec.acts_at and not any(other.ending in spec.acts_at for other in specs.values()):
            others = " or ".join(quoted(other.key) for other in component_specs() if other.ending in spec.acts_at)
            yield Flaw(("components", key), f"{quoted(key)} would never act; add {others}")
        for other in spec.excludes:
            if other in specs:
                yield Flaw(("components", other), f"{quoted(other)} cannot go with {quoted(key)}; remove one")
    if FLAGS.keys() & dropped_by(thing):
        yield Flaw(("components", "drops", "thing"), "a flag cannot be dropped by a thing; name something else")


def flag_faults(thing: ThingSpec, name: str) -> Iterator[Flaw]:
    """Modes and maps know the flags by name."""
    flag = thing.components.flag
    if name in FLAGS and (flag is None or flag.team != FLAGS[name]):
        yield Flaw(("components",), f"{quoted(name)} must have `flag: {{team: {FLAGS[name]}}}`")
    if flag and name not in FLAGS:
        yield Flaw(("components", "flag"), "only `red_flag` and `blue_flag` can be flags; remove this")


def with_their_drops(things: dict[str, ThingSpec], others: Collection[str]) -> dict[str, ThingSpec]:
    """Leaves out each that drops something missing, so that it costs only the maps that use it."""
    while True:
        known = {*things, *others}
        whole = {name: thing for name, thing in things.items() if known.issuperset(dropped_by(thing))}
        if len(whole) == len(things):
            return whole
        things = whole
