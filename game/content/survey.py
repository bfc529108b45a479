"""What each mod holds and what is wrong with it, for the mods screen."""

from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path

from game.content.checker import Checker
from game.content.kinds import KINDS
from game.content.mods import sources_in
from game.content.problems import Problem


@dataclass(frozen=True)
class Survey:
    holds: dict[str, list[str]]  # names, by kind
    problems: list[Problem]

    @property
    def errors(self) -> int:
        return sum(not (problem.warning or problem.knock_on) for problem in self.problems)


def survey(mod: Path, given: Sequence[Path] = ()) -> Survey:
    """A mod that is off is judged as it would be if it were on."""
    checker = Checker(given)
    checker.check_mod(mod)
    holds = {folder: [source.name for source in sources_in(mod, kind)] for folder, kind in KINDS.items()}
    problems = sorted(checker.problems, key=lambda problem: problem.rank)
    return Survey({kind: names for kind, names in holds.items() if names}, problems)
