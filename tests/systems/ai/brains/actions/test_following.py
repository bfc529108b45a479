"""Keeping near someone."""

from itertools import pairwise
from math import dist

import pytest

from components.config import Seat
from systems.ai.brains.library import library, read_condition
from tests.rigs.bots import BotMatch, bot_spec, hall

PAIR = hall("#.r" + "." * 60 + "r.............#")


def following(picture, *do, bots=(0,), **settings):
    return BotMatch(picture, {player: bot_spec("runner", do=list(do)) for player in bots}, **settings)


def gap(scene, one=0, other=1):
    return dist(scene.fighters[one].position, scene.fighters[other].position)


def holds(scene, phrase):
    return read_condition(phrase, library())(scene.mind)


@pytest.mark.parametrize("distance", [2, 4, 12])
def test_it_crosses_the_map_to_a_friend_and_stands_still_at_its_distance(distance):
    scene = following(PAIR, f"follow(friend, {distance})", teams=True)
    scene.wait(10)
    assert gap(scene) == pytest.approx(distance, abs=1.5)
    assert len(set(scene.sample(3, lambda: scene.fighter.position))) == 1


def test_it_keeps_up_with_a_runner_and_never_turns_back():
    scene = following(hall("#.r...r" + "." * 110 + "#"), "follow(friend)", teams=True)
    scene.fighters[1].hold(move=1)
    scene.wait(1)
    course = scene.sample(6, lambda: (scene.fighter.x, gap(scene)))
    assert max(apart for _, apart in course) < 10
    assert all(after >= before for (before, _), (after, _) in pairwise(course))


def test_it_makes_room_for_someone_who_comes_to_stand_on_its_toes():
    scene = following(hall("#........r...r........#"), "follow(friend)", teams=True)
    scene.wait(2)
    scene.fighters[1].stand(*scene.fighter.position)
    scene.wait(3)
    assert 2 <= gap(scene) <= 6


def test_two_followers_do_not_stand_in_one_place():
    scene = following(hall("#.rr" + "." * 20 + "r........#"), "follow(person)", bots=(0, 1), teams=True)
    scene.wait(8)
    assert gap(scene, 0, 1) >= 1.4
    assert max(gap(scene, 0, 2), gap(scene, 1, 2)) <= 6


def test_it_shoots_an_enemy_on_the_way():
    scene = following(hall("#.r" + "." * 30 + "b" + "." * 30 + "r.#"), "follow(friend)", "shoot", teams=True)
    scene.wait(10)
    assert scene.snapshot.players[0].hits > 0
    assert gap(scene, 0, 2) <= 6


def three_friends(phrase):
    """Player 2 follows. A bot is near it, and a person is at each end."""
    scene = following(hall("#r" + "." * 20 + "r.....r" + "." * 40 + "r#"), phrase, bots=(2,), teams=True)
    scene.match.change_seat(1, Seat("Ann", bot="dummy", spec=bot_spec("dummy")))
    scene.match.change_seat(3, Seat("Zoë Day"))
    return scene


@pytest.mark.parametrize(
    ("phrase", "player"),
    [("follow(friend)", 1), ("follow(person)", 0), ("follow(leader)", 3), ("follow", 3), ('follow(name="zoë day")', 3)],
)
def test_it_picks_whom_it_is_told_to(phrase, player):
    scene = three_friends(phrase)
    scene.match.restore_score(3, scene.snapshot.players[3]._replace(points=2))
    scene.bot.order("follow", 3)
    scene.wait(8)
    assert gap(scene, 2, player) <= 6


def test_it_follows_the_team_mate_with_the_flag():
    picture = hall("#.R.r.r" + "." * 40 + "r.....B..b#")
    scene = following(picture, "follow(carrier)", teams=True, goal="captures")
    scene.wait(1)
    assert not holds(scene, "can_follow(carrier)")
    scene.fighters[2].stand(scene.flag("blue").x, 1.5)
    scene.wait(8)
    assert gap(scene, 0, 2) <= 6


def test_it_knows_nothing_of_an_enemy_out_of_view():
    scene = following(hall("#.S" + "." * 60 + "S.#"), "follow(enemy)")
    start = scene.fighter.position
    scene.wait(2)
    assert not holds(scene, 'can_follow(enemy) or can_follow(person) or can_follow(leader) or can_follow(name="P1")')
    assert scene.fighter.position == start


def test_it_trails_an_enemy_in_view_and_gives_up_where_it_lost_them():
    scene = following(hall("#.S" + "." * 18 + "S" + "." * 70 + "#"), "follow(enemy, 8)")
    scene.wait(3)
    assert 4 <= gap(scene) <= 12
    scene.fighters[1].stand(88.5, 1.5)
    scene.wait(2)
    assert not holds(scene, "can_follow(enemy)")


def test_the_condition_can_ask_how_near_they_are():
    scene = following(PAIR, "wait", teams=True)
    scene.wait(1)
    assert holds(scene, "can_follow(friend, within=70)")
    assert not holds(scene, "can_follow(friend, within=50)")


def test_it_waits_as_near_as_it_can_get_to_a_friend_behind_a_wall():
    picture = "\n".join(["#" * 40, *["#" + "." * 30 + "###.....#"] * 5, "#.r" + "." * 28 + "###..r..#", "#" * 40])
    scene = following(picture, "follow(friend)", teams=True)
    scene.wait(6)
    assert scene.fighter.x > 26
    assert scene.bot.waiting
