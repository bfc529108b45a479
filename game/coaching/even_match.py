"""Even match: between lives, bots slide along the skill ladder to keep the score close."""

import math
from collections.abc import Mapping, Sequence

from components.config import Seat
from components.events import Died
from components.scoreboard import PlayerView
from components.snapshot import Snapshot
from components.specs.bot import BotSpec
from game.coaching.levels import FIRST_LEVEL, RUNGS, TOP, bot_at, character_at, on_ladder, rung_at
from game.match import Match
from systems.sight import are_friends

ODDS_A_LEVEL = 1.0  # the natural logarithm of the odds of winning a fight against a bot one level down
# A step is the change of level for a result that was not at all expected. It fades with each fight.
NEW_PLAYERS_STEP = 1.2
KNOWN_PLAYERS_STEP = 0.6
SMALLEST_STEP = 0.3
STEP_FADE = 0.9
LEVELS_A_POINT = 0.5  # how hard a lead is pulled back
MOST_HANDICAP = 3.0  # levels
SMALLEST_SLIDE = 0.05
NAME = "Rival"  # a tier's name would soon be untrue


class EvenMatch:
    """`level` is the player's, rated from each fight as in chess. Bots of the ladder play at it, plus a handicap.

    So do the `characters`, which are given by name.
    """

    def __init__(
        self,
        match: Match,
        player: int,
        ladder: Sequence[BotSpec],
        level: float | None = None,
        characters: Mapping[str, BotSpec] | None = None,
    ) -> None:
        self._characters = characters or {}
        self.started_at = FIRST_LEVEL if level is None else on_ladder(level)
        self.level = self.started_at
        self.fights = 0
        self.bot_levels: dict[int, float] = {}
        self._seated: dict[int, object] = {}  # the bot that was last put in each seat
        self._match = match
        self._player = player
        self._ladder = ladder
        self._step = NEW_PLAYERS_STEP if level is None else KNOWN_PLAYERS_STEP
        for bot in self._ladder_bots(match.snapshot):
            self._slide(bot, match.snapshot)

    def after_step(self, snapshot: Snapshot) -> None:
        fallen = snapshot.players.keys() - snapshot.fighters.keys()
        for event in snapshot.events:
            if type(event) is Died:
                self._rate(event, snapshot)
                fallen.add(event.player)  # whom a rule may have revived at once
        if not fallen or self._player not in snapshot.players:
            return
        for bot in self._ladder_bots(snapshot):
            if self._may_slide(bot, snapshot, fallen) and self._slide(bot, snapshot):
                break  # one a tick, so that no frame pays for many

    def _may_slide(self, bot: int, snapshot: Snapshot, fallen: set[int]) -> bool:
        """While it is dead. One that never dies must ease off too, and does so on the ground while the player is."""
        return bot in fallen or (self._player in fallen and bool(snapshot.fighters[bot].motion.on_ground))

    def _ladder_bots(self, snapshot: Snapshot) -> list[int]:
        """Not those that the mode brings in. None where a role goes with a tier, since sliding would change it."""
        if any(bot in RUNGS for role in self._match.arena.rules.mode.roles.values() if role for bot in role.bots):
            return []
        sliding = {*RUNGS, *self._characters}
        return [line.player for line in _ranked_lines(snapshot) if line.bot in sliding and self._match.bot(line.player)]

    def _rate(self, death: Died, snapshot: Snapshot) -> None:
        won = death.by == self._player
        other = death.player if won else death.by
        took_part = self._player in (death.by, death.player)
        if not took_part or other not in self.bot_levels or not self._opposes(other, snapshot):
            return
        result = 1 if won else 0
        expected = 1 / (1 + math.exp(ODDS_A_LEVEL * (self.bot_levels[other] - self.level)))
        self.level = on_ladder(self.level + self._step * (result - expected))
        self._step = max(SMALLEST_STEP, self._step * STEP_FADE)
        self.fights += 1

    def _opposes(self, other: int, snapshot: Snapshot) -> bool:
        own = snapshot.players.get(self._player)
        theirs = snapshot.players.get(other)
        if own is None or theirs is None or own is theirs:
            return False
        return not are_friends(own.team, theirs.team)

    def _lead(self, bot: int, snapshot: Snapshot) -> float:
        own = snapshot.players[self._player]
        if snapshot.score:
            ours = snapshot.score[own.team]
            theirs = sum(snapshot.score.values()) - ours
        else:
            ours = own.points
            theirs = snapshot.players[bot].points
        return (ours - theirs) * self._match.arena.objective.kills_a_point

    def _handicap(self, bot: int, snapshot: Snapshot) -> float:
        if not self._opposes(bot, snapshot):
            return 0.0
        pull = max(-MOST_HANDICAP, min(MOST_HANDICAP, LEVELS_A_POINT * self._lead(bot, snapshot)))
        return pull - self._allowance_for_crowd(snapshot)

    def _allowance_for_crowd(self, snapshot: Snapshot) -> float:
        """Among equals, who each play for themselves, one seldom comes first. A beginner is spared that, an ace not."""
        rivals = 1 if snapshot.score else sum(self._opposes(line.player, snapshot) for line in _ranked_lines(snapshot))
        return math.log(max(1, rivals)) / ODDS_A_LEVEL * (1 - self.level / TOP)

    def _slide(self, bot: int, snapshot: Snapshot) -> bool:
        """Puts in the seat a bot of the level that is due. Returns whether there was any need."""
        level = on_ladder(self.level + self._handicap(bot, snapshot))
        # A reload or the pause screen may have put another bot in the seat.
        is_still_seated = self._seated.get(bot) is self._match.bot(bot)
        if is_still_seated and abs(level - self.bot_levels[bot]) < SMALLEST_SLIDE:
            return False
        self.bot_levels[bot] = level
        before = self._match.bot(bot)
        self._match.change_seat(bot, self._seat_at(snapshot.players[bot], level))
        after = self._match.bot(bot)
        if before and after:
            after.voice = before.voice  # which knows what it has said, and who killed it
        self._seated[bot] = after
        return True

    def _seat_at(self, line: PlayerView, level: float) -> Seat:
        if line.bot not in RUNGS:
            character = character_at(self._characters[line.bot], self._ladder, level)
            return Seat(line.name, line.team, "", line.bot, character, level=level)
        tier = self._ladder[RUNGS.index(line.bot)]
        name = line.name.replace(tier.name, NAME)
        return Seat(name, line.team, line.colour, rung_at(level), bot_at(self._ladder, level), level=level)


def _ranked_lines(snapshot: Snapshot) -> list[PlayerView]:
    return [line for line in snapshot.players.values() if not line.extra]
