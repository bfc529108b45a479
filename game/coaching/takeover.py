"""Playing on from a moment of a replay, against live bots. Importing this loads numba."""

from components.autopilot import Autopilot
from components.config import MatchConfig, Seat
from components.errors import UserError
from components.scoreboard import PlayerView
from components.snapshot import Snapshot
from components.units import ticks
from game.coaching.levels import at_level
from game.content import Content
from game.match import Match
from game.replay.held_over import held_by
from game.replay.reader import Replay
from game.replay.resumable import checked_unseen, is_sound
from game.replay.takeover_limits import why_not_take_over

STAND_IN = "regular"  # the bot that plays for a person, or for a bot that is gone
WARM_UP = ticks(0.4)  # that bots watch first, so that they know at once what they knew then


class Takeover:
    """One fighter at one frame. Each call of `begin` gives a new try."""

    def __init__(self, replay: Replay, frame: int, player: int, content: Content) -> None:
        if reason := why_not_take_over(replay, frame, player):
            raise UserError(reason)
        self.player = player
        self.snapshot = replay[frame]
        self.rules = replay.rules_at(frame)
        layout = replay.layout_at(frame)
        self._unseen = checked_unseen(replay.unseen_at(frame), self.rules, layout)
        self._lately: list[Snapshot] = []
        for earlier in reversed(range(max(frame - WARM_UP, 0), frame)):
            if replay.rules_at(earlier) is not self.rules:
                break
            self._lately.insert(0, replay[earlier])
        if not all(is_sound(snapshot, layout) for snapshot in (*self._lately, self.snapshot)):
            raise UserError("The replay is damaged here, so it can only be watched.")
        self.held = held_by(self.snapshot.fighters.get(player))
        others = [line for line in self.snapshot.players.values() if line.player != player]
        known = set(content.names("bots"))
        self._seats = {line.player: self._seat_for(line, content, known) for line in others}
        self._stood_in_for = [line.name for line in others if self._seats[line.player].bot != line.bot]

    @property
    def caveats(self) -> list[str]:
        """How it will differ from the match that was recorded."""
        caveats = []
        if self._stood_in_for:
            caveats.append(f"A {STAND_IN} bot plays for {', '.join(self._stood_in_for)}.")
        if not self._unseen:
            caveats.append("This replay holds no timers, so those of pickups, guns and rules start afresh.")
        return caveats

    def begin(self, seed: int) -> Match:
        match = Match(MatchConfig(self.rules, ()), seed)
        match.resume(self.snapshot, self._unseen)
        for number, seat in self._seats.items():
            match.hand_over(number, seat, self._lately)
        match.hand_over(self.player, Seat(self.snapshot.players[self.player].name), held=self.held)
        return match

    def _seat_for(self, line: PlayerView, content: Content, known: set[str]) -> Seat:
        """A bot plays as today's of its name. The name comes from the file, so it is never taken for a path."""
        if line.bot in known:
            return self._at_its_level(line.player, content.seat(line.bot), content)
        if line.bot in self.rules.bots:
            return Seat(line.name, bot=line.bot, spec=self.rules.bots[line.bot])
        return content.seat(STAND_IN)

    def _at_its_level(self, player: int, seat: Seat, content: Content) -> Seat:
        """Quick play and Even match bring a bot to another level than its own."""
        parts = (part for part in self._unseen if part.kept.component is Autopilot and part.holder == player)
        level = next((part.values["level"] for part in parts), None)
        return at_level(seat, content, level)
