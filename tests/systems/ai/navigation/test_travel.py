import math
import random
from collections import deque

import pytest

from components.command import Command, aim_steps, counted
from components.specs.moves import MovesSpec
from game.common.graphs import graph_for
from systems.ai.navigation.navigator import Navigator
from systems.movement import records
from systems.movement.physics import Physics
from tests.rigs.arena import rules_for
from tests.rigs.generated_maps import generated_map
from tests.rigs.reach_oracle import reachable_items

SKY = ("." * 60 + "\n") * 14
FLAT = SKY + ".S" + "." * 56 + "+\n" + "X" * 60
GAP = SKY + ".S" + "." * 56 + "+\n" + "X" * 25 + "." * 10 + "X" * 25 + "\n.\n.\n.\n."
SHAFT = "X" * 12 + "\n" + "..........+\n" * 3 + "#.......####\n" * 40 + "#..S....####\n" + "#" * 12


class Walker:
    """A navigator on a body. The aim arrives `lateness` ticks after it is asked for, and `error` degrees off."""

    def __init__(self, picture, seed=0, lateness=0, error=0, tuning=None, **moves):
        rules = rules_for(picture, tuning)
        self.graph = graph_for(rules, cache=False)
        self.chance = random.Random(seed)
        self.error = math.radians(error)
        self.physics = Physics(self.graph.layout.tiles, rules.tuning)
        self.nav = Navigator(self.graph, MovesSpec(**moves), seed, aim_lead=lateness)
        self.motion = self.physics.at_rest(*min(self.graph.layout.spawns)[:2])
        self.command = Command()
        self.asked = deque([None] * (lateness + 1), maxlen=lateness + 1)
        self.feats = []
        self.trail = []

    def tick(self, push=(0, 0), jam=None):
        motion = self.motion
        last = self.command
        keys = self.nav.steer(motion)
        self.asked.append(keys.aim_at)
        aim = last.aim
        anchor = self.asked[0]
        if anchor:
            angle = math.atan2(anchor[1] - motion.y, anchor[0] - motion.x)
            aim = aim_steps(angle + self.chance.choice((-1, 1)) * self.error)
        hook = keys.hook and (anchor == keys.aim_at or last.hook & 1 == 1)
        buttons = counted(last.jump, keys.jump), counted(last.dash, keys.dash), counted(last.hook, hook)
        self.command = Command(keys.move, keys.up, keys.down, *buttons, aim=aim)
        self.physics.enter(0, motion, self.command, *(jam(motion) if jam else push))
        self.physics.step()
        self.motion, feats = self.physics.outcome(0)
        self.feats.append(feats)
        self.trail.append(self.motion)

    def travel(self, goal=None, seconds=20, jam=None):
        goal = goal or max(self.graph.layout.things)[:2]
        for _ in range(seconds * 50):
            if self.nav.arrived or self.count(records.PERISHED):
                break
            self.nav.go_to(self.motion, *goal)
            self.tick(jam=jam)
        return self.nav.arrived

    def count(self, feat):
        return sum(bool(feats & feat) for feats in self.feats)


@pytest.mark.parametrize("seed", range(3))
@pytest.mark.parametrize(("kind", "move"), [("hook_only", "hook"), ("dash_only", "dash")])
def test_a_map_that_needs_one_move_is_crossed_with_it_and_known_to_be_closed_without(kind, move, seed):
    picture = generated_map(kind, seed).tiles
    assert Walker(picture, seed).travel()
    without = Walker(picture, seed, forbid=[move])
    assert not without.nav.go_to(without.motion, *max(without.graph.layout.things)[:2])


def test_a_chain_of_hooks_never_touches_the_ground():
    walker = Walker(generated_map("hook_only", 0).tiles)
    assert walker.travel()
    assert walker.count(records.HOOK_HIT_WALL) >= 2
    assert not any(motion.on_ground for motion in walker.trail if 10 < motion.x < 75 and motion.y < 12)


@pytest.mark.parametrize("seed", range(4))
@pytest.mark.parametrize("picture", [SHAFT, generated_map("hook_only", 1).tiles], ids=["shaft", "chasm"])
def test_hooking_works_with_an_aim_that_is_late_and_off(picture, seed):
    assert Walker(picture, seed, lateness=8, error=3).travel()


@pytest.mark.parametrize(
    "tuning", [{"gravity": 23.4}, {"gravity": 58.5}, {"air_jumps": 0}, {"hook_length": 6}], ids=str
)
def test_whatever_key_mashing_can_reach_is_reached_under_changed_tuning(tuning):
    picture = generated_map("islands", 1).tiles
    graph = Walker(picture, tuning=tuning).graph
    goals = sorted(reachable_items(graph.layout, graph.tuning, min(graph.layout.spawns)[:2], effort=15))
    goals = [goal for goal in goals if graph.layout.tiles[int(goal[1]) - 1, int(goal[0])]]
    assert len(goals) > 3
    assert all(Walker(picture, tuning=tuning).travel(goal) for goal in goals)


def test_it_drops_through_a_platform_that_is_the_only_way_down():
    walker = Walker("......\n..S...\nXX==XX\n......\n.....+\nXXXXXX")
    assert walker.travel(seconds=3)


def test_it_keeps_its_speed_from_one_move_into_the_next():
    walker = Walker(GAP)
    assert walker.travel()
    assert all(motion.vx > 7 for motion in walker.trail[15:])


def test_it_does_not_hop_where_it_can_run():
    walker = Walker(FLAT, forbid=["dash"])
    assert walker.travel()
    assert walker.count(records.JUMPED | records.AIR_JUMPED) == 0


def test_a_charge_makes_a_move_rarer():
    dashes = []
    for charge in (0, 5):
        walker = Walker(FLAT, dash=charge)
        assert walker.travel()
        dashes.append(walker.count(records.DASHED))
    assert dashes[0] > dashes[1] == 0


@pytest.mark.parametrize("seed", range(4))
def test_shot_down_over_a_pit_it_plans_again_and_arrives(seed):
    walker = Walker(GAP, seed, forbid=["dash"])
    walker.nav.go_to(walker.motion, 58.5, 5.5)
    while walker.motion.x < 28:
        walker.tick()
    walker.tick(push=(-walker.motion.vx, -walker.motion.vy - 5))
    assert walker.travel()


@pytest.mark.parametrize("left", ["air_jumps", "dashes", "hook"])
def test_with_no_goal_it_saves_itself_over_a_pit_with_whatever_it_has_left(left):
    walker = Walker(GAP.replace("X", "#") if left == "hook" else GAP)
    walker.motion = walker.physics.at_rest(30, 4)._replace(air_jumps=left == "air_jumps", dashes=left == "dashes")
    for _ in range(200):
        walker.tick()
    assert not walker.count(records.PERISHED)
    assert walker.motion.on_ground
    assert walker.motion.vx == 0


def test_it_takes_another_way_when_one_keeps_failing():
    picture = ".\n" * 3 + "..+\n" + "X" * 5 + "..." + "X" * 34 + "....\n" + ".\n" * 2 + "..S\n" + "X" * 46

    def downdraught(motion):
        return (0, -motion.vy - 10) if motion.x < 12 and 3 < motion.y < 5.2 else (0, 0)

    walker = Walker(picture)
    assert walker.travel(seconds=25, jam=downdraught)
    assert max(motion.x for motion in walker.trail) > 40


def test_it_catches_a_moving_target():
    walker = Walker(GAP)
    x = 20.0
    while not walker.nav.arrived and x < 58:
        x += 0.12
        assert walker.nav.chase(walker.motion, x, 5.5)
        walker.tick()
    assert walker.nav.arrived


def test_it_flees_a_moving_threat_across_the_gap():
    walker = Walker(GAP)
    walker.motion = walker.physics.at_rest(15, 5.5)
    for tick in range(200):
        walker.nav.flee(5 + tick * 0.08, 5.5)
        walker.tick()
    assert walker.motion.x > 52
    assert not walker.count(records.PERISHED)


def test_a_dodge_into_a_pit_is_refused_and_one_on_firm_ground_is_made():
    walker = Walker(".\n" * 6 + "......S\n" + "X" * 8 + "." * 60)
    for _ in range(10):
        walker.tick()
    assert not walker.nav.nudge(walker.motion, move=1, dash=True, ticks=30)
    assert walker.nav.nudge(walker.motion, move=-1, jump=True)
    for _ in range(80):
        walker.tick()
    assert walker.count(records.JUMPED) == 1
    assert walker.motion.on_ground
    assert walker.motion.x < 5


@pytest.mark.parametrize("seed", [101, 102])
def test_a_short_hook_crosses_a_chasm_by_slinging_from_one_anchor_to_the_next(seed):
    assert Walker(generated_map("hook_only", seed).tiles, tuning={"hook_length": 6}, foresight=1000).travel(seconds=30)
