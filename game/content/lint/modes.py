"""Rules that speak of a weapon or a thing that never turns up, or of what a thing cannot do, or score twice."""

from collections.abc import Iterator
from itertools import product

from components.specs.map import MapSpec
from components.specs.mode import ALL_PICKUPS, ALL_WEAPONS, ModeSpec
from components.specs.rule import RoleSpec
from components.thing_spec import ThingSpec, pickup_as_thing
from game.content.library import Library
from game.content.lint.maps import maps_for
from game.content.problems import quoted
from game.content.references import Built
from game.content.rules import meanings_on
from systems.phrases.flaws import Flaw
from systems.phrases.parts import Use, names_in, uses_in
from systems.rules.idle_words import idle_words
from systems.rules.rule import Rule
from systems.rules.rulebook import rulebook_of

_PROVIDERS = ("make", "leave", "give", "arm")
# For a word, the components of which its thing needs one, and what is wrong without.
_NEEDS_OF_THINGS = {
    "pickup": (("gives", "portable", "flag"), "cannot be picked up; answer `touch` instead, and `use_up` the thing"),
    "carrying": (("portable", "flag"), "cannot be carried; give it the component `portable`"),
    **dict.fromkeys(("smash", "health_of", "mend"), (("health",), "cannot be hurt; give it the component `health`")),
}


def rule_flaws(built: Built, library: Library) -> Iterator[Flaw]:
    mode = built.spec
    yield from idle_words(mode)
    stock = _ItemStock(mode, library)
    for rule in rulebook_of(mode).rules:
        for phrase in rule.phrases():
            for use in uses_in(phrase.part):
                if text := stock.fault_of(use):
                    yield Flaw(("rules", rule.name, *phrase.route), text)
    for name, other in mode.swap.items():
        if other and name not in (ALL_PICKUPS, ALL_WEAPONS, *stock.on_maps):
            cure = "what fighters start with is `weapons`" if name in mode.weapons else "put it on one"
            yield Flaw(("swap", name), f"no map has {quoted(name)} to be swapped; {cure}")


def double_scores(built: Built, _library: Library) -> Iterator[Flaw]:
    """A rule that was meant to take the place of an inherited one, and has another name."""
    scoring = [rule for rule in rulebook_of(built.spec).rules if _always_scores(rule)]
    own = [rule for rule in scoring if built.has_written(built.node.nearest(("rules", rule.name)))]
    inherited = [rule for rule in scoring if rule not in own]
    for rule, earlier in product(own, inherited):
        if rule.events == earlier.events:
            text = f"the inherited rule {quoted(earlier.name)} scores for this too, so the points add up"
            yield Flaw(("rules", rule.name), f"{text}; to replace that rule, give this one its name")


def _always_scores(rule: Rule) -> bool:
    is_limited = rule.conditions or rule.spec.once or rule.spec.wait
    return not is_limited and any(isinstance(each.part, Use) and each.does("score") for each in rule.actions)


class _ItemStock:
    """The weapons and things that may turn up in a mode, on any map."""

    def __init__(self, mode: ModeSpec, library: Library) -> None:
        maps = maps_for(mode, library).values()
        self._weapons = {name: built.spec for name, built in library.working("weapons").items()}
        self._kinds: dict[str, ThingSpec] = {name: built.spec for name, built in library.working("things").items()}
        self._kinds |= {name: pickup_as_thing(built.spec) for name, built in library.working("pickups").items()}
        self.on_maps = {meaning for map in maps for meaning in meanings_on(map)}
        holders: list[ModeSpec | RoleSpec | MapSpec] = [mode, *filter(None, mode.roles.values()), *maps]
        provided = [use for use in rulebook_of(mode).uses() if use.entry.name in _PROVIDERS]
        waiting = [*self.on_maps, *filter(None, mode.swap.values())]
        waiting += [weapon for holder in holders for weapon in holder.weapons or ()]
        waiting += [name for use in provided for _, name in names_in(use)]
        self._present: set[str] = set()
        while waiting:
            name = waiting.pop()
            if name not in self._present:
                self._present.add(name)
                waiting += self._brought_by(name)

    def fault_of(self, use: Use) -> str:
        for noun, name in names_in(Use(use.entry, {key: it for key, it in use.values.items() if isinstance(it, str)})):
            if noun in ("weapon", "thing") and name not in self._present:
                cure = "add it to `weapons`" if noun == "weapon" else f"add a rule that does `make({name})`"
                return f"no map or rule puts out {quoted(name)}; {cure}, or place it on a map"
            if noun == "thing" and use.entry.name in _NEEDS_OF_THINGS and name in self._kinds:
                components, text = _NEEDS_OF_THINGS[use.entry.name]
                if name not in self._weapons and not self._kinds[name].specs_by_key().keys() & components:
                    return f"{quoted(name)} {text}"
        return ""

    def _brought_by(self, name: str) -> list[str]:
        names = [self._weapons[name].leaves] if name in self._weapons else []
        if name in self._kinds:
            parts = self._kinds[name].components
            names += [parts.gives and parts.gives.weapon, parts.drops and parts.drops.thing]
            names += [parts.explodes and parts.explodes.weapon]
        return list(filter(None, names))
