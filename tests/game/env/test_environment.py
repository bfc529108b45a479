import copy
import multiprocessing
import os
import pickle
import subprocess
import sys
import warnings

import numpy as np
import pytest
from pettingzoo.test import api_test, parallel_api_test, parallel_seed_test, seed_test, state_test
from pettingzoo.utils import parallel_to_aec

from components.errors import UserError
from game.common.paths import DATA
from game.env import parallel_env
from game.env.actions import PARTS

HALL = "\n".join(["." * 100] * 30 + ["..r.R.+" + "." * 86 + "..B.b..", "#" * 100])


def action(**parts):
    return [parts.get(part, 0) for part in PARTS]


@pytest.fixture
def hall(tmp_path):
    """A long bare room, with the agents stood at the given distances along it."""
    file = tmp_path / "hall.yaml"
    file.write_text("name: Hall\ntiles: |\n" + "".join(f"  {row}\n" for row in HALL.split("\n")))

    def make(*places, **options):
        env = parallel_env(map=file, agents=len(places), seed=0, **options)
        env.reset()
        for player, x in enumerate(places):
            env.match.place(player, x, 1.4375)
        return env

    return make


def seen(env, part, width=1, **actions):
    observations, _, _, _, _ = env.step(actions)
    return observations["agent_0"][env.observation_parts[part]].reshape(-1, width)


@pytest.mark.parametrize("mode", ["dm", "ctf"])
def test_it_passes_pettingzoos_own_tests(mode):
    with warnings.catch_warnings(action="error"):
        parallel_api_test(parallel_env(mode=mode, seconds=2), 150)
        parallel_seed_test(lambda: parallel_env(mode=mode), 40)
        seed_test(lambda: parallel_to_aec(parallel_env(mode=mode)), 20)
        state_test(parallel_to_aec(parallel_env(mode=mode, seconds=1)), parallel_env(mode=mode, bots=["ace"]), 60)
    with pytest.warns(match="probably should be"):  # it frowns on MultiDiscrete
        api_test(parallel_to_aec(parallel_env(mode=mode, seconds=0.4)), 30)


def play(env, steps):
    rng = np.random.default_rng(0)
    history = [env.reset()[0]]
    for _ in range(steps):
        history.append(env.step({agent: rng.integers(env.action_space(agent).nvec) for agent in env.agents})[0])
    return np.array([list(observations.values()) for observations in history])


def test_a_seed_fixes_each_match_in_turn_and_observations_stay_in_their_space():
    env = parallel_env(agents=6, seed=3)
    first = play(env, 200)
    second = play(env, 200)
    assert not np.array_equal(first, second)
    assert np.array_equal(play(pickle.loads(pickle.dumps(env)), 200), first)
    assert first.dtype == np.float32
    assert np.abs(first).max() == 1


def seeded():
    return parallel_env(agents=1, bots=["ace", "ace"], seed=1)


def opening(env):
    """Where all are after half a second. Bots make it differ even between matches that begin at the same spawns."""
    play(env, 25)
    return env.state().tobytes()


def copies_of(env):
    """As SuperSuit's vector wrappers make them."""
    return [pickle.loads(pickle.dumps(env)) for _ in range(3)]


def test_copies_play_different_matches_and_the_same_ones_in_every_run():
    openings = [opening(env) for env in copies_of(seeded())]
    assert len(set(openings)) == 3
    assert [opening(env) for env in copies_of(seeded())] == openings


def test_copies_of_copies_differ_too():
    first, second, _ = copies_of(seeded())
    assert len({opening(env) for env in (*copies_of(first), *copies_of(second))}) == 6


@pytest.mark.linux
@pytest.mark.filterwarnings("ignore:.*fork")
def test_copies_made_in_forked_processes_differ():
    env = seeded()
    context = multiprocessing.get_context("fork")
    draws = context.SimpleQueue()
    for _ in range(2):
        process = context.Process(target=lambda: draws.put(copy.deepcopy(env).np_random.random()))
        process.start()
        process.join()
    assert draws.get() != draws.get()


def test_a_seed_given_to_reset_means_the_same_in_any_copy():
    envs = copies_of(seeded())
    assert len({env.reset(seed=5)[0]["agent_0"].tobytes() for env in envs}) == 1
    assert len({env.np_random.random() for env in envs}) == 1


def test_what_a_wrapper_draws_changes_no_match():
    wrapped = seeded()
    wrapped.unwrapped.np_random.integers(2, 5)
    assert opening(wrapped) == opening(seeded())


def test_the_state_holds_what_no_agent_sees(hall):
    env = hall(20, 80, mode="ctf", bots=["dummy"])
    env.step({"agent_1": action(fire=1)})
    state = {name: env.state()[part] for name, part in env.state_parts.items()}
    assert state["fighters"].reshape(3, -1)[:2, 4] == pytest.approx([0.2, 0.8])
    assert state["flags"][:4] == pytest.approx([1, 0, 0, 0.045])
    assert state["shots"][:4] == pytest.approx([1, 0.8, 0.045, 2 / 3], abs=0.03)
    assert state["pickups"].tolist() == [1]


def test_an_action_may_be_whole_floats(hall):
    env = hall(50)
    env.step({"agent_0": np.array(action(move=2, aim=32), np.float32)})
    command = env.match.snapshot.fighters[0].command
    assert (command.move, command.aim) == (1, 1024)


def test_it_names_the_mods_that_shape_it(home):
    assert parallel_env().mods == []
    (home / "mods/darts/weapons").mkdir(parents=True)
    (home / "mods/darts/weapons/dart.yaml").write_text("damage: 3")
    assert [mod["name"] for mod in parallel_to_aec(parallel_env()).metadata["mods"]] == ["darts"]


def test_an_agent_sees_fighters_in_view_nearest_first(hall):
    fighters = seen(hall(50, 68, 41, 73), "fighters", 15)
    assert fighters[:3, :4] == pytest.approx(np.array([[1, -0.4, 0, 1], [1, 0.8, 0, 1], [0, 0, 0, 0]]))


def test_nothing_out_of_view_changes_an_observation(hall):
    calm = hall(30, 70)
    busy = hall(30, 80)
    for _ in range(30):
        quiet = calm.step({})[0]["agent_0"]
        noisy = busy.step({"agent_1": action(move=2, jump=1, fire=1, hook=1, aim=10)})[0]["agent_0"]
        assert np.array_equal(quiet, noisy)


def test_the_terrain_is_centred_on_the_agent_with_the_edges_of_the_map(hall):
    terrain = seen(hall(10.5), "terrain", 45)
    assert terrain[10:13, 22].tolist() == [-1, 1, 0]
    assert terrain[12, 11:13].tolist() == [0.625, 0]


def test_a_flag_out_of_view_is_only_a_direction(hall):
    own, enemy = seen(hall(13.5, mode="ctf"), "flags", 8)
    assert own == pytest.approx([1, 0, 0, -1, 0, 1, -0.4, 0], abs=0.02)
    assert enemy == pytest.approx([1, 0, 0, 1, 0, 0, 0, 0], abs=0.02)


def test_a_kill_rewards_the_shooter_and_blinds_the_victim_until_the_respawn(hall):
    env = hall(50, 52, rewards={"damage": 0.01}, ticks_per_step=5)
    totals = np.zeros(2)
    for _ in range(100):
        observations, rewards, _, _, infos = env.step({"agent_0": action(fire=1)})
        totals += list(rewards.values())
        if infos["agent_0"]["kills"]:
            break
    assert totals == pytest.approx([2, -1])
    assert observations["agent_1"][1] == pytest.approx(-0.1)
    assert not observations["agent_1"][3:].any()
    assert env.agents == ["agent_0", "agent_1"]


def test_the_last_capture_ends_the_episode_and_pays_both_teams(hall):
    env = hall(50, 60, 70, mode="ctf", teams=["red", "red", "blue"])
    for x in (95.5, 4.5) * 3:
        env.match.place(0, x, 1.4375)
        _, rewards, terminated, truncated, _ = env.step({})
    assert list(rewards.values()) == [5, 5, -5]
    assert all(terminated.values())
    assert not any(truncated.values())
    assert env.agents == []


def test_the_clock_truncates_and_a_step_is_one_tick_by_default(hall):
    env = hall(50, seconds=0.1)
    for tick in range(1, 6):
        _, _, terminated, truncated, _ = env.step({})
        assert terminated == {"agent_0": False}
        assert truncated == {"agent_0": tick == 5}
    with pytest.raises(UserError, match="reset"):
        env.step({"agent_0": action()})


@pytest.mark.parametrize(
    "bad", [3, [0] * 7, action(move=3), action(aim=-1), action(fire=0.5), action(aim=np.nan), action(aim=np.inf), None]
)
def test_a_bad_action_is_explained(hall, bad):
    with pytest.raises(UserError, match="move 0-2"):
        hall(50).step({"agent_0": bad})


@pytest.mark.parametrize(
    ("options", "cause"),
    [
        ({"agents": 17}, "16"),
        ({"map": "grov"}, "grove"),
        ({"teams": ["red"]}, "teams"),
        ({"rewards": {"x": 1}}, "kill"),
    ],
)
def test_a_bad_argument_is_explained(options, cause):
    with pytest.raises(UserError, match=cause):
        parallel_env(**options)


def test_the_picture_follows_an_agent(hall):
    env = hall(50, 60, mode="tdm", follow="agent_1")
    picture = env.render()
    assert picture.shape == (400, 720, 3)
    assert picture.dtype == np.uint8
    assert picture[200, 356].tolist() == [0x7C, 0xC4, 0xFF]
    assert picture[200, 196].tolist() == [0xFF, 0x6B, 0x5E]


def test_it_renders_with_no_display_and_without_arcade():
    script = (
        "import sys, game.env; e = game.env.parallel_env(); e.reset(); print(e.render().ndim, 'arcade' in sys.modules)"
    )
    variables = {name: value for name, value in os.environ.items() if name != "DISPLAY"}
    done = subprocess.run(
        [sys.executable, "-c", script], cwd=DATA.parent, env=variables, capture_output=True, text=True
    )
    assert done.stdout == "3 False\n", done.stderr


def test_our_bots_play_against_the_agents(hall):
    env = hall(50, bots=["veteran"], ticks_per_step=10)
    env.match.place(1, 58, 1.5)
    assert sum(env.step({})[1]["agent_0"] for _ in range(50)) <= -1
    assert env.agents == ["agent_0"]
    assert env.match.snapshot.players[1].kills >= 1
