"""Drills whose medals, map or opponents do not go with their rules."""

from collections.abc import Iterator

from components.specs.drill import DrillSpec
from game.content.library import Library
from game.content.problems import quoted
from game.content.references import Built
from systems.layout import read_layout
from systems.objectives import objective_of
from systems.phrases.flaws import Flaw
from systems.phrases.parts import Use, uses_in
from systems.rules.rulebook import rulebook_of

_ONLY_WORDS = {"name", "description", "tip", "keys", "order", "countdown"}
_AGAINST_AN_ENEMY = ("kill", "hit")


def medal_flaws(built: Built, library: Library) -> Iterator[Flaw]:
    entries = built.node.children()
    cure = f"run `godash drill {built.source.name} --set-medals`"
    changed = {key for key, node in entries.items() if built.has_written(node)} - _ONLY_WORDS
    if not built.spec.medals.scores:
        yield Flaw(("medals",), f"this drill has no medals; {cure}")
    elif changed and "medals" not in changed:
        yield Flaw((), f"its medals were set for the drill that it extends; {cure}")
    limit = built.spec.score_limit
    if too_high := [medal for medal, score in built.spec.medals.scores.items() if 0 < limit < score]:
        yield Flaw(("score_limit",), f"a run ends at a score of {limit}, short of {too_high[0]}; set this to 0")


def map_flaws(built: Built, _library: Library) -> Iterator[Flaw]:
    objective = objective_of(built.spec)
    if objective.needs and (fault := objective.map_fault(read_layout(built.spec.map))):
        yield Flaw(("map",), f"this drill cannot start: {fault}")


def opponent_flaws(built: Built, _library: Library) -> Iterator[Flaw]:
    drill = built.spec
    book = rulebook_of(drill)
    for rule in book.rules:
        if not book.does("add_bots") and any(event.entry.name in _AGAINST_AN_ENEMY for event in rule.event_words()):
            cure = "send for bots with a rule such as `{each: round_start, do: add_bots(dummy, ROLE, 3)}`"
            yield Flaw(("rules", rule.name), f"the player is alone, so {quoted(rule.name)} never fires; {cure}")
        for action in rule.actions:
            if drill.teams and any(_sends_for_no_side(use, drill) for use in uses_in(action.part)):
                text = "every second one of these bots joins the player's side; give them a role with `side: red`"
                yield Flaw(("rules", rule.name, *action.route), text)


def _sends_for_no_side(use: Use, drill: DrillSpec) -> bool:
    if use.entry.name != "add_bots":
        return False
    role = drill.roles.get(use.value("role"))
    return not (role and role.side)
