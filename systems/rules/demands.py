"""What a phrase must be told of, and how much work it can be."""

from components.specs.mode import ModeSpec
from components.units import MAX_FIGHTERS
from systems.phrases.parts import About, Part, Use, parts_within
from systems.rules.library import BLOW, FIGHTER, MATCH, OTHER

# In steps of about the time that one plain condition takes.
ACTION_WORK = 20
SEARCH_WORK = 8  # of a word that looks at every fighter, or at a zone's boxes
# What the slowest words take beyond that, as timed with every seat taken.
FURTHER_WORK = {
    **dict.fromkeys(("leading", "last", "inside", "owned", "claim", "players", "sides_left", "bots_left"), 20),
    **dict.fromkeys(("alone_in", "become", "change_side"), 50),
    **dict.fromkeys(("move_to", "revive", "die", "make", "leave", "clear"), 80),
    **dict.fromkeys(("things", "health_of", "beside", "mend"), 80),
}


def needs_of(part: Part, mode: ModeSpec) -> frozenset[str]:
    if isinstance(part, About):
        return needs_of(part.subject, mode) | _about_another(needs_of(part.word, mode), part.subject)
    if not isinstance(part, Use):
        return MATCH.union(*(needs_of(inner, mode) for inner in parts_within(part)))
    needs = part.entry.needs
    for parameter in part.entry.parameters:
        value = part.values.get(parameter.name)
        if isinstance(value, Part):
            inner = needs_of(value, mode)
            needs |= _about_another(inner, part) if parameter.form == "condition" else inner
        elif parameter.names and parameter.names.noun == "counter":
            counter = mode.counters.get(str(value))
            needs |= MATCH if counter and counter.of == "match" else FIGHTER
    return needs


def _about_another(needs: frozenset[str], chooser: Use) -> frozenset[str]:
    """Words about another fighter are given that fighter, and the one that was in hand as the other."""
    outer = needs - FIGHTER - OTHER
    names_one_of_the_event = chooser.entry.needs >= OTHER
    if needs >= OTHER and not needs >= BLOW and not names_one_of_the_event:
        outer |= FIGHTER
    return outer


def work_of(part: Part) -> int:
    """At most, with every seat taken. `ACTION_WORK` is not in it."""
    if isinstance(part, About):
        return work_of(part.subject) + subjects_of(part) * work_of(part.word)
    if not isinstance(part, Use):
        return 1 + sum(map(work_of, parts_within(part)))
    work = SEARCH_WORK if part.entry.parameters or not part.entry.needs else 1
    work += FURTHER_WORK.get(part.entry.name, 0)
    for parameter in part.entry.parameters:
        value = part.values.get(parameter.name)
        if isinstance(value, Part):
            work += work_of(value) * (MAX_FIGHTERS if parameter.form == "condition" else 1)
    return work


def subjects_of(part: Part) -> int:
    """How many fighters a word may be about."""
    return MAX_FIGHTERS if isinstance(part, About) and not part.subject.entry.needs >= OTHER else 1
