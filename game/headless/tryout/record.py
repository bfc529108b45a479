"""What has happened so far in the matches that try one file."""

import math
from collections import Counter
from collections.abc import Iterator
from dataclasses import replace
from typing import NamedTuple

from components.config import MatchConfig
from components.events import Fired, Hurt, Spawned
from components.snapshot import Snapshot
from components.units import TICK_RATE, Point
from game.content.nodes import Route
from game.match import Match

A_WALK = 4  # tiles from its spawn
MOST_WORK = 1500  # in one match: its seconds, times its players


class Finding(NamedTuple):
    route: Route
    text: str
    is_sure: bool = True  # or else it may well happen in other matches


class PlayRecord:
    """Players are told apart by number, so the one that is being tried has the same seat in each match."""

    def __init__(self) -> None:
        self.seconds = 0
        self.shots_by: Counter[int] = Counter()
        self.walkers: set[int] = set()
        self.shots: Counter[str] = Counter()  # by weapon
        self.wounds: Counter[str] = Counter()  # likewise, of others than the shooter
        self._overworked_ticks = 0
        self._matches = 0
        self._spawned_at: dict[int, Point] = {}

    @property
    def duration(self) -> str:
        return f"{self.seconds} s of play" if self.seconds < 120 else f"{round(self.seconds / 60)} minutes of play"

    def play(self, config: MatchConfig, seconds: int) -> Iterator[Match]:
        """Gives the match after each second, until it is over or the caller has seen enough."""
        self._matches += 1
        rules = config.rules.with_mode(countdown=0, sudden_death=False)
        with Match(replace(config, rules=rules), seed=self._matches) as match:
            work = 0
            for _ in range(seconds):
                for _ in range(TICK_RATE):
                    self._note(match.step())
                    self._overworked_ticks += match.select().work.saved <= 0
                self.seconds += 1
                yield match
                work += len(match.snapshot.players)
                if match.snapshot.phase == "over" or work > MOST_WORK:
                    return

    def overwork(self) -> Iterator[Finding]:
        """The match keeps its pace by leaving work undone, which the modder must hear of."""
        if share := self._overworked_ticks / max(self.seconds * TICK_RATE, 1):
            text = (
                f"matches with this asked for more work than a tick allows, in {math.ceil(100 * share)}% of "
                f"{self.duration}, so shots vanish and rules, things and brains wait; ask for fewer, or less often"
            )
            yield Finding((), text)

    def _note(self, snapshot: Snapshot) -> None:
        for event in snapshot.events:
            if isinstance(event, Spawned):
                self._spawned_at[event.player] = event.x, event.y
            elif isinstance(event, Fired):
                self.shots_by[event.player] += 1
                self.shots[event.weapon] += 1
            elif isinstance(event, Hurt) and event.by != event.player:
                self.wounds[event.weapon] += 1
        for player in snapshot.fighters.keys() - self.walkers:
            fighter = snapshot.fighters[player]
            start = self._spawned_at.setdefault(player, fighter.motion.position)
            if fighter.command.move and math.dist(start, fighter.motion.position) > A_WALK:  # and not only pushed
                self.walkers.add(player)
