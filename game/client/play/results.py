"""How the match went."""

from components.scoreboard import PlayerView
from game.client.play.hud.look import name_colour
from game.client.play.hud.outcomes import is_defeat_for_all, verdict
from game.client.play.hud.scoreboard import draw_scoreboard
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


class ResultsScreen(Screen):
    overlay = True

    def __init__(self, match: MatchScreen) -> None:
        super().__init__(match.app)
        self.match = match
        self.snapshot = match.session.snapshot
        self.rules = match.session.rules
        self.remarks = [remark for addon in match.addons for remark in addon.remarks()]
        self._remarks_height = 0.0  # known once they have been drawn
        self._gather_buttons()

    def draw(self, ui: Ui) -> None:
        own = self.match.session.player
        rules = self.rules
        outcome, _ = verdict(self.snapshot, rules.mode, own)
        note = f"{rules.mode.name} · {rules.map.name}"
        if objective_of(rules.mode).book.has_rounds:
            note += f" · {plural(self.snapshot.round.number, 'round')}"
        body, footer = ui.page(outcome, note)
        table, side = body.cut_left(720, 20)
        draw_scoreboard(ui, ui.panel(table), self.snapshot, rules, own)
        podium, notes = side.cut_top(250 if self.remarks else side.h, 20)
        self._draw_podium(ui, ui.panel(podium))
        if self.remarks:
            self._draw_remarks(ui, ui.panel(notes, "Coach"))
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

    def _draw_podium(self, ui: Ui, rect: Rect) -> None:
        winners = self.snapshot.winners
        best = sorted(ranked(self.snapshot), key=lambda player: player.player not in winners)
        size = min(132, rect.h * 0.45)
        for rank, (player, side) in enumerate(zip(best, _PODIUM_SIDES, strict=False), 1):
            drew = not winners and (self.snapshot.score or player.points == best[0].points)
            place = 1 if drew else rank
            height = _PODIUM_HEIGHTS[place] * rect.h
            step = Rect(rect.cx + side * 130 - 62, rect.bottom - height, 124, height)
            self._draw_step(ui, step, place, player, size)

    def _draw_step(self, ui: Ui, step: Rect, place: int, player: PlayerView, size: float) -> None:
        won = place == 1 and not is_defeat_for_all(self.snapshot, self.rules.mode)
        ui.rect(step, style.ACCENT if won else style.CONTROL, 8)
        ui.label(str(place), step, 32, style.INK if won else style.MUTED, "centre", "display")
        hop = 10 * max(0, 1 - (ui.time * 3 % 3 - 1) ** 2) if won else 0
        ui.icon(self.match.hud.icons.portrait(player), Rect(step.cx - size / 2, step.y - size - hop, size, size))
        ui.text(player.name, step.cx, step.y - size - 22, 16, name_colour(player), "centre", width=124)

    def _draw_remarks(self, ui: Ui, rect: Rect) -> None:
        with ui.scrolling("Remarks", rect, self._remarks_height) as content:
            y = content.y
            for remark in self.remarks:
                ui.circle(content.x + 4, y + 11, 3, style.ACCENT)
                y += ui.paragraph(remark, Rect(content.x + 16, y, rect.w - 34, 200), style.SMALL) + 6
            self._remarks_height = y - content.y - 6
