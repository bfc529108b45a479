"""The countdown, the clock, the score, and the end."""

import pytest

from components.events import Did, Fired
from tests.rigs.arena import GROUND, DrawnMatch, about, field

DUEL = field("..S.......S")
ONE_SHOT_KILLS = {"health": 10, "arms": {"gun": {"behaviour": "beam", "delay": 0.02}}, "weapons": ["gun"]}


def kill(scene, killer, victim):
    scene.until(lambda: victim.alive)
    killer.stand(20, GROUND).point(0).tap("fire")
    victim.stand(22, GROUND)
    scene.wait()


def phases_and_clocks(scene, ticks):
    seen = []
    for _ in range(ticks):
        seen.append((scene.snapshot.phase, scene.snapshot.clock))
        scene.wait()
    return seen


def test_the_clock_counts_down_to_the_start_then_to_the_end_and_stops():
    scene = DrawnMatch(DUEL, fighters=1, countdown=0.04, time_limit=0.04)
    assert phases_and_clocks(scene, 6) == [
        ("countdown", 2),
        ("countdown", 1),
        ("playing", 2),
        ("playing", 1),
        ("over", 0),
        ("over", 0),
    ]


def test_with_no_time_limit_the_clock_counts_up():
    scene = DrawnMatch(DUEL, fighters=1, time_limit=0)
    assert phases_and_clocks(scene, 3) == [("playing", 0), ("playing", 1), ("playing", 2)]
    assert scene.snapshot.tick == 3


def test_fighters_wait_where_they_are_in_the_countdown_even_in_the_air():
    scene = DrawnMatch(DUEL, countdown=1)
    scene.fighter.stand(20, 12).hold(move=1)
    scene.wait(0.1)
    assert scene.fighter.position == (20, 12)


def test_fighters_stand_on_the_ground_through_the_countdown():
    scene = DrawnMatch(DUEL, fighters=1, countdown=1)
    scene.wait(0.1)
    assert scene.fighter.on_ground


def test_keys_pressed_in_the_countdown_do_nothing_at_the_start():
    scene = DrawnMatch(DUEL, fighters=1, countdown=0.1)
    scene.fighter.hold(jump=True, dash=True, hook=True).tap("fire")
    scene.wait(0.2)
    assert not scene.seen(Did)
    assert not scene.seen(Fired)


def test_a_weapon_can_be_chosen_in_the_countdown():
    scene = DrawnMatch(DUEL, countdown=1, weapons=["blaster", "laser"])
    scene.fighter.hold(weapon="laser")
    scene.wait()
    assert scene.fighter.weapon == "laser"


def test_spawn_protection_runs_from_the_end_of_the_countdown():
    scene = DrawnMatch(DUEL, fighters=1, countdown=0.2, spawn_protection=0.1)
    assert scene.until(lambda: not scene.fighter.protected) == pytest.approx(0.3)


@pytest.mark.parametrize("limit", [1, 2])
def test_the_kill_that_reaches_the_score_limit_wins_at_once(limit):
    scene = DrawnMatch(DUEL, score_limit=limit, respawn_time=0.1, **ONE_SHOT_KILLS)
    loser, winner = scene.fighters
    for _ in range(limit):
        assert scene.snapshot.phase == "playing"
        assert scene.snapshot.winners == ()
        kill(scene, winner, loser)
    assert scene.snapshot.phase == "over"
    assert scene.snapshot.winners == (1,)
    assert scene.snapshot.clock == 6000 - scene.snapshot.tick


def test_the_leader_wins_when_time_is_up():
    scene = DrawnMatch(DUEL, time_limit=0.1, score_limit=5, **ONE_SHOT_KILLS)
    kill(scene, *scene.fighters)
    scene.wait(0.06)
    assert scene.snapshot.phase == "over"
    assert scene.snapshot.winners == (0,)


def test_a_sides_kills_add_up_and_the_whole_side_wins():
    scene = DrawnMatch(field("..b..r..b"), teams=True, score_limit=2, respawn_time=0.1, **ONE_SHOT_KILLS)
    first, red, second = scene.fighters
    kill(scene, first, red)
    before = scene.snapshot
    kill(scene, second, red)
    assert scene.snapshot.score == {"red": 0, "blue": 2}
    assert scene.snapshot.winners == (0, 2)
    assert before.score == {"red": 0, "blue": 1}


def test_killing_a_team_mate_scores_nothing():
    scene = DrawnMatch(field("..r..r"), teams=True, friendly_fire=True, **ONE_SHOT_KILLS)
    killer, mate = scene.fighters
    kill(scene, killer, mate)
    assert mate.deaths == 1
    assert mate.self_deaths == 0
    assert killer.kills == 0
    assert scene.snapshot.score == {"red": 0, "blue": 0}


def test_a_match_that_everyone_has_left_ends_with_no_winner():
    scene = DrawnMatch(DUEL, fighters=1, time_limit=0.04)
    scene.leave(scene.fighter)
    scene.wait(0.04)
    assert scene.snapshot.phase == "over"
    assert scene.snapshot.winners == ()


def ending_after_the_next_tick(**settings):
    return DrawnMatch(DUEL, time_limit=0.04, sudden_death=False, **settings)


def test_after_the_end_fighters_coast_and_no_key_acts():
    scene = ending_after_the_next_tick()
    scene.fighter.tap("jump").tap("dash").tap("hook")
    scene.wait()
    scene.fighter.stand(20, 12).fling(20).hold(move=-1, jump=True, dash=True, hook=True, fire=True)
    scene.events.clear()
    scene.wait()
    assert scene.fighter.velocity == about((19, -0.78))
    assert scene.events == []


def test_after_the_end_a_shot_in_the_air_does_no_harm():
    scene = ending_after_the_next_tick()
    scene.fighter.tap("fire")
    scene.wait(0.2)
    assert scene.fighters[1].health == 100


def test_after_the_end_a_fall_is_not_counted_and_no_one_comes_back():
    scene = ending_after_the_next_tick(respawn_time=0.1)
    scene.wait()
    scene.fighter.fall_out()
    scene.wait(0.2)
    assert scene.fighter.deaths == 0
    assert not scene.fighter.alive


def test_the_result_stands_when_the_winner_leaves():
    scene = DrawnMatch(DUEL, time_limit=0.04, **ONE_SHOT_KILLS)
    kill(scene, *scene.fighters)
    scene.leave(scene.fighter)
    scene.wait()
    assert scene.snapshot.winners == (0,)
