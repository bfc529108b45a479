import pytest

from components.specs.map import MapSpec
from components.world.zone import Zone
from tests.rigs.arena import field
from tests.rigs.modes import TWO_A_SIDE, RuledMatch

LONG = field("." * 2 + "S" + "." * 114 + "S..", floor="#" * 120, sky=8)
HOLD = {"hold": {"each": "second", "for": "alone_in(hill)", "do": "score"}}


def enter(fighter, area, offset=0):
    fighter.stand(area.x + offset, 1.5)
    fighter.scene.wait()


def test_a_hill_pays_only_while_no_enemy_shares_it():
    scene = RuledMatch(HOLD, LONG, zones={"hill": {}})
    one, two = scene.fighters
    [hill] = scene.areas
    enter(one, hill)
    scene.wait(2)
    enter(two, hill, offset=2)
    scene.wait(2)
    [zone] = scene.snapshot.things.of(Zone).values()
    assert (scene.points, zone.contested, zone.holder) == ([2, 0], True, None)


def test_team_mates_share_a_hill():
    scene = RuledMatch(HOLD, TWO_A_SIDE, teams=True, zones={"hill": {"width": 4}})
    for offset, red in enumerate(scene.fighters[:2]):
        enter(red, scene.areas[0], offset)
    scene.wait(1)
    assert scene.snapshot.score == {"red": 2, "blue": 0}


def test_a_zone_that_moves_away_is_left():
    rules = {"in": ("entry(hill)", 'say("in")'), "out": ("exit(hill)", 'say("out")')}
    scene = RuledMatch(rules, LONG, zones={"hill": {"moves_every": 2, "count": 2}})
    [first] = scene.areas
    enter(scene.fighter, first)
    scene.wait(2.1)
    assert scene.messages == ["in", "out"]
    scene.wait(2)
    assert scene.areas == [first]


def test_a_ring_begins_round_the_whole_map_and_closes_to_its_box():
    scene = RuledMatch(HOLD, LONG, zones={"hill": {"closes_in": 4, "width": 10}})
    assert all(scene.areas[0].holds(x, y) for x in (0, 120) for y in (0, 10))
    scene.wait(4)
    assert scene.areas[0].half_width == pytest.approx(5)


def test_checkpoints_count_only_in_order_and_are_where_one_comes_back():
    rules = {
        "pass": ("entry(gate)", "score"),
        "home": ("finish(gate)", "score(10)"),
        "back": ("spawn", "move_to(gate)"),
    }
    scene = RuledMatch(rules, LONG, zones={"gate": {"place": "course", "count": 2, "in_order": True}})
    one = scene.fighter
    first, second = scene.areas
    enter(one, second)
    assert one.points == 0
    enter(one, first)
    one.fall_out()
    scene.until(lambda: one.alive)
    assert first.holds(*one.position)
    enter(one, second)
    assert (one.points, one.checkpoint) == (12, 0)


def test_a_claimed_box_stays_claimed_when_it_is_left():
    rules = {"take": ("entry(post)", "claim(post)"), "pay": ("second", "score(owned(post))")}
    scene = RuledMatch(rules, LONG, zones={"post": {"place": "spread", "count": 2}})
    one, two = scene.fighters
    two.stand(60.5, 8.5)
    for area in scene.areas:
        enter(one, area)
    one.stand(60.5, 8.5)
    scene.wait(1)
    assert scene.points == [2, 0]


def test_a_course_that_is_shortened_under_a_racer_is_begun_again():
    rules = {"back": {"each": "spawn", "do": "move_to(gate)"}}
    zones = {"gate": {"place": "course", "count": 4, "in_order": True}}
    scene = RuledMatch(rules, LONG, zones=zones)
    one = scene.fighter
    for area in scene.areas[:3]:
        enter(one, area)
    marked = MapSpec(tiles=LONG, zones={"gate": [{"x": 100, "y": 1, "width": 3, "height": 3}]})
    scene.match.apply(scene.match.arena.rules.model_copy(update={"map": marked}))
    one.fall_out()
    scene.until(lambda: one.alive)
    assert one.checkpoint == 0


def test_a_box_is_claimed_again_for_the_side_that_its_owner_has_joined():
    rules = {"take": ("seconds(0.1)", "claim(post)"), "turn": ("second", "change_side")}
    scene = RuledMatch(rules, TWO_A_SIDE, teams=True, zones={"post": {"width": 2}})
    enter(scene.fighter, scene.areas[0])
    scene.wait(1.2)
    [zone] = scene.snapshot.things.of(Zone).values()
    assert zone.owner_team == "blue"


def test_a_newcomer_neither_owns_nor_leaves_the_box_of_the_last_with_their_number():
    rules = {"take": ("entry(post)", "claim(post)"), "pay": ("second", "score(owned(post))")}
    scene = RuledMatch(rules | {"gone": ("exit(post)", "score(10)")}, LONG, zones={"post": {}})
    enter(scene.fighter, scene.areas[0])
    scene.leave(scene.fighter)
    newcomer = scene.join()
    scene.wait(1)
    assert newcomer.points == 0
