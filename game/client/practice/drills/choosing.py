"""The list of drills, with the player's medals."""

from functools import partial
from math import ceil

from components.errors import UserError
from game.client.practice.drills.medal_look import COLOURS, draw_ladder, draw_medal
from game.client.practice.drills.screen import open_drill
from game.client.practice.drills.trend import draw_trend
from game.client.shell.app import App
from game.client.shell.screen import Screen
from game.client.ui import style
from game.client.ui.button import Button
from game.client.ui.rect import Rect
from game.client.ui.toolkit import Ui
from game.drills.drill import Drill, drill_names, load_drill
from game.drills.scores import DrillScores

_ACROSS = 3
_TILE_HEIGHT = 95
_GAP = 10


class DrillsScreen(Screen):
    """The drill that has the focus is described, and a click starts it."""

    def __init__(self, app: App) -> None:
        super().__init__(app)
        self._load()
        self.shown = next((name for name, log in self.logs.items() if not log.runs), next(iter(self.drills), ""))

    def on_return(self) -> None:
        self._load()

    def draw(self, ui: Ui) -> None:
        if not self.on_top:
            return
        medals = [drill.spec.medals.earned_by(self.logs[name].best or 0) for name, drill in self.drills.items()]
        body, footer = ui.page("Drills", f"{sum(map(bool, medals))} of {len(medals)} with a medal")
        tiles, about = body.cut_left(664, 20)
        height = ceil(len(self.drills) / _ACROSS) * (_TILE_HEIGHT + _GAP) - _GAP
        with ui.scrolling("Drills", tiles, height) as room:
            cells = room.grid(_ACROSS, _TILE_HEIGHT, _GAP, _GAP)
            pressed = [name for name in self.drills if self._draw_tile(ui, next(cells), name)]
        if self.shown in self.drills:
            self._draw_about(ui, ui.panel(about), self.drills[self.shown])
        start = Button("Start", partial(open_drill, self.app, self.shown), True, self.shown in self.drills)
        ui.buttons(footer, Button("Back", self.close), start)
        if pressed:
            open_drill(self.app, pressed[0])

    def _load(self) -> None:
        content = self.app.content
        self.drills: dict[str, Drill] = {}
        for name in drill_names(content):
            try:
                self.drills[name] = load_drill(content, name)
            except UserError as error:
                self.app.toast(f"The drill {name} is left out: {error}", bad=True)
        scores = self.app.progress.read(DrillScores)
        self.logs = {name: scores.log_of(drill) for name, drill in self.drills.items()}

    def _draw_tile(self, ui: Ui, rect: Rect, name: str) -> bool:
        spec = self.drills[name].spec
        best = self.logs[name].best
        medal = spec.medals.earned_by(best or 0)
        touch = ui.touch(spec.name, rect, first=name == self.shown)
        if touch.focused:
            self.shown = name
        ui.plate(rect, touch.focused)
        if name == self.shown:
            ui.rect(rect, style.ACCENT, 8, border=3)
        draw_medal(ui, medal, rect.x + 36, rect.y + 35, 22)
        ui.text(spec.name, rect.x + 68, rect.y + 27, 20, weight="display", width=rect.w - 74)
        ui.text("Not tried" if best is None else f"Best {best}", rect.x + 68, rect.y + 52, 16, style.MUTED)
        if top := max(spec.medals.scores.values(), default=0):
            track = Rect(rect.x + 16, rect.bottom - 21, rect.w - 32, 7)
            ui.bar(track, (best or 0) / top, COLOURS[medal] if medal else style.MUTED)
        return ui.activated(touch)

    def _draw_about(self, ui: Ui, rect: Rect, drill: Drill) -> None:
        spec = drill.spec
        log = self.logs[drill.name]
        heading, rest = rect.cut_top(34, 6)
        ui.label(spec.name, heading, 32, style.ACCENT, weight="display")
        description, rest = rest.cut_top(82, 4)
        ui.paragraph(spec.description, description, style.BODY)
        tip, rest = rest.cut_top(66, 8)
        ui.paragraph(spec.tip, tip, style.SMALL, style.MUTED)
        ladder, chart = rest.cut_top(44, 18)
        draw_ladder(ui, ladder, spec.medals, log.best or 0)
        draw_trend(ui, chart, log, spec.medals)
