"""How the match went."""

from components.scoreboard import PlayerView
from game.client.play.addon import ResultsPart
from game.client.play.hud.look import name_colour
from game.client.play.hud.outcomes import is_defeat_for_all, verdict
from game.client.play.hud.scoreboard import draw_scoreboard, scoreboard_height
from game.client.play.hud.standing import ranked
from game.client.play.match import MatchScreen
from game.client.shell.screen import Screen
from game.client.ui import style
from game.client.ui.button import Button
from game.client.ui.rect import Rect
from game.client.ui.toolkit import Ui
from game.common.text import plural
from systems.objectives import objective_of

_PODIUM_SIDES = (0, -1, 1)  # where the first, second and third stand
_PODIUM_HEIGHTS = {1: 0.36, 2: 0.26, 3: 0.19}  # by place, as a share of the panel's
_STEP = 130
_LEAST_PODIUM = 160
_NOTE_HEIGHT = 26
_FIRST_PAGE = "Result"


class ResultsScreen(Screen):
    overlay = True

    def __init__(self, match: MatchScreen) -> None:
        super().__init__(match.app)
        self.match = match
        self.snapshot = match.session.snapshot
        self.rules = match.session.rules
        self.remarks = [remark for addon in match.addons for remark in addon.remarks()]
        self._aside = next(filter(None, (addon.aside() for addon in match.addons)), None)
        self._pages: dict[str, ResultsPart] = {_FIRST_PAGE: self._draw_outcome}
        for addon in match.addons:
            self._pages |= addon.pages()
        self._page = _FIRST_PAGE
        self._gather_buttons()

    def draw(self, ui: Ui) -> None:
        own = self.match.session.player
        rules = self.rules
        outcome, _ = verdict(self.snapshot, rules.mode, own)
        note = f"{rules.mode.name} · {rules.map.name}"
        if objective_of(rules.mode).book.has_rounds:
            note += f" · {plural(self.snapshot.round.number, rules.mode.round_name.lower())}"
        body, footer = ui.page(outcome, note)
        if len(self._pages) > 1:
            tabs, body = body.cut_top(34, 10)
            self._page = ui.tabs(tabs.cut_left(190 * len(self._pages)).piece, self._page, list(self._pages))
        self._pages[self._page](ui, body)
        buttons = [Button("Menu", self.back), *self._addon_buttons, self.main_button()]
        if self.app.trigger_guard.armed:
            buttons = [button._replace(enabled=False) for button in buttons]
        ui.buttons(footer, *buttons)

    def main_button(self) -> Button:
        return self.match.main_button()

    def back(self) -> None:
        self.match.close()

    def _gather_buttons(self) -> None:
        """Pressing one may change what they say, so each gathers them afresh."""
        self._addon_buttons: list[Button] = []
        for addon in self.match.addons:
            self._addon_buttons += [button.then(self._gather_buttons) for button in addon.buttons()]

    def _draw_outcome(self, ui: Ui, rect: Rect) -> None:
        """The podium is beside the scoreboard, or else under it if there is room."""
        left, side = rect.cut_left(720, 16)
        notes_height = _NOTE_HEIGHT * len(self.remarks)
        table, under = left.cut_top(scoreboard_height(self.snapshot) + notes_height + 40, 12)
        is_podium_under = self._aside is not None and under.h >= _LEAST_PODIUM
        notes, rows = ui.panel(table if is_podium_under else left).cut_bottom(notes_height, 0)
        draw_scoreboard(ui, rows, self.snapshot, self.rules, self.match.session.player)
        for remark, row in zip(self.remarks, notes.moved(0, 4).rows(_NOTE_HEIGHT, 0), strict=False):
            ui.label(remark, row.inset(6, 0), style.SMALL, style.ACCENT)
        if self._aside:
            self._aside(ui, side)
        if is_podium_under or not self._aside:
            self._draw_podium(ui, ui.panel(under if is_podium_under else side))

    def _draw_podium(self, ui: Ui, rect: Rect) -> None:
        winners = self.snapshot.winners
        best = sorted(ranked(self.snapshot), key=lambda player: player.player not in winners)
        size = min(132, rect.h * 0.45)
        middle = rect.cx + (_STEP / 2 if len(best) == 2 else 0)
        for rank, (player, side) in enumerate(zip(best, _PODIUM_SIDES, strict=False), 1):
            drew = not winners and (self.snapshot.score or player.points == best[0].points)
            place = 1 if drew else rank
            height = _PODIUM_HEIGHTS[place] * rect.h
            step = Rect(middle + side * _STEP - 62, rect.bottom - height, 124, height)
            self._draw_step(ui, step, place, player, size)

    def _draw_step(self, ui: Ui, step: Rect, place: int, player: PlayerView, size: float) -> None:
        won = place == 1 and not is_defeat_for_all(self.snapshot, self.rules.mode)
        ui.rect(step, style.ACCENT if won else style.CONTROL, 8)
        ui.label(str(place), step, 32, style.INK if won else style.MUTED, "centre", "display")
        hop = 10 * max(0, 1 - (ui.time * 3 % 3 - 1) ** 2) if won else 0
        ui.icon(self.match.hud.icons.portrait(player), Rect(step.cx - size / 2, step.y - size - hop, size, size))
        ui.text(player.name, step.cx, step.y - size - 22, 16, name_colour(player), "centre", width=124)
