import statistics

import pytest

from components.events import Did, Died, Fired, Hurt, PickedUp
from components.specs.weapon import WeaponSpec
from systems.ai.tactics.armoury import Gun
from tests.rigs.arena import WEAPONS
from tests.rigs.bots import BotScene, bot_spec, hall


def turret(**tactics):
    return bot_spec("runner", do=["wait", "shoot"], tactics=tactics)


@pytest.mark.parametrize(("lead", "least", "most"), [(1, 0.8, 1), (0, 0, 0.1)])
def test_it_leads_a_running_target(lead, least, most):
    picture = "\n".join(["." * 60] * 2 + ["S" + "." * 59, "=" * 60] + ["." * 60] * 7 + ["." * 30 + "S", "#" * 60])
    scene = BotScene(picture, {1: turret(lead=lead)}, health=1000)
    scene.fighter.hold(move=1)
    scene.wait(3.6)
    assert scene.fighters[1].shots > 10
    assert least <= scene.fighters[1].hits / scene.fighters[1].shots <= most


def test_it_lobs_over_a_wall():
    picture = "\n".join(["." * 30] * 20 + ["...........#"] * 5 + [".S.........#.........S", "#" * 30])
    scene = BotScene(picture, {0: turret(trigger=1)}, weapons=("mortar",), arms={"mortar": MORTAR})
    scene.until(lambda: scene.seen(Hurt, player=1, by=0), 4)


MORTAR = {"behaviour": "grenade", "speed": 30, "gravity": 42, "lifetime": 3, "blast_radius": 3, "blast_damage": 40}


@pytest.mark.parametrize(
    "weapon",
    [
        MORTAR,
        {"behaviour": "bullet", "speed": 20, "gravity": -15, "lifetime": 2},
        {"behaviour": "bullet", "speed": 15, "lifetime": 0.2, "damage": 30, "ammo": 0},
        {"behaviour": "beam", "range": 4, "pellets": 3, "spread": 20},
        {"behaviour": "bullet", "speed": 40, "blast_radius": 9, "blast_damage": 50, "self_damage": 1},
    ],
    ids=["mortar", "rising", "spit", "short beam", "huge blast"],
)
def test_it_wins_with_a_weapon_that_it_knows_only_by_its_figures(weapon):
    bots = {0: bot_spec("runner", do=["fight", "shoot"])}
    scene = BotScene(
        hall("." * 12 + "S" + "." * 17 + "S" + "." * 12, 14), bots, weapons=("new",), arms={"new": weapon | {"ammo": 0}}
    )
    scene.until(lambda: scene.seen(Died), 25)
    assert scene.seen(Died, player=1, by=0)


@pytest.mark.parametrize(
    ("gap", "tastes", "chosen"),
    [(2, {}, "scatter"), (8, {}, "grenade"), (8, {"grenade": 0}, "scatter"), (21, {"grenade": 0}, "laser")],
)
def test_it_picks_the_weapon_for_the_distance_and_its_taste(gap, tastes, chosen):
    picture = hall(".S" + "." * (gap - 1) + "S.")
    scene = BotScene(picture, {0: bot_spec(do="wait", tactics={"weapons": tastes})}, weapons=tuple(WEAPONS))
    scene.wait(2)
    assert scene.fighter.weapon == chosen


def test_it_does_not_fire_a_blast_into_its_own_face():
    scene = BotScene(hall(".S.S."), {0: turret()}, weapons=("grenade",))
    scene.wait(2)
    assert not scene.seen(Fired)


def test_it_holds_its_fire_past_a_team_mate_only_where_that_would_hurt():
    def shots(friendly_fire):
        scene = BotScene(hall(".r...r.....b."), {0: turret()}, teams=True, friendly_fire=friendly_fire)
        scene.wait(1)
        return scene.fighter.shots

    assert shots(True) == 0 < shots(False)


@pytest.mark.parametrize(
    "figures",
    [
        {"damage": 0},
        {"speed": 1, "lifetime": 0.02},
        {"blast_radius": 20, "blast_damage": 1000, "self_damage": 1},
        {"gravity": 200, "speed": 1},
        {"spread": 360, "pellets": 20},
    ],
)
def test_any_legal_weapon_has_a_sane_range(figures):
    gun = Gun(WeaponSpec(**figures))
    assert 0 <= gun.nearest <= gun.furthest < 100
    assert all(0 <= gun.odds(tiles) <= 1 for tiles in range(99))


def test_it_keeps_the_range_that_it_likes():
    def usual_gap(liked):
        scene = BotScene(hall("." * 22 + "S.........S" + "." * 22), {0: bot_spec(do="fight", tactics={"range": liked})})
        return statistics.median(scene.sample(10, lambda: abs(scene.fighter.x - scene.fighters[1].x)))

    assert usual_gap(4) < 6
    assert 11 < usual_gap(16) < 20


def test_it_picks_the_nearest_the_weakest_or_the_one_it_has_a_grudge_against():
    def target(shooter, aim, **tactics):
        scene = BotScene(hall(".S......S....S.......S"), {2: bot_spec(do="wait", tactics={"grudge": 0} | tactics)})
        scene.fighters[shooter].point(aim).tap("fire")
        scene.wait(1)
        return scene.mind.target.seen.player

    assert target(1, 180, target="nearest") == 1
    assert target(1, 180, target="weakest") == 0
    assert target(3, 180, target="nearest") == 1
    assert target(3, 180, target="nearest", grudge=1) == 3


@pytest.mark.parametrize(("dodge", "dodged"), [(1, True), (0, False)])
def test_it_dodges_a_slow_shot(dodge, dodged):
    bots = {1: bot_spec("runner", do=["wait", "dodge"], tactics={"dodge": dodge})}
    arms = {"slow": {"speed": 18, "lifetime": 3}}
    scene = BotScene(hall(".S" + "." * 19 + "S" + "." * 12), bots, weapons=("slow",), arms=arms)
    scene.wait(0.5)
    scene.fighter.point(0).tap("fire")
    scene.wait()
    scene.fighter.point(90)
    scene.wait(2)
    assert bool(scene.seen(Hurt)) != dodged


def test_it_hooks_an_enemy_into_range():
    bots = {0: bot_spec(do=["wait", "shoot", "hook_enemy"], tactics={"hook_enemies": 1, "range": 3})}
    scene = BotScene(hall(".S.......S."), bots, health=1000)
    scene.until(lambda: scene.seen(Did, player=0, feat="hook_fighter"), 5)
    scene.until(lambda: scene.fighters[1].x - scene.fighter.x < 5.5, 1)


def test_it_retreats_from_an_enemy():
    scene = BotScene(hall("." * 40 + "S....S" + "." * 10), {0: bot_spec(do="retreat")})
    scene.wait(3)
    assert scene.fighters[1].x - scene.fighter.x > 18


def test_it_times_a_pickup_that_it_saw_taken():
    bots = {0: bot_spec("runner", do="collect(seconds=5)", tactics={"timing": 1})}
    scene = BotScene(hall(".S" + "." * 18 + "a..S"), bots)
    scene.fighters[1].stand(20.5, 1.5)
    scene.wait(0.2)
    assert scene.seen(PickedUp, player=1)
    scene.match.remove_player(1)
    scene.wait(2)
    scene.fighter.stand(1.5, 1.5)
    scene.wait(10)
    assert scene.fighter.x < 10
    scene.until(lambda: scene.seen(PickedUp, player=0), 3.3)


def test_it_is_not_lured_into_a_pit_with_no_way_out():
    picture = "\n".join(
        ["." * 40] * 5 + [".S", *["X" * 12 + "..." + "X" * 25] * 30, "X" * 12 + ".l." + "X" * 25, "X" * 40]
    )
    scene = BotScene(picture, {0: bot_spec(tactics={"greed": 5})}, tuning={"hook_length": 0})
    assert min(scene.sample(6, lambda: scene.fighter.y)) > 25


def test_it_leaves_alone_what_it_has_no_use_for():
    scene = BotScene(hall(".S..+...l."), {0: bot_spec(do="collect")}, weapons=("laser",))
    scene.wait(2)
    assert scene.fighter.x == 1.5
