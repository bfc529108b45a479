"""The words of one mode: the library's, and the names of its own counters, roles and effects, which hide those."""

from dataclasses import replace
from functools import partial

from components.specs.mode import ModeSpec
from systems.phrases.words import Entry, Vocabulary
from systems.rules.board import Moment
from systems.rules.counters import counter_slots, read_counter
from systems.rules.library import FIGHTER, MATCH, rule_library
from systems.rules.words.conditions import has


def vocabulary_of(mode: ModeSpec) -> Vocabulary:
    library = rule_library()
    conditions = dict(library.conditions)
    figures = dict(library.figures)
    for name, effect in mode.effects.items():
        if effect:
            conditions[name] = Entry(name, "", (), partial(has, effect=name), FIGHTER)
    for name, role in mode.roles.items():
        if role:
            conditions[name] = Entry(name, "", (), partial(_has_role, role=name), FIGHTER)
    for name, slot in counter_slots(mode).items():
        about = MATCH if slot.spec.of == "match" else FIGHTER
        figures[name] = Entry(name, "", (), partial(read_counter, slot=slot), about)
    return replace(library, conditions=conditions, figures=figures)


def _has_role(moment: Moment, role: str) -> bool:
    return moment.line.role == role
