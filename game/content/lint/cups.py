"""Stages whose map, mode, bots and limits do not go together."""

from collections.abc import Iterator

from components.specs.cup import StageSpec
from game.content.library import Library
from game.content.lint.parts import FilePart
from game.content.problems import quoted
from systems.layout import read_layout
from systems.limits import free_limits
from systems.objectives import objective_of
from systems.phrases.flaws import Flaw


def stage_flaws(part: FilePart, library: Library) -> Iterator[Flaw]:
    stage: StageSpec = part.spec
    mode = library.named("modes", stage.mode).spec
    objective = objective_of(mode)
    named = quoted(stage.mode)
    if objective.needs and (fault := objective.map_fault(read_layout(library.named("maps", stage.map).spec))):
        yield Flaw(("map",), f"this stage cannot start: {fault}")
    if stage.allies and not mode.teams:
        yield Flaw(("allies",), f"{named} has no teams, so these would fight the player; choose such as `mode: tdm`")
    if not (stage.opponents or stage.clone or objective.book.does("add_bots")):
        yield Flaw(("opponents",), "there is no one to beat; add such as `opponents: casual`")
    for limit in sorted(stage.limits.keys() - free_limits(mode)):
        yield Flaw((limit,), f"{named} ends by its own rounds or rules, so {quoted(limit)} has no effect; remove it")
