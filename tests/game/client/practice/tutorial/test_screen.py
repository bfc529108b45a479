import pytest

from components.events import Spawned
from game.client.practice.drills.choosing import DrillsScreen
from game.client.practice.tutorial.lessons import HOME, LESSONS
from game.client.practice.tutorial.screen import TutorialScreen, start_tutorial


class Pupil:
    """Does what each lesson says, with the keys and the mouse."""

    def __init__(self, driver):
        start_tutorial(driver.app)
        driver.until(lambda: isinstance(driver.top, TutorialScreen))
        self.driver = driver
        self.screen = driver.top
        self.teacher = driver.top.addons[0]

    @property
    def at(self):
        return self.screen.view.position(0)

    def hold(self, seconds, *places):
        for place in places:
            self.driver.down(place)
        for _ in range(round(seconds * 50)):
            self.screen.update(0.02)
        for place in places:
            self.driver.up(place)

    def walk_to(self, x):
        while abs(self.at[0] - x) > 0.4:
            self.hold(0.02, "D" if self.at[0] < x else "A")
        self.hold(0.3)

    def aim(self, dx, dy):
        self.driver.point(*self.screen.view.to_ui(self.at[0] + dx, self.at[1] + dy))

    def swing_from(self, x, y):
        self.aim(x - self.at[0], y - self.at[1])
        self.driver.down("MOUSE_RIGHT")
        while self.at[0] < x:
            self.hold(0.02, "D")
        self.driver.up("MOUSE_RIGHT")

    def land_at(self, x):
        self.driver.down("SPACE")
        while not self.screen.session.own_fighter.motion.on_ground:
            self.hold(0.02, "D" if self.at[0] < x else "A")
        self.driver.up("SPACE")
        self.hold(0.3)

    def skip_to(self, title):
        self.hold(0.1)
        self.teacher.passed = [lesson.title for lesson in LESSONS].index(title)
        self.hold(1)

    def fetch_flag(self):
        self.hold(1)
        self.walk_to(280)
        self.hold(0.4, "SPACE")
        self.walk_to(287.5)
        self.hold(0.5)

    def learnt(self, title):
        assert LESSONS[self.teacher.passed - 1].title == title, self.at


def test_the_course_can_be_finished_by_doing_as_it_says(driver, title):
    pupil = Pupil(driver)
    pupil.walk_to(24)
    pupil.learnt("Run")
    pupil.hold(1.2, "SPACE", "D")
    pupil.learnt("Jump")
    pupil.walk_to(41)
    pupil.hold(0.5, "SPACE")
    pupil.hold(1.2, "SPACE", "D")
    pupil.learnt("Double jump")
    pupil.walk_to(57)
    pupil.hold(0.8, "S")
    pupil.learnt("Drop")
    pupil.hold(0.3, "D", "LSHIFT")
    pupil.learnt("Dash")
    pupil.walk_to(95)
    pupil.hold(0.45, "SPACE")
    pupil.hold(0.45, "SPACE")
    pupil.hold(0.2, "W", "LSHIFT")
    pupil.hold(1.2, "D")
    pupil.learnt("Dash upward")
    pupil.walk_to(108)
    for _ in range(12):
        if pupil.at[0] < 158:
            pupil.aim(6, 6)
            pupil.hold(0.5, "D", "MOUSE_RIGHT")
            pupil.hold(0.2, "D")
    pupil.hold(2)
    pupil.learnt("Hook")
    for edge, rock, landing in ((165, 173, 184), (187, 195, 205)):
        pupil.walk_to(edge)
        pupil.swing_from(rock, 27)
        pupil.land_at(landing)
    pupil.learnt("Metal")
    pupil.walk_to(220)
    pupil.aim(7, 0)
    pupil.hold(0.14, "MOUSE_RIGHT")
    pupil.learnt("Hook a fighter")
    pupil.hold(1)
    pupil.aim(pupil.screen.view.position(1)[0] - pupil.at[0], 0)
    pupil.hold(4, "MOUSE_LEFT")
    pupil.learnt("Fire")
    pupil.walk_to(238)
    pupil.hold(0.5, "SPACE")
    pupil.walk_to(242.5)
    pupil.hold(0.5)
    pupil.hold(1.2, "E")
    pupil.learnt("Weapons")
    pupil.fetch_flag()
    pupil.learnt("Their flag")
    pupil.walk_to(HOME[0])
    pupil.hold(1)
    driver.frames()
    assert "You know every move" in driver.text
    assert driver.app.settings.tutorial_done
    driver.until(lambda: not driver.app.trigger_guard.armed)
    driver.click("Try the drills")
    assert isinstance(driver.top, DrillsScreen)


def test_one_who_loses_the_flag_is_sent_for_it_again(driver):
    pupil = Pupil(driver)
    pupil.skip_to("Their flag")
    pupil.fetch_flag()
    pupil.hold(1.2, "K")
    assert pupil.teacher.lesson.title == "Their flag"


def test_a_restart_at_the_flags_brings_the_dummy_back(driver):
    pupil = Pupil(driver)
    pupil.skip_to("Their flag")
    pupil.screen.restart()
    assert len(driver.top.session.bots) == 1


@pytest.mark.parametrize(("lesson", "x"), [("Hook", 108), ("Hook", 130), ("Metal", 164), ("Metal", 188)])
def test_the_card_hides_no_spikes_and_nothing_else_below_the_roof(driver, lesson, x):
    pupil = Pupil(driver)
    pupil.skip_to(lesson)
    pupil.screen.session.match.place(0, x, 20.5)
    pupil.screen.session.refresh()
    pupil.screen.cut()
    driver.frames(2)
    _, underside_of_roof = pupil.screen.view.to_ui(x, 28)
    assert pupil.teacher.card.bottom < underside_of_roof


def test_the_pause_screen_does_not_call_it_a_deathmatch(driver):
    Pupil(driver)
    driver.press("ESCAPE")
    assert "Practice · Tutorial" in driver.ui.texts


def test_a_spawn_at_the_far_end_passes_no_lesson(driver):
    pupil = Pupil(driver)
    pupil.screen.session.match.place(0, 200, 20.4375)
    pupil.teacher.ticked(pupil.screen.session.match.step()._replace(events=(Spawned(0, 200, 20.4375),)))
    assert pupil.teacher.passed == 0
    assert pupil.at[0] == LESSONS[0].start[0]


def test_a_lesson_shows_the_players_own_keys_and_a_fall_costs_only_that_lesson(driver):
    driver.app.settings.bind("hook", 0, "LALT")
    pupil = Pupil(driver)
    pupil.teacher.passed = [lesson.title for lesson in LESSONS].index("Hook")
    pupil.screen.session.match.place(0, 130, 13.5)
    driver.skip(1.5)
    assert "Alt" in driver.ui.texts
    assert pupil.at[0] == pupil.teacher.lesson.start[0]
