"""A button: what it says, and what it does."""

from collections.abc import Callable
from functools import partial
from typing import NamedTuple


def do_nothing() -> None:
    pass


class Button(NamedTuple):
    caption: str
    action: Callable[[], object] = do_nothing
    primary: bool = False  # it stands out, and has the focus at first
    enabled: bool = True
    name: str = ""  # for a button whose caption changes, so that it keeps the focus

    def press(self) -> None:
        if self.enabled:
            self.action()

    def after(self, first: Callable[[], object]) -> "Button":
        """The same button, doing `first` before its own action."""
        return self._replace(action=partial(_in_turn, first, self.action))

    def then(self, last: Callable[[], object]) -> "Button":
        """The same button, doing `last` once its own action has succeeded."""
        return self._replace(action=partial(_in_turn, self.action, last))


def _in_turn(*actions: Callable[[], object]) -> None:
    for action in actions:
        action()
