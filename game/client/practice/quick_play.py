"""A match in one click: another map and other characters each time, at the player's level or a chosen one."""

from contextlib import suppress
from random import Random

from components.errors import UserError
from game.client.practice.plan import quick_plan
from game.client.practice.screen import PracticeScreen, start_practice
from game.client.shell.app import App
from game.client.shell.settings import Settings
from game.client.ui.button import Button
from game.coaching.levels import FIRST_LEVEL, RUNGS
from game.coaching.profiles import load_profile
from game.coaching.rotation import Rotation


class QuickPlayScreen(PracticeScreen):
    def main_button(self) -> Button:
        return Button("Next match", self._move_on, primary=True)

    def _move_on(self) -> None:
        self.close()
        start_quick_play(self.app)


def start_quick_play(app: App, map: str = "") -> None:
    with app.progress.changing(Rotation) as rotation:
        dealt = rotation.deal(app.content, Random(), _level_chosen(app.settings))
    plan = quick_plan(app.content, app.settings.difficulty, map or dealt.map, dealt.bots)
    start_practice(app, plan, QuickPlayScreen)


def _level_chosen(settings: Settings) -> float:
    if settings.difficulty in RUNGS:
        return RUNGS.index(settings.difficulty)
    with suppress(UserError, OSError):  # which the coach tells of as the match starts
        if levels := load_profile(settings.player_name).levels:
            return levels[-1]
    return FIRST_LEVEL
