"""A frame is what one client may know of a tick: tables of small numbers, sent as changes to a frame that it has."""

import math
from collections.abc import Iterable, Mapping
from typing import NamedTuple, get_args

from components.body import HOOK_SPENT, PRECISION, Motion
from components.command import AIM_STEPS, PRESS_WRAP
from components.config import Rules
from components.events import Event
from components.layout import Layout
from components.snapshot import FlagView, Phase
from components.units import MAX_FIGHTERS, TEAMS, TICK, Team
from game.net.bits import (
    NO,
    YES,
    Code,
    Field,
    MalformedError,
    Reader,
    Row,
    Rows,
    Table,
    as_bytes,
    choice,
    joined,
    step_code,
)
from game.net.event_codes import EventCodes, span

FRAME_TICKS = 2  # 25 frames a second
OLDEST_BASE = 100  # ticks; a client that has acknowledged nothing newer is sent a whole frame
ROUNDS = 8  # datagrams carry the match's number modulo this, so that stragglers from the last one are ignored
BASE_BITS = 12

# Steps to a unit.
POSE_STEPS = 32
PLACE_STEPS = 16
SPEED_STEPS = 4
POSE_AIMS = 256
MAX_SHOTS = 256
TRACK_TICKS = 64  # a shot's place is restated at least this often
PICKUP_GROUP = 8

PHASES = get_args(Phase)
SIDES: tuple[Team, ...] = ("", *TEAMS)
FLAG_STATES = get_args(FlagView.__annotations__["state"])
ON_GROUND = 1
DASHING = 2
DASH_READY = 4
AIR_JUMP_LEFT = 8


class Tables(NamedTuple):
    """The fields of each row are listed in Format."""

    match: Rows
    scores: Rows
    poses: Rows
    hooks: Rows
    kits: Rows
    shots: Rows
    flags: Rows
    pickups: Rows
    own: Rows
    ammo: Rows


NOTHING = Tables(*[{}] * len(Tables._fields))


class Frame(NamedTuple):
    tick: int
    heard: int  # the latest tick for which the server had this client's command
    tables: Tables
    events: list[tuple[int, Event]]  # with the tick of each

    @property
    def player(self) -> int | None:
        player = self.tables.match[0][0]
        return None if player < 0 else player


def _motion_fields(layout: Layout) -> list[Field]:
    """The movement kernel indexes arrays by some of these, so their ranges are what makes a server's word safe."""
    x, y = span(layout.width, PRECISION, 9), span(layout.height, PRECISION, 9)
    speed = Field(-200 * PRECISION, 200 * PRECISION, 11)
    count = Field(0, PRESS_WRAP - 1, 1)
    sign = Field(-1, 1)
    special = {
        **{"x": x, "y": y, "vx": speed, "vy": speed},
        **{"hook_x": span(layout.width, PRECISION), "hook_y": span(layout.height, PRECISION)},
        **{"on_ground": choice(2), "jump_rising": choice(2), "dash_x": sign, "dash_y": sign},
        **{"dash_surplus": Field(0, 200 * PRECISION), "hook": choice(HOOK_SPENT + 1)},
        **{"hook_aim": choice(AIM_STEPS), "hook_target": choice(MAX_FIGHTERS)},
        **{"jump_count": count, "dash_count": count, "hook_count": count},
    }
    return [special.get(name, Field(0, 1023, 2)) for name in Motion._fields]


MOTION_STEPS = [PRECISION if kind is float else 1 for kind in Motion.__annotations__.values()]


class Format:
    """How frames are written in one match. Every field is as narrow as the map and the rules allow."""

    def __init__(self, rules: Rules, layout: Layout) -> None:
        self.weapons = [*rules.weapons, ""]
        self.events = EventCodes(rules, layout)
        self._gravity = [weapon.gravity for weapon in rules.weapons.values()]
        fastest = max((gun.speed + abs(gun.gravity) * gun.lifetime for gun in rules.weapons.values()), default=0)
        speed = Field(-math.ceil(fastest * SPEED_STEPS), math.ceil(fastest * SPEED_STEPS))
        x, y = span(layout.width, PLACE_STEPS, 4), span(layout.height, PLACE_STEPS, 4)
        player = choice(MAX_FIGHTERS)
        someone = Field(-1, MAX_FIGHTERS - 1)
        tally = Field(0, 0xFFFF, 1)
        tick = Field(-(1 << 31), 1 << 31, 7)
        points = Field(0, 1023, 5)

        # Your player, phase, which way the clock runs, its reading at tick 0, red's and blue's scores, winners as bits.
        self.match = Table(1, someone, choice(len(PHASES)), Field(-1, 1), tick, tally, tally, choice(1 << MAX_FIGHTERS))
        # By player: team, kills, deaths, self deaths, captures, shots, hits, tick of the next spawn.
        self.scores = Table(MAX_FIGHTERS, choice(len(SIDES)), *[tally] * 6, tick)
        # By player: x, y, aim, and the bits from ON_GROUND on.
        pose_x, pose_y = span(layout.width, POSE_STEPS, 6), span(layout.height, POSE_STEPS, 6)
        self.poses = Table(MAX_FIGHTERS, pose_x, pose_y, Field(0, POSE_AIMS - 1, 3), choice(16))
        # By player, while the hook is out: its state, x, y, and whom it holds.
        self.hooks = Table(MAX_FIGHTERS, choice(HOOK_SPENT + 1), x, y, player)
        # By player: life, weapon, protected, health, armour, shots in the weapon.
        weapon = choice(len(self.weapons))
        shots = Field(-1, 1022, 1)
        self.kits = Table(MAX_FIGHTERS, choice(8), weapon, choice(2), points, points, shots)
        # Owner, weapon, and the x, y, vx and vy that it had at a recent tick, and that tick.
        self.shots = Table(MAX_SHOTS, player, choice(len(rules.weapons)), x, y, speed, speed, choice(TRACK_TICKS // 2))
        # By team: state, carrier, x, y, tick of its recall.
        self.flags = Table(len(TEAMS), choice(len(FLAG_STATES)), someone, x, y, tick)
        # By group: a bit for each pickup that is gone.
        self.pickups = Table(math.ceil(len(layout.things) / PICKUP_GROUP), choice(1 << PICKUP_GROUP))
        # Your exact Motion.
        self.own = Table(1, *_motion_fields(layout))
        # By weapon: your shots.
        self.ammo = Table(len(rules.weapons), shots)
        self._tables: list[Table] = [getattr(self, name) for name in Tables._fields]

    def write(self, round: int, frame: Frame, base: Frame | None, events: Iterable[tuple[int, Code]]) -> bytes:
        codes = [(round % ROUNDS, 3)]
        if base:
            age = (frame.tick - base.tick) // FRAME_TICKS
            codes += YES, (base.tick % (1 << BASE_BITS), BASE_BITS), step_code(-age, 2)
        else:
            codes += NO, (frame.tick, 32)
        codes.append(step_code(frame.heard - frame.tick, 3))
        for table, before, now in zip(self._tables, base.tables if base else NOTHING, frame.tables, strict=True):
            table.write(before, now, codes)
        for tick, code in events:
            codes += YES, step_code(tick - frame.tick, 1), code
        return as_bytes(joined([*codes, NO]))

    def read(self, round: int, datagram: bytes, known: Mapping[int, Frame]) -> Frame:
        """Raises MalformedError, also for a frame of another match or one that builds on a frame not `known`."""
        reader = Reader(datagram)
        if reader.take(3) != round % ROUNDS:
            raise MalformedError("another match")
        if reader.take(1):
            low = reader.take(BASE_BITS)
            base = next((known[tick] for tick in reversed([*known]) if tick % (1 << BASE_BITS) == low), None)
            age = -reader.step(2) * FRAME_TICKS
            if base is None or not 0 < age <= OLDEST_BASE:
                raise MalformedError("unknown base")
            tick = base.tick + age
            before = base.tables
        else:
            tick = reader.take(32)
            before = NOTHING
        heard = tick + reader.step(3)
        tables = Tables(*[table.read(rows, reader) for table, rows in zip(self._tables, before, strict=True)])
        events = []
        while reader.take(1):
            events.append((tick + min(reader.step(1), 0), self.events.read(reader)))
        frame = Frame(tick, heard, tables, events)
        if not self._is_whole(frame):
            raise MalformedError("rows are missing")
        return frame

    def shot_at(self, row: Row, frame_tick: int, tick: float) -> tuple[float, float, float, float]:
        """The x, y, vx and vy at `tick` of a shot listed in the frame of `frame_tick`."""
        _, weapon, x, y, vx, vy, _ = row
        seconds = (tick - stated_at(row, frame_tick)) * TICK
        gravity = self._gravity[weapon]
        vx_now = vx / SPEED_STEPS
        vy_then = vy / SPEED_STEPS
        drop = gravity * seconds * (seconds + TICK) / 2
        return (
            x / PLACE_STEPS + vx_now * seconds,
            y / PLACE_STEPS + vy_then * seconds - drop,
            vx_now,
            vy_then - gravity * seconds,
        )

    def _is_whole(self, frame: Frame) -> bool:
        tables = frame.tables
        if not tables.match:
            return False
        own = {frame.player} if tables.own else set()
        listed = tables.poses.keys() | own == tables.kits.keys() <= tables.scores.keys()
        armed = bool(self._gravity) or not (tables.shots or tables.ammo)
        return listed and armed and (frame.player is None or frame.player in tables.scores)


def stated_at(shot: Row, frame_tick: int) -> int:
    """The tick at which a shot had the place in its row."""
    return frame_tick - (frame_tick - shot[-1] * FRAME_TICKS) % TRACK_TICKS
