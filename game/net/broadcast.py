"""Turns a match's snapshots into rows, once for all clients. Each client's feed then picks those it may know."""

from components.config import Rules
from components.events import Did, Event, Said
from components.scoreboard import PlayerView
from components.snapshot import Snapshot
from components.units import ticks
from components.world.flag import Carried
from components.world.thing import Thing
from game.net import rows
from game.net.fighter_rows import FighterRows, roughly
from game.net.frames import FRAME_TICKS, Format
from game.net.news import News, news_of
from game.net.shot_tracker import ShotTracker
from game.net.standing_rows import as_bits
from game.net.table_writer import PackedRows, TableWriter

ACCURACY_EVERY = ticks(4)  # shots and hits change too often to be worth sending at once


class Broadcast:
    snapshot: Snapshot

    def __init__(self, format: Format, rules: Rules, anonymous: bool) -> None:
        self.format = format
        self.writer = TableWriter(format.tables)
        self.standing: PackedRows = b""  # the round and the scores
        self.counters: dict[int, PackedRows] = {}
        self.fighters = FighterRows(format, self.writer, rules)
        self.shots = ShotTracker(format, self.writer)
        self.things = format.blank.things  # rounded as they are sent
        self.news: list[News] = []
        self._anonymous = anonymous
        self._pack_match = self.writer.packer(format.match)
        self._pack_round = self.writer.packer(format.round)
        self._pack_score = self.writer.packer(format.scores)
        self._pack_counter = self.writer.packer(format.counters)
        self._match_figures: tuple[int, ...] = ()  # all of its row but the player
        self._scores: dict[int, tuple[rows.ScoreRow, PackedRows]] = {}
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
        self._take_standing()
        self._take_counters()
        self.fighters.take(snapshot, masked)
        self.shots.take(snapshot)
        self._round_things()
        return True

    def match(self, player: int | None) -> PackedRows:
        return self._pack_match(0, rows.NO_PLAYER if player is None else player, *self._match_figures)

    def _take_match(self) -> None:
        snapshot = self.snapshot
        self._match_figures = (
            rows.PHASES.index(snapshot.phase),
            self._clock_direction,
            snapshot.clock - self._clock_direction * snapshot.tick,
            snapshot.score.get("red", 0),
            snapshot.score.get("blue", 0),
            as_bits(player for player in snapshot.winners if player in snapshot.players),
        )

    def _take_standing(self) -> None:
        snapshot = self.snapshot
        accuracy_is_due = snapshot.tick % ACCURACY_EVERY == 0 or snapshot.phase == "over"
        old_scores = {} if accuracy_is_due else self._scores
        self._scores = {}
        self.standing = self._pack_round(0, *self.format.standing.round_row(snapshot.round))
        for number, player in snapshot.players.items():
            row, packed = old_scores.get(number, (None, b""))
            if row is None or player is not self._players[number]:
                accuracy = row if row and row.shots <= player.shots else player
                row = self.format.standing.score_row(player, accuracy.shots, accuracy.hits)
                packed = self._pack_score(number, *row)
            self._scores[number] = row, packed
            self.standing += packed
        self._players = snapshot.players

    def _take_counters(self) -> None:
        counters = self.format.standing.counter_rows(self.snapshot.players, self.snapshot.round)
        self.counters = {key: self._pack_counter(key, *row) for key, row in counters.items()}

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
