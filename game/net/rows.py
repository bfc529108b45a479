"""The rows of a frame's hand-packed tables. Every field is a small whole number."""

from typing import NamedTuple, get_args

from components.body import Motion
from components.snapshot import Phase
from components.units import TEAMS, Team

# Steps to a tile, to a tile a second, and to a turn.
POSE_STEPS = 32
PLACE_STEPS = 16
SPEED_STEPS = 4
POSE_AIMS = 256

PHASES = get_args(Phase)
SIDES: tuple[Team, ...] = ("", *TEAMS)
LIVES = 8  # a life is sent modulo this
NO_PLAYER = -1

# The bits of a stance.
ON_GROUND = 1
DASHING = 2
DASH_READY = 4
AIR_JUMP_LEFT = 8


class MatchRow(NamedTuple):
    player: int  # the client's own, or NO_PLAYER
    phase: int
    clock_direction: int
    clock_at_zero: int  # what the clock would have read at tick 0
    red_score: int
    blue_score: int
    winners: int  # a bit for each player


class ScoreRow(NamedTuple):
    side: int
    kills: int
    deaths: int
    self_deaths: int
    captures: int
    shots: int
    hits: int
    respawn_at: int
    points: int
    lives: int
    role: int
    extra: int
    checkpoint: int


class RoundRow(NamedTuple):
    number: int
    began_at: int
    resumes_at: int
    extra_time: int
    winners: int  # a bit for each player


class CounterRow(NamedTuple):
    value: int  # in hundredths


class PoseRow(NamedTuple):
    x: int
    y: int
    aim: int
    stance: int


class HookRow(NamedTuple):
    state: int
    x: int
    y: int
    target: int


class KitRow(NamedTuple):
    life: int
    weapon: int
    protected: int
    health: int
    armour: int
    shots: int  # in the weapon


class ShotRow(NamedTuple):
    """Place and speed are as they were at a recent tick."""

    owner: int
    weapon: int
    x: int
    y: int
    vx: int
    vy: int
    stamp: int  # that tick, in frames, modulo a short span


class AmmoRow(NamedTuple):
    shots: int


class FrameTables(NamedTuple):
    match: dict[int, MatchRow]  # one row
    round: dict[int, RoundRow]  # one row
    counters: dict[int, CounterRow]
    scores: dict[int, ScoreRow]  # this and the next three by player
    poses: dict[int, PoseRow]
    hooks: dict[int, HookRow]  # only those that are out
    kits: dict[int, KitRow]
    shots: dict[int, ShotRow]
    own: dict[int, Motion]  # one row, while the client's fighter lives: its exact motion, in whole steps
    ammo: dict[int, AmmoRow]  # its shots, by weapon
