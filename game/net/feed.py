"""One client's frames: only what its player could see or hear, as changes to the last frame that it acknowledged."""

from typing import NamedTuple

from components.seen import Audience
from components.snapshot import FighterView
from components.things import Things
from components.units import Point, ticks
from game.net.bits import Code
from game.net.broadcast import Broadcast
from game.net.frames import OLDEST_BASE
from game.net.inputs import Inbox
from game.net.link import MAX_DATAGRAM
from game.net.table_writer import PackedRows
from game.net.viewpoint import WHOLE_MAP, Viewpoint
from systems.sight import as_known, is_out, watchable_by

CodedNews = list[tuple[int, Code]]  # each with its tick

MAX_UNACKNOWLEDGED_NEWS = 32
MAX_THINGS_A_FRAME = 80  # that differ from what the client has acknowledged; the rest wait their turn
MAX_COUNTERS_A_FRAME = 48  # likewise
COUNTERS_TURN = ticks(0.2)
FEWEST_AMMO_ROWS = 20


class _SentFrame(NamedTuple):
    tick: int | None  # None for the blank frame
    rows: PackedRows
    counters: dict[int, PackedRows]  # which are among those rows
    things: Things


class ClientFeed:
    def __init__(self, broadcast: Broadcast, round: int) -> None:
        self.player: int | None = None  # None is a spectator, who sees everything
        self.acknowledged = 0
        self._broadcast = broadcast
        self._round = round
        self._sent: dict[int, _SentFrame] = {}
        self._blank = _SentFrame(None, b"", {}, broadcast.format.blank.things)
        self._owed: CodedNews = []  # news that must arrive, repeated until it has
        self._eye: Point | None = None  # stays where the fighter died
        self._things = broadcast.format.blank.things  # what it may know; one out of sight stays as it was last seen
        self._things_known_to: int | None = None  # the player who saw them
        self._outdated: set[int] = set()  # the things and players that differ between the two last compared
        self._compared = self._things, self._things  # the truth, and what it knew
        self._things_sent = self._things
        self._turn_at: dict[int, int] = {}  # the tick at which each thing last had its turn, when they must take turns

    def acknowledge(self, tick: int) -> None:
        if tick > self.acknowledged and tick in self._sent:
            self.acknowledged = tick

    def next_frame(self, inbox: Inbox) -> bytes:
        broadcast = self._broadcast
        snapshot = broadcast.snapshot
        self._forget_before(max(self.acknowledged, snapshot.tick - OLDEST_BASE))
        own = None if self.player is None else snapshot.fighters.get(self.player)
        viewpoint = self._viewpoint(own)
        self._notice_things(viewpoint)
        essentials = self._essential_rows(viewpoint)
        ammunition = []
        if own:
            essentials.append(broadcast.fighters.own(own.player, inbox.as_counted_by_client(own.motion)))
            ammunition = broadcast.fighters.ammunition(own.ammo)
        # A client flies its own shots itself, ahead of the server.
        shots = viewpoint.rows_in_sight(broadcast.shots.placed, but_for=self.player)
        return self._pack(inbox.heard, essentials, ammunition, shots, self._gather_news(viewpoint))

    def _forget_before(self, oldest: int) -> None:
        self._sent = {tick: frame for tick, frame in self._sent.items() if tick >= oldest}
        if self._owed:
            self._owed = [(tick, code) for tick, code in self._owed[-MAX_UNACKNOWLEDGED_NEWS:] if tick > oldest]

    def _pack(
        self,
        heard: int,
        essentials: list[PackedRows],
        ammunition: list[PackedRows],
        shots: list[PackedRows],
        passing: CodedNews,
    ) -> bytes:
        """Only mods make a frame too large for a datagram. What matters least is then left out first."""
        broadcast = self._broadcast
        tick = broadcast.snapshot.tick
        base = self._sent.get(self.acknowledged, self._blank)
        owed = self._owed
        most_things = MAX_THINGS_A_FRAME
        while True:
            counters = self._counters_to_send(base.counters)
            rows = b"".join([*essentials, *ammunition, *shots, *counters.values()])
            things = self._things_to_send(base.things, most_things)
            changes = broadcast.writer.code(base.rows, rows) + broadcast.format.things.code(things, base.things)
            datagram = broadcast.format.write(self._round, tick, base.tick, heard, changes, owed + passing)
            if len(datagram) <= MAX_DATAGRAM:
                self._sent[tick] = _SentFrame(tick, rows, counters, things)
                self._things_sent = things
                return datagram
            if passing or shots or most_things > 1:
                passing = passing[: len(passing) // 2]
                shots = shots[: len(shots) // 2]
                most_things = max(most_things // 2, 1)
            elif owed:
                owed = owed[len(owed) // 2 + 1 :]
            elif base is not self._blank:
                base = self._blank
            else:
                most_things = 0
                ammunition = ammunition[:FEWEST_AMMO_ROWS]

    def _viewpoint(self, own: FighterView | None) -> Viewpoint:
        """One who is out has the views of all whom they may watch, and so can switch with no word to the server."""
        if self.player is None:
            return WHOLE_MAP
        if own:
            self._eye = own.motion.position
            return Viewpoint([self._eye], self._eye)
        snapshot = self._broadcast.snapshot
        eyes = [self._eye] if self._eye else []
        if is_out(snapshot, self.player):
            eyes += [snapshot.fighters[other].motion.position for other in watchable_by(snapshot, self.player)]
        return Viewpoint(eyes, self._eye)

    def _essential_rows(self, viewpoint: Viewpoint) -> list[PackedRows]:
        """The match, its standing and the other fighters. What is known better comes later, and so counts."""
        broadcast = self._broadcast
        fighters = broadcast.fighters
        rows = [broadcast.match(self.player), broadcast.standing]
        if self.player is not None:
            if team := fighters.rough.get(broadcast.snapshot.players[self.player].team):  # for the minimap
                rows += [rough for player, rough in team.items() if player != self.player]
            rows += fighters.holding.get(self.player, ())
        rows += viewpoint.rows_in_sight(fighters.placed, but_for=self.player)
        if self.player is None:
            rows += fighters.full_kits.values()
        return rows

    def _notice_things(self, viewpoint: Viewpoint) -> None:
        if self.player != self._things_known_to:
            self._things_known_to = self.player
            self._things = self._broadcast.format.blank.things
        truth = self._broadcast.things
        compared_truth, compared_known = self._compared
        if truth is not compared_truth or self._things is not compared_known:
            self._compared = truth, self._things
            self._outdated = truth.differing_from(self._things)
        if self._outdated:
            fighters = self._broadcast.snapshot.fighters
            self._things = as_known(self._things, truth, self._outdated, fighters, self.player, viewpoint.sees)

    def _counters_to_send(self, acknowledged: dict[int, PackedRows]) -> dict[int, PackedRows]:
        """All of them, unless too many differ from what it has. Then they take turns."""
        counters = self._broadcast.counters
        if counters == acknowledged:
            return counters
        changed = [key for key, row in counters.items() if row != acknowledged.get(key)]
        if len(changed) <= MAX_COUNTERS_A_FRAME:
            return counters
        first = self._broadcast.snapshot.tick // COUNTERS_TURN * MAX_COUNTERS_A_FRAME % len(changed)
        chosen = (changed[first:] + changed[:first])[:MAX_COUNTERS_A_FRAME]
        kept = {key: row for key, row in acknowledged.items() if key in counters}
        return kept | {key: counters[key] for key in chosen}

    def _things_to_send(self, acknowledged: Things, most: int) -> Things:
        """All that it may know, unless more than `most` things would then differ from what it has.

        Then they take turns. What is on its way stays in each frame, or the client would see it undone.
        """
        if self._things is acknowledged or len(self._things.differing_from(acknowledged)) <= most:
            return self._things
        sent = self._things_sent
        if len(sent.differing_from(acknowledged)) > 2 * most:  # not even that fits
            sent = acknowledged
        on_the_way = sent.differing_from(acknowledged)
        chosen = []
        for number in sorted(self._things.differing_from(sent), key=self._place_in_queue):
            on_the_way.add(number)
            if len(on_the_way) > most:
                break
            chosen.append(number)
            self._turn_at[number] = self._broadcast.snapshot.tick
        return sent.updated(self._things, chosen, max(Audience))

    def _place_in_queue(self, number: int) -> tuple[bool, int, int]:
        """What everyone is told of comes first; then what has waited longest."""
        return number not in self._things.announced, self._turn_at.get(number, 0), number

    def _gather_news(self, viewpoint: Viewpoint) -> CodedNews:
        """Returns what is sent only once, and adds the rest to what is owed."""
        passing = []
        for tick, code, unseen_code, shown_by, owed_to, seen_at, heard_at in self._broadcast.news:
            if self.player in owed_to:
                self._owed.append((tick, code))
            elif unseen_code:
                self._owed.append((tick, code if viewpoint.perceives(seen_at, heard_at) else unseen_code))
            elif self.player != shown_by and viewpoint.perceives(seen_at, heard_at):
                passing.append((tick, code))
        return passing
