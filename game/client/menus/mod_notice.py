"""The title screen's word on whatever is wrong with the mods that are on."""

from functools import partial
from pathlib import Path
from typing import NamedTuple

from game.client.menus.entries import MODS
from game.client.menus.mod_check import ModCheck
from game.client.shell.app import App
from game.client.ui import style
from game.client.ui.button import Button
from game.client.ui.rect import Rect
from game.client.ui.toolkit import Ui
from game.common.text import plural
from game.content import Content
from game.content.manifest import title_of
from game.content.problems import briefly


class _Trouble(NamedTuple):
    heading: str
    text: str
    mod: Path | None = None  # the one to blame


class ModNotice:
    def __init__(self, app: App) -> None:
        self.app = app
        self.check: ModCheck | None = None
        self._checked: Content | None = None

    def keep_checked(self) -> None:
        """Called each frame while the title screen is on top."""
        content = self.app.content
        if content is not self._checked:
            self.stop_checking()
            self._checked = content
            _built_in, *mods = content.library.folders
            self.check = ModCheck(mods, content.mods)

    def stop_checking(self) -> None:
        """A check that is still running would slow whatever comes next."""
        if self.check and not self.check.job.done:
            self.check.job.call_off()
            self.check = None
            self._checked = None

    def draw(self, ui: Ui, backdrop_fault: str) -> None:
        faults = self._faults()
        if backdrop_fault:
            faults.append(_Trouble("The match behind the menu has stopped", backdrop_fault))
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
        ui.button(Button("Open Mods", partial(self._open_mods, mod)), button)

    def _open_mods(self, mod: Path | None) -> None:
        self.app.attempt(partial(MODS.open, self.app, mod))

    def _faults(self) -> list[_Trouble]:
        if not self.check:
            return []
        faults = []
        for mod, found in self.check.surveys.items():
            if found.errors:
                heading = f"The mod {title_of(mod)} has {plural(found.errors, 'error')}"
                faults.append(_Trouble(heading, briefly(found.problems[0], mod), mod))
        for problem in self.check.other_problems:
            faults.append(_Trouble("Something is left out", briefly(problem)))
        return faults
