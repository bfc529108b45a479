"""The first screen."""

from collections.abc import Callable
from functools import partial
from itertools import islice
from pathlib import Path
from pkgutil import resolve_name

from components.specs.bot import LADDER
from game.client.menus.menu_match import MenuMatch
from game.client.menus.mod_notice import ModNotice
from game.client.practice.free_practice import FreePracticeScreen
from game.client.practice.plan import DEFAULT_BOT, EVEN, quick_plan
from game.client.practice.screen import start_practice
from game.client.practice.setup import SetupScreen, difficulty_caption
from game.client.practice.tutorial.screen import start_tutorial
from game.client.shell.app import App
from game.client.shell.screen import Screen
from game.client.ui import style
from game.client.ui.button import Button
from game.client.ui.rect import Rect
from game.client.ui.toolkit import Ui

# Imported when first chosen, so that the menu opens quickly.
ENTRIES = {
    "Host": "menus.host:HostScreen",
    "Join": "menus.join:JoinScreen",
    "Replays": "replays.screen:ReplaysScreen",
    "Spot the bot": "research.spot:SpotScreen",
    "Mind reader": "research.mind_reader:MindReaderScreen",
    "Profiles": "practice.profiles:ProfilesScreen",
    "Map editor": "editor.map_list:EditorMapsScreen",
    "Mods": "menus.mods:ModsScreen",
    "Settings": "settings.screen:SettingsScreen",
}
_DIFFICULTIES = (*LADDER, EVEN)
_SLOW_START = 3.0  # seconds of getting ready that can only mean compiling
_LEAN = 0.06
_STRIPES = ((0, 18, style.BAD), (24, 46, style.COOL), (76, 296, style.TEXT))  # under the logo: start, length, colour


class TitleScreen(Screen):
    def __init__(self, app: App) -> None:
        super().__init__(app)
        self.scenery = MenuMatch(app)
        app.backdrop = self.scenery
        self.notice = ModNotice(app)
        self.age = 0.0
        if app.settings.difficulty not in _DIFFICULTIES:
            app.settings.difficulty = DEFAULT_BOT

    def update(self, dt: float) -> None:
        if self.on_top and self.age:
            self.scenery.get_ready()
            self.notice.keep_checked()
        else:
            self.notice.stop_checking()
        self.age += dt

    def draw(self, ui: Ui) -> None:
        column = Rect(ui.stage.x / 2 + 56, ui.stage.y + 30, 372, 660)
        ground = Rect(-200, -2, column.right + 256, ui.screen.h + 4)
        ui.rect(ground.moved(14, 0).cut_right(8).piece, style.ACCENT, slant=_LEAN)
        ui.rect(ground, style.faded(style.INK, 0.9), slant=_LEAN)
        logo, column = column.cut_top(128, 14)
        self._draw_logo(ui, logo)
        self._draw_ways_to_play(ui, column)
        self._draw_entries(ui, column.cut_top(282).rest)
        if self.on_top:
            self.notice.draw(ui, self.scenery.fault)
            self._draw_slow_start(ui)

    def back(self) -> None:
        self.app.ui.focus("Quit")

    def on_mod_added(self, mod: Path) -> None:
        self._open(ENTRIES["Mods"], mod)

    def on_close(self) -> None:
        self.app.backdrop = None
        self.notice.stop_checking()
        self.scenery.close()

    def _draw_logo(self, ui: Ui, rect: Rect) -> None:
        y = rect.y + 56
        x = rect.x + ui.text("GO", rect.x - 2, y, 80, weight="display") + 14
        ui.text("DASH", x, y, 80, style.ACCENT, weight="display")
        for start, length, colour in _STRIPES:
            ui.rect(Rect(rect.x + start - 2, y + 46, length, 7), colour, 2, slant=style.SLANT)

    def _draw_slow_start(self, ui: Ui) -> None:
        job = self.scenery.job
        if job and not job.done and self.age > _SLOW_START:
            box = Rect(ui.screen.right - 560, ui.screen.bottom - 84, 530, 60)
            ui.rect(box, style.SHADE, 8)
            ui.text(job.doing, box.x + 16, box.y + 19, 14, width=box.w - 32)
            ui.bar(Rect(box.x + 16, box.y + 37, box.w - 32, 10), ui.eased(("progress", job.doing), job.progress, 4))

    def _draw_ways_to_play(self, ui: Ui, column: Rect) -> None:
        app = self.app
        quick, rest = column.cut_top(68, 8)
        difficulty, rest = rest.cut_top(36, 16)
        custom, free, tutorial = islice(rest.rows(44, 6), 3)
        ui.button(self._entry("Quick play", self._quick_play, primary=True), quick)
        self._draw_difficulty(ui, difficulty)
        ui.button(self._entry("Custom match", lambda: app.push(SetupScreen(app))), custom)
        ui.button(self._entry("Free practice", lambda: app.push(FreePracticeScreen(app))), free)
        ui.button(self._entry("Tutorial", partial(start_tutorial, app)), tutorial)
        if not app.settings.tutorial_done:
            tag = Rect(tutorial.right - 104, tutorial.y + 9, 92, 22)
            ui.rect(tag, style.GOOD, 5, slant=style.SLANT)
            ui.label("Start here", tag, 14, style.INK, "centre", "display")

    def _draw_difficulty(self, ui: Ui, rect: Rect) -> None:
        settings = self.app.settings
        chosen = ui.choice("Bots", rect, settings.difficulty, _DIFFICULTIES, difficulty_caption)
        if chosen != settings.difficulty:
            settings.difficulty = chosen
            self.app.save_settings()

    def _draw_entries(self, ui: Ui, rect: Rect) -> None:
        cells = rect.grid(2, 37, gap_x=8, gap_y=6)
        for caption, screen in ENTRIES.items():
            ui.button(self._entry(caption, partial(self._open, screen)), next(cells))
        ui.button(Button("Quit", self.app.quit), next(cells))

    def _entry(self, caption: str, action: Callable[[], object], primary: bool = False) -> Button:
        """A button whose failure leaves the title screen open."""
        return Button(caption, partial(self.app.attempt, action), primary)

    def _quick_play(self) -> None:
        start_practice(self.app, quick_plan(self.app.content, self.app.settings.difficulty))

    def _open(self, screen: str, *arguments: object) -> None:
        screen_class = resolve_name(f"game.client.{screen}")
        self.app.push(screen_class(self.app, *arguments))
