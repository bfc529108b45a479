"""How a feature joins in a match without the match screen knowing of it."""

from collections.abc import Callable
from typing import TYPE_CHECKING, Any, Generic, TypeVar

from components.snapshot import Snapshot
from game.client.shell.keys import Press
from game.client.ui.toolkit import Ui

if TYPE_CHECKING:
    from game.client.play.match import MatchScreen
    from game.client.practice.screen import PracticeScreen

S = TypeVar("S", bound="MatchScreen")


class Addon(Generic[S]):
    """Lives for one match. Those of practice are listed in screens/practice.py."""

    def __init__(self, screen: S) -> None:
        self.screen = screen
        self.app = screen.app

    def ticked(self, snapshot: Snapshot) -> None:
        """Once for each tick played."""

    def update(self, dt: float) -> None:
        """Each frame, paused or not."""

    def draw(self, ui: Ui) -> None:
        """Over the world and the HUD."""

    def on_press(self, press: Press) -> bool:
        return False

    def finish(self) -> None:
        """Once, when the match ends or is left."""

    def remarks(self) -> list[str]:
        """Sentences for the results screen."""
        return []

    def buttons(self) -> dict[str, Callable[[], object]]:
        """Buttons for the results screen, by label."""
        return {}


class PracticeAddon(Addon[Any]):
    screen: "PracticeScreen"
