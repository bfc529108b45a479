"""Turns a match's snapshots into rows, once for all clients. Each client's feed then picks those it may know."""

from components.config import Rules
from components.events import Did, Event, Said
from components.scoreboard import PlayerView
from components.snapshot import Snapshot
from components.units import MAX_FIGHTERS, ticks
from components.world.flag import Carried
from components.world.thing import Thing
from game.net import rows
from game.net.fighter_rows import FighterRows, roughly
from game.net.frames import FRAME_TICKS, Format
from game.net.news import News, news_of
from game.net.shot_tracker import ShotTracker
from game.net.standing_rows import as_bits

ACCURACY_EVERY = ticks(4)  # shots and hits change too often to be worth sending at once


class Broadcast:
    snapshot: Snapshot

    def __init__(self, format: Format, rules: Rules, anonymous: bool) -> None:
        self.format = format
        self.match: dict[int | None, dict[int, rows.MatchRow]] = {}  # for each player, and for spectators
        self.scores: dict[int, rows.ScoreRow] = {}
        self.round: dict[int, rows.RoundRow] = {}
        self.counters: dict[int, rows.CounterRow] = {}
        self.fighters = FighterRows(format, rules)
        self.shots = ShotTracker(format)
        self.things = format.blank.things  # rounded as they are sent
        self.news: list[News] = []
        self._anonymous = anonymous
        self._match_row: rows.MatchRow | None = None
        self._players: dict[int, PlayerView] = {}
        self._true_things = self.things
        self._unrounded_things = self.things
        self._clock = 0
        self._clock_direction = 0

    def take(self, snapshot: Snapshot) -> bool:
        """Call every tick. True when a frame is due, and the rows are ready for it."""
        if (snapshot.tick - 1) % FRAME_TICKS == 0:
            self.news = []
        self._clock_direction = min(max(snapshot.clock - self._clock, -1), 1)
        self.snapshot = snapshot
        self._clock = snapshot.clock
        # Before and after play a bot looks about, and a person may be loading or have let go of the mouse.
        masked = self._anonymous and snapshot.phase in ("countdown", "over")
        for event in snapshot.events:
            if not (self._anonymous and _is_telltale(event, masked)):
                self.news.append(news_of(event, snapshot.tick, self.format.events))
        if snapshot.tick % FRAME_TICKS:
            return False
        self._take_match()
        self._take_scores()
        self.round = self.format.standing.round_rows(snapshot.round)
        self.counters = self.format.standing.counter_rows(snapshot.players, snapshot.round)
        self.fighters.take(snapshot, masked)
        self.shots.take(snapshot)
        self._round_things()
        return True

    def _take_match(self) -> None:
        snapshot = self.snapshot
        row = self.format.match.row(
            rows.NO_PLAYER,
            rows.PHASES.index(snapshot.phase),
            self._clock_direction,
            snapshot.clock - self._clock_direction * snapshot.tick,
            snapshot.score.get("red", 0),
            snapshot.score.get("blue", 0),
            as_bits(player for player in snapshot.winners if player in snapshot.players),
        )
        if row != self._match_row:
            self._match_row = row
            self.match = {player: {0: row._replace(player=player)} for player in range(MAX_FIGHTERS)}
            self.match[None] = {0: row}

    def _take_scores(self) -> None:
        accuracy_is_due = self.snapshot.tick % ACCURACY_EVERY == 0 or self.snapshot.phase == "over"
        old_rows = {} if accuracy_is_due else self.scores
        self.scores = {}
        for number, player in self.snapshot.players.items():
            row = old_rows.get(number)
            if row is None or player is not self._players[number]:
                accuracy = row if row and row.shots <= player.shots else player
                row = self.format.standing.score_row(player, accuracy.shots, accuracy.hits)
            self.scores[number] = row
        self._players = self.snapshot.players

    def _round_things(self) -> None:
        things = self.snapshot.things
        if things is self._true_things:
            return
        self._true_things = things
        places = things.of(Thing)
        # Its exact place would give its carrier's away. A client that sees the carrier draws it there.
        things = things.moved({number: roughly(places[number].x, places[number].y) for number in things.of(Carried)})
        changes = things.changes_since(self._unrounded_things)
        self._unrounded_things = things
        self.things = self.things.changed(self.format.things.rounded(changes))


def _is_telltale(event: Event, masked: bool) -> bool:
    """Whether it would tell a bot from a person."""
    return isinstance(event, Said) or (masked and isinstance(event, Did))
