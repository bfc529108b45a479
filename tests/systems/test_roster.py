"""Joining, leaving and changing sides."""

import pytest

from components.body import HOOK_ON_FIGHTER, HOOK_SPENT
from components.colours import FIGHTER_COLOURS
from components.config import Seat
from components.events import Died, Spawned
from components.scoreboard import PlayerView
from tests.rigs.arena import GROUND, DrawnMatch, field

DUEL = field("..S.......S")
TRIO = field("..S.......S.......S")
SIDES = field("..r.......b")


def test_a_newcomer_has_a_line_on_the_scoreboard_and_a_fighter_at_once():
    scene = DrawnMatch(DUEL)
    newcomer = scene.join("Ann", colour="#123456", bot="ace")
    assert scene.snapshot.players[2] == PlayerView(2, "Ann", "", "#123456", "ace")
    assert newcomer.alive
    assert newcomer.life == 1


def test_a_newcomers_spawn_is_told_in_the_next_tick():
    scene = DrawnMatch(DUEL)
    newcomer = scene.join()
    scene.wait()
    assert scene.only(Spawned, player=2) == Spawned(2, *newcomer.position)


def test_a_player_with_no_colour_gets_that_of_their_number():
    assert DrawnMatch(DUEL).join().colour == FIGHTER_COLOURS[2]


def test_a_newcomer_takes_the_lowest_free_number_and_its_place_in_the_order():
    scene = DrawnMatch(TRIO)
    scene.leave(scene.fighters[1])
    assert scene.join().player == 1
    assert list(scene.snapshot.players) == [0, 1, 2]
    assert list(scene.snapshot.fighters) == [0, 1, 2]


@pytest.mark.parametrize(("wanted", "given"), [(5, 5), (1, 2), (16, 2)])
def test_a_newcomer_gets_the_number_that_they_ask_for_if_it_is_free(wanted, given):
    assert DrawnMatch(DUEL).match.add_player(Seat("Ann"), wanted) == given


def test_one_who_is_back_gets_their_score_again_and_keeps_their_new_seat():
    scene = DrawnMatch(DUEL)
    score = {"kills": 1, "deaths": 2, "self_deaths": 3, "captures": 4, "shots": 5, "hits": 6}
    scene.match.restore_score(1, PlayerView(7, "Ann", "red", "#123456", **score, respawn_at=9))
    assert scene.snapshot.players[1] == PlayerView(1, "P1", "", FIGHTER_COLOURS[1], **score)


def test_a_number_that_is_taken_again_goes_on_counting_lives_but_not_the_score():
    scene = DrawnMatch(DUEL, respawn_time=0.1)
    leaver = scene.fighters[1]
    leaver.fall_out()
    scene.until(lambda: leaver.alive)
    scene.leave(leaver)
    newcomer = scene.join()
    assert newcomer.life == 3
    assert newcomer.deaths == 0


def test_a_newcomer_joins_the_smaller_side_unless_they_ask_for_one():
    scene = DrawnMatch(SIDES, teams=True)
    assert [scene.join(team=team).team for team in ("red", "red", "", "", "")] == ["red", "red", "blue", "blue", "red"]


def test_no_one_has_a_side_without_teams():
    assert DrawnMatch(DUEL).join(team="red").team == ""


@pytest.mark.parametrize("dead", [False, True])
def test_one_who_leaves_is_gone_for_good(dead):
    scene = DrawnMatch(DUEL, respawn_time=0.1)
    if dead:
        scene.fighter.fall_out()
    scene.events.clear()
    scene.leave(scene.fighter)
    scene.wait(0.2)
    assert list(scene.snapshot.players) == [1]
    assert list(scene.snapshot.fighters) == [1]
    assert scene.events == []


def test_the_shots_of_one_who_leaves_go_with_them_and_no_others():
    scene = DrawnMatch(DUEL)
    for fighter in scene.fighters:
        fighter.point(90).tap("fire")
    scene.wait()
    scene.leave(scene.fighter)
    assert [shot.owner for shot in scene.shots] == [1]


@pytest.mark.parametrize(("leaver", "killer"), [(0, 1), (2, 0)])
def test_a_push_is_forgotten_when_the_pusher_leaves_and_not_when_another_does(leaver, killer):
    scene = DrawnMatch(TRIO, weapons=["laser"])
    pusher, target, _ = scene.fighters
    pusher.tap("fire")
    scene.wait()
    scene.leave(scene.fighters[leaver])
    scene.join()
    target.fall_out()
    assert scene.only(Died).by == killer


@pytest.mark.parametrize(("leaver", "hook"), [(1, HOOK_SPENT), (2, HOOK_ON_FIGHTER)])
def test_a_hook_is_spent_when_the_held_fighter_leaves_and_not_when_another_does(leaver, hook):
    scene = DrawnMatch(TRIO)
    scene.fighter.hold(hook=True)
    scene.until(lambda: scene.fighter.hook == HOOK_ON_FIGHTER)
    scene.leave(scene.fighters[leaver])
    assert scene.fighter.hook == hook


def test_changing_sides_costs_the_wait_for_a_spawn_but_is_no_death():
    scene = DrawnMatch(SIDES, teams=True, respawn_time=0.1)
    turncoat, blue = scene.fighters
    blue.stand(30, GROUND)
    scene.change_side(0, "blue")
    assert turncoat.team == "blue"
    assert scene.until(lambda: turncoat.alive) == pytest.approx(0.1)
    assert turncoat.x == 10.5
    assert scene.snapshot.fighters[0].team == "blue"
    assert turncoat.deaths == 0


def test_asking_for_ones_own_side_changes_nothing():
    scene = DrawnMatch(SIDES, teams=True)
    scene.change_side(0, "red")
    assert scene.fighter.alive
