"""Choosing a time trial, with the player's records."""

from pathlib import Path

from components.errors import UserError
from game.client.practice.map_picker import MapPicker
from game.client.practice.trials.choice import TrialChoice, record_book
from game.client.practice.trials.starting import start_trial
from game.client.shell.app import App
from game.client.shell.screen import Screen
from game.client.ui import style
from game.client.ui.button import Button
from game.client.ui.focus import WidgetId
from game.client.ui.rect import Rect
from game.client.ui.toolkit import Cell, Ui
from game.common.text import plural
from game.trials.identity import trial_key
from game.trials.records import TrialBest
from game.trials.times import time_text
from game.trials.trial import PACERS, USUAL_MODE, maps_in_order, trial_modes


class TrialsScreen(Screen):
    def __init__(self, app: App) -> None:
        super().__init__(app)
        app.reload_content()
        self.memory.focus = WidgetId("Maps")
        self._read()

    @property
    def choice(self) -> TrialChoice:
        map, mode = TrialChoice.last(self.app.settings)
        return TrialChoice(map if map in self._maps else self._maps[0], mode if mode in self._modes else USUAL_MODE)

    def on_return(self) -> None:
        self._read()

    def on_mod_added(self, mod: Path) -> None:
        self._read()

    def on_close(self) -> None:
        self.app.save_settings()

    def update(self, dt: float) -> None:
        """A map a frame, since each must be read whole to know its record."""
        if self.on_top and self._bests:
            mode = self.choice.mode
            waiting = (TrialChoice(map, mode) for map in self._maps)
            if choice := next((choice for choice in waiting if choice not in self._keys), None):
                self._find_key(choice)

    def draw(self, ui: Ui) -> None:
        body, footer = ui.page("Time trials", "Through the checkpoints, against your ghost and a bot's")
        left, right = body.columns(5, 7, gap=20)
        has_entered = self._draw_list(ui, ui.panel(left))
        record, preview = ui.panel(right).cut_bottom(96, 4)
        self._picker.draw_preview(ui, preview, self.choice.map)
        self._draw_record(ui, record)
        ui.buttons(footer, Button("Back", self.close), Button("Start", self._start, primary=True))
        if has_entered:
            self._start()

    def _read(self) -> None:
        content = self.app.content
        self._picker = MapPicker(content)
        self._maps = maps_in_order(content)
        self._modes = trial_modes(content)
        own = content.without_mods()
        self._pacers = {bot: own.bot(bot).name for bot in PACERS}
        self._bests = record_book(self.app).bests()
        self._keys: dict[TrialChoice, str] = {}

    def _find_key(self, choice: TrialChoice) -> None:
        try:
            self._keys[choice] = trial_key(self.app.content.rules(*choice))
        except UserError:  # Start tells why
            self._keys[choice] = ""

    def _best(self, choice: TrialChoice) -> TrialBest | None:
        return self._bests.get(self._keys.get(choice, ""))

    def _draw_list(self, ui: Ui, rect: Rect) -> bool:
        """Returns whether a row was entered."""
        choice = self.choice
        mode = choice.mode
        if len(self._modes) > 1:
            row, rect = rect.cut_top(style.ROW)
            mode = ui.choice("Rules", row, mode, list(self._modes), lambda name: self._modes[name].name)
        rows = [self._row(TrialChoice(map, mode)) for map in self._maps]
        at = self._maps.index(choice.map)
        at = ui.table("Maps", rect, ("Map", "", "Best", "Beaten"), rows, (1.3, 1.15, 0.95, 0.85), at)
        if (chosen := TrialChoice(self._maps[at], mode)) != choice:
            chosen.remember(self.app.settings)
        return ui.entered

    def _row(self, choice: TrialChoice) -> list[Cell]:
        map = self._picker.maps[choice.map]
        kind = (f"Course {map.course}", style.COOL) if map.course else ("Arena", style.MUTED)
        best = self._best(choice)
        if best is None:
            return [map.name, kind, "", ""]
        beaten = len(self._pacers.keys() & best.beaten)
        colour = style.ACCENT if beaten == len(PACERS) else style.GOOD if beaten else style.MUTED
        return [map.name, kind, time_text(best.ticks), (f"{beaten} of {len(PACERS)}", colour)]

    def _draw_record(self, ui: Ui, rect: Rect) -> None:
        best = self._best(self.choice)
        ui.rect(rect, style.WELL, 8)
        time, bots = rect.inset(18, 10).columns(1, 1.25)
        if best:
            ui.text(time_text(best.ticks), time.x, time.y + 26, 44, weight="display")
            ui.text(f"Your best, of {plural(best.finishes, 'run')}", time.x, time.y + 64, 16, style.MUTED)
        else:
            ui.text("No time yet", time.x, time.y + 18, 26, style.MUTED, weight="display")
            ui.paragraph(self._other_version(), time.cut_top(34, 4).rest, 14, style.MUTED)
        ui.text("Bots to beat", bots.x, bots.y + 12, 16, style.MUTED)
        places = bots.cut_bottom(40).piece.equal_columns(len(PACERS))
        for place, (bot, name) in zip(places, self._pacers.items(), strict=True):
            is_beaten = best is not None and bot in best.beaten
            ui.rect(place, style.GOOD if is_beaten else style.CONTROL, 6, slant=style.SLANT)
            ui.label(name, place, 16, style.INK if is_beaten else style.MUTED, "centre", "display")

    def _other_version(self) -> str:
        name = self._picker.maps[self.choice.map].name
        others = [best for best in self._bests.values() if best.map == name]
        if not others or self.choice not in self._keys:
            return ""
        return f"Your {time_text(others[-1].ticks)} is kept, but was set on another version or under other rules."

    def _start(self) -> None:
        start_trial(self.app, self.choice)
