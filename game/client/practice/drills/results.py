"""How a run went."""

from collections.abc import Sequence

from components.specs.drill import MEDAL_TIERS
from game.client.play.match import MatchScreen
from game.client.practice.drills.medal_look import COLOURS, draw_ladder, draw_medal
from game.client.practice.drills.scorer import Scorer
from game.client.practice.drills.trend import draw_trend
from game.client.shell.keys import Press
from game.client.shell.screen import Screen
from game.client.ui import style
from game.client.ui.button import Button
from game.client.ui.rect import Rect
from game.client.ui.toolkit import Ui
from game.drills.drill import PLAYER

_SWELLING = 0.25  # seconds in which the medal grows to its size


class DrillResultsScreen(Screen):
    overlay = True

    def __init__(self, run: MatchScreen, scorer: Scorer, onward: Sequence[Button]) -> None:
        super().__init__(run.app)
        self.run = run
        self.scorer = scorer
        self.spec = scorer.drill.spec
        self._onward = onward
        self._age = 0.0

    def update(self, dt: float) -> None:
        self._age += dt

    def draw(self, ui: Ui) -> None:
        body, footer = ui.page(self.spec.name, self._tallies())
        outcome, side = body.cut_left(520, 20)
        self._draw_outcome(ui, ui.panel(outcome))
        if self.spec.tip:
            tip, side = side.cut_bottom(134, 20)
            ui.paragraph(self.spec.tip, ui.panel(tip, "Tip"), style.BODY)
        draw_trend(ui, ui.panel(side, "Your runs"), self.scorer.log, self.spec.medals)
        retry = Button(f"Retry ({self.app.key_for('restart')})", self.run.restart, primary=True, name="Retry")
        buttons = [Button("Back", self.back), *self._onward, retry]
        if self.app.trigger_guard.armed:
            buttons = [button._replace(enabled=False) for button in buttons]
        ui.buttons(footer, *buttons)

    def on_press(self, press: Press) -> bool:
        is_retry = press.action == "restart" and not press.on_mouse
        if is_retry:
            self.run.restart()
        return is_retry

    def back(self) -> None:
        self.run.close()

    def _tallies(self) -> str:
        line = self.run.session.snapshot.players[PLAYER]
        parts = [f"{line.hits} of {line.shots} shots hit ({line.hits / line.shots:.0%})"] if line.hits else []
        if line.deaths:
            parts.append("Died once" if line.deaths == 1 else f"Died {line.deaths} times")
        return " · ".join(parts)

    def _draw_outcome(self, ui: Ui, rect: Rect) -> None:
        scorer = self.scorer
        medal = scorer.medal
        draw_medal(ui, medal, rect.cx, rect.y + 66, 62 * min(0.4 + self._age / _SWELLING, 1))
        title = f"{medal.capitalize()}: as good as {MEDAL_TIERS[medal].capitalize()}" if medal else "No medal"
        ui.text(title, rect.cx, rect.y + 172, 26, COLOURS[medal] if medal else style.MUTED, "centre", "display")
        ui.text(str(scorer.score), rect.cx, rect.y + 250, 84, align="centre", weight="display")
        ui.text(self._against_best(), rect.cx, rect.y + 320, 26, style.GOOD if scorer.is_best else style.TEXT, "centre")
        ui.text(self._to_next_medal(), rect.cx, rect.y + 358, 20, style.MUTED, "centre", "plain")
        draw_ladder(ui, rect.cut_bottom(44).piece, self.spec.medals, scorer.score)

    def _against_best(self) -> str:
        score = self.scorer.score
        best = self.scorer.before.best
        if best is None:
            return "Your first score"
        if score == best:
            return "Level with your best"
        return f"New best, by {score - best}!" if score > best else f"{best - score} short of your best"

    def _to_next_medal(self) -> str:
        score = self.scorer.score
        above = ((medal, least) for medal, least in self.spec.medals.scores.items() if least > score)
        return next((f"{least - score} more for {medal}" for medal, least in above), "")
