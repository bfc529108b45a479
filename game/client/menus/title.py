"""The first screen."""

from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING

from components.ladder import LADDER
from game.client.menus.entries import MODS, QUICK_PLAY, SETTINGS, MenuEntry
from game.client.menus.entry_groups import EntryGroups
from game.client.menus.title_backdrop import TitleBackdrop
from game.client.shell.app import App
from game.client.shell.jobs import Job
from game.client.shell.screen import Screen
from game.client.shell.settings import EVEN
from game.client.ui import style
from game.client.ui.button import Button
from game.client.ui.rect import Rect
from game.client.ui.toolkit import Ui

if TYPE_CHECKING:
    from game.client.menus.mod_notice import ModNotice

_DIFFICULTIES = (EVEN, *LADDER)
_SLOW_START = 3.0  # seconds of getting ready that can only mean compiling
_LEAN = 0.06
_STRIPES = ((0, 18, style.BAD), (24, 46, style.COOL), (76, 296, style.TEXT))  # under the logo: start, length, colour


class TitleScreen(Screen):
    def __init__(self, app: App) -> None:
        super().__init__(app)
        self.scenery = TitleBackdrop(app)
        app.backdrop = self.scenery
        self.notice: ModNotice | None = None  # made with the match, since both need the content
        self.groups = EntryGroups(app)
        self.age = 0.0
        if app.settings.difficulty not in _DIFFICULTIES:
            app.settings.difficulty = EVEN

    def update(self, dt: float) -> None:
        if self.on_top and self.scenery.match:
            self.scenery.match.get_ready()
            self._keep_mods_checked()
        elif self.notice:
            self.notice.stop_checking()
        self.age = self.age + dt if self.scenery.match else 0.0  # of that match, which is made again after play

    def draw(self, ui: Ui) -> None:
        column = Rect(ui.stage.x / 2 + 56, ui.stage.y + 14, 400, 684)
        ground = Rect(-200, -2, column.right + 256, ui.screen.h + 4)
        ui.rect(ground.moved(14, 0).cut_right(8).piece, style.ACCENT, slant=_LEAN)
        ui.rect(ground, style.faded(style.INK, 0.9), slant=_LEAN)
        logo, column = column.cut_top(118, 10)
        self._draw_logo(ui, logo)
        quick, column = column.cut_top(68, 6)
        difficulty, column = column.cut_top(36, 26)
        footer, groups = column.cut_bottom(37, 12)
        ui.button(self._button(QUICK_PLAY, primary=True), quick)
        self._draw_difficulty(ui, difficulty)
        self.groups.draw(ui, groups)
        self._draw_footer(ui, footer)
        if self.on_top and self.notice and (match := self.scenery.match):
            self.notice.draw(ui, match.fault)
            self._draw_slow_start(ui, match.job)

    def back(self) -> None:
        self.app.ui.focus("Quit")

    def on_mod_added(self, mod: Path) -> None:
        MODS.open(self.app, mod)

    def on_close(self) -> None:
        self.app.backdrop = None
        if self.notice:
            self.notice.stop_checking()
        self.scenery.close()

    def _keep_mods_checked(self) -> None:
        from game.client.menus.mod_notice import ModNotice

        self.notice = self.notice or ModNotice(self.app)
        self.notice.keep_checked()

    def _draw_logo(self, ui: Ui, rect: Rect) -> None:
        y = rect.y + 56
        x = rect.x + ui.text("GO", rect.x - 2, y, 80, weight="display") + 14
        ui.text("DASH", x, y, 80, style.ACCENT, weight="display")
        for start, length, colour in _STRIPES:
            ui.rect(Rect(rect.x + start - 2, y + 46, length, 7), colour, 2, slant=style.SLANT)

    def _draw_slow_start(self, ui: Ui, job: Job | None) -> None:
        if job and not job.done and self.age > _SLOW_START:
            box = Rect(ui.screen.right - 560, ui.screen.bottom - 84, 530, 60)
            ui.rect(box, style.SHADE, 8)
            ui.text(job.doing, box.x + 16, box.y + 19, 14, width=box.w - 32)
            ui.bar(Rect(box.x + 16, box.y + 37, box.w - 32, 10), ui.eased(("progress", job.doing), job.progress, 4))

    def _draw_difficulty(self, ui: Ui, rect: Rect) -> None:
        settings = self.app.settings
        chosen = ui.choice("Bots", rect, settings.difficulty, _DIFFICULTIES, _difficulty_caption)
        if chosen != settings.difficulty:
            settings.difficulty = chosen
            self.app.save_settings()

    def _draw_footer(self, ui: Ui, rect: Rect) -> None:
        left, right = rect.equal_columns(2, gap=8)
        ui.button(self._button(SETTINGS), left)
        ui.button(Button("Quit", self.app.quit), right)

    def _button(self, entry: MenuEntry, primary: bool = False) -> Button:
        """Its failure leaves the title screen open."""
        return Button(entry.caption, partial(self.app.attempt, partial(entry.open, self.app)), primary)


def _difficulty_caption(difficulty: str) -> str:
    return "Your level" if difficulty == EVEN else difficulty.capitalize()
