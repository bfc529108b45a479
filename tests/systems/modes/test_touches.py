from components.world.flag import Carried, Dropped
from tests.rigs.arena import field
from tests.rigs.modes import TWO_A_SIDE, RuledMatch

TOKENS = {"token": {}, "ball": {"portable": {"returns_after": 3}}}
WITH_A_BALL = {"picture": field(".S.....o.......S"), "legend": {"o": "ball"}, "things": TOKENS}


def test_a_touch_is_told_as_it_begins_and_each_second_after():
    scene = RuledMatch({"hug": ("touch(friend)", "score"), "foe": ("touch(enemy)", "die")}, TWO_A_SIDE, teams=True)
    one, two, *_ = scene.fighters
    one.stand(two.x - 1, two.y)
    scene.wait(1.5)
    assert scene.points == [2, 2, 0, 0]


def test_no_one_is_touched_through_a_wall():
    scene = RuledMatch({"tag": ("touch", "score")}, field("..#..", ".S#S."))
    scene.wait(0.2)
    assert scene.points == [0, 0]


def test_of_two_who_touch_a_thing_at_once_only_one_uses_it_up():
    rules = {"take": ("touch(token)", ["score", "use_up"])}
    scene = RuledMatch(rules, field(".S.....t.......S"), legend={"t": "token"}, things=TOKENS)
    for offset, fighter in enumerate(scene.fighters):
        fighter.stand(7 + offset, 1.5)
    scene.wait(0.1)
    assert (scene.points, scene.things("token")) == ([1, 0], {})


def test_a_thing_that_was_left_knows_whose_it_is():
    rules = {
        "tag": ("death", "leave(token)"),
        "confirm": {"each": "touch(token)", "when": "enemy", "do": "score"},
        "take": ("touch(token)", "use_up"),
    }
    scene = RuledMatch(rules, TWO_A_SIDE, teams=True, things=TOKENS, respawn_time=9)
    red, other_red, blue, other_blue = scene.fighters
    places = other_red.position, other_blue.position
    scene.slay(red, other_blue)
    scene.slay(blue, other_red)
    for place in places:
        red.stand(*place)
        scene.wait()
    assert (scene.points, scene.things("token")) == ([1, 0, 0, 0], {})


def test_things_are_made_up_to_a_count_and_can_be_cleared():
    rules = {
        "sow": {"each": "seconds(0.1)", "when": "things(token) < 3 and time < 1", "do": "make(token)"},
        "reap": ("seconds(2)", "clear(token)"),
    }
    scene = RuledMatch(rules, things=TOKENS)
    scene.wait(1)
    assert len(scene.things("token")) == 3
    scene.wait(1)
    assert not scene.things("token")


def test_a_portable_thing_is_carried_until_death_and_then_goes_home():
    scene = RuledMatch({"keep": {"each": "second", "for": "carrying(ball)", "do": "score"}}, **WITH_A_BALL)
    one, two = scene.fighters
    one.stand(7.5, 1.5)
    scene.wait()
    one.stand(11.5, 1.5)
    scene.wait(2)
    scene.slay(two, one)
    scene.wait(0.1)
    assert (scene.points, len(scene.snapshot.things.of(Dropped))) == ([2, 0], 1)
    scene.wait(3)
    assert [ball.x for ball in scene.things("ball").values()] == [7.5]


def test_a_carrier_whom_a_rule_kills_lets_go_in_that_tick():
    scene = RuledMatch({"doom": ("wound", "die")}, **WITH_A_BALL)
    one, two = scene.fighters
    one.stand(7.5, 1.5)
    scene.wait()
    assert scene.snapshot.things.of(Carried)
    scene.strike(two, one, 1)
    assert not scene.snapshot.things.of(Carried)


def test_one_who_drops_a_thing_does_not_catch_it_at_once():
    scene = RuledMatch({"fumble": ("wound", "drop")}, **WITH_A_BALL)
    one, two = scene.fighters
    one.stand(7.5, 1.5)
    scene.wait()
    scene.strike(two, one, 1)
    scene.wait(0.5)
    assert not scene.snapshot.things.of(Carried)


def test_a_thing_that_is_one_sides_to_carry_is_left_by_the_other():
    things = {"bomb": {"portable": {"side": "blue"}}}
    scene = RuledMatch({}, field(".r.....o.......b"), teams=True, legend={"o": "bomb"}, things=things)
    for fighter in scene.fighters:
        fighter.stand(7.5, 1.5)
        scene.wait()
    assert [carried.by for carried in scene.snapshot.things.of(Carried).values()] == [1]


def test_a_sides_own_thing_is_spared_by_it_and_can_be_mended():
    things = {"core": {"health": {"points": 100, "side": "red"}}}
    rules = {"mend": ("second", ['say("{health_of(core)}")', "mend(core, 7)"])}
    scene = RuledMatch(rules, field(".r.....o.......b"), teams=True, legend={"o": "core"}, things=things)
    red, blue = scene.fighters
    red.point(0).tap("fire")
    blue.point(180).tap("fire")
    scene.wait(3)
    assert scene.messages == ["90", "97", "100"]


def test_rules_know_who_is_beside_a_thing_and_which_things_are_in_a_zone():
    rules = {
        "put": ("round_start", "make(token, at=goal)"),
        "count": ("second", 'say("{things(token)} {things(token, inside=goal)} {count(beside(token, 3))}")'),
    }
    picture = field(".S.t" + "." * 34 + "S.")
    scene = RuledMatch(rules, picture, legend={"t": "token"}, things=TOKENS, zones={"goal": {}})
    scene.wait(1)
    assert scene.messages == ["2 1 1"]
