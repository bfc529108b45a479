"""What is wrong with a file, and where."""

import difflib
from collections.abc import Iterable
from pathlib import Path
from typing import NamedTuple

from components.errors import UserError
from game.common.text import printable

MAX_CHOICES_SHOWN = 16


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
        return printable(f"{self.place}: {'warning: ' if self.warning else ''}{self.text}")


class ContentError(UserError):
    """Every problem found, one a line."""

    def __init__(self, problems: Iterable[Problem]) -> None:
        self.problems = list(dict.fromkeys(problems))
        super().__init__(self.problems)

    def __str__(self) -> str:
        return "\n".join(map(str, self.problems))


def refusal(place: Place, text: str) -> ContentError:
    return ContentError([Problem(place, text)])


def quoted(value: object) -> str:
    text = str(value)
    return f"`{text[:40]}...`" if len(text) > 43 else f"`{text}`"


def suggestion(word: str, choices: Iterable[str]) -> str:
    """The end of a message about an unknown word."""
    known = sorted(set(choices))
    if close := difflib.get_close_matches(word[:60].lower(), known, n=1):
        return f"did you mean `{close[0]}`?"
    if not known:
        return "remove it"
    more = ", ..." if len(known) > MAX_CHOICES_SHOWN else ""
    return f"choose from {', '.join(known[:MAX_CHOICES_SHOWN])}{more}"


def briefly(problem: Problem, mod: Path | None = None) -> str:
    """For a screen, where a whole path would crowd out the message."""
    file = Path(problem.place.file)
    short = file.relative_to(mod) if mod and file.is_relative_to(mod) else Path(*file.parts[-3:])
    return str(problem._replace(place=problem.place._replace(file=str(short))))
