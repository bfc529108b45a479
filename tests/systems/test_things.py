import pytest

from components.events import Hurt, PickedUp, ThingBroke, ThingHurt, ThingReturned
from components.layout import ThingSpot
from components.world.health import Health
from components.world.thing import MADE_THINGS, MAP_THINGS, Thing
from systems.starting_things import starting_things
from systems.things import make_thing
from tests.rigs.arena import GROUND, WEAPONS, DrawnMatch, about, field

BOX = MAP_THINGS[0]
DAMAGE = WEAPONS["blaster"].damage
FLIMSY = {"body": {"knockback": 0}, "health": {"points": DAMAGE}}


def with_box(components, picture=".S....c", **settings):
    picture = picture if "\n" in picture else field(picture)
    things = {"box": components} | settings.pop("things", {})
    return DrawnMatch(picture, things=things, legend={"c": "box"}, **settings)


def shoot(scene):
    scene.fighter.tap("fire")
    scene.wait(0.3)


def test_a_thing_with_a_body_falls_and_one_without_hangs_where_it_was_put():
    picture = field("......c", "", "", ".S")
    falling = with_box({"body": {}}, picture)
    hanging = with_box({}, picture)
    falling.wait(1)
    hanging.wait(1)
    assert falling.things("box")[BOX].y == GROUND
    assert hanging.things("box")[BOX].y == 4.5


@pytest.mark.parametrize("body", [{}, {"body": {}}])
def test_a_thing_with_health_stops_a_shot_and_shows_its_wound(body):
    scene = with_box({"health": {"points": 100}} | body, ".S....c....S")
    shoot(scene)
    assert scene.snapshot.things.of(Health)[BOX].points == 100 - DAMAGE
    assert scene.only(ThingHurt).by == 0
    assert not scene.seen(Hurt)


def test_a_thing_without_health_lets_shots_pass():
    scene = with_box({"body": {}}, ".S....c....S")
    shoot(scene)
    assert scene.only(Hurt).player == 1


def test_hitting_a_thing_is_no_hit_on_the_scoreboard():
    scene = with_box(FLIMSY)
    shoot(scene)
    assert (scene.fighter.shots, scene.fighter.hits, scene.fighter.kills) == (1, 0, 0)


def test_a_push_moves_a_body_by_its_knockback():
    def slide(knockback):
        parts = {"body": {"knockback": knockback}, "health": {"points": 100}}
        scene = with_box(parts, arms={"ram": {"knockback": 40}}, weapons=["ram"])
        shoot(scene)
        return scene.things("box")[BOX].x - 6.5

    assert slide(0) == 0
    assert slide(1) == about(2 * slide(0.5))
    assert slide(1) > 1


def test_a_blast_hurts_a_thing_unless_a_wall_shelters_it():
    bomb = {"bomb": {"damage": 0, "blast_radius": 9, "blast_damage": 20, "self_damage": 0}}
    scene = with_box({"health": {"points": 100}}, field("....#", ".cS.#.c"), arms=bomb, weapons=["bomb"])
    shoot(scene)
    assert [health.points for health in scene.snapshot.things.of(Health).values()] == [80, 100]


def test_a_broken_thing_drops_a_pickup_that_can_be_taken_once():
    scene = with_box(FLIMSY | {"drops": {"thing": "armour"}})
    shoot(scene)
    assert scene.only(ThingBroke) == ThingBroke(BOX, "box", 6.5, GROUND)
    assert list(scene.things("armour").values()) == [("armour", 6.5, GROUND)]
    scene.fighter.stand(6.5, GROUND)
    scene.wait(20)
    assert scene.only(PickedUp).thing == MADE_THINGS[0]
    assert scene.fighter.armour == 15
    assert not scene.things("armour")


def test_a_drop_appears_where_the_thing_broke_and_not_where_it_will_respawn():
    scene = with_box(FLIMSY | {"drops": {"thing": "armour"}, "respawn": {}}, field("......c", "", "", ".S"))
    scene.wait(1)
    shoot(scene)
    assert list(scene.things("armour").values()) == [("armour", 6.5, GROUND)]


def test_a_drop_that_is_left_vanishes():
    scene = with_box(FLIMSY | {"drops": {"thing": "armour", "lasts": 2}})
    scene.fighter.tap("fire")
    scene.until(lambda: scene.things("armour"))
    assert scene.until(lambda: not scene.things("armour")) == about(2, 0.001)


def test_a_broken_thing_comes_back_whole_where_the_map_put_it():
    parts = {"body": {}, "health": {"points": 20}, "respawn": {"after": 3}}
    scene = with_box(parts, arms={"ram": {"damage": 10, "knockback": 40}}, weapons=["ram"])
    shoot(scene)
    scene.fighter.tap("fire")
    scene.until(lambda: scene.seen(ThingBroke))
    assert scene.only(ThingBroke).x > 7.5
    assert scene.snapshot.pickups == (False,)
    assert scene.snapshot.things.of(Thing)[BOX].x == 6.5
    assert scene.until(lambda: scene.seen(ThingReturned)) == about(3, 0.001)
    assert scene.things("box")[BOX].x == 6.5
    assert scene.snapshot.things.of(Health)[BOX].points == 20


def test_a_thing_that_is_gone_stops_no_shot():
    scene = with_box(FLIMSY | {"respawn": {}}, ".S....c....S")
    shoot(scene)
    shoot(scene)
    assert scene.only(Hurt).player == 1


def test_a_thing_lost_on_a_deadly_tile_drops_nothing():
    scene = with_box(FLIMSY | {"drops": {"thing": "armour"}}, field("......c", "", ".S....^"))
    scene.wait(1)
    assert scene.only(ThingBroke).thing == BOX
    assert not scene.things("armour")


def test_a_pickup_with_a_body_is_taken_where_it_has_fallen():
    scene = with_box({"body": {}, "gives": {"armour": 5}}, field(".c", "", "", "", ".S"))
    scene.wait(1)
    assert scene.fighter.armour == 5


def test_past_the_limit_the_oldest_dropped_thing_gives_way():
    scene = with_box({})
    tick = scene.match.select()
    for column in range(len(MADE_THINGS) + 2):
        make_thing(tick, ThingSpot(column / 8, 9.0, "armour"))
    scene.wait()
    assert sorted(thing.x * 8 for thing in scene.things("armour").values()) == list(range(2, len(MADE_THINGS) + 2))


def test_a_drop_vanishes_on_time_while_another_thing_waits_to_respawn():
    picture = field(".S..c..p")
    things = {"post": FLIMSY | {"drops": {"thing": "armour", "lasts": 1}}, "box": FLIMSY | {"respawn": {"after": 60}}}
    scene = DrawnMatch(picture, things=things, legend={"c": "box", "p": "post"})
    shoot(scene)
    scene.fighter.tap("fire")
    scene.until(lambda: scene.things("armour"))
    assert scene.until(lambda: not scene.things("armour")) == about(1, 0.001)


def test_things_that_drop_each_other_for_ever_stay_within_the_limit():
    hose = {"hose": {"delay": 0.02, "ammo": 0}}
    scene = with_box({"health": {"points": 1}, "drops": {"thing": "box"}}, arms=hose, weapons=["hose"])
    scene.fighter.hold(fire=True)
    scene.until(lambda: len(scene.seen(ThingBroke)) > len(MADE_THINGS) + 5, seconds=20)
    assert len(scene.things("box")) == 1
    assert scene.things("box").keys() <= set(MADE_THINGS)


def test_a_lagging_shooter_hits_a_falling_thing_where_they_saw_it():
    def hits(lag):
        beam = {"beam": {"behaviour": "beam"}}
        picture = field("......c", *[""] * 8, ".S", "###", *[""] * 12)
        scene = with_box({"body": {}, "health": {"points": 100}}, picture, arms=beam, weapons=["beam"])
        scene.until(lambda: scene.things("box")[BOX].y < scene.fighter.y + 0.6)
        scene.wait(0.18)
        scene.lag = {0: lag}
        shoot(scene)
        return len(scene.seen(ThingHurt))

    assert hits(lag=9) == 1
    assert hits(lag=0) == 0


def test_a_change_to_a_things_file_remakes_only_things_of_that_kind():
    def rules(points):
        things = {"box": {"health": {"points": points}}, "post": {"health": {"points": 100}}}
        return {"things": things, "legend": {"c": "box", "p": "post"}}

    picture = field(".S..p.c")
    scene = DrawnMatch(picture, **rules(50))
    shoot(scene)
    scene.change_rules(picture, **rules(70))
    assert [health.points for health in scene.snapshot.things.of(Health).values()] == [100 - DAMAGE, 70]


def test_a_used_up_thing_keeps_its_place_among_the_maps():
    scene = with_box(FLIMSY, ".S....c.+")
    shoot(scene)
    scene.wait(30)
    assert scene.snapshot.pickups == (False, True)


def test_a_change_to_its_file_brings_back_a_thing_that_would_never_have_returned():
    scene = with_box(FLIMSY)
    shoot(scene)
    scene.change_rules(field(".S....c"), things={"box": FLIMSY | {"respawn": {}}}, legend={"c": "box"})
    assert scene.snapshot.pickups == (True,)


def test_a_dropped_thing_whose_kind_the_new_rules_lack_goes_with_it():
    picture = field(".S....c")
    scene = with_box(FLIMSY | {"drops": {"thing": "gem"}}, things={"gem": {}})
    shoot(scene)
    scene.change_rules(picture, things={"box": FLIMSY}, legend={"c": "box"})
    assert not scene.things("gem")


def test_a_snapshot_shares_its_things_with_the_last_until_one_changes():
    scene = with_box(FLIMSY, ".S....c.+")
    scene.wait(1)
    resting = scene.snapshot.things
    scene.wait(1)
    assert scene.snapshot.things is resting


def test_what_a_client_works_out_for_itself_is_how_a_match_begins():
    scene = DrawnMatch(field("R.S.c.+.S.B"), fighters=2, legend={"c": "crate"}, teams=True, goal="captures")
    assert starting_things(scene.match.arena.rules, scene.match.arena.layout) == scene.snapshot.things


def test_a_body_that_is_made_partly_in_the_floor_stands_on_it():
    scene = with_box(FLIMSY, ".S.....")
    make_thing(scene.match.select(), ThingSpot(9.5, 1.2, "box"))
    scene.wait(1)
    assert [box.y for box in scene.things("box").values()] == [about(GROUND)]
