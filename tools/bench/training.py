"""The training environment beside PettingZoo's own shooter. Drawing random actions and resetting are in the time."""

import os
import time
from collections import defaultdict
from importlib.util import find_spec
from statistics import median
from typing import Any

from components.errors import UserError
from tools.bench.figures import Figure, Findings, NotRun
from tools.bench.run import BenchRun

PEER = "knights_archers_zombies, 4 agents"
OURS = "grove, 4 agents"
UNIT = "agent-steps a CPU s"
ROUND_SECONDS = 0.25


def _agent_steps_a_second(env: Any) -> float:
    steps = 0
    start = time.process_time()
    while time.process_time() - start < ROUND_SECONDS:
        if not env.agents:
            env.reset()
        steps += len(env.agents)
        env.step({agent: env.action_space(agent).sample() for agent in env.agents})
    return steps / (time.process_time() - start)


def _environments(run: BenchRun) -> dict[str, Any]:
    if not find_spec("pettingzoo"):
        raise UserError("PettingZoo is not installed; install godash[env]")
    import pettingzoo

    from game.env import parallel_env

    envs = {
        OURS: parallel_env("grove", "dm", 4),
        "grove, 4 agents and 4 regular bots": parallel_env("grove", "dm", 4, ["regular"] * 4),
        "foundry, flags, 16 agents": parallel_env("foundry", "ctf", 16),
    }
    for map in (run.large, *run.given):
        envs[f"{map}, 4 agents"] = parallel_env(map.source, "dm", 4)
    if find_spec("pygame"):
        os.environ["PYGAME_HIDE_SUPPORT_PROMPT"] = "1"  # it would spoil --json
        envs[PEER] = pettingzoo.make("parallel", "butterfly/knights_archers_zombies-v11")
    return envs


def _median_speeds(envs: dict[str, Any], rounds: int) -> dict[str, float]:
    """They take turns, so that a change in the machine's pace falls on all alike."""
    speeds = defaultdict(list)
    for _ in range(rounds):
        for name, env in envs.items():
            speeds[name].append(_agent_steps_a_second(env))
    return {name: median(samples) for name, samples in speeds.items()}


def figures(run: BenchRun) -> Findings:
    envs = _environments(run)
    for env in envs.values():
        env.reset(seed=run.seed)
    speeds = _median_speeds(envs, run.count(5))
    for name, speed in speeds.items():
        yield Figure(name, speed, UNIT)
    if PEER in speeds:
        yield Figure("grove against knights_archers_zombies", speeds[OURS] / speeds[PEER], "times")
    else:
        yield NotRun("knights_archers_zombies", "not installed: pygame-ce")
