"""How a fighter's effects show and sound."""

import numpy as np
import pytest

from components.units import ticks
from game.client.audio.cues import effect_cues, event_cues
from game.client.scene import Scene
from game.client.scene.camera import Camera
from systems.effects import give_effect
from systems.players import player_entities
from tests.rigs.arena import ROOM, DrawnMatch, field, rules_for

YARD = field("............S...........", floor="#" * 24, sky=10)
EFFECTS = {
    "plain": {"damage_dealt": 2},
    "green": {"colour": "#00ff00"},
    "amber": {"colour": "#00ff00", "helpless": True},
    "giant": {"size": 2},
    "noisy": {"sound": "blast"},
}


@pytest.fixture
def picture_under(app):
    """Pixels as [y, x, channel], of a fighter under an effect, or of nobody."""
    scene = Scene(app.window, app.content, rules_for(YARD, effects=EFFECTS), "low")
    camera = Camera(shake=0)
    camera.jump_to(12.5, 3)
    camera.zoom = 3

    def picture(effect="", nobody=False, dt=0):
        play = DrawnMatch(YARD, effects=EFFECTS)
        if effect:
            play.fighter.put_under(effect)
        play.wait()
        snapshot = play.snapshot._replace(fighters={}) if nobody else play.snapshot
        scene.draw(snapshot, snapshot, 1, dt, camera)
        width, height = app.window.get_framebuffer_size()
        return np.frombuffer(app.window.ctx.screen.read(), np.uint8).reshape(height, width, 3).astype(int)

    yield picture
    scene.close()


def rows_that_differ(one, other):
    rows, _ = np.nonzero((one != other).any(axis=2))
    return rows.min(), rows.max()


def test_an_effect_with_no_colour_or_size_does_not_show(picture_under):
    assert (picture_under("plain") == picture_under()).all()


@pytest.mark.parametrize("effect", ["green", "amber"])
def test_an_aura_or_a_block_has_its_effects_colour(picture_under, effect):
    picture = picture_under(effect)
    red, green, blue = picture[(picture != picture_under()).any(axis=2)].mean(axis=0)
    assert green > 1.5 * max(red, blue)


def test_a_scarf_does_not_stick_out_of_a_block(picture_under):
    def leftmost_of_block():
        _, columns = np.nonzero((picture_under("amber") != picture_under(nobody=True)).any(axis=2))
        return columns.min()

    before_it_has_streamed_out = leftmost_of_block()
    for _ in range(10):
        picture_under(dt=0.1)
    assert leftmost_of_block() == before_it_has_streamed_out


def test_a_fighter_of_twice_the_size_is_twice_as_tall_and_stands_on_the_same_ground(picture_under):
    empty = picture_under(nobody=True)
    foot, top = rows_that_differ(picture_under(), empty)
    giants_foot, giants_top = rows_that_differ(picture_under("giant"), empty)
    assert (giants_top - giants_foot) / (top - foot) == pytest.approx(2, abs=0.1)
    assert abs(giants_foot - foot) < 0.1 * (top - foot)


def test_the_hud_names_each_effect_and_counts_it_down(driver, practise):
    match = practise(ROOM).session.match
    tick = match.select()
    give_effect(tick, player_entities()[0], "damage", until=tick.now + ticks(2.5))
    give_effect(tick, player_entities()[0], "slow", until=None)
    driver.frames(3)
    assert {"Double damage", "3 s", "Slowed"} <= set(driver.ui.texts)
    driver.until(lambda: "1 s" in driver.ui.texts)
    driver.until(lambda: "Double damage" not in driver.ui.texts)
    assert "Slowed" in driver.ui.texts


def test_an_effect_is_heard_once_as_it_begins_and_by_its_player_as_it_ends():
    play = DrawnMatch(YARD, effects=EFFECTS)
    rules = play.match.arena.rules
    play.fighter.put_under("noisy", seconds=0.2)
    heard = []
    for _ in range(ticks(0.4)):
        before = play.snapshot
        play.wait()
        heard += [*effect_cues(before, play.snapshot, rules), *event_cues(play.snapshot, rules, viewer=0)]
    assert [cue.sound for cue in heard] == ["blast", "power_down"]
