"""One player's play, gathered from replays."""

import math
from collections import Counter, defaultdict
from collections.abc import Callable, Sequence
from itertools import groupby
from pathlib import Path

import numpy as np

from components.config import Rules
from components.errors import UserError
from components.snapshot import Snapshot
from components.specs.trails import TrailSpec
from components.units import TICK
from game.clone.tape import Tape
from game.replay.reader import Replay
from systems.ai.trails import Traffic, add_path, as_trail

LEAST_SECONDS = 90
ENOUGH_SECONDS = 900
MOST_MAPS = 8


class Footage:
    """`rules` and `fighters` are those of the longest stretch of play, and are where a clone is tried out."""

    rules: Rules

    def __init__(self, player: str) -> None:
        self.name = player.strip()
        self.tape = Tape()
        self.fighters = 0
        self._sought = self.name.casefold()
        self._others: set[str] = set()
        self._longest = 0
        self._traffic: dict[str, Traffic] = defaultdict(dict)
        self._ticks_on: Counter[str] = Counter()

    @property
    def trails(self) -> tuple[TrailSpec, ...]:
        return tuple(as_trail(name, self._traffic[name]) for name, _ in self._ticks_on.most_common(MOST_MAPS))

    def add(self, replay: Replay) -> None:
        if replay.header.partial:
            raise UserError(f"{replay.path}: an online player's replay holds no keys to learn from; use the server's")
        tape = self.tape
        for rules, frames in groupby(range(len(replay)), replay.rules_at):
            lives = len(tape.lives)
            ticks = tape.ticks
            fighters = 0
            for frame in frames:
                snapshot = replay[frame]
                tape.add(snapshot, self._find(snapshot))
                fighters = max(fighters, len(snapshot.players))
                if tape.seconds >= ENOUGH_SECONDS:
                    break
            tape.cut()
            for life in tape.lives[lives:]:
                add_path(self._traffic[rules.map.name], replay.layout_at(frame), np.c_[life["x"], life["y"]])
                self._ticks_on[rules.map.name] += len(life)
            if tape.ticks - ticks > self._longest:
                self._longest = tape.ticks - ticks
                self.rules = rules
                self.fighters = fighters
            if tape.seconds >= ENOUGH_SECONDS:
                return

    def check(self) -> None:
        if not self.tape.ticks:
            raise UserError(
                f"no one called {self.name!r} plays there; the players are {', '.join(sorted(self._others))}"
            )
        if (missing := math.ceil(LEAST_SECONDS - self.tape.seconds - TICK / 2)) > 0:
            raise UserError(
                f"A clone needs {LEAST_SECONDS} s of play, and {self.name} has {LEAST_SECONDS - missing} s alive: "
                f"play {missing} s more."
            )

    def _find(self, snapshot: Snapshot) -> int:
        """The player's number, or one that no fighter has. A person comes before a bot of the same name."""
        views = snapshot.players.values()
        self._others.update(view.name for view in views)
        named = [view for view in views if self._sought in (view.name.strip().casefold(), f"#{view.player}")]
        named = [view for view in named if not view.bot] or named
        if len(named) > 1:
            numbers = " or ".join(f"'#{view.player}'" for view in named)
            raise UserError(f"{len(named)} players are called {self.name}; say which with --player {numbers}")
        self.name = named[0].name if named else self.name
        return named[0].player if named else -1


def gather(paths: Sequence[Path], player: str, report: Callable[[float], None]) -> Footage:
    """Reads the replays in turn, until it has all the play that it can use."""
    footage = Footage(player)
    for done, path in enumerate(paths):
        if footage.tape.seconds < ENOUGH_SECONDS:
            report(done / len(paths))
            footage.add(Replay(path))
    footage.check()
    return footage
