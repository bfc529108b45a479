"""What each mod holds and what is wrong with it, for the menus."""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass
from itertools import takewhile
from pathlib import Path

from game.common.crashes import explain
from game.common.tasks import Cancelled, Report
from game.content.checker import Checker
from game.content.kinds import KINDS
from game.content.library import Library
from game.content.manifest import Manifest, manifest_of
from game.content.mods import sources_in
from game.content.problems import Place, Problem, in_order_of_mending


@dataclass(frozen=True)
class ModSurvey:
    holds: dict[str, list[str]]  # names, by kind
    problems: list[Problem]  # what to mend first comes first
    manifest: Manifest
    hides: dict[Path, list[str]]  # the files of earlier mods that it takes the place of or patches, by mod

    @property
    def errors(self) -> int:
        return sum(not (problem.warning or problem.knock_on) for problem in self.problems)


def surveys(mods: Iterable[Path], given: Sequence[Path], report: Report) -> Iterator[tuple[Path, ModSurvey]]:
    """A mod that is off is judged as it would be if it were on. Nothing in a mod can make this fail."""
    checker = Checker(given, report=report)
    for mod in mods:
        checker.problems.clear()
        hides = {}
        try:
            checker.check_mod(mod)
            hides = _hidden_by(checker.as_loaded(mod), checker.content_with(mod).library)
        except Cancelled:
            raise
        except Exception as error:
            checker.problems[Problem(Place(str(mod)), explain(error))] = None
        holds = _names_in(mod)
        yield mod, ModSurvey(holds, in_order_of_mending(checker.problems), manifest_of(mod), hides)


def _hidden_by(mod: Path, library: Library) -> dict[Path, list[str]]:
    hidden: dict[Path, list[str]] = {}
    for kind in KINDS.values():
        for source in sources_in(mod, kind):
            for earlier in takewhile(lambda other: other.mod != mod, library.sources(kind.folder).get(source.name, [])):
                if earlier.mod and not earlier.is_built_in:
                    hidden.setdefault(earlier.mod, []).append(f"{kind.noun} {source.name}")
    return hidden


def _names_in(mod: Path) -> dict[str, list[str]]:
    found = {}
    for folder, kind in KINDS.items():
        names = [source.name for source in sources_in(mod, kind)]
        if names:
            found[folder] = names
    return found
