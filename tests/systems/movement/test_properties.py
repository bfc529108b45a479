import math
import random

import numpy as np
from hypothesis import given
from hypothesis import strategies as st

from components.body import PRECISION
from components.command import AIM_STEPS, Command, counted
from components.specs.movement import TuningSpec
from components.tiles import Terrain, code_of
from systems.movement.physics import Physics

AIR = code_of("air")
PLATFORM = code_of("platform")
DEADLY = code_of("deadly")
SOLID = code_of("solid")
UNHOOKABLE = code_of("unhookable")


def legal(field):
    at_least, at_most = field.metadata
    low = at_least.ge
    high = at_most.le
    inside = st.integers(low, high) if field.annotation is int else st.floats(low, high)
    return st.sampled_from([low, high, field.default]) | inside


tunings = st.builds(TuningSpec, **{name: legal(field) for name, field in TuningSpec.model_fields.items()})
seeds = st.integers(0, 2**31)


def mashing(chance):
    command = Command()
    while True:
        if chance.random() < 0.3:
            buttons = {
                key: (getattr(command, key) + chance.choice([0, 0, 1, 2])) % 256 for key in ("jump", "dash", "hook")
            }
            up = chance.random() < 0.3
            down = chance.random() < 0.3
            command = Command(chance.randint(-1, 1), up, down, aim=chance.randrange(AIM_STEPS), **buttons)
        yield command


def rubble(seed):
    """A closed room, one tile thick, with scattered tiles inside and open air outside."""
    kinds = [AIR, SOLID, UNHOOKABLE, PLATFORM, DEADLY]
    shares = [0.8, 0.1, 0.04, 0.04, 0.02]
    inside = np.random.default_rng(seed).choice(kinds, (14, 18), p=shares).astype(np.uint8)
    inside[6:8, 7:11] = AIR
    return np.pad(np.pad(inside, 1, constant_values=SOLID), 4)


@given(tunings, seeds)
def test_no_commands_or_pushes_put_a_body_in_a_wall_through_one_or_at_nan(tuning, seed):
    physics = Physics(Terrain(rubble(seed)), tuning)
    chance = random.Random(seed)
    motions = [physics.at_rest(12.5 + n, 11.5) for n in range(3)]
    hands = [mashing(chance) for _ in range(3)]
    for _ in range(150):
        for player, motion in enumerate(motions):
            push = (chance.uniform(-200, 200), chance.uniform(-200, 200)) if chance.random() < 0.05 else (0, 0)
            physics.enter(player, motion, next(hands[player]), *push)
        physics.step()
        motions = [physics.outcome(player)[0] for player in range(3)]
        for motion in motions:
            assert all(math.isfinite(value) and (value * PRECISION) % 1 == 0 for value in motion)
            assert physics.fits(motion.x, motion.y)
            assert 5 < motion.x < 23
            assert 5 < motion.y < 19


@given(tunings, seeds)
def test_a_diagonal_wall_lets_no_one_through(tuning, seed):
    tiles = np.eye(20, dtype=np.uint8) * SOLID
    physics = Physics(Terrain(tiles), tuning)
    hands = mashing(random.Random(seed))
    motion = physics.at_rest(5.5, 12.5)
    for _ in range(200):
        motion = physics.advance(motion, next(hands))
        assert motion.y > motion.x


@given(tunings, seeds, st.sampled_from([-1, 1]), st.booleans())
def test_nothing_snags_on_the_seams_of_a_floor_or_ceiling(tuning, seed, move, dash):
    chance = np.random.default_rng(seed)
    tiles = np.zeros((3, 500), np.uint8)
    tiles[0] = chance.choice([SOLID, UNHOOKABLE, PLATFORM], 500)
    tiles[2] = chance.choice([SOLID, UNHOOKABLE], 500)
    physics = Physics(Terrain(tiles), tuning)
    motion = physics.at_rest(250 + chance.random(), 1.4375)
    command = Command(move, dash=dash)
    for tick in range(60):
        command = command._replace(jump=counted(command.jump, tick % 20 > 15))
        before = motion
        motion = physics.advance(motion, command)
        assert (motion.x - before.x) * move >= 0
        assert 1.4375 <= motion.y <= 1.5625
        assert motion.vx * move > 0 or before.dash_timer > 0 == motion.dash_timer


@given(tunings, st.sampled_from([-1, 1]))
def test_leaning_on_a_wall_does_not_slow_a_fall(tuning, move):
    tiles = np.full((60, 3), SOLID, np.uint8)
    tiles[:, 1] = AIR
    physics = Physics(Terrain(tiles), tuning)
    leaning = physics.at_rest(1.5, 58)
    free = leaning
    for _ in range(40):
        leaning = physics.advance(leaning, Command(move))
        free = physics.advance(free, Command())
        assert leaning.y == free.y
