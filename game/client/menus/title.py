"""The first screen."""

from functools import partial
from pkgutil import resolve_name
from typing import TYPE_CHECKING

from components.specs.bot import LADDER
from game.client.menus.menu_match import MenuMatch
from game.client.menus.mod_notice import ModNotice
from game.client.practice.free_practice import FreePracticeScreen
from game.client.practice.plan import DEFAULT_BOT, EVEN, quick_plan
from game.client.practice.screen import start_practice
from game.client.practice.setup import SetupScreen, difficulty_caption
from game.client.practice.tutorial.screen import start_tutorial
from game.client.shell.screen import Screen
from game.client.ui import style
from game.client.ui.rect import Rect
from game.client.ui.toolkit import Ui

if TYPE_CHECKING:
    from game.client.shell.app import App

# Imported when first chosen, so that the menu opens quickly.
ENTRIES = {
    "Host": "online.host:HostScreen",
    "Join": "online.join:JoinScreen",
    "Replays": "replays.screen:ReplaysScreen",
    "Spot the bot": "research.spot:SpotScreen",
    "Mind reader": "research.mind_reader:MindReaderScreen",
    "Profiles": "practice.profiles:ProfilesScreen",
    "Map editor": "editor.map_list:EditorMapsScreen",
    "Mods": "menus.mods:ModsScreen",
    "Settings": "menus.settings:SettingsScreen",
}
_DIFFICULTIES = (*LADDER, EVEN)
_SLOW_START = 3.0  # seconds of getting ready that can only mean compiling
_LEAN = 0.06


class TitleScreen(Screen):
    def __init__(self, app: "App") -> None:
        super().__init__(app)
        self.scenery = app.backdrop = MenuMatch(app)
        self.notice = ModNotice(app)
        self.age = 0.0
        if app.settings.difficulty not in _DIFFICULTIES:
            app.settings.difficulty = DEFAULT_BOT

    def update(self, dt: float) -> None:
        if self.on_top and self.age:
            self.scenery.get_ready()
            self.notice.look()
        else:
            self.notice.look_away()
        self.age += dt

    def draw(self, ui: Ui) -> None:
        column = Rect(ui.stage.x / 2 + 56, ui.stage.y + 30, 372, 660)
        ground = Rect(-200, -2, column.right + 256, ui.screen.h + 4)
        ui.rect(ground.moved(14, 0).cut_right(8)[0], style.ACCENT, slant=_LEAN)
        ui.rect(ground, style.faded(style.INK, 0.9), slant=_LEAN)
        logo, column = column.cut_top(128, 14)
        self._draw_logo(ui, logo)
        self._draw_ways_to_play(ui, column)
        self._draw_entries(ui, column.cut_top(282)[1])
        if self.on_top:
            self.notice.draw(ui, self.scenery.fault)
        job = self.scenery.job
        if self.on_top and job and not job.done and self.age > _SLOW_START:
            box = Rect(ui.screen.right - 560, ui.screen.bottom - 84, 530, 60)
            ui.rect(box, style.SHADE, 8)
            ui.text(job.doing, box.x + 16, box.y + 19, 14, width=box.w - 32)
            ui.bar(Rect(box.x + 16, box.y + 37, box.w - 32, 10), ui.eased(("progress", job.doing), job.progress, 4))

    def back(self) -> None:
        self.app.ui.focus("Quit")

    def on_close(self) -> None:
        self.app.backdrop = None
        self.notice.look_away()
        self.scenery.close()

    def _draw_logo(self, ui: Ui, rect: Rect) -> None:
        y = rect.y + 56
        x = rect.x + ui.text("GO", rect.x - 2, y, 80, weight="display") + 14
        ui.text("DASH", x, y, 80, style.ACCENT, weight="display")
        for index, (length, colour) in enumerate(((18, style.BAD), (46, style.COOL), (296, style.TEXT))):
            start = (0, 24, 76)[index]
            ui.rect(Rect(rect.x + start - 2, y + 46, length, 7), colour, 2, slant=style.SLANT)

    def _draw_ways_to_play(self, ui: Ui, column: Rect) -> None:
        app = self.app
        settings = self.app.settings
        quick, rest = column.cut_top(68, 8)
        level, rest = rest.cut_top(36, 16)
        if ui.button("Quick play", quick, primary=True):
            app.attempt(lambda: start_practice(app, quick_plan(app.content, settings.difficulty)))
        chosen = ui.choice("Bots", level, settings.difficulty, _DIFFICULTIES, difficulty_caption)
        if chosen != settings.difficulty:
            settings.difficulty = chosen
            app.save_settings()
        rows = rest.rows(44, 6)
        if ui.button("Custom match", next(rows)):
            app.attempt(lambda: app.push(SetupScreen(app)))
        if ui.button("Free practice", next(rows)):
            app.attempt(lambda: app.push(FreePracticeScreen(app)))
        if ui.button("Tutorial", row := next(rows)):
            app.attempt(partial(start_tutorial, app))
        if not settings.tutorial_done:
            tag = Rect(row.right - 104, row.y + 9, 92, 22)
            ui.rect(tag, style.GOOD, 5, slant=style.SLANT)
            ui.label("Start here", tag, 14, style.INK, "centre", "display")

    def _draw_entries(self, ui: Ui, rect: Rect) -> None:
        cells = (cell for row in rect.rows(37, 6) for cell in row.columns(1, 1, gap=8))
        for (label, target), cell in zip(ENTRIES.items(), cells, strict=False):
            if ui.button(label, cell):
                self.app.attempt(partial(self._open, target))
        if ui.button("Quit", next(cells)):
            self.app.quit()

    def _open(self, target: str) -> None:
        self.app.push(resolve_name(f"game.client.{target}")(self.app))
