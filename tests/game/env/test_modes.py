import pytest
from pettingzoo.test import parallel_api_test
from PIL import ImageColor

from components.errors import UserError
from game.content import dump_yaml
from game.env import parallel_env
from game.env.actions import PARTS
from systems import health
from systems.players import player_entities, players
from tests.rigs.arena import GROUND, SHIPPED_MODES, field

IDLE = [0 for _ in PARTS]
YARD = field(".r.R..S.......................S...B.b...")


@pytest.fixture
def open_env(tmp_path):
    def opened(mode, agents=2, **options):
        yard = tmp_path / "yard.yaml"
        yard.write_text(dump_yaml({"tiles": YARD + "\n"}))
        if not isinstance(mode, str):
            (tmp_path / "mode.yaml").write_text(dump_yaml(mode))
            mode = str(tmp_path / "mode.yaml")
        env = parallel_env(map=str(yard), mode=mode, agents=agents, seed=0, **options)
        env.reset()
        return env

    return opened


def wait(env, ticks=1):
    """The first agent's last observation by part, and each agent's rewards in all."""
    totals = [0] * len(env.agents)
    for _ in range(ticks):
        observations, rewards, *_ = env.step(dict.fromkeys(env.agents, IDLE))
        totals = [total + reward for total, reward in zip(totals, rewards.values(), strict=True)]
    return {name: observations["agent_0"][part].tolist() for name, part in env.observation_parts.items()}, totals


def slay(env, killer, victim):
    tick = env.match.select()
    health.kill(tick, player_entities()[victim], players()[victim], killer, "blaster")


def enter(env, zone, box=0):
    env.match.place(0, env.match.arena.zones[zone][box].x, GROUND)


@pytest.mark.parametrize("mode", SHIPPED_MODES)
def test_every_mode_passes_pettingzoos_api_test(open_env, mode):
    env = open_env(mode, agents=3, seconds=4, ticks_per_step=4)
    parallel_api_test(env, num_cycles=60)
    env.reset()
    while env.agents:
        observations, *_ = env.step({agent: env.action_space(agent).sample() for agent in env.agents})
        assert env.observation_space("agent_0").contains(observations["agent_0"])
        assert env.state_space.contains(env.state())


@pytest.mark.parametrize(
    ("mode", "added"),
    [
        ("ctf", []),
        ("hill", ["zones"]),
        ("freeze", ["round", "effects", "counters"]),
        ("waves", ["round", "lives", "role", "marked"]),
    ],
)
def test_a_mode_has_only_the_parts_that_it_needs(open_env, mode, added):
    assert list(open_env(mode).observation_parts)[7:] == added


def test_following_the_bearing_of_the_hill_earns_its_points_and_a_kill_earns_none(open_env):
    env = open_env("hill")
    slay(env, killer=0, victim=1)
    seen, rewards = wait(env)
    assert rewards == [0, 0]
    for _ in range(200):
        _, _, across, _, _, _, inside, *_ = seen["zones"]
        observations, *_ = env.step({"agent_0": [0 if inside else 1 + (across > 0), *IDLE[1:]]})
        seen = {"zones": observations["agent_0"][env.observation_parts["zones"]]}
    env.match.place(1, 1.5, GROUND)
    seen, rewards = wait(env, 100)
    assert rewards == [2, 0]
    assert seen["zones"][6:9] == [1, 1, 0]  # inside, held by its own side, not contested


def test_the_checkpoint_after_next_becomes_the_next(open_env):
    env = open_env("race", agents=1)
    wait(env)
    enter(env, "checkpoint")
    seen, rewards = wait(env)
    way_on = env.match.arena.zones["checkpoint"][1].x - env.match.snapshot.fighters[0].motion.x
    assert rewards == [1]
    assert seen["zones"][2] * way_on > 0
    assert seen["zones"][6] == 0


def test_a_round_is_worth_a_point_to_a_side_and_as_much_against_the_other(open_env):
    env = open_env("freeze")
    slay(env, killer=1, victim=0)
    seen, rewards = wait(env)
    assert rewards == [-1, 1]
    assert seen["effects"] == [1]
    assert seen["round"][2] == 1


def test_an_agent_that_is_out_is_told_so_and_how_many_are_left(open_env):
    env = open_env("survival", agents=3)
    slay(env, killer=1, victim=0)
    seen, _ = wait(env)
    assert seen["lives"] == [0, 1, 0, 2 / 16]
    assert not any(seen["zones"])


def test_a_kill_that_changes_the_victims_side_is_still_a_kill(open_env):
    mode = {"teams": True, "rules": {"turn": {"each": "death", "do": ["change_side", "score"]}}}
    env = open_env(mode, rewards={"kill": 1, "point": 0})
    slay(env, killer=0, victim=1)
    assert wait(env)[1] == [1, 0]


def test_extras_are_marked_enemies_with_a_role(open_env):
    env = open_env("waves")
    seen, _ = wait(env, 31)
    present, _, _, _, is_enemy, health, role = seen["marked"][:7]
    assert (present, is_enemy, health) == (1, 1, 1)
    assert role == pytest.approx(2 / 3)
    assert seen["role"] == [1, 0, 0]


def test_a_thing_that_the_rules_name_is_listed_with_its_carrier(open_env):
    env = open_env({"rules": {"kick_off": {"each": "spawn", "do": ["leave(ball)", "score"]}}}, agents=1)
    seen, _ = wait(env, 3)
    assert seen["things"][4:8] == [1, 1, 1, 0]  # its kind, its carrier's side, carried by this agent; no other


def test_the_picture_outlines_a_zone(open_env):
    env = open_env("hill")
    colour = ImageColor.getrgb(env.match.arena.rules.mode.zones["hill"].colour)
    rows, columns = (env.render() == colour).all(axis=2).nonzero()
    assert (columns.max() - columns.min(), rows.max() - rows.min()) == pytest.approx((8 * 16, 6 * 16), abs=1)


def test_a_mode_that_brings_in_bots_refuses_sixteen_agents(open_env):
    with pytest.raises(UserError, match="15 fighters at most"):
        open_env("waves", agents=16)


def test_a_swap_of_sides_earns_nothing(open_env):
    env = open_env({"extends": "freeze", "swap_sides_every": 1, "round_break": 0.1})
    slay(env, killer=1, victim=0)
    _, rewards = wait(env, 20)
    assert env.match.snapshot.players[0].team == "blue"
    assert rewards == [-1, 1]
