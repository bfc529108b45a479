"""Bots lay mines, and keep clear of them."""

from components.events import Blasted, Fired, Hurt
from tests.rigs.arena import WEAPONS
from tests.rigs.bots import BotMatch, bot_spec, hall

MINES = {"m": "land_mine"}
MINED_WAY = hall(".S" + "." * 22 + "m" + "." * 12 + "g.")
STUN_MINES = {"mine": WEAPONS["mine"].model_dump() | {"blast_damage": 0, "effect": "slow"}}
FETCH = "collect(weapon=grenade)"


def mine_xs(scene):
    return [mine.x for mine in scene.things("land_mine").values()]


def fetching(picture, weapons, **tactics):
    spec = bot_spec(do=[FETCH], tactics={"greed": 5, "watchfulness": 1} | tactics)
    return BotMatch(picture, {0: spec}, legend=MINES, weapons=weapons)


def test_with_no_gun_it_gets_over_a_mine():
    scene = fetching(MINED_WAY, weapons=[])
    scene.until(lambda: "grenade" in scene.fighter.ammo)
    assert not scene.seen(Blasted)


def test_it_gets_over_a_mine_that_only_stuns():
    spec = bot_spec(do=[FETCH], tactics={"greed": 5, "watchfulness": 1})
    picture = hall(".S........m" + "." * 26 + "g.")
    on_foot = {"hook_length": 0, "dashes": 0}
    scene = BotMatch(picture, {0: spec}, legend=MINES, weapons=[], arms=STUN_MINES, tuning=on_foot)
    scene.until(lambda: "grenade" in scene.fighter.ammo)
    assert not scene.seen(Blasted)


def test_it_lays_a_mine_that_only_stuns():
    picture = hall(".S" + "." * 20 + "+" + "." * 20)
    scene = BotMatch(picture, {0: bot_spec()}, weapons=["blaster", "mine"], arms=STUN_MINES)
    scene.until(lambda: mine_xs(scene))


def test_one_that_is_not_watchful_runs_onto_it():
    scene = fetching(hall(".S" + "." * 22 + "m" + "." * 12 + "g.", height=1), weapons=[], watchfulness=0)
    scene.until(lambda: scene.seen(Hurt, player=0, weapon="mine"))


def test_in_a_tunnel_it_shoots_the_mine_from_a_safe_distance_and_goes_on():
    scene = fetching(hall(".S" + "." * 22 + "m" + "." * 12 + "g.", height=1), weapons=["blaster"])
    scene.until(lambda: "grenade" in scene.fighter.ammo)
    assert scene.only(Blasted).weapon == "mine"
    assert not scene.seen(Hurt)


def test_it_does_not_swing_at_an_enemy_who_stands_by_a_barrel():
    barrel = {"barrel": {"health": {"points": 10}, "explodes": {"weapon": "mine"}}}
    spec = bot_spec(do=["wait", "shoot"])
    scene = BotMatch(hall(".SoS."), {0: spec}, things=barrel, legend={"o": "barrel"}, weapons=["hammer"])
    scene.wait(2)
    assert not scene.seen(Fired)


def test_it_mines_a_pickup_that_it_passes():
    scene = BotMatch(hall(".S" + "." * 20 + "+" + "." * 20), {0: bot_spec()}, weapons=["blaster", "mine"])
    scene.until(lambda: any(abs(x - 22.5) < 2.5 for x in mine_xs(scene)))
    scene.until(lambda: scene.fighter.weapon == "blaster", seconds=3)


def test_it_mines_the_flag_that_it_defends():
    picture = hall(".r.........R" + "." * 70 + "B.b.")
    scene = BotMatch(picture, {0: bot_spec()}, weapons=["blaster", "mine"], teams=True, goal="captures")
    scene.bot.order("defend", by=0)
    scene.wait(8)
    assert len(mine_xs(scene)) >= 2  # two may leave no room for a third
    assert max(abs(x - 11.5) for x in mine_xs(scene)) < 7.5


def test_it_drops_a_mine_behind_it_as_it_flees():
    picture = hall("." * 60 + "S...........S.", height=2)
    scene = BotMatch(picture, {0: bot_spec(do=["retreat", "shoot"])}, weapons=["blaster", "mine"])
    scene.fighters[1].hold(move=-1)
    scene.until(lambda: mine_xs(scene), seconds=3)
    scene.wait(0.2)
    assert scene.fighter.x < mine_xs(scene)[0]


def test_a_dummy_lays_none():
    scene = BotMatch(hall(".S....+."), {0: bot_spec("dummy")}, weapons=["mine"])
    scene.wait(3)
    assert not scene.seen(Fired)
