"""The tutorial: a practice match on the course, with one lesson on screen at a time."""

import math
from pathlib import Path

from components.events import Spawned
from components.ladder import LADDER
from components.snapshot import Snapshot
from components.units import Point
from game.client.play.addon import Addon
from game.client.play.hud.look import plate
from game.client.practice.addon import PracticeAddon
from game.client.practice.drills.choosing import DrillsScreen
from game.client.practice.match import PracticeMatch
from game.client.practice.plan import PracticePlan, quick_plan
from game.client.practice.screen import PracticeScreen, start_practice
from game.client.practice.tutorial.lessons import DUMMY_AT, HOME, LESSONS, Lesson
from game.client.shell.app import App
from game.client.ui import style
from game.client.ui.button import Button
from game.client.ui.lines import measure
from game.client.ui.rect import Rect
from game.client.ui.toolkit import Ui

COURSE = Path(__file__).with_name("course.yaml")
_CHEER_SECONDS = 0.8
_LIMITS = {"respawn_time": 0.6, "give_up_penalty": 0, "spawn_protection": 0}
_ARROW_ABOVE = 3.4  # tiles


class Teacher(PracticeAddon):
    def __init__(self, screen: PracticeMatch) -> None:
        super().__init__(screen)
        self.passed = 0
        self.card = Rect(0, 0, 0, 0)  # as it was last drawn
        self._cheer = 0.0

    @property
    def lesson(self) -> Lesson:
        return LESSONS[min(self.passed, len(LESSONS) - 1)]

    def ticked(self, snapshot: Snapshot) -> None:
        for event in snapshot.events:
            if isinstance(event, Spawned):
                self._put_in_place(event.player)
        fighter = self.session.own_fighter
        if fighter and self.passed < len(LESSONS) and self.lesson.passed(fighter, snapshot):
            self.passed += 1
            self._cheer = _CHEER_SECONDS
            self.app.audio.play("notice")
        self._go_back_for_the_flag(snapshot)

    def update(self, dt: float) -> None:
        self._cheer = max(0, self._cheer - dt)
        if self.lesson.has_flags and not self.session.rules.mode.flags:
            self._put_out_flags()
        if self.passed == len(LESSONS) and not self._cheer and self.screen.on_top:
            self._graduate()

    def draw(self, ui: Ui) -> None:
        lesson = self.lesson
        keys = [self.app.key_for(action) for action in lesson.actions]
        keys_width = sum(ui.keycap_width(key, 26) + 10 for key in keys)
        width = max(measure(lesson.text, 20, "plain"), measure(lesson.title, 32, "display")) + keys_width + 90
        # Spikes are always below the player. The flags have none, and their score and news are at the top.
        top = ui.screen.bottom - 200 if lesson.has_flags else 14
        box = self.card = Rect(ui.screen.cx - width / 2, top, width, 80)
        plate(ui, box, style.faded(style.INK, 0.9))
        ui.rect(box, style.faded(style.GOOD, self._cheer * 3), 7, 4, style.SLANT)
        ui.text(lesson.title, box.x + 36, box.y + 25, 32, style.ACCENT, weight="display")
        ui.text(lesson.text, box.x + 32, box.y + 59, 20, weight="plain")
        x = box.right - 22 - keys_width
        for key, action in zip(keys, lesson.actions, strict=True):
            x += ui.keycap(key, x, box.cy - 2, 26, lit=self.screen.controls.holds(action)) + 10
        progress = Rect(box.x - 11, box.bottom + 8, box.w, 7)
        for index, step in enumerate(progress.equal_columns(len(LESSONS), gap=4)):
            plate(ui, step, style.GOOD if index < self.passed else style.SHADE)
        self._point_the_way(ui, lesson)

    def _put_out_flags(self) -> None:
        """Only now, since the arrows that lead to them would have been on screen from the start."""
        for dummy in list(self.session.bots):
            self.session.seat_bot(dummy, None)
        self.session.apply(_plan(self.app, has_flags=True).played_rules)
        self.screen.take_side("blue")

    def _go_back_for_the_flag(self, snapshot: Snapshot) -> None:
        """One who has lost it is sent for it again."""
        should_have_it = self.passed < len(LESSONS) and self.lesson.goal == HOME
        if should_have_it and not any(flag.state == "carried" for flag in snapshot.flags):
            self.passed -= 1

    def _put_in_place(self, player: int) -> None:
        session = self.session
        x, y = DUMMY_AT if player in session.bots else self.lesson.start
        session.match.place(player, x, y)
        session.refresh()
        if player == session.player:
            self.screen.cut()

    def _goal(self, lesson: Lesson) -> Point:
        """The dummy is followed wherever it has been dragged."""
        if lesson.goal == DUMMY_AT:
            dummy = next(iter(self.session.bots))
            return self.view.position(dummy) or DUMMY_AT
        return lesson.goal

    def _point_the_way(self, ui: Ui, lesson: Lesson) -> None:
        """An arrow over the goal, or at the edge of the screen towards it."""
        across, up = self._goal(lesson)
        goal_x, goal_y = self.view.to_ui(across, up + _ARROW_ABOVE)
        x, y = ui.screen.inset(50, 40).cut_top(80).rest.cut_bottom(80).rest.nearest(goal_x, goal_y)
        in_sight = (x, y) == (goal_x, goal_y)
        angle = math.pi / 2 if in_sight else math.atan2(goal_y - y, goal_x - x)
        bob = 6 * math.sin(ui.time * 6)
        x += bob * math.cos(angle)
        y += bob * math.sin(angle)
        ui.arrow(x + 2 * math.cos(angle), y + 2 * math.sin(angle), 42, angle, style.INK)
        ui.arrow(x, y, 30, angle, style.ACCENT)

    def _graduate(self) -> None:
        app = self.app
        app.settings.tutorial_done = True
        app.save_settings()
        self.screen.close()
        fight = Button("Fight rookies", lambda: start_practice(app, quick_plan(app.content, LADDER[0])))
        drills = Button("Try the drills", lambda: app.push(DrillsScreen(app)))
        text = "The rest is practice. Each drill takes a minute, and has medals to win. Or three rookies are waiting."
        app.ask("You know every move", text, Button("Menu"), fight, drills)


class TutorialScreen(PracticeScreen):
    open_lineup = False

    def make_addons(self) -> list[Addon]:
        return [Teacher(self)]

    def restart(self) -> None:
        """With the dummy back, and the flags away."""
        self.finish()
        self.app.replace(self, TutorialScreen(self.app, _plan(self.app)))

    def draw_keys(self, ui: Ui) -> None:
        """A lesson is enough to read."""


def _plan(app: App, has_flags: bool = False) -> PracticePlan:
    rules = app.content.rules(COURSE, "dm").with_mode(name="Practice", teams=has_flags, flags=has_flags)
    return PracticePlan(rules, (app.content.seat("dummy"),), free=True, limits=_LIMITS)


def start_tutorial(app: App) -> None:
    start_practice(app, _plan(app), TutorialScreen)
