"""How a feature joins in a match without the match screen knowing of it."""

from collections.abc import Callable

from components.snapshot import Snapshot
from game.client.shell.keys import Press
from game.client.ui.button import Button
from game.client.ui.rect import Rect
from game.client.ui.toolkit import Ui

ResultsPart = Callable[[Ui, Rect], None]  # draws itself there


class Addon:
    """Lives for one match, in its screen's `addons`."""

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

    def aside(self) -> ResultsPart | None:
        """For the results screen, beside the scoreboard."""
        return None

    def pages(self) -> dict[str, ResultsPart]:
        """For the results screen, by the caption of each one's tab."""
        return {}

    def buttons(self) -> list[Button]:
        """For the results screen."""
        return []
