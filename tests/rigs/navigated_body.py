"""A navigator that drives one body, with no match round it."""

import math
import random
from collections import deque

from components.command import Command, aim_steps, counted
from components.specs.moves import MovesSpec
from game.common.graphs import graph_for
from systems.ai.navigation.graph import NavGraph
from systems.ai.navigation.navigator import ARRIVAL_RADIUS, Navigator
from systems.movement import records
from systems.movement.physics import Physics
from tests.rigs.arena import rules_for


class NavigatedBody:
    """`place` is a drawing or a graph. The aim arrives `lateness` ticks after it is asked for, `error` degrees off."""

    def __init__(self, place, seed=0, lateness=0, error=0, tuning=None, **moves):
        self.graph = place if isinstance(place, NavGraph) else graph_for(rules_for(place, tuning), cache=False)
        self.chance = random.Random(seed)
        self.error = math.radians(error)
        self.physics = Physics(self.graph.layout.terrain, self.graph.tuning)
        self.nav = Navigator(self.graph, MovesSpec(**moves), seed, aim_lead=lateness)
        self.motion = self.physics.at_rest(*min(self.graph.layout.spawns).position)
        self.command = Command()
        self.asked = deque([None] * (lateness + 1), maxlen=lateness + 1)
        self.arrived = False
        self.feats = []
        self.trail = []

    def tick(self, push=(0, 0)):
        goal = self.nav.goal
        self.arrived = goal is not None and math.dist(self.motion.position, goal) <= ARRIVAL_RADIUS
        keys = self.nav.steer(self.motion)
        self.command = self._command_for(keys)
        self.physics.enter(0, self.motion, self.command, *push)
        self.physics.step()
        self.motion, feats = self.physics.outcome(0)
        self.feats.append(feats)
        self.trail.append(self.motion)

    def _command_for(self, keys):
        last = self.command
        self.asked.append(keys.aim_at)
        anchor = self.asked[0]
        aim = last.aim
        if anchor:
            x, y = anchor
            angle = math.atan2(y - self.motion.y, x - self.motion.x)
            aim = aim_steps(angle + self.chance.choice((-1, 1)) * self.error)
        hook = keys.hook and (anchor == keys.aim_at or last.hook & 1 == 1)
        return Command(
            keys.move,
            keys.up,
            keys.down,
            jump=counted(last.jump, keys.jump),
            dash=counted(last.dash, keys.dash),
            hook=counted(last.hook, hook),
            aim=aim,
        )

    def travel(self, goal=None, seconds=20, jam=lambda motion: (0, 0)):
        """`jam` gives the push on the body in each tick."""
        goal = goal or max(self.graph.layout.things).position
        for _ in range(seconds * 50):
            if self.arrived or self.count(records.PERISHED):
                break
            self.nav.go_to(self.motion, *goal)
            self.tick(push=jam(self.motion))
        return self.arrived

    def count(self, feat):
        return sum(bool(feats & feat) for feats in self.feats)
