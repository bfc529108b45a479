"""Turns a match's snapshots into rows, once for all clients. Each client's Feed then picks those it may know."""

import math
from dataclasses import replace
from typing import NamedTuple

from components.body import HOOK_FLYING, HOOK_ON_FIGHTER, HOOK_ON_WALL
from components.command import AIM_STEPS
from components.events import Did, Died, Event
from components.snapshot import FighterView, FlagView, PlayerView, ProjectileView, Snapshot
from components.units import TEAMS, ticks
from game.net import frames
from game.net.bits import Code, Row, Rows
from game.net.event_codes import NOWHERE
from game.net.frames import FRAME_TICKS, PLACE_STEPS, POSE_AIMS, POSE_STEPS, SPEED_STEPS, TRACK_TICKS, Format

ACCURACY_EVERY = ticks(4)  # shots and hits change too often to be worth sending at once
TRACK_SLACK = 0.15  # tiles that a shot may stray from the flight that clients work out for it
ROUGH = 2  # tiles to which team-mates and flag carriers out of sight are placed


class FighterRows(NamedTuple):
    """A living fighter, as rows: in sight and out of it, and as others know it and as it knows itself."""

    view: FighterView
    pose: Row
    rough_pose: Row
    hook: Row | None
    public_kit: Row
    kit: Row


class ShotRow(NamedTuple):
    key: int
    row: Row
    view: ProjectileView


class News(NamedTuple):
    tick: int
    event: Event
    code: Code
    unseen_code: Code | None  # for what everyone is told, even those too far away to know where


class Broadcast:
    def __init__(self, format: Format, full_health: int, anonymous: bool) -> None:
        self.format = format
        self.snapshot: Snapshot
        self.match: Row = ()
        self.scores: Rows = {}
        self.flags: Rows = {}
        self.figures: dict[int, FighterRows] = {}
        self.shots: dict[int, ShotRow] = {}  # by the projectile's id
        self.gone = 0  # a bit for each pickup
        self.news: list[News] = []
        self._full_health = full_health
        self._anonymous = anonymous
        self._weapons = {name: number for number, name in enumerate(format.weapons)}
        self._players: dict[int, PlayerView] = {}
        self._pickups: tuple[bool, ...] = ()
        self._clock = self._direction = self._next_key = 0

    def take(self, snapshot: Snapshot) -> bool:
        """Call every tick. True when a frame is due, and the rows are ready for it."""
        if (snapshot.tick - 1) % FRAME_TICKS == 0:
            self.news = []
        self._direction = min(max(snapshot.clock - self._clock, -1), 1)
        self.snapshot = snapshot
        self._clock = snapshot.clock
        # Before and after play a bot looks about, and a person may be loading or have let go of the mouse.
        masked = self._anonymous and snapshot.phase in ("countdown", "over")
        self.news += [self._news(event) for event in snapshot.events if not (masked and isinstance(event, Did))]
        if snapshot.tick % FRAME_TICKS:
            return False
        self.match = self._match_row()
        self.scores = {number: self._score_row(player) for number, player in snapshot.players.items()}
        self._players = snapshot.players
        self.figures = {number: self._figure(view, masked) for number, view in snapshot.fighters.items()}
        self.flags = {TEAMS.index(flag.team): self._flag_row(flag) for flag in snapshot.flags}
        self._track_shots()
        if snapshot.pickups is not self._pickups:
            self._pickups = snapshot.pickups
            self.gone = sum(1 << number for number, there in enumerate(snapshot.pickups) if not there)
        return True

    def _news(self, event: Event) -> News:
        code = self.format.events.code
        unseen = code(replace(event, x=NOWHERE, y=NOWHERE, by_health=0)) if isinstance(event, Died) else None
        return News(self.snapshot.tick, event, code(event), unseen)

    def _match_row(self) -> Row:
        snapshot = self.snapshot
        clock = self._direction, snapshot.clock - self._direction * snapshot.tick
        score = (snapshot.score.get(team, 0) for team in TEAMS)
        winners = sum(1 << player for player in snapshot.winners if player in snapshot.players)
        return self.format.match.row(-1, frames.PHASES.index(snapshot.phase), *clock, *score, winners)

    def _score_row(self, player: PlayerView) -> Row:
        old = self.scores.get(player.player)
        due = self.snapshot.tick % ACCURACY_EVERY == 0 or self.snapshot.phase == "over"
        if old and not due and player is self._players[player.player]:
            return old
        accuracy = old[5:7] if old and not due and old[5] <= player.shots else (player.shots, player.hits)
        tallies = player.kills, player.deaths, player.self_deaths, player.captures
        return self.format.scores.row(frames.SIDES.index(player.team), *tallies, *accuracy, player.respawn_at)

    def _figure(self, view: FighterView, masked: bool) -> FighterRows:
        format = self.format
        motion = view.motion
        aim = 0 if masked else round(view.command.aim * POSE_AIMS / AIM_STEPS) % POSE_AIMS
        stance = (
            frames.ON_GROUND * bool(motion.on_ground)
            | frames.DASHING * bool(motion.dash_timer)
            | frames.DASH_READY * bool(motion.dashes and not motion.dash_cooldown)
            | frames.AIR_JUMP_LEFT * bool(motion.air_jumps)
        )
        hook = None
        if motion.hook in (HOOK_FLYING, HOOK_ON_WALL):
            hook = format.hooks.row(motion.hook, motion.hook_x * PLACE_STEPS, motion.hook_y * PLACE_STEPS, 0)
        elif motion.hook == HOOK_ON_FIGHTER:
            hook = motion.hook, 0, 0, motion.hook_target
        shown = view.life % 8, self._weapons[view.weapon], int(view.protected)
        return FighterRows(
            view,
            format.poses.row(motion.x * POSE_STEPS, motion.y * POSE_STEPS, aim, stance),
            format.poses.row(_rough(motion.x) * POSE_STEPS, _rough(motion.y) * POSE_STEPS, 0, 0),
            hook,
            (*shown, self._full_health, 0, -1),
            format.kits.row(*shown, view.health, view.armour, view.ammo.get(view.weapon, -1)),
        )

    def _flag_row(self, flag: FlagView) -> Row:
        x, y = (flag.x, flag.y) if flag.carrier is None else (_rough(flag.x), _rough(flag.y))
        carrier = -1 if flag.carrier is None else flag.carrier
        state = frames.FLAG_STATES.index(flag.state)
        return self.format.flags.row(state, carrier, x * PLACE_STEPS, y * PLACE_STEPS, flag.recall_at)

    def _track_shots(self) -> None:
        """A shot's row stays as it is for as long as the shot flies as expected, so it is sent only once."""
        now = self.snapshot.tick
        before = self.shots
        self.shots = {}
        used = {shot.key for shot in before.values()}
        for view in self.snapshot.projectiles:
            if old := before.get(view.id):
                x, y, _, _ = self.format.shot_at(old.row, now, now)
                fresh = now - frames.stated_at(old.row, now) < TRACK_TICKS - FRAME_TICKS
                holds = fresh and math.hypot(x - view.x, y - view.y) < TRACK_SLACK
                self.shots[view.id] = ShotRow(old.key, old.row if holds else self._shot_row(view), view)
            elif len(used) < frames.MAX_SHOTS:
                while self._next_key in used:
                    self._next_key = (self._next_key + 1) % frames.MAX_SHOTS
                used.add(self._next_key)
                self.shots[view.id] = ShotRow(self._next_key, self._shot_row(view), view)
                self._next_key = (self._next_key + 1) % frames.MAX_SHOTS

    def _shot_row(self, view: ProjectileView) -> Row:
        flight = view.x * PLACE_STEPS, view.y * PLACE_STEPS, view.vx * SPEED_STEPS, view.vy * SPEED_STEPS
        stamp = self.snapshot.tick % TRACK_TICKS // FRAME_TICKS
        return self.format.shots.row(view.owner, self._weapons[view.weapon], *flight, stamp)


def _rough(coordinate: float) -> float:
    return (coordinate // ROUGH + 0.5) * ROUGH
