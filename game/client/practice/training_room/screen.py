"""The training room in play."""

from functools import partial

from game.client.play.addon import Addon
from game.client.practice.screen import PracticeScreen
from game.client.practice.training_room.hook_guide import HookGuide
from game.client.practice.training_room.plan import TrainingPlan
from game.client.practice.training_room.speedometer import Speedometer
from game.client.shell.app import App
from game.client.shell.keys import Press
from game.client.shell.progress import ProgressScreen
from game.client.ui.toolkit import Ui
from game.loading.preparation import prepare


class TrainingScreen(PracticeScreen):
    plan: TrainingPlan

    def make_addons(self) -> list[Addon]:
        from game.client.practice.training_room.keys import RoomKeys  # it needs numba, which the menu does not wait for

        self.guide = HookGuide(self)
        self.speedometer = Speedometer(self)
        self.keys = RoomKeys(self, self.plan.dummies)
        return [self.keys, self.guide, self.speedometer, *super().make_addons()]

    def on_press(self, press: Press) -> bool:
        if press.action == "restart":
            self.keys.go_back()
            return True
        return super().on_press(press)

    def draw_keys(self, ui: Ui) -> None:
        """They have a panel of their own."""


def start_training(app: App, plan: TrainingPlan) -> None:
    work = partial(prepare, plan.played_rules, True)
    app.push(ProgressScreen(app, "Getting ready", work, lambda _: app.push(TrainingScreen(app, plan))))
