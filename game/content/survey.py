"""What each mod holds and what is wrong with it, for the menus."""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass
from pathlib import Path

from game.common.crashes import explain
from game.common.tasks import Cancelled, Report
from game.content.checker import Checker
from game.content.kinds import KINDS
from game.content.mods import sources_in
from game.content.problems import Place, Problem, in_order_of_mending


@dataclass(frozen=True)
class ModSurvey:
    holds: dict[str, list[str]]  # names, by kind
    problems: list[Problem]  # what to mend first comes first

    @property
    def errors(self) -> int:
        return sum(not (problem.warning or problem.knock_on) for problem in self.problems)


def surveys(mods: Iterable[Path], given: Sequence[Path], report: Report) -> Iterator[tuple[Path, ModSurvey]]:
    """A mod that is off is judged as it would be if it were on. Nothing in a mod can make this fail."""
    checker = Checker(given, report=report)
    for mod in mods:
        checker.problems.clear()
        try:
            checker.check_mod(mod)
        except Cancelled:
            raise
        except Exception as error:
            checker.problems[Problem(Place(str(mod)), explain(error))] = None
        yield mod, ModSurvey(_names_in(mod), in_order_of_mending(checker.problems))


def _names_in(mod: Path) -> dict[str, list[str]]:
    found = {}
    for folder, kind in KINDS.items():
        names = [source.name for source in sources_in(mod, kind)]
        if names:
            found[folder] = names
    return found
