"""A run of a drill."""

from dataclasses import replace
from functools import partial

from game.client.practice.drills.hud import DrillHud
from game.client.practice.drills.plan import DrillPlan
from game.client.practice.drills.results import DrillResultsScreen
from game.client.practice.drills.scorer import Scorer
from game.client.practice.hot_reload import HotReload
from game.client.practice.match import PracticeMatch
from game.client.practice.pause import DROP, RESPAWN, RETRY, PauseScreen
from game.client.shell.app import App
from game.client.shell.keys import Press
from game.client.shell.progress import ProgressScreen
from game.client.ui.button import Button
from game.drills.drill import drill_names, load_drill
from game.loading.preparation import prepare

_RETRY_COUNTDOWN = 1  # second
_WAYS = ("left", "right")


class DrillScreen(PracticeMatch):
    plan: DrillPlan

    def __init__(self, app: App, plan: DrillPlan) -> None:
        super().__init__(app, plan)
        self.scorer = Scorer(self, plan.drill)
        self.addons = [self.scorer, HotReload(self)]  # none that slows time or changes the bots, for fair scores
        self.hud = DrillHud(self, self.scorer)

    def open_menu(self) -> None:
        self.app.push(PauseScreen(self, (RETRY, DROP, RESPAWN)))

    def update(self, dt: float) -> None:
        super().update(dt)
        is_changed = self.plan.drill is not self.scorer.drill and self.plan.drill != self.scorer.drill
        if is_changed and self.on_top:
            self.restart()

    def restart(self) -> None:
        countdown = min(self.plan.rules.mode.countdown, _RETRY_COUNTDOWN)
        app = self.app
        steering = [(place, way) for way in _WAYS for place in app.settings.places(way) if place in app.held]
        self.finish()
        app.replace(self, DrillScreen(app, replace(self.plan, limits={"countdown": countdown})))
        for place, way in steering:  # a new screen lets go of every key, but a runner's finger stays down
            app.press(Press(place, place, action=way))

    def on_press(self, press: Press) -> bool:
        if press.action == "restart":
            self.restart()
            return True
        return super().on_press(press)

    def on_over(self) -> None:
        self.app.push(DrillResultsScreen(self, self.scorer, self._way_onward()))

    def _way_onward(self) -> list[Button]:
        content = self.app.content
        names = drill_names(content)
        if self.plan.drill.name not in names[:-1]:
            return []
        following = names[names.index(self.plan.drill.name) + 1]
        return [Button(f"Next: {content.get('drills', following).name}", partial(self._go_on_to, following))]

    def _go_on_to(self, name: str) -> None:
        self.close()
        open_drill(self.app, name)


def open_drill(app: App, name: str, seed: int | None = None) -> None:
    """By its name or path, on top of the present screen. Raises a UserError if there is no such drill."""
    drill = load_drill(app.content, name)
    plan = DrillPlan(drill.rules, seed=seed, drill=drill)
    work = partial(prepare, drill.rules, bool(drill.rules.bots))
    app.push(ProgressScreen(app, "Getting ready", work, lambda _: app.push(DrillScreen(app, plan))))
