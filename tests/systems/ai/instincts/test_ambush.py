"""After dying twice in one place, a bot comes another way."""

import pytest

from tests.rigs.bots import BotMatch, bot_spec

TWO_WAYS = """
    ##########################################
    #........................................#
    #........................................#
    #........................................#
    #........................................#
    #.......##########################.......#
    #...##..##########################..##...#
    #........................................#
    #........................................#
    #.S...........S..........................#
    ##########################################
"""


def killed_in_the_corridor(times):
    scene = BotMatch(TWO_WAYS, {0: bot_spec("regular", do="wait")}, health=10, spawn_protection=0)
    victim, camper = scene.fighters
    for _ in range(times):
        scene.until(lambda: 0 in scene.snapshot.fighters)
        victim.stand(21, 1.5)
        camper.stand(18, 1.5)
        scene.wait(0.6)
        camper.point_at(victim)
        camper.tap("fire")
        scene.until(lambda: 0 not in scene.snapshot.fighters)
        scene.wait(0.6)
    scene.until(lambda: 0 in scene.snapshot.fighters)
    victim.stand(2.5, 1.5)
    scene.wait(0.3)
    return scene


@pytest.mark.parametrize(("deaths", "goes_over"), [(1, False), (2, True)])
def test_it_takes_the_long_way_after_its_second_death(deaths, goes_over):
    mind = killed_in_the_corridor(deaths).mind
    mind.nav.go_to(mind.me.motion, 38.5, 1.5)
    assert (max(y for _, y in mind.nav.route(mind.me.motion)) > 5.5) == goes_over


def test_it_forgets_in_time():
    scene = killed_in_the_corridor(2)
    assert scene.mind.ambusher == 1
    scene.wait(31)
    assert scene.mind.ambusher is None


def test_many_deaths_in_one_moment_are_no_ambush():
    feud = {"each": "second", "for": "number == 2", "once": True, "do": ["enemies.die", "enemies.revive(here)"] * 5}
    scene = BotMatch(TWO_WAYS, {0: bot_spec("regular", do="wait")}, rules={"feud": feud})
    scene.wait(2)
    assert scene.snapshot.players[0].deaths == 5
    assert scene.mind.ambusher is None
