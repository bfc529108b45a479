"""The title screen's word on whatever is wrong with the mods that are on."""

from pathlib import Path
from typing import TYPE_CHECKING

from game.client.menus.mod_check import ModCheck
from game.client.ui import style
from game.client.ui.rect import Rect
from game.client.ui.toolkit import Ui
from game.common.text import plural
from game.content import Content
from game.content.mods import title_of
from game.content.problems import briefly

if TYPE_CHECKING:
    from game.client.shell.app import App


class ModNotice:
    def __init__(self, app: "App") -> None:
        self.app = app
        self.check: ModCheck | None = None
        self._checked: Content | None = None

    def look(self) -> None:
        """Called each frame while the title screen is on top."""
        content = self.app.content
        if content is not self._checked:
            self.look_away()
            self._checked = content
            self.check = ModCheck(content.library.folders[1:], content.mods)

    def look_away(self) -> None:
        """A check that is still running would slow whatever comes next."""
        if self.check and not self.check.job.done:
            self.check.job.call_off()
            self.check = self._checked = None

    def draw(self, ui: Ui, backdrop_fault: str) -> None:
        faults = self._faults()
        if backdrop_fault:
            faults.append(("The match behind the menu has stopped", backdrop_fault, None))
        if not faults:
            return
        heading, text, mod = faults[0]
        inside = ui.panel(Rect(ui.screen.right - 630, 30, 600, 210))
        top, rest = inside.cut_top(28, 8)
        footer, body = rest.cut_bottom(42, 8)
        button, more = footer.cut_right(190)
        ui.label(heading, top, style.LARGE, style.BAD, weight="display")
        ui.paragraph(text, body, style.SMALL)
        if len(faults) > 1:
            ui.label(f"and {plural(len(faults) - 1, 'other problem')}", more, style.SMALL, style.MUTED, weight="plain")
        if ui.button("Open Mods", button):
            from game.client.menus.mods import ModsScreen

            self.app.attempt(lambda: self.app.push(ModsScreen(self.app, mod)))

    def _faults(self) -> list[tuple[str, str, Path | None]]:
        """A heading, what is wrong, and the mod to blame."""
        if not self.check:
            return []
        in_mods = [
            (f"The mod {title_of(mod)} has {plural(found.errors, 'error')}", briefly(found.problems[0], mod), mod)
            for mod, found in self.check.surveys.items()
            if found.errors
        ]
        return [*in_mods, *(("Something is left out", briefly(it), None) for it in self.check.other_problems)]
