"""What a benchmark finds."""

from collections.abc import Callable, Iterable, Iterator
from dataclasses import dataclass

from components.errors import UserError


@dataclass(frozen=True)
class Figure:
    label: str
    value: float
    unit: str


@dataclass(frozen=True)
class NotRun:
    label: str
    reason: str


Findings = Iterator[Figure | NotRun]


def attempt(label: str, measure: Callable[[], Iterable[Figure | NotRun]]) -> Findings:
    """What this machine cannot do costs only its own figures."""
    try:
        yield from measure()
    except UserError as error:
        yield NotRun(label, str(error))
