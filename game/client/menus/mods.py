"""Switches mods on and off, orders them, and says what is wrong with each."""

from functools import partial
from pathlib import Path

from game.client.menus.mod_check import ModCheck
from game.client.menus.mod_report import mod_report
from game.client.menus.pack_form import PackForm
from game.client.practice.quick_play import start_quick_play
from game.client.shell.app import App
from game.client.shell.file_manager import open_folder
from game.client.shell.screen import Screen
from game.client.ui import style
from game.client.ui.button import Button
from game.client.ui.canvas import LINE_HEIGHT
from game.client.ui.rect import Rect
from game.client.ui.toolkit import Cell, Ui
from game.common.text import plural, printable
from game.content.manifest import title_of
from game.content.mod_files import is_zip
from game.content.mods import installed_mods, mods_folder, move_mod, read_choices, switch_mod
from game.content.problems import briefly
from game.content.starters import new_mod
from game.content.survey import ModSurvey

NO_MODS = (
    "A mod is a folder of YAML files that adds or changes maps, bots, weapons and more. It never runs code.\n\n"
    "Drop a mod's zip or a map on this window to add it. "
    "New mod makes one with a map, a bot and a weapon for you to change."
)
_LINE = style.SMALL * LINE_HEIGHT


class ModsScreen(Screen):
    def __init__(self, app: App, chosen: Path | None = None) -> None:
        super().__init__(app)
        self.chosen = 0
        self.surveys: dict[Path, ModSurvey] = {}  # the last check's stay until the next has replaced them
        self._away = False
        self._read_mods()
        if chosen in self.mods:
            self.chosen = self.mods.index(chosen)

    def update(self, dt: float) -> None:
        if self._away and self.app.focused:  # back from the file manager or a text editor
            self._away = False
            self._check_again()
        self.surveys |= self.check.surveys

    def on_mod_added(self, mod: Path) -> None:
        self._show_change(mod)

    def on_return(self) -> None:
        self._check_again()

    def on_close(self) -> None:
        self.check.job.call_off()

    def on_focus_lost(self) -> None:
        self._away = True

    def draw(self, ui: Ui) -> None:
        body, footer = ui.page("Mods", "Drop a zip or a map here to add it. Where mods clash, the lower one wins.")
        if self.check.other_problems:
            body = self._draw_other_problems(ui, body)
        if self.mods:
            left, right = body.columns(2, 3, gap=18)
            rows = [self._row(mod) for mod in self.mods]
            self.chosen = ui.table("Mods", ui.panel(left), ("Mod", "", ""), rows, (6, 1.5, 3.5), self.chosen)
            self._draw_mod(ui, right, self.mods[self.chosen])
        else:
            ui.paragraph(NO_MODS, ui.panel(body.centred(720, 250), "No mods yet"), colour=style.MUTED)
        ui.buttons(
            footer,
            Button("Back", self.close),
            Button("Check again", self._check_again),
            Button("New mod", self._make),
            Button("Open folder", lambda: open_folder(mods_folder())),
        )

    def _read_mods(self) -> None:
        self.app.reload_content()
        choices = read_choices()
        given = self.app.content.mods
        given_paths = {mod.resolve() for mod in given}
        self.installed = [mod for mod in installed_mods(choices) if mod.resolve() not in given_paths]
        self.mods = [*self.installed, *given]
        self.chosen = max(0, min(self.chosen, len(self.mods) - 1))
        self.off = {mod for mod in self.installed if not choices.is_on(mod)}
        on_first = sorted(self.mods, key=lambda mod: mod in self.off)
        self.check = ModCheck(on_first, given)

    def _check_again(self) -> None:
        self.check.job.call_off()
        self._read_mods()

    def _draw_other_problems(self, ui: Ui, body: Rect) -> Rect:
        """Gives the room that is left."""
        box, rest = body.cut_top(2 * _LINE + 42, 14)
        ui.paragraph("\n".join(map(briefly, self.check.other_problems)), ui.panel(box), style.SMALL, style.BAD)
        return rest

    def _row(self, mod: Path) -> list[Cell]:
        errors = self.surveys[mod].errors if mod in self.surveys else 0
        state = ("Off", style.MUTED) if mod in self.off else ("On", style.GOOD)
        return [title_of(mod), state, (plural(errors, "error") if errors else "", style.BAD)]

    def _draw_mod(self, ui: Ui, rect: Rect, mod: Path) -> None:
        controls, rest = ui.panel(rect, title_of(mod)).cut_top(style.ROW, 10)
        if mod in self.installed:
            self._draw_controls(ui, controls, mod)
        else:
            ui.label("On for this run, because it was given with --mod.", controls, colour=style.MUTED)
        if mod in self.surveys:
            uses, report = rest.cut_top(style.ROW, 16)
            self._draw_uses(ui, uses, mod)
            self._draw_report(ui, report, mod)
        else:
            ui.label("Checking its files", rest.cut_top(_LINE).piece, style.SMALL, style.MUTED, weight="plain")

    def _draw_controls(self, ui: Ui, rect: Rect, mod: Path) -> None:
        switch, up, down = rect.columns(3, 2, 2)
        first = mod == self.installed[0]
        last = mod == self.installed[-1]
        is_on = mod not in self.off
        if ui.toggle("Switched on", switch, is_on) != is_on:
            switch_mod(mod, not is_on)
            self._show_change(mod)
        ui.button(Button("Move up", partial(self._move, mod, -1), enabled=not first), up)
        ui.button(Button("Move down", partial(self._move, mod, 1), enabled=not last), down)

    def _draw_uses(self, ui: Ui, rect: Rect, mod: Path) -> None:
        found = self.surveys[mod]
        maps = found.holds.get("maps", [])
        play, pack = rect.columns(3, 4)
        caption = printable(f"Play {maps[0]}") if maps else "No map to play"
        can_play = bool(maps) and mod not in self.off
        ui.button(Button(caption, lambda: start_quick_play(self.app, maps[0]), enabled=can_play, name="Play"), play)
        if not is_zip(mod):
            can_pack = bool(found.holds) and not found.errors
            ui.button(Button("Pack", lambda: self.app.push(PackForm(self.app, mod)), enabled=can_pack), pack)

    def _draw_report(self, ui: Ui, rect: Rect, mod: Path) -> None:
        lines = mod_report(mod, self.surveys[mod], rect.w - 20)
        with ui.scrolling(f"About {mod}", rect, len(lines) * _LINE) as content:
            for line, row in zip(lines, content.rows(_LINE, 0), strict=False):
                if rect.y - _LINE < row.y < rect.bottom:
                    ui.label(line.text, row, style.SMALL, line.colour, weight="plain")

    def _move(self, mod: Path, step: int) -> None:
        before = self.mods
        move_mod(mod, step)
        self._show_change(mod)
        if self.mods == before:
            self.app.toast("A mod stays below those that it needs.")

    def _show_change(self, mod: Path) -> None:
        self._check_again()
        if mod in self.mods:
            self.chosen = self.mods.index(mod)

    def _make(self) -> None:
        folder = mods_folder() / "my_mod"
        number = 1
        while folder.exists():
            number += 1
            folder = mods_folder() / f"my_mod{number}"
        new_mod(folder)
        self._check_again()
        self.chosen = self.mods.index(folder)
        self.app.toast(f"Made {folder.name}. Open the folder to edit its files.")
