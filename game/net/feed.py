"""One client's frames: only what its player could see or hear, as changes to the last frame that it acknowledged."""

import math
from itertools import islice, pairwise
from operator import mul
from typing import TypeVar

from components.body import HOOK_ON_FIGHTER
from components.events import Announced, Beamed, Did, Died, Event, Fired, FlagChanged, Hurt, PickedUp
from components.seen import Audience
from components.things import Things
from components.units import Point, ticks
from game.net.bits import Code
from game.net.broadcast import Broadcast, FighterRows
from game.net.frames import MOTION_STEPS, OLDEST_BASE, Frame
from game.net.inputs import Inbox
from game.net.link import MAX_DATAGRAM
from game.net.rows import AmmoRow, CounterRow, FrameTables
from systems.sight import SCREEN, FieldOfView, are_friends, as_known, in_view, is_out, watchable_by

Row = TypeVar("Row")
CodedNews = list[tuple[int, Code]]  # each with its tick

# Wider than the screen, for the camera's look-ahead and for a fighter predicted ahead of the server.
SIGHT = FieldOfView(SCREEN.half_width + 9, SCREEN.half_height + 7)
HEARING = 32.0
MAX_UNACKNOWLEDGED_NEWS = 32
MAX_THINGS_A_FRAME = 80  # that differ from what the client has acknowledged; the rest wait their turn
MAX_COUNTERS_A_FRAME = 48  # likewise
COUNTERS_TURN = ticks(0.2)
FEWEST_AMMO_ROWS = 20


class ClientFeed:
    def __init__(self, broadcast: Broadcast, round: int) -> None:
        self.player: int | None = None  # None is a spectator, who sees everything
        self.acknowledged = 0
        self._broadcast = broadcast
        self._round = round
        self._sent: dict[int, Frame] = {}
        self._owed: CodedNews = []  # news that must arrive, repeated until it has
        self._eye: Point | None = None  # stays where the fighter died
        self._shared_eyes: list[Point] = []  # of those whom a player who is out may watch
        self._things = broadcast.format.blank.things  # what it may know; one out of sight stays as it was last seen
        self._things_known_to: int | None = None  # the player who saw them
        self._things_sent = self._things
        self._turn_at: dict[int, int] = {}  # the tick at which each thing last had its turn, when they must take turns

    def acknowledge(self, tick: int) -> None:
        if tick > self.acknowledged and tick in self._sent:
            self.acknowledged = tick

    def next_frame(self, inbox: Inbox) -> bytes:
        now = self._broadcast.snapshot.tick
        oldest = max(self.acknowledged, now - OLDEST_BASE)
        self._sent = {tick: frame for tick, frame in self._sent.items() if tick >= oldest}
        self._owed = [(tick, code) for tick, code in self._owed[-MAX_UNACKNOWLEDGED_NEWS:] if tick > oldest]
        own = None if self.player is None else self._broadcast.fighters.get(self.player)
        if own:
            self._eye = own.view.motion.position
        self._shared_eyes = [] if own else self._eyes_to_share()
        self._notice_things()
        frame = Frame(now, inbox.heard, self._tables(own, inbox), self._things, [])
        return self._pack(frame, self._gather_news())

    def _pack(self, frame: Frame, passing: CodedNews) -> bytes:
        """Only mods make a frame too large for a datagram. What matters least is then left out first."""
        format = self._broadcast.format
        base = self._sent.get(self.acknowledged)
        owed = self._owed
        most_things = MAX_THINGS_A_FRAME
        while True:
            known = base or format.blank
            frame = frame._replace(
                tables=frame.tables._replace(counters=self._counters_to_send(known.tables.counters)),
                things=self._things_to_send(known.things, most_things),
            )
            datagram = format.write(self._round, frame, base, owed + passing)
            if len(datagram) <= MAX_DATAGRAM:
                self._sent[frame.tick] = frame
                self._things_sent = frame.things
                return datagram
            tables = frame.tables
            if passing or tables.shots or most_things > 1:
                passing = passing[: len(passing) // 2]
                most_things = max(most_things // 2, 1)
                frame = frame._replace(tables=tables._replace(shots=_first(len(tables.shots) // 2, tables.shots)))
            elif owed:
                owed = owed[len(owed) // 2 + 1 :]
            elif base:
                base = None
            else:
                most_things = 0
                frame = frame._replace(tables=tables._replace(ammo=_first(FEWEST_AMMO_ROWS, tables.ammo)))

    def _eyes_to_share(self) -> list[Point]:
        """All at once, so that the client can switch between them with no word to the server."""
        snapshot = self._broadcast.snapshot
        if self.player is None or not is_out(snapshot, self.player):
            return []
        return [snapshot.fighters[other].motion.position for other in watchable_by(snapshot, self.player)]

    def _sees(self, x: float, y: float) -> bool:
        if self.player is None:
            return True
        for eye_x, eye_y in self._shared_eyes:
            if in_view(SIGHT, x - eye_x, y - eye_y):
                return True
        if self._eye is None:
            return False
        eye_x, eye_y = self._eye
        return in_view(SIGHT, x - eye_x, y - eye_y)

    def _tables(self, own: FighterRows | None, inbox: Inbox) -> FrameTables:
        broadcast = self._broadcast
        match = broadcast.match if self.player is None else broadcast.match._replace(player=self.player)
        tables = FrameTables({0: match}, broadcast.round, broadcast.counters, broadcast.scores, {}, {}, {}, {}, {}, {})
        self._add_others(tables)
        for key, row, view in broadcast.shots.values():
            # A client flies its own shots itself, ahead of the server.
            if view.owner != self.player and self._sees(view.x, view.y):
                tables.shots[key] = row
        if own:
            self._add_own(tables, own, inbox)
        return tables

    def _add_others(self, tables: FrameTables) -> None:
        team = "" if self.player is None else self._broadcast.snapshot.players[self.player].team
        for number, fighter in self._broadcast.fighters.items():
            if number == self.player:
                continue
            if self._in_sight(fighter):
                tables.poses[number] = fighter.pose
                if fighter.hook:
                    tables.hooks[number] = fighter.hook
            elif are_friends(team, fighter.view.team):  # for the minimap
                tables.poses[number] = fighter.rough_pose
            else:
                continue
            tables.kits[number] = fighter.kit if self.player is None else fighter.public_kit

    def _add_own(self, tables: FrameTables, own: FighterRows, inbox: Inbox) -> None:
        format = self._broadcast.format
        motion = inbox.as_counted_by_client(own.view.motion)
        tables.kits[own.view.player] = own.kit
        tables.own[0] = format.own.row(*map(mul, motion, MOTION_STEPS))
        for weapon, shots in own.view.ammo.items():
            tables.ammo[format.weapons.index(weapon)] = AmmoRow(shots)

    def _in_sight(self, fighter: FighterRows) -> bool:
        motion = fighter.view.motion
        if self._sees(motion.x, motion.y):
            return True
        holds_me = motion.hook == HOOK_ON_FIGHTER and motion.hook_target == self.player
        return holds_me or (fighter.hook is not None and self._sees(motion.hook_x, motion.hook_y))

    def _notice_things(self) -> None:
        if self.player != self._things_known_to:
            self._things_known_to = self.player
            self._things = self._broadcast.format.blank.things
        truth = self._broadcast.things
        if outdated := truth.differing_from(self._things):
            fighters = self._broadcast.snapshot.fighters
            self._things = as_known(self._things, truth, outdated, fighters, self.player, self._sees)

    def _counters_to_send(self, acknowledged: dict[int, CounterRow]) -> dict[int, CounterRow]:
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
        if len(self._things.differing_from(acknowledged)) <= most:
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

    def _gather_news(self) -> CodedNews:
        """Returns what is sent only once, and adds the rest to what is owed."""
        passing = []
        for tick, event, code, unseen_code in self._broadcast.news:
            if isinstance(event, Did | Fired | Beamed) and event.player == self.player:
                continue  # it has shown these already
            if isinstance(event, Announced):
                if event.to in (None, self.player):
                    self._owed.append((tick, code))
            elif self._concerns_player(event) or isinstance(event, FlagChanged):
                self._owed.append((tick, code))
            elif unseen_code:
                self._owed.append((tick, code if self._perceives(event) else unseen_code))
            elif self._perceives(event):
                passing.append((tick, code))
        return passing

    def _concerns_player(self, event: Event) -> bool:
        if isinstance(event, Hurt | Died):
            return self.player in (event.player, event.by)
        return isinstance(event, PickedUp) and event.player == self.player

    def _perceives(self, event: Event) -> bool:
        if isinstance(event, Beamed):
            middles = (((ax + bx) / 2, (ay + by) / 2) for (ax, ay), (bx, by) in pairwise(event.path))
            return any(self._sees(x, y) for x, y in (*event.path, *middles))
        if self._sees(event.x, event.y):
            return True
        return self._eye is not None and math.dist(self._eye, (event.x, event.y)) < HEARING


def _first(count: int, rows: dict[int, Row]) -> dict[int, Row]:
    return dict(islice(rows.items(), count))
