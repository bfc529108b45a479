import pytest

from components.body import Motion
from components.command import Command, was_pressed
from components.snapshot import FighterView
from game.client.play.controls import KeyControls
from game.client.shell.keys import Press
from game.client.shell.settings import Settings
from game.content import load_content


class Keyboard:
    def __init__(self):
        self.controls = KeyControls()
        self.rules = load_content().rules("belfry")
        ammo = {"laser": 3, "blaster": -1, "scatter": 0, "grenade": 2}
        self.fighter = FighterView(0, "", 1, Motion(0, 0), Command(), 100, 0, "blaster", ammo, False)

    def down(self, place):
        self.controls.press(Press(place, place, action=Settings().action_of(place)))

    def tap(self, place):
        self.down(place)
        self.controls.release(place)

    def tick(self):
        return self.controls.command(0, self.fighter, self.rules)


@pytest.fixture
def keys():
    return Keyboard()


def test_a_tap_shorter_than_a_tick_counts_once(keys):
    for place in ("SPACE", "A", "S"):
        keys.tap(place)
    first = keys.tick()
    second = keys.tick()
    assert was_pressed(0, first.jump)
    assert first.move == -1
    assert first.down
    assert not was_pressed(first.jump, second.jump)
    assert second.move == 0
    assert not second.down


def test_the_later_of_two_opposite_keys_wins(keys):
    keys.down("A")
    keys.down("D")
    assert [keys.tick().move, keys.tick().move] == [1, 1]
    keys.controls.release("D")
    assert keys.tick().move == -1


def test_an_action_is_held_until_both_its_keys_are_up(keys):
    keys.down("LSHIFT")
    keys.tap("RSHIFT")
    assert keys.tick().dash == 1


def test_the_wheel_passes_over_empty_weapons_and_counts_each_notch(keys):
    keys.tap("WHEEL_DOWN")
    keys.tap("WHEEL_DOWN")
    assert keys.tick().weapon == "laser"


def test_a_number_asks_for_its_weapon_only_briefly(keys):
    keys.tap(str(keys.rules.weapons["grenade"].slot))
    asked = [keys.tick().weapon for _ in range(50)]
    assert asked[0] == "grenade"
    assert asked[-1] == ""
