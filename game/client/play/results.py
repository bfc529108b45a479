"""How the match went."""

from typing import TYPE_CHECKING

from components.snapshot import PlayerView
from game.client.play.hud.announcer import verdict
from game.client.play.hud.look import name_colour
from game.client.play.hud.scoreboard import draw_scoreboard
from game.client.play.hud.standing import ranked
from game.client.shell.screen import Screen
from game.client.ui import style
from game.client.ui.rect import Rect
from game.client.ui.toolkit import Ui

if TYPE_CHECKING:
    from game.client.play.match import MatchScreen

_STEPS = ((0, 0.36), (-1, 0.26), (1, 0.19))  # place across, and share of the height


class ResultsScreen(Screen):
    overlay = True
    again = "Rematch"  # the label of the last button

    def __init__(self, match: "MatchScreen") -> None:
        super().__init__(match.app)
        self.match = match
        self.snapshot = match.session.snapshot
        self.rules = match.session.rules
        self.remarks = [remark for addon in match.addons for remark in addon.remarks()]
        self._gather_buttons()

    def draw(self, ui: Ui) -> None:
        own = self.match.session.player
        rules = self.rules
        body, footer = ui.page(verdict(self.snapshot, own)[0], f"{rules.mode.name} · {rules.map.name}")
        table, side = body.cut_left(720, 20)
        draw_scoreboard(ui, ui.panel(table), self.snapshot, rules, own)
        podium, notes = side.cut_top(250 if self.remarks else side.h, 20)
        self._draw_podium(ui, ui.panel(podium))
        if self.remarks:
            self._draw_remarks(ui, ui.panel(notes, "Coach"))
        labels = "Menu", *self.extras, self.again
        asleep = labels if self.app.trigger_guard.armed else ()
        match pressed := ui.buttons(footer, *labels, primary=self.again, disabled=asleep):
            case "Menu":
                self.back()
            case self.again:
                self.play_again()
            case _ if pressed:
                at = list(self.extras).index(pressed)
                self.extras[pressed]()
                self._gather_buttons()
                ui.focus([*self.extras, self.again][min(at, len(self.extras))])

    def play_again(self) -> None:
        self.match.restart()

    def back(self) -> None:
        self.match.close()

    def _gather_buttons(self) -> None:
        self.extras = {label: act for addon in self.match.addons for label, act in addon.buttons().items()}

    def _draw_podium(self, ui: Ui, rect: Rect) -> None:
        best: list[PlayerView] = sorted(ranked(self.snapshot), key=lambda p: p.player not in self.snapshot.winners)
        size = min(132, rect.h * 0.45)
        for rank, (player, (across, _)) in enumerate(zip(best, _STEPS, strict=False), 1):
            drew = not self.snapshot.winners and (player.team or player.kills == best[0].kills)
            place = 1 if drew else rank
            _, height = _STEPS[place - 1]
            step = Rect(rect.cx + across * 130 - 62, rect.bottom - height * rect.h, 124, height * rect.h)
            ui.rect(step, style.ACCENT if place == 1 else style.CONTROL, 8)
            ui.label(str(place), step, 32, style.INK if place == 1 else style.MUTED, "centre", "display")
            hop = 10 * max(0, 1 - (ui.time * 3 % 3 - 1) ** 2) * (place == 1)
            ui.icon(self.match.hud.icons.portrait(player), Rect(step.cx - size / 2, step.y - size - hop, size, size))
            ui.text(player.name, step.cx, step.y - size - 22, 16, name_colour(player), "centre", width=124)

    def _draw_remarks(self, ui: Ui, rect: Rect) -> None:
        with ui.scrolling("Remarks", rect, ui.memory.numbers.get(("remarks",), 0)) as content:
            y = content.y
            for remark in self.remarks:
                ui.circle(content.x + 4, y + 11, 3, style.ACCENT)
                y += ui.paragraph(remark, Rect(content.x + 16, y, rect.w - 34, 200), style.SMALL) + 6
            ui.memory.numbers["remarks",] = y - content.y - 6
