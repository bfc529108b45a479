"""A match whose fighters are driven by agents, beside any of our bots."""

from collections.abc import Mapping, Sequence
from dataclasses import asdict, replace
from pathlib import Path
from typing import Any, ClassVar

import numpy as np
from gymnasium.spaces import Box, MultiDiscrete
from gymnasium.utils import EzPickle
from numpy.typing import NDArray
from pettingzoo import ParallelEnv

from components.command import AIM_STEPS, Command
from components.config import MatchConfig, Seat
from components.errors import UserError
from components.snapshot import Snapshot
from components.specs.mode import ModeSpec
from components.units import MAX_FIGHTERS, TEAMS, TICK_RATE, Team
from game.content import default_map, load_content
from game.content.provenance import mods_used
from game.env.actions import Actions
from game.env.observations import Observer
from game.env.picture import MatchPainter
from game.env.rewards import Rewards
from game.env.seeding import Seeds
from game.env.state import GlobalState
from game.env.view import Vector
from game.match import Match
from systems.arena import Arena

Infos = dict[str, dict[str, int]]

LONGEST_MATCH = 86400  # seconds


class GoDashEnv(ParallelEnv, EzPickle):
    """An episode is a match. All agents stay until it ends, even those who are dead or out.

    docs/training.md explains the arguments, the actions and the observations.
    """

    metadata: ClassVar[dict[str, Any]] = {"name": "godash_v0", "render_modes": ["rgb_array"], "render_fps": TICK_RATE}

    def __init__(
        self,
        map: str | Path | None = None,
        mode: str = "dm",
        agents: int = 4,
        bots: Sequence[str | Path] = (),
        seed: int | None = None,
        *,
        teams: Sequence[Team] = (),
        seconds: float | None = None,
        ticks_per_step: int = 1,
        aims: int = 128,
        rewards: Mapping[str, float] | None = None,
        mods: Sequence[str | Path] = (),
        render_mode: str | None = "rgb_array",
        follow: str | None = None,
    ) -> None:
        arguments = {name: value for name, value in locals().items() if name not in ("self", "__class__")}
        EzPickle.__init__(self, **arguments)
        if isinstance(bots, str):
            bots = [name.strip() for name in bots.split(",")]
        _check_fighters(agents, len(bots), teams)
        _check_options(seconds, ticks_per_step, aims, rewards or {}, render_mode)
        self.possible_agents = [f"agent_{number}" for number in range(agents)]
        _require(follow in (None, *self.possible_agents), "`follow` is the name of an agent, such as agent_0")

        content = load_content([Path(mod) for mod in mods])
        spec = _for_training(content.mode(mode), seconds)
        map = map or default_map(spec)
        rules = content.rules(map, spec)
        seats = [Seat(name) for name in self.possible_agents]
        seats += [content.seat(bot) for bot in bots]
        if teams:
            seats = [replace(seat, team=team) for seat, team in zip(seats, teams, strict=True)]
        self._config = MatchConfig(rules, tuple(seats))
        self._arena = Arena(rules)
        objective = self._arena.objective
        _require(len(seats) <= objective.most_players, f"this mode holds {objective.most_players} fighters at most")
        self._tells_points = objective.scores == "points"
        self._observer = Observer(self._arena)
        self._actions = Actions(rules, aims)
        self._rewards = Rewards.usual_in(objective)._replace(**(rewards or {}))
        self._ticks_per_step = ticks_per_step
        self._numbers = {name: number for number, name in enumerate(self.possible_agents)}
        self._state = GlobalState(self._arena, self._observer, len(seats))
        self._seed = None if seed is None else int(seed)
        self._seeds = Seeds(self._seed)
        self._follow = None if follow is None else self._numbers[follow]
        self._painter: MatchPainter | None = None
        self._commands: dict[int, Command] = {}

        self.agents: list[str] = []
        self.match: Match | None = None
        self.render_mode = render_mode
        # Any weapon changes the actions and observations, even one that cannot be had.
        self.mods = [asdict(mod) for mod in mods_used(content, [map], mode, bots, all_weapons=True)]
        about = {"render_fps": TICK_RATE / ticks_per_step, "mods": self.mods}
        self.metadata = self.metadata | about  # type: ignore[misc]
        self.state_parts = self._state.parts
        self.state_space = self._state.space
        self.observation_parts = self._observer.parts
        self.observation_spaces = {name: self._observer.space() for name in self.possible_agents}
        self.action_spaces = {name: self._actions.space() for name in self.possible_agents}

    def __getstate__(self) -> dict[str, Any]:
        return super().__getstate__() | {"lineage": self._seeds.next_copy()}

    def __setstate__(self, state: dict[str, Any]) -> None:
        super().__setstate__(state)
        self._seeds = Seeds(self._seed, state.get("lineage", ()))

    @property
    def np_random(self) -> np.random.Generator:
        """For wrappers. It follows the seed."""
        return self._seeds.generator

    @np_random.setter
    def np_random(self, generator: np.random.Generator) -> None:
        self._seeds.generator = generator

    def observation_space(self, agent: str) -> Box:
        return self.observation_spaces[agent]

    def action_space(self, agent: str) -> MultiDiscrete:
        return self.action_spaces[agent]

    def reset(self, seed: int | None = None, options: dict[str, Any] | None = None) -> tuple[dict[str, Vector], Infos]:
        """A seed fixes this match and all that follow it."""
        if seed is not None:
            self._seeds.restart(int(seed))
        self.close()
        self.match = Match(self._config, self._seeds.next_match())
        self.agents = list(self.possible_agents)
        self._commands = dict.fromkeys(self._numbers.values(), Command())
        return self._report(self.match.snapshot)

    def step(
        self, actions: Mapping[str, Any]
    ) -> tuple[dict[str, Vector], dict[str, float], dict[str, bool], dict[str, bool], Infos]:
        """An agent that is given no action keeps holding the same keys."""
        if self.match is None or (actions and not self.agents):
            raise UserError("no match is under way; call reset()")
        if not self.agents:
            return {}, {}, {}, {}, {}
        self._commands = self._commands_for(actions)
        rewards = dict.fromkeys(self._numbers, 0.0)
        for _ in range(self._ticks_per_step):
            before = self.match.snapshot
            snapshot = self.match.step(self._commands)
            for player, reward in self._rewards.earned(before, snapshot):
                if player < len(rewards):
                    rewards[self.possible_agents[player]] += reward
            if snapshot.phase == "over":
                self.agents = []
                break
        over = not self.agents
        out_of_time = over and snapshot.clock == 0
        observations, infos = self._report(snapshot)
        terminations = dict.fromkeys(rewards, over and not out_of_time)
        truncations = dict.fromkeys(rewards, out_of_time)
        return observations, rewards, terminations, truncations, infos

    def state(self) -> Vector:
        if self.match is None:
            raise UserError("there is no state yet; call reset()")
        return self._state.of(self.match.snapshot)

    def render(self) -> NDArray[np.uint8] | None:
        if self.render_mode is None:
            return None
        if self.match is None:
            raise UserError("there is nothing to render; call reset()")
        if self._painter is None:
            self._painter = MatchPainter(self._arena, self._follow)
        return self._painter.paint(self.match.snapshot)

    def close(self) -> None:
        if self.match:
            self.match.close()
        self.match = None
        self.agents = []

    def _commands_for(self, actions: Mapping[str, Any]) -> dict[int, Command]:
        commands = self._commands.copy()
        for name, action in actions.items():
            number = self._numbers.get(name)
            if number is None:
                raise UserError(f"there is no agent {name!r}; they are {', '.join(self.agents)}")
            commands[number] = self._actions.command(action, commands[number])
        return commands

    def _report(self, snapshot: Snapshot) -> tuple[dict[str, Vector], Infos]:
        vectors = self._observer.observe(snapshot, len(self._numbers))
        observations = {}
        infos = {}
        for name, number in self._numbers.items():
            observations[name] = vectors[number]
            line = snapshot.players[number]
            infos[name] = {"kills": line.kills, "deaths": line.deaths, "captures": line.captures}
            if self._tells_points:
                infos[name]["points"] = line.points
        return observations, infos


def _for_training(mode: ModeSpec, seconds: float | None) -> ModeSpec:
    changes: dict[str, Any] = {"countdown": 0, "sudden_death": False}
    if seconds is not None:
        changes["time_limit"] = seconds
    return mode.model_copy(update=changes)


def _check_fighters(agents: int, bots: int, teams: Sequence[Team]) -> None:
    _require(0 < agents <= MAX_FIGHTERS - bots, f"give at least 1 agent, and {MAX_FIGHTERS} fighters at most")
    _require(len(teams) in (0, agents + bots), "give `teams` one side for each agent, then for each bot")
    _require(set(teams) <= set(TEAMS), 'each of `teams` is "red" or "blue"')


def _check_options(
    seconds: float | None, ticks_per_step: int, aims: int, rewards: Mapping[str, float], render_mode: str | None
) -> None:
    _require(seconds is None or 0 <= seconds <= LONGEST_MATCH, f"`seconds` is from 0, for no clock, to {LONGEST_MATCH}")
    _require(ticks_per_step >= 1, "`ticks_per_step` is 1 or more")
    _require(2 <= aims <= AIM_STEPS, f"`aims` is from 2 to {AIM_STEPS}")
    _require(set(rewards) <= set(Rewards._fields), f"the `rewards` are {', '.join(Rewards._fields)}")
    _require(render_mode in (None, "rgb_array"), '`render_mode` is "rgb_array" or None')


def _require(holds: bool, rule: str) -> None:
    if not holds:
        raise UserError(rule)
