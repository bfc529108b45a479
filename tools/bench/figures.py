"""What a benchmark finds."""

from collections.abc import Callable, Iterable, Iterator
from dataclasses import dataclass

from components.errors import UserError


@dataclass(frozen=True)
class Figure:
    label: str
    value: float
    unit: str
    at_most: float | None = None
    at_least: float | None = None

    @property
    def met(self) -> bool | None:
        """None where there is no target."""
        if self.at_most is not None:
            return bool(self.value <= self.at_most)
        if self.at_least is not None:
            return bool(self.value >= self.at_least)
        return None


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
