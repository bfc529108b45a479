"""Switches mods on and off, orders them, and says what is wrong with each."""

from itertools import count
from pathlib import Path
from typing import TYPE_CHECKING

from game.client.menus.mod_check import ModCheck
from game.client.shell.file_manager import open_folder
from game.client.shell.screen import Screen
from game.client.ui import style
from game.client.ui.canvas import LINE_HEIGHT
from game.client.ui.glyphs import wrapped
from game.client.ui.rect import Rect
from game.client.ui.toolkit import Cell, Ui
from game.common.text import plural, printable
from game.content.mods import installed_mods, mods_folder, move_mod, read_choices, switch_mod, title_of
from game.content.problems import briefly
from game.content.starters import new_mod
from game.content.survey import ModSurvey

if TYPE_CHECKING:
    from game.client.shell.app import App

NO_MODS = (
    "A mod is a folder of YAML files that adds or changes maps, bots, weapons and more. It never runs code.\n\n"
    "Open folder shows where to put one. New mod makes one with a map, a bot and a weapon for you to change."
)
_MOST_PROBLEMS = 40
_MOST_NAMES = 60  # of each kind
_LINE = style.SMALL * LINE_HEIGHT


class ModsScreen(Screen):
    def __init__(self, app: "App", chosen: Path | None = None) -> None:
        super().__init__(app)
        self.chosen = 0
        self.surveys: dict[Path, ModSurvey] = {}  # the last check's stay until the next has replaced them
        self._away = False
        self._look()
        if chosen in self.mods:
            self.chosen = self.mods.index(chosen)

    def update(self, dt: float) -> None:
        if self._away and self.app.focused:  # back from the file manager or a text editor
            self._away = False
            self._look_again()
        self.surveys |= self.check.surveys

    def on_close(self) -> None:
        self.check.job.call_off()

    def on_focus_lost(self) -> None:
        self._away = True

    def draw(self, ui: Ui) -> None:
        body, footer = ui.page("Mods", "Where two mods change the same thing, the lower one wins.")
        if self.check.other_problems:
            body = self._draw_other_problems(ui, body)
        if self.mods:
            left, right = body.columns(2, 3, gap=18)
            rows = [self._row(mod) for mod in self.mods]
            self.chosen = ui.table("Mods", ui.panel(left), ("Mod", "", ""), rows, (6, 1.5, 3.5), self.chosen)
            self._draw_mod(ui, right, self.mods[self.chosen])
        else:
            ui.paragraph(NO_MODS, ui.panel(body.centred(720, 250), "No mods yet"), colour=style.MUTED)
        match ui.buttons(footer, "Back", "Check again", "New mod", "Open folder"):
            case "Back":
                self.close()
            case "Check again":
                self._look_again()
            case "New mod":
                self._make()
            case "Open folder":
                open_folder(mods_folder())

    def _look(self) -> None:
        self.app.reload_content()
        self.choices = read_choices()
        given = self.app.content.mods
        self.installed = [mod for mod in installed_mods(self.choices) if mod.resolve() not in map(Path.resolve, given)]
        self.mods = mods = [*self.installed, *given]
        self.chosen = max(0, min(self.chosen, len(mods) - 1))
        self.off = {mod for mod in self.installed if not self.choices.is_on(mod)}
        self.check = ModCheck(sorted(mods, key=self.off.__contains__), given)

    def _look_again(self) -> None:
        self.check.job.call_off()
        self._look()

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
        controls, rest = ui.panel(rect, title_of(mod)).cut_top(style.ROW, 16)
        if mod in self.installed:
            switch, up, down = controls.columns(3, 2, 2)
            at = self.installed.index(mod)
            is_on = mod not in self.off
            if ui.toggle("Switched on", switch, is_on) != is_on:
                switch_mod(mod, not is_on)
                self._show_change(mod)
            if ui.button("Move up", up, enabled=at > 0):
                move_mod(mod, -1)
                self._show_change(mod)
            if ui.button("Move down", down, enabled=at < len(self.installed) - 1):
                move_mod(mod, 1)
                self._show_change(mod)
        else:
            ui.label("On for this run, because it was given with --mod.", controls, colour=style.MUTED)
        if mod in self.surveys:
            width = rest.w - 20
            lines = [
                (line, colour)
                for text, colour in _report(mod, self.surveys[mod])
                for line in wrapped(text, style.SMALL, "plain", width) or [""]
            ]
            with ui.scrolling(f"About {mod}", rest, len(lines) * _LINE) as room:
                for (line, colour), row in zip(lines, room.rows(_LINE, 0), strict=False):
                    if rest.y - _LINE < row.y < rest.bottom:
                        ui.label(line, row, style.SMALL, colour, weight="plain")
        else:
            ui.label("Checking its files", rest.cut_top(_LINE)[0], style.SMALL, style.MUTED, weight="plain")

    def _show_change(self, mod: Path) -> None:
        self._look_again()
        if mod in self.mods:
            self.chosen = self.mods.index(mod)

    def _make(self) -> None:
        folders = (mods_folder() / ("my_mod" if number == 1 else f"my_mod{number}") for number in count(1))
        folder = next(folder for folder in folders if not folder.exists())
        new_mod(folder)
        self._look_again()
        self.chosen = self.mods.index(folder)
        self.app.toast(f"Made {folder.name}. Open the folder to edit its files.")


def _listed(kind: str, names: list[str]) -> str:
    more = f" and {len(names) - _MOST_NAMES} more" * (len(names) > _MOST_NAMES)
    return printable(f"{kind.capitalize()}: {', '.join(names[:_MOST_NAMES])}{more}")


def _report(mod: Path, found: ModSurvey) -> list[tuple[str, style.Rgba]]:
    holds = [(_listed(kind, names), style.TEXT) for kind, names in found.holds.items()]
    lines = []
    if found.errors:
        lines.append(("Whatever needs these files is left out until they are mended, or the mod is off.", style.TEXT))
    for problem in found.problems[:_MOST_PROBLEMS]:
        colour = style.ACCENT if problem.warning else style.MUTED if problem.knock_on else style.BAD
        lines.append((briefly(problem, mod), colour))
    if len(found.problems) > _MOST_PROBLEMS:
        lines.append(("Run `godash check` for the rest.", style.MUTED))
    verdict = lines or [("No problems in its files.", style.GOOD)]
    return [*verdict, ("", style.TEXT), *(holds or [("It holds nothing yet.", style.MUTED)])]
