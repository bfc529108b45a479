import pytest

from systems.movement import records
from tests.rigs.generated_maps import generated_map
from tests.rigs.navigated_body import NavigatedBody
from tests.rigs.reach_oracle import reachable_items

SKY = ("." * 60 + "\n") * 14
FLAT = SKY + ".S" + "." * 56 + "+\n" + "X" * 60
GAP = SKY + ".S" + "." * 56 + "+\n" + "X" * 25 + "." * 10 + "X" * 25 + "\n.\n.\n.\n."
SHAFT = "X" * 12 + "\n" + "..........+\n" * 3 + "#.......####\n" * 40 + "#..S....####\n" + "#" * 12


@pytest.mark.parametrize("seed", range(3))
@pytest.mark.parametrize(("kind", "move"), [("hook_only", "hook"), ("dash_only", "dash")])
def test_a_map_that_needs_one_move_is_crossed_with_it_and_known_to_be_closed_without(kind, move, seed):
    picture = generated_map(kind, seed).tiles
    assert NavigatedBody(picture, seed).travel()
    without = NavigatedBody(picture, seed, forbid=[move])
    assert not without.nav.go_to(without.motion, *max(without.graph.layout.things).position)


def test_a_chain_of_hooks_never_touches_the_ground():
    bot = NavigatedBody(generated_map("hook_only", 0).tiles)
    assert bot.travel()
    assert bot.count(records.HOOK_HIT_WALL) >= 2
    assert not any(motion.on_ground for motion in bot.trail if 10 < motion.x < 75 and motion.y < 12)


@pytest.mark.parametrize("seed", range(4))
@pytest.mark.parametrize("picture", [SHAFT, generated_map("hook_only", 1).tiles], ids=["shaft", "chasm"])
def test_hooking_works_with_an_aim_that_is_late_and_off(picture, seed):
    assert NavigatedBody(picture, seed, lateness=8, error=3).travel()


@pytest.mark.parametrize(
    "tuning", [{"gravity": 23.4}, {"gravity": 58.5}, {"air_jumps": 0}, {"hook_length": 6}], ids=str
)
def test_whatever_key_mashing_can_reach_is_reached_under_changed_tuning(tuning):
    picture = generated_map("islands", 1).tiles
    graph = NavigatedBody(picture, tuning=tuning).graph
    goals = sorted(reachable_items(graph.layout, graph.tuning, min(graph.layout.spawns).position, effort=15))
    goals = [(x, y) for x, y in goals if not graph.layout.terrain.kind_at(x, y - 1).is_empty]
    assert len(goals) > 3
    assert all(NavigatedBody(picture, tuning=tuning).travel(goal) for goal in goals)


def test_it_drops_through_a_platform_that_is_the_only_way_down():
    bot = NavigatedBody("......\n..S...\nXX==XX\n......\n.....+\nXXXXXX")
    assert bot.travel(seconds=3)


def test_it_keeps_its_speed_from_one_move_into_the_next():
    bot = NavigatedBody(GAP)
    assert bot.travel()
    assert all(motion.vx > 7 for motion in bot.trail[15:])


def test_it_does_not_hop_where_it_can_run():
    bot = NavigatedBody(FLAT, forbid=["dash"])
    assert bot.travel()
    assert bot.count(records.JUMPED | records.AIR_JUMPED) == 0


def test_a_charge_makes_a_move_rarer():
    free = NavigatedBody(FLAT, dash=0)
    charged = NavigatedBody(FLAT, dash=5)
    assert free.travel()
    assert charged.travel()
    assert free.count(records.DASHED) > 0
    assert charged.count(records.DASHED) == 0


@pytest.mark.parametrize("seed", range(4))
def test_shot_down_over_a_pit_it_plans_again_and_arrives(seed):
    bot = NavigatedBody(GAP, seed, forbid=["dash"])
    bot.nav.go_to(bot.motion, 58.5, 5.5)
    while bot.motion.x < 28:
        bot.tick()
    bot.tick(push=(-bot.motion.vx, -bot.motion.vy - 5))
    assert bot.travel()


@pytest.mark.parametrize("left", ["air_jumps", "dashes", "hook"])
def test_with_no_goal_it_saves_itself_over_a_pit_with_whatever_it_has_left(left):
    bot = NavigatedBody(GAP.replace("X", "#") if left == "hook" else GAP)
    bot.motion = bot.physics.at_rest(30, 4)._replace(air_jumps=left == "air_jumps", dashes=left == "dashes")
    for _ in range(200):
        bot.tick()
    assert not bot.count(records.PERISHED)
    assert bot.motion.on_ground
    assert bot.motion.vx == 0


def test_it_takes_another_way_when_one_keeps_failing():
    picture = ".\n" * 3 + "..+\n" + "X" * 5 + "..." + "X" * 34 + "....\n" + ".\n" * 2 + "..S\n" + "X" * 46

    def downdraught(motion):
        return (0, -motion.vy - 10) if motion.x < 12 and 3 < motion.y < 5.2 else (0, 0)

    bot = NavigatedBody(picture)
    assert bot.travel(seconds=25, jam=downdraught)
    assert max(motion.x for motion in bot.trail) > 40


def test_it_catches_a_moving_target():
    bot = NavigatedBody(GAP)
    x = 20.0
    while not bot.arrived and x < 58:
        x += 0.12
        assert bot.nav.go_to(bot.motion, x, 5.5)
        bot.tick()
    assert bot.arrived


def test_a_dodge_into_a_pit_is_refused_and_one_on_firm_ground_is_made():
    bot = NavigatedBody(".\n" * 6 + "......S\n" + "X" * 8 + "." * 60)
    for _ in range(10):
        bot.tick()
    assert not bot.nav.nudge(bot.motion, move=1, dash=True, ticks=30)
    assert bot.nav.nudge(bot.motion, move=-1, jump=True)
    for _ in range(80):
        bot.tick()
    assert bot.count(records.JUMPED) == 1
    assert bot.motion.on_ground
    assert bot.motion.x < 5


@pytest.mark.parametrize("seed", [101, 102])
def test_a_short_hook_crosses_a_chasm_by_slinging_from_one_anchor_to_the_next(seed):
    assert NavigatedBody(generated_map("hook_only", seed).tiles, tuning={"hook_length": 6}, foresight=1000).travel(
        seconds=30
    )
