"""A mine looks and sounds as what it is to the player."""

import pytest

from game.client.audio.cues import proximity_cues
from game.client.scene import Scene
from tests.rigs.arena import DrawnMatch, field

MINE_X = 10.5
LAMP_Y = 1.55


def laid():
    play = DrawnMatch(field("..........r...r...............b"), weapons=["mine"], teams=True)
    play.fighter.point(270).tap("fire")
    play.wait(0.1)
    play.fighter.stand(2.5, 1.5)
    return play


@pytest.mark.parametrize(("viewer", "lamp"), [(0, "green"), (1, "green"), (2, "red")])
def test_its_lamp_tells_friend_from_foe(screenshots, viewer, lamp):
    play = laid()
    play.wait(1.2)
    scene = screenshots.keep(Scene(screenshots.window, screenshots.content, play.match.arena.rules, "low"))
    screenshots.look_at(MINE_X, 3, 3)
    picture = screenshots.picture(lambda: scene.draw(play.snapshot, play.snapshot, 1, 0, screenshots.camera, viewer))
    colour = screenshots.around(picture, MINE_X, LAMP_Y, 0.1).mean(axis=(0, 1))
    assert ("red", "green", "blue")[colour.argmax()] == lamp


def test_it_beeps_once_as_it_arms_and_once_as_it_is_set_off():
    play = laid()
    play.fighters[2].stand(MINE_X, 1.5)
    sounds = []
    for _ in range(70):
        before = play.snapshot
        play.wait()
        sounds += [cue.sound for cue in proximity_cues(before, play.snapshot)]
    assert sounds == ["armed", "tripped"]
