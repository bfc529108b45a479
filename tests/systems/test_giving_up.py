import pytest

from components.command import Command
from components.config import Seat
from components.events import GAVE_UP, Died, FlagChanged, Hurt
from tests.rigs.arena import DrawnMatch

HALL = """
    ##############################
    #............................#
    #............................#
    #............................#
    #.S.......S..............+...#
    ##############################
"""
WALLED = """
    ##############################
    #............................#
    #............................#
    #.....#......................#
    #.S...#...S..................#
    ##############################
"""
PITCH = """
    ##############################
    #............................#
    #.R.r..r................b..B.#
    ##############################
"""


def give_up(scene, fighter):
    fighter.hold(respawn=True)
    scene.until(lambda: not fighter.alive, seconds=1.1)
    fighter.hold(respawn=False)
    return scene.seen(Died, player=fighter.player)[-1]


def wound(scene, shooter, victim):
    shooter.point_at(victim).tap("fire")
    scene.until(lambda: scene.seen(Hurt, player=victim.player))


def test_the_key_acts_after_one_second():
    scene = DrawnMatch(HALL)
    scene.fighter.hold(respawn=True)
    scene.wait(0.98)
    assert scene.fighter.alive
    scene.wait()
    assert not scene.fighter.alive


def test_letting_go_starts_the_second_again():
    scene = DrawnMatch(HALL)
    for _ in range(3):
        scene.fighter.hold(respawn=True)
        scene.wait(0.98)
        scene.fighter.hold(respawn=False)
        scene.wait()
    assert scene.fighter.deaths == 0


def test_left_in_peace_it_is_a_death_that_scores_for_no_one():
    scene = DrawnMatch(HALL)
    quitter, other = scene.fighters
    assert give_up(scene, quitter).weapon == GAVE_UP
    assert quitter.deaths == 1
    assert quitter.self_deaths == 1
    assert other.kills == 0


@pytest.mark.parametrize(("mode", "seconds"), [({}, 4.5), ({"respawn_time": 2, "give_up_penalty": 0}, 2)])
def test_the_wait_is_the_usual_one_and_the_penalty(mode, seconds):
    scene = DrawnMatch(HALL, **mode)
    give_up(scene, scene.fighter)
    assert scene.until(lambda: scene.fighter.alive) == pytest.approx(seconds)


def test_a_key_held_through_a_death_starts_from_nothing():
    scene = DrawnMatch(HALL)
    scene.fighter.hold(respawn=True)
    scene.until(lambda: not scene.fighter.alive)
    scene.until(lambda: scene.fighter.alive)
    assert scene.until(lambda: not scene.fighter.alive) == pytest.approx(1)


@pytest.mark.parametrize("mode", [{"countdown": 3}, {"time_limit": 0.5, "sudden_death": False}])
def test_it_does_nothing_before_or_after_play(mode):
    scene = DrawnMatch(HALL, **mode)
    scene.fighter.hold(respawn=True)
    scene.wait(2.5)
    assert scene.fighter.alive


def test_an_old_wound_gives_the_kill_to_whoever_made_it():
    scene = DrawnMatch(HALL)
    shooter, quitter = scene.fighters
    wound(scene, shooter, quitter)
    scene.wait(20)
    assert give_up(scene, quitter).by == shooter.player
    assert shooter.kills == 1
    assert quitter.self_deaths == 0


@pytest.mark.parametrize("then_hurts_itself", [False, True])
def test_a_healed_wound_gives_nothing(then_hurts_itself):
    popper = {"damage": 10, "blast_radius": 2, "blast_damage": 5, "ammo": 0}
    scene = DrawnMatch(HALL, arms={"popper": popper}, weapons=["popper"])
    shooter, quitter = scene.fighters
    wound(scene, shooter, quitter)
    quitter.stand(25.5, 1.5)
    scene.wait(5)
    if then_hurts_itself:
        quitter.point(-90).tap("fire")
    assert give_up(scene, quitter).by == quitter.player
    assert len(scene.seen(Hurt, by=quitter.player)) == then_hurts_itself


def test_a_wound_from_one_who_has_left_is_not_passed_to_a_newcomer():
    scene = DrawnMatch(HALL)
    shooter, quitter = scene.fighters
    wound(scene, shooter, quitter)
    scene.match.remove_player(shooter.player)
    scene.match.add_player(Seat("Newcomer"))
    shooter.command = Command()
    assert give_up(scene, quitter).by == quitter.player


def test_a_hook_gives_the_kill():
    scene = DrawnMatch(HALL)
    hooker, quitter = scene.fighters
    hooker.point_at(quitter).hold(hook=True)
    assert give_up(scene, quitter).by == hooker.player


def test_a_shot_on_its_way_gives_the_kill_even_round_a_corner():
    scene = DrawnMatch(WALLED, arms={"slow": {"speed": 1, "lifetime": 10}}, weapons=["slow"])
    shooter, quitter = scene.fighters
    shooter.point(45).tap("fire")
    assert give_up(scene, quitter).by == shooter.player


@pytest.mark.parametrize(("picture", "pause", "kills"), [(HALL, 1.9, 1), (HALL, 2.1, 0), (WALLED, 0, 0)])
def test_a_miss_gives_the_kill_for_three_seconds_to_an_enemy_in_sight(picture, pause, kills):
    scene = DrawnMatch(picture, weapons=["laser"])
    shooter, quitter = scene.fighters
    shooter.point(90).tap("fire")
    scene.wait(pause)
    give_up(scene, quitter)
    assert shooter.kills == kills


def test_firing_out_of_view_gives_nothing():
    scene = DrawnMatch(HALL)
    shooter, quitter = scene.fighters
    quitter.stand(28.5, 1.5)
    shooter.point(90).hold(fire=True)
    assert give_up(scene, quitter).by == quitter.player


def test_a_team_mates_fire_gives_nothing():
    scene = DrawnMatch(PITCH, teams=True, friendly_fire=True)
    shooter, quitter, _ = scene.fighters
    wound(scene, shooter, quitter)
    assert give_up(scene, quitter).by == quitter.player


def test_two_who_give_up_together_under_each_others_fire_both_score():
    scene = DrawnMatch(HALL, weapons=["laser"])
    for fighter in scene.fighters:
        fighter.point(90).tap("fire").hold(respawn=True)
    scene.wait(1)
    assert [fighter.kills for fighter in scene.fighters] == [1, 1]


def test_the_flag_goes_home_and_not_to_a_team_mate():
    scene = DrawnMatch(PITCH, teams=True, goal="captures")
    carrier, friend, _ = scene.fighters
    carrier.stand(27.5, 1.5)
    scene.wait()
    carrier.stand(friend.x, friend.y)
    give_up(scene, carrier)
    scene.wait(6)
    assert [event.news for event in scene.seen(FlagChanged)] == ["taken", "returned"]
    assert scene.match.snapshot.score == {"red": 0, "blue": 0}
