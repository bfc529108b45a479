"""Even match: between lives, bots slide along the skill ladder to keep the score close."""

import math
from collections.abc import Sequence
from statistics import mean

from components.config import Seat
from components.events import Died
from components.snapshot import Snapshot
from components.specs.bot import BotSpec
from game.coaching.levels import RUNGS, bot_at, on_ladder, rung_at
from game.match import Match

FIRST_LEVEL = RUNGS.index("casual")
ODDS_A_LEVEL = 1.0  # the natural logarithm of the odds of winning a fight against a bot one level down
FIRST_STEP, KNOWN_STEP, LAST_STEP = 1.2, 0.6, 0.3  # levels for a result that was not at all expected
STEP_FADE = 0.9
LEVELS_A_POINT, MOST_HANDICAP = 0.5, 3.0  # how hard a lead is pulled back
POINTS_A_CAPTURE = 2
SMALLEST_SLIDE = 0.05
NAME = "Rival"  # a tier's name would soon be untrue


class EvenMatch:
    """`level` is the player's, rated from each fight as in chess. Bots of the ladder play at it, plus a handicap."""

    def __init__(self, match: Match, player: int, ladder: Sequence[BotSpec], level: float | None = None) -> None:
        self.level = self.started_at = FIRST_LEVEL if level is None else on_ladder(level)
        self.fights = 0
        self.bot_levels: dict[int, float] = {}
        self._seated: dict[int, object] = {}
        self._match = match
        self._player = player
        self._ladder = ladder
        self._step = FIRST_STEP if level is None else KNOWN_STEP
        for bot in self._sliders(match.snapshot):
            self._slide(bot, match.snapshot)

    def after_step(self, snapshot: Snapshot) -> None:
        for event in snapshot.events:
            if type(event) is Died:
                self._rate(event, snapshot)
        if len(snapshot.fighters) == len(snapshot.players) or self._player not in snapshot.players:
            return
        for bot in self._sliders(snapshot):
            fighter = snapshot.fighters.get(bot)
            # A bot that never dies must ease off too. It does so while the player is dead, and not in mid-air.
            between_lives = fighter is None or (self._player not in snapshot.fighters and fighter.motion.on_ground)
            if between_lives and self._slide(bot, snapshot):
                break  # one a tick, so that no frame pays for many

    def _sliders(self, snapshot: Snapshot) -> list[int]:
        return [number for number, line in snapshot.players.items() if line.bot in RUNGS and self._match.bot(number)]

    def _rate(self, death: Died, snapshot: Snapshot) -> None:
        won = death.by == self._player
        other = death.player if won else death.by
        if self._player in (death.by, death.player) and other in self.bot_levels and self._opposes(other, snapshot):
            expected = 1 / (1 + math.exp(ODDS_A_LEVEL * (self.bot_levels[other] - self.level)))
            self.level = on_ladder(self.level + self._step * (won - expected))
            self._step = max(LAST_STEP, self._step * STEP_FADE)
            self.fights += 1

    def _opposes(self, other: int, snapshot: Snapshot) -> bool:
        own = snapshot.players.get(self._player)
        theirs = snapshot.players.get(other)
        return (
            own is not None and theirs is not None and own is not theirs and (not own.team or own.team != theirs.team)
        )

    def _lead(self, snapshot: Snapshot) -> float:
        own = snapshot.players[self._player]
        if not own.team:
            return own.kills - mean(line.kills for line in snapshot.players.values() if line is not own)
        lead = 2 * snapshot.score[own.team] - sum(snapshot.score.values())
        return lead * POINTS_A_CAPTURE if self._match.arena.rules.mode.goal == "captures" else lead

    def _slide(self, bot: int, snapshot: Snapshot) -> bool:
        handicap = max(-MOST_HANDICAP, min(MOST_HANDICAP, LEVELS_A_POINT * self._lead(snapshot)))
        level = on_ladder(self.level + handicap * self._opposes(bot, snapshot))
        # A reload or the pause screen may have put another bot in the seat.
        if self._seated.get(bot) is self._match.bot(bot) and abs(level - self.bot_levels[bot]) < SMALLEST_SLIDE:
            return False
        self.bot_levels[bot] = level
        line = snapshot.players[bot]
        name = line.name.replace(self._ladder[RUNGS.index(line.bot)].name, NAME)
        self._match.change_seat(bot, Seat(name, line.team, line.colour, rung_at(level), bot_at(self._ladder, level)))
        self._seated[bot] = self._match.bot(bot)
        return True
