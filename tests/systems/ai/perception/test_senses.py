import statistics

import pytest

from components.command import Command
from components.events import Did, Fired, Hurt, PickedUp
from components.snapshot import ProjectileView
from components.specs.senses import SensesSpec
from components.world.respawn import Gone
from components.world.thing import MAP_THINGS
from game.common.graphs import graph_for
from game.common.weights import read_weights
from systems.ai.bot import Bot
from systems.ai.perception.reaction import QUICKEST, turn_ticks
from systems.ai.perception.senses import Senses
from systems.workload import Workload
from tests.rigs.arena import DrawnMatch
from tests.rigs.bots import BotMatch, bot_spec, hall

WIDE = hall(".S......+......S" + "." * 70 + "S...+.")


def reaction_times(spec, count):
    """Seconds from each of many events to the first tick in which a command could answer it."""
    scene = DrawnMatch(hall(".S...S."))
    senses = Senses(spec, 0, seed=1)
    still = scene.match.snapshot
    waits = []
    for tick in range(count * 11):
        senses.incoming.append(still._replace(tick=tick, events=(Did(1, "jump", 5.5, 1.5),) * (tick % 11 == 0)))
        if tick % turn_ticks(spec) == 0:
            waits += [(tick + 1 - then) * 0.02 for then, _ in senses.observe("").events]
    return waits


@pytest.mark.parametrize(("tier", "mean"), [("rookie", 0.45), ("casual", 0.35), ("ace", 0.21)])
def test_reactions_have_the_tiers_mean_and_a_long_slow_tail(tier, mean):
    waits = reaction_times(bot_spec(tier).senses, 1500)
    average = statistics.mean(waits)
    assert average == pytest.approx(mean, abs=0.015)
    assert max(waits) - average > 1.4 * (average - min(waits))
    assert min(waits) >= QUICKEST * mean - 0.1


def commands_of(scene, spec, snapshots):
    arena = scene.match.arena
    bot = Bot(spec, 0, arena, graph_for(arena.rules), read_weights(), seed=5, workload=Workload())
    return [bot.act(snapshot) for snapshot in snapshots]


def moved(snapshot, player, dx, **changes):
    if not (fighter := snapshot.fighters.get(player)):
        return snapshot
    fighter = fighter._replace(motion=fighter.motion._replace(x=fighter.motion.x + dx), **changes)
    return snapshot._replace(fighters=snapshot.fighters | {player: fighter})


@pytest.fixture(params=["ace", "boar", "parrot"])
def fight(request):
    """A bot fights player 1, while player 2 is far away."""
    spec = bot_spec(request.param)
    scene = BotMatch(WIDE, {0: spec, 1: bot_spec("casual", do=["wander(8)", "shoot"])}, health=1000)
    snapshots = scene.sample(3, lambda: scene.match.snapshot)
    assert max(snapshot.fighters[0].motion.x for snapshot in snapshots) < 50
    return scene, spec, snapshots, commands_of(scene, spec, snapshots)


def test_nothing_out_of_sight_and_earshot_changes_its_commands(fight):
    scene, spec, snapshots, usual = fight
    far_events = (
        Fired(2, "blaster", 88, 2, 0),
        Hurt(2, 2, "grenade", 30, 88, 2, 1, 0),
        PickedUp(2, MAP_THINGS[1], "health", 90, 1),
    )
    altered = [
        moved(moved(snapshot, 2, -3, command=Command(move=1)), 1, 0, health=1, armour=50, ammo={"laser": 3})._replace(
            events=snapshot.events + far_events,
            things=snapshot.things.changed({"Gone": {MAP_THINGS[1]: Gone.Row()}}),
            projectiles=(*snapshot.projectiles, ProjectileView(999, 2, "grenade", 85, 3, -31, 0)),
        )
        for snapshot in snapshots
    ]
    assert commands_of(scene, spec, altered) == usual


@pytest.mark.parametrize("start", [40, 63])
def test_a_change_in_view_alters_no_command_until_it_has_had_time_to_react(fight, start):
    scene, spec, snapshots, usual = fight
    altered = commands_of(scene, spec, [*snapshots[:start], *(moved(later, 1, 60) for later in snapshots[start:])])
    soonest = start + round(spec.senses.reaction * QUICKEST * 50) - 5
    assert altered[:soonest] == usual[:soonest]
    assert altered != usual


@pytest.mark.parametrize(
    ("senses", "place", "seen"),
    [
        ({}, (22, 12), True),
        ({}, (23, 0), False),
        ({}, (0, 13), False),
        ({"width": 60}, (29, 0), True),
        ({"shape": "circle", "radius": 10}, (7, 7), True),
        ({"shape": "circle", "radius": 10}, (8, 8), False),
    ],
)
def test_it_sees_what_lies_within_its_view(senses, place, seen):
    scene = DrawnMatch(hall(".S" + "." * 30 + "S", height=16))
    scene.fighters[1].stand(1.5 + place[0], 1.5 + place[1])
    eyes = Senses(SensesSpec(reaction=0, **senses), 0, seed=0)
    eyes.incoming.append(scene.match.snapshot)
    assert bool(eyes.observe("").enemies) == seen


@pytest.mark.parametrize(("hearing", "heard"), [(32, True), (20, False)])
def test_it_hears_roughly_where_an_unseen_shot_came_from(hearing, heard):
    scene = BotMatch(hall(".S" + "." * 26 + "S."), {0: bot_spec(do="wait", senses={"hearing": hearing})})
    scene.fighters[1].point(90).tap("fire")
    scene.wait(0.7)
    assert scene.mind.memory.noise == ((30, 0) if heard else None)


def test_the_memory_of_an_enemy_fades():
    scene = BotMatch(hall(".S.....S" + "." * 40), {0: bot_spec(do="wait", senses={"memory": 2})})
    scene.wait(1)
    scene.fighters[1].stand(45, 1.5)
    scene.wait(1.5)
    assert scene.mind.memory.contacts[1].seen.motion.x == 7.5
    assert scene.mind.target is None
    scene.wait(1.2)
    assert not scene.mind.memory.contacts


def test_of_an_unseen_thief_it_knows_only_the_bearing():
    scene = BotMatch(hall(".r" + "." * 60 + "R.b...B"), {0: bot_spec(do="wait")}, teams=True, goal="captures")
    scene.fighters[1].stand(62.5, 1.5)
    scene.wait(1)
    assert scene.mind.team_play.thief == 1
    assert scene.mind.team_play.own_flag.x == pytest.approx(26.5)
