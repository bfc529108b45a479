"""What is kept when the map or the figures change in mid-match."""

import pytest

from components.errors import UserError
from components.events import Blasted, ThingReturned
from tests.rigs.arena import GROUND, DrawnMatch, about, field

DUEL = field("..S.......S")
BASES = field("..r...R.....................B....b")
CTF = {"teams": True, "goal": "captures"}


def test_a_fighter_keeps_its_speed_and_falls_by_the_new_gravity():
    scene = DrawnMatch(DUEL)
    scene.fighter.stand(20, 12).fling(0, 10)
    scene.change_rules(DUEL, tuning={"gravity": 100})
    scene.wait()
    assert scene.fighter.vy == 8


def test_a_fighter_who_is_set_down_is_at_rest_with_its_moves_in_hand():
    scene = DrawnMatch(DUEL)
    scene.fighter.hold(jump=True, dash=True, hook=True)
    scene.wait()
    scene.fighter.stand(20, 12)
    scene.events.clear()
    scene.wait()
    assert scene.fighter.velocity == about((0, -0.78))
    assert scene.fighter.air_jumps == 1
    assert scene.fighter.dashes == 1
    assert scene.events == []


def test_a_fighter_who_is_set_down_in_a_wall_goes_to_a_spawn():
    scene = DrawnMatch(field("..S"))
    scene.fighter.stand(20, GROUND).stand(20, 0.5)
    assert scene.fighter.position == (2.5, GROUND)


@pytest.mark.parametrize(("most", "health", "armour"), [(10, 10, 10), (200, 100, 15)])
def test_health_and_armour_are_cut_to_new_limits_but_not_raised(most, health, armour):
    picture = field("..Sa")
    scene = DrawnMatch(picture)
    scene.change_rules(picture, health=most, max_armour=most)
    assert scene.fighter.health == health
    assert scene.fighter.armour == armour


@pytest.mark.parametrize(("ammo", "held"), [(5, 4), (7, 7), (0, -1)])
def test_a_weapon_is_reloaded_only_if_it_now_takes_another_number_of_shots(ammo, held):
    scene = DrawnMatch(DUEL, arms={"gun": {"ammo": 5}}, weapons=["gun"])
    scene.fighter.tap("fire")
    scene.wait()
    scene.change_rules(DUEL, arms={"gun": {"ammo": ammo}}, weapons=["gun"])
    assert scene.fighter.ammo == {"gun": held}
    assert len(scene.shots) == 1


def test_a_weapon_that_was_picked_up_stays_in_hand():
    scene = DrawnMatch(field("..Sg"))
    scene.change_rules(DUEL)
    assert scene.fighter.weapon == "grenade"


@pytest.mark.parametrize(("weapons", "in_hand"), [(["laser", "blaster"], "laser"), ([], "")])
def test_a_weapon_that_is_gone_takes_its_shots_and_gives_way_to_the_first_that_is_left(weapons, in_hand):
    scene = DrawnMatch(DUEL, arms={"gun": {}}, weapons=["gun"])
    scene.fighter.tap("fire")
    scene.wait()
    scene.change_rules(DUEL, weapons=weapons)
    assert scene.fighter.weapon == in_hand
    assert not scene.shots


def test_a_taken_pickup_stays_taken_while_the_pickups_are_the_same():
    scene = DrawnMatch(field("..Sa"))
    scene.change_rules(field("..Sa....#"))
    assert scene.snapshot.pickups == (False,)


def test_all_pickups_are_there_once_they_have_been_rearranged():
    scene = DrawnMatch(field("..Sa"), items={"armour": {"armour": 15, "respawn": 0.1}})
    scene.change_rules(field("..S.....a.a"))
    assert scene.snapshot.pickups == (True, True)
    scene.wait(0.2)
    assert not scene.seen(ThingReturned)


def test_a_carried_flag_and_the_score_are_kept_while_the_flags_are_the_same():
    scene = DrawnMatch(BASES, **CTF)
    for x in (28.5, 6.5, 28.5):
        scene.fighter.stand(x, GROUND)
        scene.wait()
    scene.change_rules(BASES, health=50, **CTF)
    assert scene.flag("blue").carrier == 0
    assert scene.snapshot.score == {"red": 1, "blue": 0}


def test_flags_that_have_been_moved_are_at_their_new_homes():
    scene = DrawnMatch(BASES, **CTF)
    scene.fighter.stand(28.5, GROUND)
    scene.wait()
    scene.change_rules(field("..r...R.............B............b"), **CTF)
    assert [(flag.x, flag.state) for flag in scene.snapshot.flags] == [(6.5, "home"), (20.5, "home")]


def test_the_flags_go_when_the_goal_is_kills_again():
    scene = DrawnMatch(BASES, **CTF)
    scene.change_rules(BASES, teams=True)
    assert scene.snapshot.flags == ()


def test_players_are_dealt_into_sides_when_teams_begin():
    scene = DrawnMatch(field("..S..S..S..S"))
    scene.change_rules(DUEL, teams=True)
    assert [fighter.team for fighter in scene.fighters] == ["red", "blue", "red", "blue"]
    assert scene.snapshot.score == {"red": 0, "blue": 0}


def test_sides_and_their_score_go_when_teams_end():
    scene = DrawnMatch(BASES, teams=True)
    scene.change_rules(BASES)
    assert [fighter.team for fighter in scene.fighters] == ["", ""]
    assert scene.snapshot.score == {}


def test_a_grenade_flies_through_where_a_wall_used_to_be():
    scene = DrawnMatch(field("..S..#"), weapons=["grenade"])
    scene.change_rules(field("..S"), weapons=["grenade"])
    scene.fighter.point(5).tap("fire")
    scene.wait(0.16)
    assert not scene.seen(Blasted)
    assert scene.shots[0].x > 7


@pytest.mark.parametrize(
    ("row", "mode", "complaint"),
    [
        ("....", {}, "the map has no spawn; put an S on it"),
        ("S.RR", CTF, r"capture the flag needs a map with one red flag \(R\) and one blue flag \(B\)"),
    ],
)
def test_rules_that_cannot_be_played_are_refused_and_the_match_goes_on(row, mode, complaint):
    scene = DrawnMatch(DUEL)
    with pytest.raises(UserError, match=f"^{complaint}$"):
        scene.change_rules(field(row), **mode)
    scene.wait()
    assert scene.fighter.position == (2.5, GROUND)


def test_the_roles_that_bots_have_claimed_are_kept():
    scene = DrawnMatch(DUEL)
    scene.match.arena.callouts[0] = "defend"
    scene.change_rules(DUEL)
    assert scene.match.arena.callouts == {0: "defend"}
