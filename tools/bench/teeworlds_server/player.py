"""A Teeworlds player with no window, who reads and acknowledges every snapshot and sends an input for every tick."""

import math
from collections.abc import Iterator
from enum import IntEnum
from itertools import islice

from components.command import aim_radians
from tools.bench.roamer import NearestEnemy, Roamer
from tools.bench.teeworlds_server.connection import Connection
from tools.bench.teeworlds_server.packing import numbers, packed

Items = dict[tuple[int, int], list[int]]  # a snapshot: the fields of each item, by its kind and its number

TICK_RATE = 50
UNITS = 32  # to a tile, with y down
LEAD = 3  # ticks by which an input is for a later tick than the newest snapshot
AIM_REACH = 100
CLICK_TICKS = 5  # down, and as many up: its pistol fires once for each click
SNAPSHOTS_KEPT = 50

VERSION = "0.7 802f1be60a05665f"
RELEASE = 0x0705
SKIN_PARTS = ("standard", "", "", "standard", "standard", "standard")
NO_COLOURS = [0] * 2 * len(SKIN_PARTS)
NO_COUNTRY = -1

# The fields in an item of each kind, from 1. Other kinds state their size.
ITEM_SIZES = dict(enumerate((10, 6, 5, 3, 3, 3, 2, 4, 15, 22, 3, 4, 58, 5, 32, 2, 2, 2, 2, 3, 3, 7), 1))
CHARACTER = 10
X_FIELD = 1
Y_FIELD = 2


class MessageKind(IntEnum):
    """Twice its number, and one more for those of the engine."""

    INFO = 3
    MAP_CHANGE = 5
    CONNECTION_READY = 11
    SNAPSHOT_PART = 13
    EMPTY_SNAPSHOT = 15
    WHOLE_SNAPSHOT = 17
    READY = 37
    ENTER_GAME = 39
    INPUT = 41
    READY_TO_ENTER = 16
    CLIENT_INFO = 36
    START_INFO = 54


class TeeworldsPlayer:
    def __init__(self, connection: Connection, roamer: Roamer, name: str) -> None:
        self.snapshots_read = 0
        self._connection = connection
        self._roamer = roamer
        self._name = name
        self._introduced = False
        self._number: int | None = None
        self._snapshots: dict[int, Items] = {}  # by tick, the oldest first
        self._parts = b""
        self._tick_at_zero = -math.inf  # the server's, when our clock read 0
        self._tick = 0  # of the last input
        self._clicks = 0

    def frame(self, now: float, _seconds: float) -> None:
        for message in self._connection.receive():
            self._hear(iter(message), now)
        if self._connection.accepted and not self._introduced:
            self._introduced = True
            self._say(MessageKind.INFO, VERSION, "", RELEASE)
        if self._snapshots:
            due = int(self._tick_at_zero + now * TICK_RATE) + LEAD
            if due > self._tick:
                self._tick = due
                self._send_input()

    def _say(self, *message: int | str) -> None:
        self._connection.send(packed(*message), vital=True)

    def _hear(self, data: Iterator[int], now: float) -> None:
        fields = numbers(data)
        match next(fields):
            case MessageKind.MAP_CHANGE:
                self._say(MessageKind.READY)
            case MessageKind.CONNECTION_READY:
                self._say(MessageKind.START_INFO, self._name, "", NO_COUNTRY, *SKIN_PARTS, *NO_COLOURS)
            case MessageKind.READY_TO_ENTER:
                self._say(MessageKind.ENTER_GAME)
            case MessageKind.CLIENT_INFO:
                number, is_own = islice(fields, 2)
                if is_own:
                    self._number = number
            case MessageKind.EMPTY_SNAPSHOT:
                tick, age = islice(fields, 2)
                self._take_snapshot(tick, age, packed(0, 0, 0), now)
            case MessageKind.WHOLE_SNAPSHOT:
                tick, age, _checksum, _size = islice(fields, 4)
                self._take_snapshot(tick, age, bytes(data), now)
            case MessageKind.SNAPSHOT_PART:
                tick, age, parts, part, _checksum, _size = islice(fields, 6)
                self._parts = (self._parts if part else b"") + bytes(data)
                if part == parts - 1:
                    self._take_snapshot(tick, age, self._parts, now)

    def _take_snapshot(self, tick: int, age: int, changes: bytes, now: float) -> None:
        base = self._snapshots[tick - age] if age <= tick else {}
        self._snapshots[tick] = _changed(base, numbers(iter(changes)))
        self._snapshots.pop(tick - 2 * SNAPSHOTS_KEPT, None)
        self._tick_at_zero = max(self._tick_at_zero, tick - now * TICK_RATE)
        self.snapshots_read += 1

    def _send_input(self) -> None:
        newest = max(self._snapshots)
        command = self._roamer.command(self._nearest_enemy(self._snapshots[newest]))
        if (command.fire & 1 or self._clicks & 1) and self._tick % CLICK_TICKS == 0:
            self._clicks = (self._clicks + 1) % 64
        angle = aim_radians(command.aim)
        aim = round(AIM_REACH * math.cos(angle)), round(-AIM_REACH * math.sin(angle))
        flags_and_weapon_keys = (0, 0, 0, 0)
        keys = (command.move, *aim, command.jump & 1, self._clicks, command.hook & 1, *flags_and_weapon_keys)
        ping_correction = 0
        message = packed(MessageKind.INPUT, newest, self._tick, 4 * len(keys), *keys, ping_correction)
        self._connection.send(message, vital=False)

    def _nearest_enemy(self, items: Items) -> NearestEnemy | None:
        """The server restates a place only when its client could not work it out, so this one may be a little old."""
        characters = {number: fields for (kind, number), fields in items.items() if kind == CHARACTER}
        if self._number not in characters:
            return None
        me = characters.pop(self._number)
        enemies = [
            NearestEnemy((it[X_FIELD] - me[X_FIELD]) / UNITS, (me[Y_FIELD] - it[Y_FIELD]) / UNITS, 0, 0)
            for it in characters.values()
        ]
        return min(enemies, key=lambda enemy: enemy.distance, default=None)


def _changed(base: Items, changes: Iterator[int]) -> Items:
    removed, updated, _ = islice(changes, 3)
    items = dict(base)
    for key in islice(changes, removed):
        del items[divmod(key, 1 << 16)]
    for _ in range(updated):
        kind, number = islice(changes, 2)
        size = ITEM_SIZES.get(kind) or next(changes)
        before = base.get((kind, number), [0] * size)
        items[kind, number] = [old + step for old, step in zip(before, islice(changes, size), strict=True)]
    return items
