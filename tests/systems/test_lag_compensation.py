"""A player who sees the others late hits them where they were seen."""

import pytest

from components.body import HOOK_ON_FIGHTER
from components.events import Did, Hurt
from tests.rigs.arena import GROUND, DrawnMatch, about, field

DUEL = field("..S.......S")
BEAM = {"behaviour": "beam"}
BOMB = {"speed": 1, "lifetime": 0.02, "damage": 0, "blast_radius": 12, "blast_damage": 60}


def in_the_line_only_once(ticks_ago, gun=BEAM):
    """By the next tick, the target will have been in the line of fire in one tick only, that many before."""
    scene = DrawnMatch(DUEL, arms={"gun": gun}, weapons=["gun"], tuning={"hook_speed": 500})
    target = scene.fighters[1]
    target.stand(30, 20)
    scene.wait(0.06)
    target.stand(10.5, GROUND)
    scene.wait()
    target.stand(30, 20)
    scene.wait((ticks_ago - 1) * 0.02)
    return scene


@pytest.mark.parametrize(
    ("ticks_ago", "lag", "hit"),
    [(1, 0, False), (1, 1, True), (1, 2, False), (5, 4, False), (5, 5, True), (5, 6, False), (1, -1, False)],
)
@pytest.mark.parametrize("button", ["fire", "hook"])
def test_the_others_are_rewound_by_just_the_lag(ticks_ago, lag, hit, button):
    scene = in_the_line_only_once(ticks_ago)
    scene.lag = {0: lag}
    scene.fighter.hold(**{button: True})
    scene.wait()
    assert (bool(scene.seen(Hurt)) or scene.fighter.hook == HOOK_ON_FIGHTER) == hit


@pytest.mark.parametrize(("ticks_ago", "hit"), [(25, True), (26, False)])
def test_no_one_is_rewound_by_more_than_half_a_second(ticks_ago, hit):
    scene = in_the_line_only_once(ticks_ago)
    scene.lag = {0: 26}
    scene.fighter.tap("fire")
    scene.wait()
    assert bool(scene.seen(Hurt)) == hit


def test_one_players_lag_does_not_rewind_for_another():
    scene = in_the_line_only_once(1)
    scene.lag = {1: 1}
    scene.fighter.tap("fire")
    scene.wait()
    assert not scene.seen(Hurt)


@pytest.mark.parametrize("lag", [1, 2, 20])
def test_a_lag_longer_than_the_match_so_far_hits_them_where_they_are(lag):
    scene = DrawnMatch(DUEL, weapons=["laser"])
    scene.lag = {0: lag}
    scene.fighter.tap("fire")
    scene.wait()
    assert scene.seen(Hurt)


def test_a_new_life_is_not_hit_where_the_last_one_stood():
    scene = DrawnMatch(field("..S", "###.......S"), weapons=["laser"], respawn_time=0.1)
    shooter, target = scene.fighters
    shooter.stand(20.5, GROUND)
    target.stand(25.5, GROUND)
    scene.wait(0.2)
    target.fall_out()
    scene.until(lambda: target.alive)
    scene.lag = {0: 10}
    shooter.tap("fire")
    scene.wait()
    assert not scene.seen(Hurt)


@pytest.mark.parametrize("lag", [1, 2])
def test_one_who_has_only_just_joined_is_hit_where_they_are(lag):
    scene = DrawnMatch(DUEL, fighters=1, weapons=["laser"])
    scene.wait(0.1)
    scene.fighter.stand(2.5, GROUND)
    scene.join().stand(10.5, GROUND)
    scene.wait()
    scene.lag = {0: lag}
    scene.fighter.tap("fire")
    scene.wait()
    assert scene.seen(Hurt)


def test_a_blast_reaches_the_others_where_they_were_seen():
    scene = in_the_line_only_once(3, gun=BOMB)
    scene.lag = {0: 3}
    scene.fighter.tap("fire")
    scene.wait()
    assert scene.fighters[1].health == 70


def test_a_blast_reaches_its_owner_where_they_are():
    scene = DrawnMatch(DUEL, arms={"gun": BOMB}, weapons=["gun"])
    scene.wait(0.1)
    scene.lag = {0: 1}
    scene.fighter.stand(35, GROUND).tap("fire")
    scene.wait()
    assert scene.fighter.health == 70


def test_a_rewound_fighter_is_swept_along_the_way_that_it_moved_then():
    scene = DrawnMatch(DUEL, arms={"gun": {"speed": 300}}, weapons=["gun"], tuning={"max_speed": 150})
    shooter, target = scene.fighters
    target.stand(23, 10.5)
    scene.wait()
    target.fling(0, 150)
    scene.wait()
    scene.lag = {0: 1}
    shooter.stand(20, 12).tap("fire")
    scene.wait()
    assert scene.seen(Hurt)


def test_once_the_hook_has_caught_it_holds_the_fighter_where_it_is():
    scene = in_the_line_only_once(5)
    scene.lag = {0: 5}
    scene.fighter.hold(hook=True)
    scene.wait()
    scene.fighters[1].stand(7, 4)
    scene.wait()
    assert scene.fighter.hook_tip == about((7, 4))


def test_a_lagging_hook_does_not_catch_one_who_has_died_since():
    scene = DrawnMatch(DUEL, tuning={"hook_speed": 500})
    hooker, target = scene.fighters
    scene.lag = {0: 1}
    hooker.point(90).hold(hook=True)
    scene.wait(0.04)
    target.fall_out()
    hooker.point(0).hold(hook=False).hold(hook=True)
    scene.events.clear()
    scene.wait()
    assert not scene.seen(Did, feat="hook_fighter")


@pytest.mark.parametrize("player", [1, 14, 15])
def test_every_player_of_a_full_match_has_a_view_of_their_own(player):
    scene = DrawnMatch(field("S"), fighters=16, tuning={"hook_speed": 500})
    target = scene.fighter.stand(30, GROUND)
    scene.wait(0.04)
    target.stand(30, 20)
    scene.lag = {player: 1}
    hooker = scene.fighters[player].stand(25, GROUND).hold(hook=True)
    scene.wait()
    assert hooker.hook == HOOK_ON_FIGHTER
