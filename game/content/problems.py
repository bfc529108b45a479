"""What is wrong with a file, and where."""

from collections.abc import Iterable
from pathlib import Path
from typing import NamedTuple

from components.errors import UserError
from game.common.text import printable

LONGEST_QUOTE = 40  # letters
_ELLIPSIS = "..."
_PATH_PARTS_SHOWN = 3  # the mod, the kind's folder and the file


class Place(NamedTuple):
    file: str
    line: int = 1
    column: int = 1

    def __str__(self) -> str:
        return f"{self.file}:{self.line}:{self.column}"


class Problem(NamedTuple):
    place: Place
    text: str
    warning: bool = False
    knock_on: bool = False  # it goes away when another file is mended

    @property
    def rank(self) -> tuple[bool, bool, Place]:
        """What to mend first comes first."""
        return self.warning, self.knock_on, self.place

    def __str__(self) -> str:
        prefix = "warning: " if self.warning else ""
        return printable(f"{self.place}: {prefix}{self.text}")


class ContentError(UserError):
    """Every problem found, one a line."""

    def __init__(self, problems: Iterable[Problem]) -> None:
        self.problems = list(dict.fromkeys(problems))
        super().__init__(self.problems)

    def __str__(self) -> str:
        return "\n".join(map(str, self.problems))


def refusal(place: Place, text: str) -> ContentError:
    return ContentError([Problem(place, text)])


def in_order_of_mending(problems: Iterable[Problem]) -> list[Problem]:
    return sorted(problems, key=lambda problem: problem.rank)


def quoted(value: object) -> str:
    text = str(value)
    if len(text) > LONGEST_QUOTE + len(_ELLIPSIS):
        text = text[:LONGEST_QUOTE] + _ELLIPSIS
    return f"`{text}`"


def briefly(problem: Problem, mod: Path | None = None) -> str:
    """For a screen, where a whole path would crowd out the message."""
    file = Path(problem.place.file)
    end_of_path = Path(*file.parts[-_PATH_PARTS_SHOWN:])
    short = file.relative_to(mod) if mod and file.is_relative_to(mod) else end_of_path
    if file == mod:  # a zip or a lone map
        if problem.place == Place(problem.place.file):
            return printable(f"{file.name}: {problem.text}")
        short = Path(file.name)
    place = problem.place._replace(file=str(short))
    return str(problem._replace(place=place))
