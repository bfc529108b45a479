"""What the practice screen says while it waits."""

from game.preparation import prepare, warming_up
from game.warm_up import LOADING

__all__ = ["first_run_note", "prepare"]


def first_run_note() -> str:
    return "" if warming_up().done else LOADING
