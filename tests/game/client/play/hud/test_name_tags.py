import itertools
import random

from game.client.play.hud.name_tags import NameTags
from game.client.ui.rect import Rect


def overlap(one, other):
    across = min(one.right, other.right) - max(one.x, other.x)
    return across > 0 and min(one.bottom, other.bottom) - max(one.y, other.y) > 1e-6


def test_no_two_names_overlap_in_a_moving_crowd():
    dice = random.Random(1)
    tags = NameTags()
    boxes = {player: Rect(0, 0, dice.uniform(20, 160), dice.choice((16, 32))) for player in range(12)}
    for _ in range(300):
        boxes = {player: box.moved(dice.gauss(0, 6), dice.gauss(0, 4)) for player, box in boxes.items()}
        taken = [Rect(-20, -20, 40, 40)]
        tags.arrange(boxes, taken, 1 / 60)
        assert not any(overlap(*pair) for pair in itertools.combinations(taken, 2))


def test_names_at_one_place_stack_and_those_too_far_up_are_left_out():
    placed = NameTags().arrange(dict.fromkeys(range(6), Rect(0, 100, 60, 16)), [], 0)
    assert [box.y for box in placed.values()] == [100, 84, 68, 52]


def test_a_name_sinks_back_once_the_way_is_clear():
    tags = NameTags()
    box = Rect(0, 100, 60, 16)
    tags.arrange({0: box, 1: box}, [], 0.05)
    assert [tags.arrange({1: box}, [], 0.05)[1].y for _ in range(3)] == [90, 96, 100]
