"""Times the training environment beside knights_archers_zombies: `python -m tools.measure.training`.

The peer needs pygame-ce. Both get random actions, and drawing those and resetting are part of the time.
"""

import argparse
import time
from collections.abc import Callable
from functools import partial
from statistics import median

import pettingzoo

from game.env import parallel_env
from tools.reports.text_table import text_table

ROUNDS = 5
RUNS: dict[str, Callable[[], pettingzoo.ParallelEnv]] = {
    "knights_archers_zombies, 4 agents": partial(pettingzoo.make, "parallel", "butterfly/knights_archers_zombies-v11"),
    "grove, dm, 4 agents": partial(parallel_env, "grove", "dm", 4),
    "ramparts, ctf, 4 agents": partial(parallel_env, "ramparts", "ctf", 4),
    "foundry, ctf, 16 agents": partial(parallel_env, "foundry", "ctf", 16),
    "grove, dm, 4 agents and 4 regular bots": partial(parallel_env, "grove", "dm", 4, ["regular"] * 4),
}


def agent_steps_a_second(env: pettingzoo.ParallelEnv, seconds: float) -> float:
    steps, start = 0, time.process_time()
    while (spent := time.process_time() - start) < seconds:
        if not env.agents:
            env.reset()
        steps += len(env.agents)
        env.step({agent: env.action_space(agent).sample() for agent in env.agents})
    return steps / spent


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--seconds", type=float, default=1, help="of CPU for each run, in each of five rounds")
    seconds = parser.parse_args().seconds
    envs = [make() for make in RUNS.values()]
    for env in envs:
        env.reset(seed=0)
        agent_steps_a_second(env, 0.2)  # compiles or loads the kernels
    rounds = [[agent_steps_a_second(env, seconds) for env in envs] for _ in range(ROUNDS)]
    speeds = [median(run) for run in zip(*rounds, strict=True)]
    rows = [[name, f"{speed:,.0f}", f"{speed / speeds[0]:.1f}"] for name, speed in zip(RUNS, speeds, strict=True)]
    print(text_table(["Environment", "Agent-steps a CPU second", "Times the peer"], rows))


if __name__ == "__main__":
    main()
