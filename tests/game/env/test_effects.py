import pytest

from game.content import dump_yaml
from game.env import parallel_env
from game.env.actions import PARTS
from tests.rigs.arena import GROUND, field

WAIT = {"agent_0": [0 for _ in PARTS]}


def test_an_agent_sees_a_power_ups_worth_and_then_its_own_strength(tmp_path):
    yard = tmp_path / "yard.yaml"
    yard.write_text(dump_yaml({"legend": {"d": "damage"}, "tiles": field("......S.....d") + "\n"}))
    env = parallel_env(map=str(yard), agents=1, seed=0)
    env.reset()

    def look(part):
        return env.step(WAIT)[0]["agent_0"][env.observation_parts[part]].tolist()

    assert look("pickups")[7] == 0.25
    assert look("self")[21:26] == [0] * 5
    env.match.place(0, 12.5, GROUND)
    assert look("self")[21:26] == pytest.approx([0.25, 0, 0, 0, 12 / 20], abs=0.01)


@pytest.mark.parametrize(("mode", "size"), [("dm", 1372), ("freeze", 1372 + 8 * 5 + 6 + 5)])
def test_only_a_match_with_effects_has_columns_for_them(mode, size):
    assert parallel_env(mode=mode, agents=2).observation_space("agent_0").shape == (size,)
