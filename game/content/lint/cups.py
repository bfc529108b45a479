"""Stages whose map, mode, bots and limits do not go together."""

from collections.abc import Iterator

from components.specs.cup import StageSpec
from game.content.library import Library
from game.content.problems import quoted
from game.content.references import Built
from systems.layout import read_layout
from systems.limits import free_limits
from systems.objectives import objective_of
from systems.phrases.flaws import Flaw


def stage_flaws(cup: Built, library: Library) -> Iterator[Flaw]:
    for name, stage in cup.spec.played.items():
        for key, text in _flaws_of(stage, library):
            yield Flaw(("stages", name, key), text)


def _flaws_of(stage: StageSpec, library: Library) -> Iterator[tuple[str, str]]:
    mode = library.named("modes", stage.mode).spec
    objective = objective_of(mode)
    named = quoted(stage.mode)
    if objective.needs and (fault := objective.map_fault(read_layout(library.named("maps", stage.map).spec))):
        yield "map", f"this stage cannot start: {fault}"
    if stage.allies and not mode.teams:
        yield "allies", f"{named} has no teams, so these would fight the player; choose such as `mode: tdm`"
    if not (stage.opponents or stage.clone or objective.book.does("add_bots")):
        yield "opponents", "there is no one to beat; add such as `opponents: casual`"
    if stage.level is not None and not (stage.opponents or stage.allies):
        yield "level", "`level` has no effect here: it applies only to `opponents` and `allies`"
    for limit in sorted(stage.limits.keys() - free_limits(mode)):
        yield limit, f"{named} ends by its own rounds or rules, so {quoted(limit)} has no effect; remove it"
