"""Whether one condition follows from others. A no means only that it could not be shown."""

from systems.ai.brains.conduct import logic_of
from systems.ai.brains.library import library
from systems.phrases.parts import Constant, Joined, Not, Part, Use, uses_in
from systems.phrases.reader import PhraseReader

# These keep the work small for the largest brain, since many pairs of conditions are compared.
MOST_WORDS = 8
MOST_FACTS = 8

Facts = tuple[Part, ...]


def read_for_inference(phrase: str) -> Part:
    """A long condition becomes one that follows from nothing, and that nothing follows from."""
    condition = PhraseReader(library()).condition(phrase)
    return condition if len(list(uses_in(condition))) <= MOST_WORDS else Constant(phrase)


def fact_named(condition: str) -> Use:
    return Use(library().conditions[condition], {})


def as_facts(condition: Part | None) -> Facts:
    if isinstance(condition, Joined) and condition.needs_all:
        return tuple(fact for part in condition.parts for fact in as_facts(part))
    return (condition,) if condition else ()


def opposite(condition: Part) -> Part:
    return condition.part if isinstance(condition, Not) else Not(condition)


def follows(claim: Part, facts: Facts) -> bool:
    if isinstance(claim, Use) and claim.entry.name == "always":
        return True
    if isinstance(claim, Joined):
        gather = all if claim.needs_all else any
        if gather(follows(part, facts) for part in claim.parts):
            return True
    return any(_implies(fact, claim) for fact in facts[-MOST_FACTS:])


def _implies(fact: Part, claim: Part) -> bool:
    match fact, claim:
        case Use(), Use():
            return _word_implies(fact, claim)
        case Not(), Not():
            return follows(fact.part, as_facts(claim.part))
        case Joined(), Joined() if not (fact.needs_all or claim.needs_all):
            return all(follows(claim, as_facts(part)) for part in fact.parts)
    return False


def _word_implies(fact: Use, claim: Use) -> bool:
    logic = logic_of(fact.entry)
    if fact.entry is not claim.entry:
        return logic.implies == claim.entry.name
    for name in (parameter.name for parameter in fact.entry.parameters):
        is_wider = name == logic.widens_with and claim.value(name) > fact.value(name)
        if claim.value(name) != fact.value(name) and not is_wider:
            return False
    return logic.is_steady
