"""The words that a sound brain uses."""

from collections.abc import Iterator

from components.specs.brain import BrainSpec
from systems.ai.brains.check import NODE_CONDITIONS
from systems.ai.brains.library import library
from systems.ai.brains.outline import TreeOutline
from systems.phrases.flaws import Place
from systems.phrases.parts import Part, Use, uses_in
from systems.phrases.reader import PhraseReader


def phrases_of(plan: BrainSpec) -> Iterator[tuple[Place, Part]]:
    reader = PhraseReader(library())
    for name, state in plan.states.items():
        if state:
            yield from ((("states", name, "do", at), reader.action(phrase)) for at, phrase in enumerate(state.do))
            for to, phrase in state.exits.items():
                if phrase:
                    yield ("states", name, "exits", to), reader.condition(phrase)
    for spec, place, _ in TreeOutline(plan, library()).nodes.values():
        yield from (((*place, "do", at), reader.action(phrase)) for at, phrase in enumerate(spec.do or ()))
        for key in NODE_CONDITIONS:
            if phrase := getattr(spec, key):
                yield (*place, key), reader.condition(phrase)


def words_of(plan: BrainSpec) -> list[Use]:
    return [use for _, part in phrases_of(plan) for use in uses_in(part)]
