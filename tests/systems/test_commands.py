"""How the match takes in a command."""

import pytest

from components.command import Command
from components.events import Did
from tests.rigs.arena import BUTTONS, DrawnMatch, field

FIELD = field("..S")
EVERY_KEY = Command(move=-1, up=True, down=True, jump=1, dash=2, hook=3, fire=255, weapon="gun", aim=4095, respawn=True)


def obeyed(command):
    scene = DrawnMatch(FIELD)
    scene.fighter.send(**command._asdict())
    scene.wait()
    return scene.fighter.obeyed


def test_a_command_within_its_limits_is_taken_as_it_is():
    assert obeyed(EVERY_KEY) == EVERY_KEY


@pytest.mark.parametrize(
    ("name", "sent", "taken"),
    [
        ("move", 2, 1),
        ("move", -2, -1),
        ("aim", 4096, 0),
        ("aim", -1, 4095),
        *[(key, sent, True) for key in ("up", "down", "respawn") for sent in (2, -1)],
        *[(button, sent, taken) for button in BUTTONS for sent, taken in ((256, 0), (-1, 255))],
    ],
)
@pytest.mark.parametrize("rest", [Command(), EVERY_KEY], ids=["alone", "among others"])
def test_a_value_past_its_limit_is_brought_within_it_and_the_rest_are_kept(name, sent, taken, rest):
    assert obeyed(rest._replace(**{name: sent})) == rest._replace(**{name: taken})


def test_one_who_sends_nothing_keeps_holding_the_same_keys():
    scene = DrawnMatch(FIELD)
    scene.fighter.hold(move=1, jump=True)
    scene.wait()
    scene.match.step({})
    assert scene.fighter.obeyed == Command(move=1, jump=1)


@pytest.mark.parametrize(("button", "feat"), [("jump", "jump"), ("dash", "dash"), ("hook", "hook_throw")])
def test_a_press_counts_when_the_count_wraps_round(button, feat):
    scene = DrawnMatch(FIELD, countdown=0.04)
    scene.fighter.send(**{button: 254})
    scene.wait(0.04)
    scene.fighter.tap(button)
    scene.wait()
    assert scene.only(Did, feat=feat)
