"""A frame is what one client may know of a tick. It is sent as its changes to a frame that the client has."""

import math
from collections.abc import Iterable, Mapping
from typing import NamedTuple

from components.body import HOOK_SPENT, PRECISION, Motion
from components.command import AIM_STEPS, PRESS_WRAP
from components.config import Rules
from components.events import Event
from components.layout import Layout
from components.things import Things
from components.units import MAX_FIGHTERS, TICK
from game.net import rows
from game.net.bits import NO, YES, Code, Field, MalformedError, Reader, Table, as_bytes, choice, number_code, step_code
from game.net.event_codes import EventCodes, span
from game.net.rows import PLACE_STEPS, POSE_AIMS, POSE_STEPS, SPEED_STEPS, FrameTables, MatchRow, ShotRow
from game.net.standing_rows import PLAYER_SET, SCORE, TICK_FIELD, StandingRows
from game.net.thing_codes import ThingCodes
from systems.starting_things import starting_things

FRAME_TICKS = 2  # 25 frames a second
OLDEST_BASE = 100  # ticks; a client that has acknowledged nothing newer is sent a whole frame
ROUND_BITS = 3
ROUNDS = 1 << ROUND_BITS  # datagrams carry the match's number modulo this, so that stragglers are ignored
BASE_BITS = 12
TICK_BITS = 32
MAX_SHOTS = 256
TRACK_TICKS = 64  # a shot's place is restated at least this often

NO_TABLES = FrameTables({}, {}, {}, {}, {}, {}, {}, {}, {}, {})
MOTION_STEPS = [PRECISION if kind is float else 1 for kind in Motion.__annotations__.values()]

_PLAYER = choice(MAX_FIGHTERS)
_POINTS = Field(0, 1023, 5)
_SHOTS_LEFT = Field(-1, 1022, 1)


class Frame(NamedTuple):
    tick: int
    heard: int  # the latest tick for which the server had this client's command
    tables: FrameTables
    things: Things
    events: list[tuple[int, Event]]  # with the tick of each

    @property
    def match(self) -> MatchRow:
        return self.tables.match[0]

    @property
    def player(self) -> int | None:
        return None if self.match.player == rows.NO_PLAYER else self.match.player


class ShotFlight(NamedTuple):
    x: float
    y: float
    vx: float
    vy: float


class Format:
    """How frames are written in one match. Every field is as narrow as the map and the rules allow."""

    def __init__(self, rules: Rules, layout: Layout) -> None:
        self.weapons = [*rules.weapons, ""]
        self.events = EventCodes(rules, layout)
        self.things = ThingCodes()
        self.terrain = layout.terrain
        # Both ends work this out, so a whole frame need not list the map's things.
        self.blank = Frame(0, 0, NO_TABLES, starting_things(rules, layout), [])
        self._gravity = [weapon.gravity for weapon in rules.weapons.values()]

        x, y = span(layout.width, PLACE_STEPS, 4), span(layout.height, PLACE_STEPS, 4)
        self.match = _match_table()
        self.standing = StandingRows(rules.mode)
        self.round = self.standing.round
        self.counters = self.standing.counters
        self.scores = self.standing.scores
        self.poses = _pose_table(layout)
        self.hooks = Table(MAX_FIGHTERS, rows.HookRow, state=choice(HOOK_SPENT + 1), x=x, y=y, target=_PLAYER)
        self.kits = _kit_table(len(self.weapons))
        self.shots = _shot_table(rules, x, y)
        self.own = Table(1, Motion, **_motion_fields(layout))
        self.ammo = Table(len(rules.weapons), rows.AmmoRow, shots=_SHOTS_LEFT)
        self.tables: list[Table] = [getattr(self, name) for name in FrameTables._fields]

    def write(
        self,
        round: int,
        tick: int,
        base_tick: int | None,
        heard: int,
        changes: Code,
        events: Iterable[tuple[int, Code]],
    ) -> bytes:
        """`changes` are to the tables and then the things, since the frame of `base_tick` or else the blank one."""
        codes = [number_code(round % ROUNDS, ROUND_BITS)]
        if base_tick is None:
            codes += NO, number_code(tick, TICK_BITS)
        else:
            age = (tick - base_tick) // FRAME_TICKS
            codes += YES, number_code(base_tick % (1 << BASE_BITS), BASE_BITS), step_code(-age, 2)
        codes += step_code(heard - tick, 3), changes
        for happened, code in events:
            codes += YES, step_code(happened - tick, 1), code
        codes.append(NO)
        return as_bytes("".join(codes))

    def read(self, round: int, datagram: bytes, known: Mapping[int, Frame]) -> Frame:
        """Raises MalformedError, also for a frame of another match or one that builds on a frame not `known`."""
        reader = Reader(datagram)
        if reader.take(ROUND_BITS) != round % ROUNDS:
            raise MalformedError("another match")
        base, tick = self._read_base(reader, known)
        heard = tick + reader.step(3)
        known_rows: tuple = base.tables
        tables = FrameTables(*[table.read(old, reader) for table, old in zip(self.tables, known_rows, strict=True)])
        things = self.things.read(reader, base.things)
        events = []
        while reader.take(1):
            happened = tick + min(reader.step(1), 0)
            events.append((happened, self.events.read(reader)))
        frame = Frame(tick, heard, tables, things, events)
        if not self._is_whole(frame):
            raise MalformedError("rows are missing")
        return frame

    def shot_at(self, row: ShotRow, frame_tick: int, tick: float) -> ShotFlight:
        """At `tick`, for a shot listed in the frame of `frame_tick`."""
        seconds = (tick - stated_at(row, frame_tick)) * TICK
        gravity = self._gravity[row.weapon]
        vx, vy = row.vx / SPEED_STEPS, row.vy / SPEED_STEPS
        drop = gravity * seconds * (seconds + TICK) / 2
        x = row.x / PLACE_STEPS + vx * seconds
        y = row.y / PLACE_STEPS + vy * seconds - drop
        return ShotFlight(x, y, vx, vy - gravity * seconds)

    def _read_base(self, reader: Reader, known: Mapping[int, Frame]) -> tuple[Frame, int]:
        """The frame that this one builds on, and this one's tick."""
        if not reader.take(1):
            return self.blank, reader.take(TICK_BITS)
        low_bits = reader.take(BASE_BITS)
        base = next((known[tick] for tick in reversed([*known]) if tick % (1 << BASE_BITS) == low_bits), None)
        age = -reader.step(2) * FRAME_TICKS
        if base is None or not 0 < age <= OLDEST_BASE:
            raise MalformedError("unknown base")
        return base, base.tick + age

    def _is_whole(self, frame: Frame) -> bool:
        tables = frame.tables
        if not tables.match:
            return False
        own = {frame.player} if tables.own else set()
        fighters_are_listed = tables.poses.keys() | own == tables.kits.keys() <= tables.scores.keys()
        weapons_exist = bool(self._gravity) or not (tables.shots or tables.ammo)
        player_is_listed = frame.player is None or frame.player in tables.scores
        return fighters_are_listed and weapons_exist and player_is_listed


def stated_at(shot: ShotRow, frame_tick: int) -> int:
    """The tick at which a shot had the place in its row."""
    return frame_tick - (frame_tick - shot.stamp * FRAME_TICKS) % TRACK_TICKS


def _match_table() -> Table[MatchRow]:
    return Table(
        1,
        MatchRow,
        player=Field(rows.NO_PLAYER, MAX_FIGHTERS - 1),
        phase=choice(len(rows.PHASES)),
        clock_direction=Field(-1, 1),
        clock_at_zero=TICK_FIELD,
        red_score=SCORE,
        blue_score=SCORE,
        winners=PLAYER_SET,
    )


def _pose_table(layout: Layout) -> Table[rows.PoseRow]:
    return Table(
        MAX_FIGHTERS,
        rows.PoseRow,
        x=span(layout.width, POSE_STEPS, 6),
        y=span(layout.height, POSE_STEPS, 6),
        aim=Field(0, POSE_AIMS - 1, 3),
        stance=choice(2 * rows.AIR_JUMP_LEFT),
    )


def _kit_table(weapons: int) -> Table[rows.KitRow]:
    return Table(
        MAX_FIGHTERS,
        rows.KitRow,
        life=choice(rows.LIVES),
        weapon=choice(weapons),
        protected=choice(2),
        health=_POINTS,
        armour=_POINTS,
        shots=_SHOTS_LEFT,
    )


def _shot_table(rules: Rules, x: Field, y: Field) -> Table[ShotRow]:
    fastest = max((gun.speed + abs(gun.gravity) * gun.lifetime for gun in rules.weapons.values()), default=0)
    speed = Field(-math.ceil(fastest * SPEED_STEPS), math.ceil(fastest * SPEED_STEPS))
    return Table(
        MAX_SHOTS,
        ShotRow,
        owner=_PLAYER,
        weapon=choice(len(rules.weapons)),
        x=x,
        y=y,
        vx=speed,
        vy=speed,
        stamp=choice(TRACK_TICKS // FRAME_TICKS),
    )


def _motion_fields(layout: Layout) -> dict[str, Field]:
    """The movement kernel indexes arrays by some of these, so their ranges are what makes a server's word safe."""
    speed = Field(-200 * PRECISION, 200 * PRECISION, 11)
    count = Field(0, PRESS_WRAP - 1, 1)
    sign = Field(-1, 1)
    timer = Field(0, 1023, 2)
    return dict.fromkeys(Motion._fields, timer) | {
        "x": span(layout.width, PRECISION, 9),
        "y": span(layout.height, PRECISION, 9),
        "vx": speed,
        "vy": speed,
        "hook_x": span(layout.width, PRECISION),
        "hook_y": span(layout.height, PRECISION),
        "on_ground": choice(2),
        "jump_rising": choice(2),
        "dash_x": sign,
        "dash_y": sign,
        "dash_surplus": Field(0, 200 * PRECISION),
        "hook": choice(HOOK_SPENT + 1),
        "hook_aim": choice(AIM_STEPS),
        "hook_target": choice(MAX_FIGHTERS),
        "jump_count": count,
        "dash_count": count,
        "hook_count": count,
    }
