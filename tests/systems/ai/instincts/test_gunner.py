import pytest

from components.events import Died, Fired, Hurt
from tests.rigs.arena import WEAPONS
from tests.rigs.bots import BotMatch, bot_spec, hall

MORTAR = {"behaviour": "grenade", "speed": 30, "gravity": 42, "lifetime": 3, "blast_radius": 3, "blast_damage": 40}


def turret(**tactics):
    return bot_spec("runner", do=["wait", "shoot"], tactics=tactics)


@pytest.mark.parametrize(("lead", "least", "most"), [(1, 0.8, 1), (0, 0, 0.1)])
def test_it_leads_a_running_target(lead, least, most):
    walkway = ["." * 60, "." * 60, "S" + "." * 59, "=" * 60]
    drop = ["." * 60] * 7
    ground = ["." * 30 + "S", "#" * 60]
    picture = "\n".join(walkway + drop + ground)
    scene = BotMatch(picture, {1: turret(lead=lead)}, health=1000)
    scene.fighter.hold(move=1)
    scene.wait(3.6)
    assert scene.fighters[1].shots > 10
    assert least <= scene.fighters[1].hits / scene.fighters[1].shots <= most


def test_it_lobs_over_a_wall():
    picture = "\n".join(["." * 30] * 20 + ["...........#"] * 5 + [".S.........#.........S", "#" * 30])
    scene = BotMatch(picture, {0: turret(trigger=1)}, weapons=("mortar",), arms={"mortar": MORTAR})
    scene.until(lambda: scene.seen(Hurt, player=1, by=0), 4)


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
    picture = hall("." * 12 + "S" + "." * 17 + "S" + "." * 12, height=14)
    scene = BotMatch(picture, bots, weapons=("new",), arms={"new": weapon | {"ammo": 0}})
    scene.until(lambda: scene.seen(Died), 25)
    assert scene.seen(Died, player=1, by=0)


@pytest.mark.parametrize(
    ("gap", "tastes", "chosen"),
    [
        (2, {}, "hammer"),
        (2, {"hammer": 0}, "scatter"),
        (8, {}, "grenade"),
        (8, {"scatter": 3}, "scatter"),
        (21, {"grenade": 0, "rocket": 0}, "laser"),
    ],
)
def test_it_picks_the_weapon_for_the_distance_and_its_taste(gap, tastes, chosen):
    picture = hall(".S" + "." * (gap - 1) + "S.")
    scene = BotMatch(picture, {0: bot_spec(do="wait", tactics={"weapons": tastes})}, weapons=tuple(WEAPONS))
    scene.wait(2)
    assert scene.fighter.weapon == chosen


def test_it_does_not_fire_a_blast_into_its_own_face():
    scene = BotMatch(hall(".S.S."), {0: turret()}, weapons=("grenade",))
    scene.wait(2)
    assert not scene.seen(Fired)


def test_it_holds_its_fire_past_a_team_mate_only_where_that_would_hurt():
    def shots(friendly_fire):
        scene = BotMatch(hall(".r...r.....b."), {0: turret()}, teams=True, friendly_fire=friendly_fire)
        scene.wait(1)
        return scene.fighter.shots

    assert shots(friendly_fire=True) == 0
    assert shots(friendly_fire=False) > 0
