"""One player's play, gathered from replays."""

import math
from collections import Counter, defaultdict
from collections.abc import Callable, Iterable, Sequence
from itertools import groupby
from pathlib import Path

import numpy as np

from components.config import Rules
from components.errors import UserError
from components.scoreboard import PlayerView
from components.snapshot import Snapshot
from components.specs.trails import TrailSpec
from components.units import TICK
from components.world.effects import EffectBook
from game.clone.play_log import PlayLog
from game.replay.reader import Replay
from systems.ai.trails import Traffic, add_path, as_trail

LEAST_SECONDS = 90
ENOUGH_SECONDS = 900
MOST_MAPS = 8
_NO_ONE = -1  # a number that no fighter has


class RecordedPlay:
    """`rules` and `fighters` are those of the longest stretch of play, and are where a clone is tried out."""

    rules: Rules

    def __init__(self, player: str) -> None:
        self.name = player.strip()
        self.log = PlayLog()
        self.fighters = 0
        self._sought = self.name.casefold()
        self._names_seen: set[str] = set()
        self._longest_stretch = 0  # ticks
        self._traffic: dict[str, Traffic] = defaultdict(dict)
        self._ticks_on_map: Counter[str] = Counter()

    @property
    def is_enough(self) -> bool:
        return self.log.seconds >= ENOUGH_SECONDS

    @property
    def trails(self) -> tuple[TrailSpec, ...]:
        return tuple(as_trail(name, self._traffic[name]) for name, _ in self._ticks_on_map.most_common(MOST_MAPS))

    def add(self, replay: Replay) -> None:
        if replay.header.partial:
            raise UserError(f"{replay.path}: an online player's replay holds no keys to learn from; use the server's")
        for rules, frames in groupby(range(len(replay)), replay.rules_at):
            self._add_stretch(replay, rules, frames)
            if self.is_enough:
                return

    def check(self) -> None:
        """Raises unless there is enough to fit a clone to."""
        if not self.log.ticks:
            players = ", ".join(sorted(self._names_seen))
            raise UserError(f"no one called {self.name!r} plays there; the players are {players}")
        missing = math.ceil(LEAST_SECONDS - self.log.seconds - TICK / 2)
        if missing > 0:
            raise UserError(
                f"A clone needs {LEAST_SECONDS} s of play, and {self.name} has {LEAST_SECONDS - missing} s alive: "
                f"play {missing} s more."
            )

    def _add_stretch(self, replay: Replay, rules: Rules, frames: Iterable[int]) -> None:
        """Frames that were played under the same rules."""
        lives_before = len(self.log.lives)
        ticks_before = self.log.ticks
        effects = EffectBook(rules.effects)
        fighters = 0
        for frame in frames:
            snapshot = replay[frame]
            self.log.add(snapshot, self._player_in(snapshot), effects)
            fighters = max(fighters, sum(not view.extra for view in snapshot.players.values()))
            if self.is_enough:
                break
        self.log.cut()
        for life in self.log.lives[lives_before:]:
            path = np.column_stack([life["x"], life["y"]])
            add_path(self._traffic[rules.map.name], replay.layout_at(frame), path)
            self._ticks_on_map[rules.map.name] += len(life)
        stretch = self.log.ticks - ticks_before
        if stretch > self._longest_stretch:
            self._longest_stretch = stretch
            self.rules = rules
            self.fighters = fighters

    def _player_in(self, snapshot: Snapshot) -> int:
        """A person comes before a bot of the same name."""
        views = [view for view in snapshot.players.values() if not view.extra]
        self._names_seen.update(view.name for view in views)
        named = [view for view in views if self._is_sought(view)]
        people = [view for view in named if not view.bot]
        candidates = people or named
        if not candidates:
            return _NO_ONE
        if len(candidates) > 1:
            numbers = " or ".join(f"'#{view.player}'" for view in candidates)
            raise UserError(f"{len(candidates)} players are called {self.name}; say which with --player {numbers}")
        [found] = candidates
        self.name = found.name
        return found.player

    def _is_sought(self, view: PlayerView) -> bool:
        return self._sought in (view.name.strip().casefold(), f"#{view.player}")


def gather(paths: Sequence[Path], player: str, report: Callable[[float], None]) -> RecordedPlay:
    """Reads the replays in turn, until it has all the play that it can use."""
    play = RecordedPlay(player)
    for done, path in enumerate(paths):
        if play.is_enough:
            break
        report(done / len(paths))
        play.add(Replay(path))
    play.check()
    return play
