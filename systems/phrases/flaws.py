"""What a check finds wrong with a brain or a mode."""

from typing import NamedTuple

Place = tuple[str | int, ...]


class Flaw(NamedTuple):
    loc: Place  # the keys that lead to it
    message: str
    warning: bool = False
