"""What the stack asks of anything that lies on it."""

from pathlib import Path

from components.errors import UserError
from game.client.shell.keys import Press
from game.client.ui.focus import WidgetMemory
from game.client.ui.toolkit import Ui


class BaseScreen:
    """The top one gets the input. A UserError from any method becomes a dialog. Most screens extend `Screen`."""

    overlay = False  # the screen beneath shows through
    backdrop = True  # drawn over the title's live match; a screen that fills the window itself says False

    def __init__(self) -> None:
        self.memory = WidgetMemory()

    @property
    def holds_pointer(self) -> bool:
        """Whether the pointer is hidden and kept in the window."""
        return False

    def update(self, dt: float) -> None:
        """Called each frame, even while other screens cover this one."""

    def draw(self, ui: Ui) -> None:
        """Draws the screen and acts on its widgets."""

    def on_press(self, press: Press) -> bool:
        """A key, mouse button or notch of the wheel. True keeps it from the widgets, and Escape from `back`."""
        return False

    def on_release(self, place: str) -> None:
        pass

    def on_pointer(self, x: float, y: float) -> None:
        """Each motion of the mouse, in interface units."""

    def on_drop(self, paths: list[Path]) -> None:
        """Files other than mods and maps have been dragged onto the window."""
        raise UserError("Drop a mod's .zip or a map's .yaml anywhere, or a replay on the list of replays.")

    def on_mod_added(self, mod: Path) -> None:
        """One was dropped on the window, and the content has it now."""

    def on_focus_lost(self) -> None:
        """The player has gone to another window. Every held key has already been released."""

    def on_return(self) -> None:
        """The screen above has closed."""

    def on_close(self) -> None:
        """The screen has left the stack, or the game is ending. Free and save things here."""

    def back(self) -> None:
        """Escape."""
