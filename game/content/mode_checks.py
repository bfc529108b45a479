"""The names that a mode uses, against the content that there is."""

from collections.abc import Collection, Iterator

from components.specs.mode import ALL_PICKUPS, ALL_WEAPONS, NO_ITEM, ModeSpec
from components.suggestions import suggestion
from game.content.problems import quoted
from game.content.references import FileFinder
from systems.layout import FLAGS
from systems.phrases.flaws import Flaw
from systems.phrases.parts import uses_in
from systems.rules.check import mode_flaws
from systems.rules.rulebook import rulebook_of

MAKERS = ("make", "leave", "clear")


def mode_faults(mode: ModeSpec, finder: FileFinder) -> Iterator[Flaw]:
    """Only the names of other files are looked at, not what they hold."""
    pickups = [*finder.sources("pickups"), *finder.sources("weapons")]
    items = [*pickups, *finder.sources("things")]
    known = {noun: finder.sources(f"{noun}s") for noun in ("weapon", "effect", "bot")}
    yield from mode_flaws(mode, {**known, "pickup": items, "thing": items})
    yield from _swap_faults(mode, [item for item in items if item not in FLAGS])
    yield from _flag_faults(mode)


def _flag_faults(mode: ModeSpec) -> Iterator[Flaw]:
    for rule in rulebook_of(mode).rules:
        touched = [event.value("what") for event in rule.event_words() if event.entry.name == "touch"]
        for phrase in rule.actions:
            handled = [use.values.get("thing") for use in uses_in(phrase.part) if use.entry.name in MAKERS]
            if phrase.does("use_up"):
                handled += touched
            if any(thing in FLAGS for thing in handled):
                text = "rules cannot make or clear a team's flag; use a portable thing, such as `ball`"
                yield Flaw(("rules", rule.name, *phrase.route), text)


def _swap_faults(mode: ModeSpec, items: Collection[str]) -> Iterator[Flaw]:
    for name, other in mode.swap.items():
        for word, choices in ((name, (*items, ALL_PICKUPS, ALL_WEAPONS)), (other, (*items, NO_ITEM))):
            if word and word not in choices:
                yield Flaw(("swap", name), f"{quoted(word)} is no pickup, weapon or thing; {suggestion(word, choices)}")
