"""Bots and things that drop what they want."""

import pytest

from components.events import Fired, Hurt, PickedUp, ThingBroke
from tests.rigs.bots import BotMatch, bot_spec, hall

ROW = ".S" + "." * 16 + "c" + "." * 12
LOOTER = ["collect(seconds=15)", "shoot"]


def box(points=30, drops="armour", **more):
    return {"health": {"points": points}, "drops": {"thing": drops}, **more}


def looting(parts, picture=None, bot=None, things=None, **settings):
    bots = {0: bot or bot_spec("veteran", do=LOOTER)}
    things = {"box": parts, **(things or {})}
    return BotMatch(picture or hall(ROW), bots, things=things, legend={"c": "box", "w": "wall"}, **settings)


def kinds_taken(scene):
    return {taken.kind for taken in scene.seen(PickedUp)}


def weapons_fired(scene):
    return {shot.weapon for shot in scene.seen(Fired, player=0)}


@pytest.mark.parametrize("name", ["regular", "veteran", "ace", "adaptive", "toad"])
def test_a_wounded_bot_breaks_the_shipped_crate_for_its_health(name):
    scene = BotMatch(hall(ROW), {0: bot_spec(name)}, legend={"c": "crate"})
    scene.hurt(0, 75)
    scene.until(lambda: "health" in kinds_taken(scene), 6)
    assert scene.fighter.health == 45


def test_it_leaves_whole_a_thing_whose_loot_it_has_no_use_for():
    scene = looting(box(drops="health"), bot=bot_spec("ace"))
    scene.wait(6)
    assert scene.fighter.shots == 0


def test_it_breaks_one_thing_for_the_thing_inside_it():
    scene = looting(box(drops="inner"), things={"inner": box(drops="laser")})
    scene.until(lambda: "laser" in kinds_taken(scene), 8)
    assert [broken.kind for broken in scene.seen(ThingBroke)] == ["box", "inner"]


def test_it_ignores_things_that_only_drop_each_other():
    scene = looting(box(drops="inner"), things={"inner": box(drops="box")})
    scene.wait(4)
    assert scene.fighter.shots == 0


def test_it_breaks_a_pickup_that_it_cannot_take_for_what_is_inside():
    scene = looting(box(gives={"health": 20}))
    scene.until(lambda: "armour" in kinds_taken(scene), 6)


def test_it_takes_a_pickup_that_lies_open_before_one_as_near_that_it_must_break_out():
    scene = looting(box(points=100), hall("a" + "." * 10 + "S" + "." * 8 + "c"))
    scene.until(lambda: scene.seen(PickedUp), 4)
    assert scene.fighter.shots == 0


def test_it_saves_scarce_ammunition_and_then_takes_its_better_weapon_again():
    scene = looting(box(), bot=bot_spec("veteran", LOOTER, tactics={"weapon_sense": 0}), weapons=("laser", "blaster"))
    scene.until(lambda: scene.seen(PickedUp), 6)
    scene.wait(2)
    assert weapons_fired(scene) == {"blaster"}
    assert scene.fighter.weapon == "laser"


def test_it_spends_scarce_ammunition_where_the_endless_gun_would_take_too_long():
    cannon = {"behaviour": "beam", "damage": 500, "delay": 1}
    scene = looting(box(points=900), arms={"cannon": cannon}, weapons=("blaster", "cannon"))
    scene.until(lambda: scene.seen(PickedUp), 8)
    assert weapons_fired(scene) == {"cannon"}


@pytest.mark.parametrize("row", [ROW, "." * 15 + "Sc" + "." * 14], ids=["from afar", "from beside it"])
def test_it_keeps_out_of_its_own_blast(row):
    scene = looting(box(), hall(row), weapons=("grenade",))
    scene.until(lambda: scene.seen(PickedUp), 8)
    assert not scene.seen(Hurt)


@pytest.mark.parametrize(
    ("points", "gun"),
    [(10_000, {"ammo": 0}), (30, {"damage": 0, "ammo": 0}), (30, {"damage": 10, "ammo": 2})],
    ids=["too sturdy", "a harmless gun", "too few shots"],
)
def test_it_does_not_set_out_for_what_it_cannot_break(points, gun):
    scene = looting(box(points), arms={"gun": gun}, weapons=("gun",))
    scene.wait(3)
    assert scene.fighter.x == 1.5
    assert scene.fighter.shots == 0


def test_it_does_not_shoot_a_thing_whose_loot_would_hang_out_of_reach():
    picture = hall(".S" + "." * 12, height=30).replace("#", "X").splitlines()
    picture[1] = "......c......."
    scene = looting(box(), "\n".join(picture), tuning={"hook_length": 0})
    scene.wait(4)
    assert scene.fighter.shots == 0


def test_it_shoots_down_loot_that_will_fall():
    picture = hall(".S" + "." * 20, height=12).splitlines()
    picture[4] = "." * 14 + "c"
    gem = {"body": {}, "gives": {"armour": 20}}
    bot = bot_spec("veteran", LOOTER, moves={"forbid": ["hook", "air_jump"]})
    scene = looting(box(drops="gem"), "\n".join(picture), bot, things={"gem": gem})
    scene.until(lambda: "gem" in kinds_taken(scene), 8)
    assert scene.only(PickedUp).y < 3


def test_it_gives_up_on_a_thing_that_it_sees_take_no_harm():
    scene = looting(box(), bot=bot_spec("veteran", do="collect(seconds=15)"))  # without `shoot` it never fires
    scene.until(lambda: scene.mind.intent.to_break)
    scene.until(lambda: not scene.mind.intent.to_break, 8)
    assert not any(scene.sample(20, lambda: scene.mind.intent.to_break))


def test_it_walks_past_a_sturdy_thing_that_shelters_the_one_that_it_wants():
    picture = hall(".S" + "." * 14 + "w..c....", height=0)
    scene = looting(box(), picture, things={"wall": {"health": {"points": 10_000}}})
    scene.until(lambda: scene.seen(PickedUp), 8)
    assert scene.fighter.shots < 10


def test_an_enemy_in_the_open_has_the_gun_first():
    scene = looting(box(), hall("c......S.......S"), bot=bot_spec("ace"))
    scene.until(lambda: not scene.fighters[1].alive, 10)
    assert not scene.seen(ThingBroke)


def test_an_enemy_behind_a_wall_does_not_keep_it_from_a_thing():
    picture = "\n".join(["#" * 20, *["...............#...."] * 6, ".S........c....#..S.", "#" * 20])
    scene = looting(box(), picture)
    scene.until(lambda: scene.seen(PickedUp, player=0), 6)


def test_it_follows_a_thing_that_its_shots_push_along():
    scene = looting(box(points=300, body={"knockback": 5}), hall(ROW + "." * 30))
    scene.until(lambda: scene.seen(PickedUp), 20)
    assert abs(scene.only(ThingBroke).x - 18.5) > 2
