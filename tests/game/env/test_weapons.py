"""Optional weapons, and mines, as an agent gets them."""

import numpy as np

from game.content import dump_yaml
from game.env import parallel_env
from game.env.actions import PARTS
from tests.rigs.arena import field


def yard(tmp_path, **keys):
    file = tmp_path / "yard.yaml"
    file.write_text(dump_yaml({"tiles": field("......S") + "\n", **keys}))
    return parallel_env(map=str(file), agents=1, seed=0)


def test_a_map_with_no_optional_weapon_has_the_spaces_that_agents_were_trained_on(tmp_path):
    env = yard(tmp_path)
    assert env.observation_space("agent_0").shape == (1372,)
    assert env.action_space("agent_0").nvec[PARTS.index("weapon")] == 5


def test_an_agent_lays_a_mine_and_sees_it_in_the_terrain(tmp_path):
    env = yard(tmp_path, weapons=["mine"])
    env.reset()
    env.step({"agent_0": [int(part == "fire") for part in PARTS]})
    observations, *_ = env.step({"agent_0": [0 for _ in PARTS]})
    terrain = observations["agent_0"][env.observation_parts["terrain"]]
    assert np.count_nonzero(terrain == -0.75) == 1
