"""Bots with, and against, weapons that swing or home."""

from statistics import median

from components.events import Blasted, Died, Fired, Hurt
from components.world.arsenal import Arsenal
from tests.rigs.bots import BotMatch, bot_spec, hall

LONG_HALL = hall(".....S" + "." * 18 + "S" + "." * 45, height=14)


def arm(fighter, weapon):
    arsenal = fighter.part(Arsenal)
    arsenal.weapon = weapon
    arsenal.ammo = {weapon: -1}


def test_it_closes_in_with_a_hammer_and_does_not_swing_from_afar():
    scene = BotMatch(LONG_HALL, {0: bot_spec("regular")}, weapons=["hammer"])
    scene.until(lambda: scene.seen(Fired))
    assert abs(scene.fighters[0].x - scene.fighters[1].x) < 4
    scene.until(lambda: scene.seen(Died, player=1, by=0))


def test_it_keeps_further_from_an_enemy_with_a_hammer_than_from_one_with_a_gun():
    def usual_gap(weapon):
        scene = BotMatch(LONG_HALL, {0: bot_spec("regular", tactics={"wariness": 0.5})}, health=1000)
        arm(scene.fighters[1], weapon)
        return median(scene.sample(8, lambda: abs(scene.fighters[0].x - scene.fighters[1].x)))

    assert usual_gap("hammer") > usual_gap("blaster") + 3


def test_it_hits_a_jumping_enemy_with_a_rocket():
    scene = BotMatch(LONG_HALL, {0: bot_spec()}, weapons=["rocket"])
    scene.until(lambda: scene.seen(Fired))
    scene.fighters[1].hold(jump=True)
    scene.until(lambda: scene.seen(Blasted))
    assert scene.seen(Hurt, player=1)


def test_it_shakes_off_most_rockets():
    def direct_hits(dodge):
        rocket = {"speed": 22, "lifetime": 1.4, "turn_rate": 130, "delay": 2, "ammo": 0, "damage": 1}
        spec = bot_spec(do=["wait", "dodge"], tactics={"dodge": dodge})
        scene = BotMatch(LONG_HALL, {1: spec}, arms={"seeker": rocket}, weapons=["seeker"])
        shooter, target = scene.fighters
        for _ in range(8):
            target.stand(22.5, 1.5)
            scene.wait(0.6)
            shooter.point_at(target).tap("fire")
            scene.wait(1.5)
        return len(scene.seen(Hurt))

    assert direct_hits(dodge=0) == 8
    assert direct_hits(dodge=1) <= 2
