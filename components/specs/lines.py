"""What a bot says."""

from typing import Annotated, Any

from pydantic import BeforeValidator, StringConstraints

from components.specs.base import Spec, listed, setting

MAX_LINE = 60  # letters
MAX_LINES = 20  # for one occasion
OTHER = "{other}"

Line = Annotated[str, StringConstraints(min_length=1, max_length=MAX_LINE)]
Lines = Annotated[tuple[Line, ...], BeforeValidator(listed)]


def _occasion(help: str) -> Any:
    return setting((), help, max_length=MAX_LINES)


class LinesSpec(Spec):
    """For each occasion, a line or a list to pick from. `{other}` in a line is the name of whoever else it concerns."""

    start: Lines = _occasion("As play begins.")
    meeting: Lines = _occasion("At its first sight of an enemy in a life.")
    kill: Lines = _occasion("When it kills an enemy.")
    revenge: Lines = _occasion("When it kills whoever last killed it. With none, `kill` serves.")
    streak: Lines = _occasion("At every third kill in a life. With none, `kill` serves.")
    death: Lines = _occasion("When it is killed.")
    blunder: Lines = _occasion("When it dies by its own doing.")
    capture: Lines = _occasion("When it captures a flag.")
    win: Lines = _occasion("When it or its team has won.")
    loss: Lines = _occasion("When someone else has won.")
