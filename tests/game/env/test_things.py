import numpy as np
import pytest
from PIL import ImageColor

from components.world.respawn import Gone
from components.world.thing import MAP_THINGS, Thing
from game.content import dump_yaml
from game.env import parallel_env
from game.env.actions import PARTS
from game.env.picture import WOOD
from tests.rigs.arena import GROUND, field

CRATE = MAP_THINGS[0]
FIRE = {"agent_0": [int(part == "fire") for part in PARTS]}
WAIT = {"agent_0": [0 for _ in PARTS]}


@pytest.fixture
def env(tmp_path):
    """One agent, and a crate six tiles to the right."""
    yard = tmp_path / "yard.yaml"
    yard.write_text(dump_yaml({"legend": {"c": "crate"}, "tiles": field("......S.....c") + "\n"}))
    env = parallel_env(map=str(yard), agents=1, seed=0)
    env.reset()
    env.match.place(0, 6.5, GROUND)
    return env


def look(env, part, width, actions=WAIT):
    observations, _, _, _, _ = env.step(actions)
    return observations["agent_0"][env.observation_parts[part]].reshape(-1, width)


def crates_in_terrain(env):
    """In tiles from the agent's own."""
    rows, columns = np.nonzero(look(env, "terrain", 45) == -0.5)
    return [(column - 22, row - 12) for row, column in zip(rows, columns, strict=True)]


def break_the_crate(env):
    for _ in range(300):
        env.step(FIRE)
        if CRATE in env.match.snapshot.things.of(Gone):
            return
    raise AssertionError("it did not break")


def test_a_crate_shows_in_the_terrain_and_not_among_the_pickups(env):
    assert crates_in_terrain(env) == [(6, 0)]
    assert not look(env, "pickups", 7).any()
    assert env.state()[env.state_parts["pickups"]].tolist() == [1]


def test_a_broken_crate_leaves_the_terrain_and_its_loot_is_a_pickup(env):
    break_the_crate(env)
    assert crates_in_terrain(env) == []
    snapshot = env.match.snapshot
    loot = next(thing for thing in snapshot.things.of(Thing).values() if thing.kind == "health")
    nearest = look(env, "pickups", 7)[0]
    assert nearest == pytest.approx([1, (loot.x - 6.5) / 22.5, (loot.y - GROUND) / 22.5, 0, 1, 0, 0], abs=0.01)
    assert env.state()[env.state_parts["pickups"]].tolist() == [0]


def test_a_new_match_has_its_crate_back_and_no_loot(env):
    break_the_crate(env)
    env.reset()
    assert crates_in_terrain(env) == [(6, 0)]
    assert not look(env, "pickups", 7).any()


def test_the_picture_shows_a_crate_until_it_breaks(env):
    def wooden_pixels():
        return (env.render() == ImageColor.getrgb(WOOD)).all(axis=2).sum()

    assert wooden_pixels() == 15 * 15
    break_the_crate(env)
    assert wooden_pixels() == 0


def test_the_lead_is_in_the_figure_that_scores(tmp_path):
    mode = tmp_path / "most_shots.yaml"
    mode.write_text("rules: {fired: {each: shot, do: score}}")
    env = parallel_env(mode=str(mode), agents=2, seed=0)
    env.reset()
    while env.match.snapshot.players[0].shots < 3:
        _, lead, _ = look(env, "match", 1, FIRE)
    assert lead == pytest.approx(0.3)
