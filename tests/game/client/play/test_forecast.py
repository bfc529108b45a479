"""The player's own fighter is drawn a tick ahead."""

from itertools import pairwise

import pytest

from components.command import Command
from components.units import TICK
from game.client.play.forecast import with_new_keys

FRAME = 1 / 60
FIELD = """
    ........................................
    ........................................
    ........................................
    ........................................
    ..S.................#...................
    ########################################
"""


@pytest.fixture
def screen(practise, driver):
    screen = practise(FIELD)
    driver.skip(0.5)
    return screen


def drawn(screen, frames, dt=FRAME):
    places = []
    for _ in range(frames):
        screen.update(dt)
        places.append(screen.view.position(0))
    return places


def test_a_jump_shows_in_a_frame_that_has_no_tick(driver, screen):
    screen.view.alpha = 0
    tick = screen.session.snapshot.tick
    _, floor = screen.view.position(0)
    driver.down("SPACE")
    [(_, height)] = drawn(screen, 1, TICK / 2)
    assert screen.session.snapshot.tick == tick
    drawn(screen, 1, TICK / 2)
    first_tick = screen.session.own_fighter.motion.y - floor
    assert first_tick > 0.3
    assert height - floor == pytest.approx(first_tick / 2)


def test_a_steady_run_is_drawn_in_even_steps_and_stops_at_the_wall(driver, screen):
    driver.down("D")
    xs = [x for x, _ in drawn(screen, 90)]
    steps = [after - before for before, after in pairwise(xs)]
    assert steps[15:50] == pytest.approx([screen.session.rules.tuning.run_speed * FRAME] * 35, abs=0.005)
    assert min(steps) >= 0
    assert max(xs) == screen.session.own_fighter.motion.x


def test_keys_move_nothing_while_time_is_frozen(driver, screen):
    drawn(screen, 1, TICK / 2)
    screen.session.speed = 0
    driver.frames()
    frozen = screen.view.position(0)
    driver.down("SPACE")
    assert drawn(screen, 2) == [frozen, frozen]


def test_presses_are_counted_on_from_what_the_fighter_obeyed():
    keys = with_new_keys(obeyed=Command(jump=255, hook=1), given=Command(jump=3), now=Command(move=1, jump=5))
    assert keys == Command(move=1, jump=1, hook=1)
