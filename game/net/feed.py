"""One client's frames: only what its player could see or hear, as changes to the last frame that it acknowledged."""

import math
from itertools import pairwise
from operator import mul

from components.body import HOOK_ON_FIGHTER
from components.events import Beamed, Did, Died, Event, Fired, FlagChanged, Hurt, PickedUp
from components.layout import Layout
from components.units import VIEW_HEIGHT, VIEW_WIDTH, Point
from game.net.bits import Code, Rows
from game.net.broadcast import Broadcast, FighterRows
from game.net.frames import MOTION_STEPS, OLDEST_BASE, PICKUP_GROUP, Frame, Tables
from game.net.inputs import Inbox
from game.net.link import MAX_DATAGRAM

# From the fighter: half the view, and room for the camera's look-ahead and for a fighter predicted ahead of the server.
SIGHT_X = VIEW_WIDTH / 2 + 9
SIGHT_Y = VIEW_HEIGHT / 2 + 7
HEARING = 32.0
MAX_UNACKNOWLEDGED_NEWS = 32


class ClientFeed:
    def __init__(self, broadcast: Broadcast, layout: Layout, round: int) -> None:
        self.player: int | None = None  # None is a spectator, who sees everything
        self.acknowledged = 0
        self._broadcast = broadcast
        self._layout = layout
        self._round = round
        self._sent: dict[int, Frame] = {}
        self._owed: list[tuple[int, Code]] = []  # news that must arrive, repeated until it has
        self._eye: Point | None = None  # stays where the fighter died
        self._gone = 0
        self._pickups: Rows = {}

    def acknowledge(self, tick: int) -> None:
        if tick > self.acknowledged and tick in self._sent:
            self.acknowledged = tick

    def next_frame(self, inbox: Inbox) -> bytes:
        broadcast = self._broadcast
        now = self._broadcast.snapshot.tick
        oldest = max(self.acknowledged, now - OLDEST_BASE)
        self._sent = {tick: frame for tick, frame in self._sent.items() if tick >= oldest}
        self._owed = [news for news in self._owed[-MAX_UNACKNOWLEDGED_NEWS:] if news[0] > oldest]
        if own := broadcast.figures.get(-1 if self.player is None else self.player):
            self._eye = own.view.motion.position
        tables = self._tables(own, inbox)
        passing = self._gather_news()
        base = self._sent.get(self.acknowledged)
        owed = self._owed
        while True:
            frame = Frame(now, inbox.heard, tables, [])
            datagram = broadcast.format.write(self._round, frame, base, owed + passing)
            if len(datagram) <= MAX_DATAGRAM:
                self._sent[now] = frame
                return datagram
            # Only mods make frames this large. What matters least goes first.
            if passing or tables.shots:
                passing = passing[: len(passing) // 2]
                tables = tables._replace(shots=dict([*tables.shots.items()][: len(tables.shots) // 2]))
            elif owed:
                owed = owed[len(owed) // 2 + 1 :]
            elif base:
                base = None
            else:
                tables = tables._replace(pickups={}, ammo=dict([*tables.ammo.items()][:20]))

    def _sees(self, x: float, y: float) -> bool:
        if self.player is None:
            return True
        return self._eye is not None and abs(x - self._eye[0]) < SIGHT_X and abs(y - self._eye[1]) < SIGHT_Y

    def _tables(self, own: FighterRows | None, inbox: Inbox) -> Tables:
        broadcast = self._broadcast
        me = self.player
        team = "" if me is None else broadcast.snapshot.players[me].team
        poses = {}
        hooks = {}
        kits = {}
        for number, figure in broadcast.figures.items():
            kits[number] = figure.kit if me in (None, number) else figure.public_kit
            if number == me:
                continue
            if self._in_sight(figure):
                poses[number] = figure.pose
                if figure.hook:
                    hooks[number] = figure.hook
            elif team and figure.view.team == team:  # for the minimap
                poses[number] = figure.rough_pose
            else:
                del kits[number]
        # A client flies its own shots itself, ahead of the server.
        shots = {key: row for key, row, view in broadcast.shots.values() if view.owner != me and self._sees(*view[3:5])}
        match = {0: (-1 if me is None else me, *broadcast.match[1:])}
        self._notice_pickups()
        return Tables(
            match,
            broadcast.scores,
            poses,
            hooks,
            kits,
            shots,
            broadcast.flags,
            self._pickups,
            *self._own_rows(own, inbox),
        )

    def _in_sight(self, figure: FighterRows) -> bool:
        motion = figure.view.motion
        if self._sees(motion.x, motion.y):
            return True
        holds_me = motion.hook == HOOK_ON_FIGHTER and motion.hook_target == self.player
        return holds_me or (figure.hook is not None and self._sees(motion.hook_x, motion.hook_y))

    def _own_rows(self, own: FighterRows | None, inbox: Inbox) -> tuple[Rows, Rows]:
        if own is None:
            return {}, {}
        format = self._broadcast.format
        view = own.view
        motion = format.own.row(*map(mul, inbox.as_counted_by_client(view.motion), MOTION_STEPS))
        return {0: motion}, {format.weapons.index(weapon): (shots,) for weapon, shots in view.ammo.items()}

    def _notice_pickups(self) -> None:
        """One out of sight stays as it was last seen."""
        changed = self._gone ^ self._broadcast.gone
        before = self._gone
        while changed:
            number = changed.bit_length() - 1
            changed ^= 1 << number
            if self._sees(*self._layout.things[number][:2]):
                self._gone ^= 1 << number
        if self._gone != before:
            groups = range(math.ceil(self._gone.bit_length() / PICKUP_GROUP))
            bits = {group: self._gone >> group * PICKUP_GROUP & (1 << PICKUP_GROUP) - 1 for group in groups}
            self._pickups = {group: (gone,) for group, gone in bits.items() if gone}

    def _gather_news(self) -> list[tuple[int, Code]]:
        """Returns what is sent only once, and adds the rest to what is owed."""
        me = self.player
        passing = []
        for tick, event, code, unseen_code in self._broadcast.news:
            if isinstance(event, Did | Fired | Beamed) and event.player == me:
                continue  # it has shown these already
            mine = (isinstance(event, Hurt | Died) and me in (event.player, event.by)) or (
                isinstance(event, PickedUp) and event.player == me
            )
            if mine or isinstance(event, FlagChanged):
                self._owed.append((tick, code))
            elif unseen_code:
                self._owed.append((tick, code if self._perceives(event) else unseen_code))
            elif self._perceives(event):
                passing.append((tick, code))
        return passing

    def _perceives(self, event: Event) -> bool:
        if isinstance(event, Beamed):
            middles = (((a[0] + b[0]) / 2, (a[1] + b[1]) / 2) for a, b in pairwise(event.path))
            return any(self._sees(*point) for point in (*event.path, *middles))
        if self._sees(event.x, event.y):
            return True
        return self._eye is not None and math.dist(self._eye, (event.x, event.y)) < HEARING
