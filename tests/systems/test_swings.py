"""A weapon that is swung."""

import pytest

from components.events import Blasted, Died, Hurt, Struck, ThingBroke
from tests.rigs.arena import GROUND, DrawnMatch, about, field

CLUB = {"behaviour": "swing", "damage": 30, "reach": 2, "arc": 90, "ammo": 0}


def swung(picture, degrees=0, club=None, **settings):
    scene = DrawnMatch(picture, arms={"club": CLUB | (club or {})}, weapons=["club"], **settings)
    scene.fighter.point(degrees).tap("fire")
    return scene


def victims(scene):
    scene.wait()
    return [event.player for event in scene.seen(Hurt)]


@pytest.mark.parametrize(("gap", "hit"), [(0, [1]), (2.5, [1]), (2.6, []), (-0.5, [1]), (-1, [])])
def test_a_swing_hits_what_its_reach_touches_in_front(gap, hit):
    scene = swung(field("....S.S"))
    scene.fighters[1].stand(4.5 + gap, GROUND)
    assert victims(scene) == hit


@pytest.mark.parametrize(("degrees", "hit"), [(55, [1]), (65, [])])
def test_a_swing_hits_what_its_arc_touches(degrees, hit):
    assert victims(swung(field("....S.S"), degrees)) == hit


def test_one_swing_hits_everyone_in_it_and_leaves_nothing_in_the_air():
    scene = swung(field("....SSS"))
    assert victims(scene) == [1, 2]
    assert not scene.shots


def test_a_wall_stops_a_swing():
    scene = swung(field(".....#.", "....S#S"))
    assert victims(scene) == []
    assert scene.only(Struck).x == about(4.95)


def test_a_swing_passes_a_team_mate():
    assert victims(swung(field("....rrb"), teams=True)) == [2]


def test_a_swing_throws_its_victim_away_and_off_the_floor():
    scene = swung(field("....S.S"), club={"knockback": 12})
    scene.wait(0.04)
    assert scene.fighters[1].vx > 8
    assert not scene.fighters[1].on_ground


def test_a_swing_hits_where_a_late_player_sees_the_victim():
    scene = DrawnMatch(field("....S.S"), arms={"club": CLUB}, weapons=["club"])
    scene.lag = {0: 20}
    scene.wait(0.5)
    scene.fighters[1].hold(move=1)
    scene.wait(0.38)
    assert scene.fighters[1].x > 9
    scene.fighter.tap("fire")
    assert victims(scene) == [1]


def test_a_swing_breaks_a_crate():
    scene = swung(field("....S.c"), club={"damage": 100}, legend={"c": "crate"})
    scene.wait()
    assert scene.only(ThingBroke).kind == "crate"


def test_the_blast_of_a_swing_starts_at_its_head():
    scene = swung(field("....S"), club={"blast_radius": 1})
    scene.wait()
    assert scene.only(Blasted).x == about(6.5)


def test_two_blows_of_the_hammer_kill():
    scene = DrawnMatch(field("....S.S#", floor="#" * 8), weapons=["hammer"])
    scene.fighter.hold(fire=True)
    scene.until(lambda: scene.seen(Died))
    assert len(scene.seen(Hurt)) == 2
    assert scene.only(Died, by=0).weapon == "hammer"
