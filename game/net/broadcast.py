"""Turns a match's snapshots into rows, once for all clients. Each client's feed then picks those it may know."""

import math
from dataclasses import replace
from typing import NamedTuple

from components.body import HOOK_FLYING, HOOK_ON_FIGHTER, HOOK_ON_WALL, Motion
from components.command import AIM_STEPS
from components.config import Rules
from components.events import Did, Died, Event, Said
from components.scoreboard import PlayerView
from components.snapshot import FighterView, ProjectileView, Snapshot
from components.units import Point, ticks
from components.world.arsenal import ENDLESS
from components.world.flag import Carried
from components.world.thing import Thing
from game.net import rows
from game.net.bits import Code
from game.net.event_codes import NOWHERE
from game.net.frames import FRAME_TICKS, MAX_SHOTS, TRACK_TICKS, Format, stated_at
from game.net.rows import PLACE_STEPS, POSE_AIMS, POSE_STEPS, SPEED_STEPS

ACCURACY_EVERY = ticks(4)  # shots and hits change too often to be worth sending at once
TRACK_SLACK = 0.15  # tiles that a shot may stray from the flight that clients work out for it
ROUGH = 2  # tiles to which team-mates out of sight, and things that are carried, are placed


class FighterRows(NamedTuple):
    """A living fighter, as rows: in sight and out of it, and as others know it and as it knows itself."""

    view: FighterView
    pose: rows.PoseRow
    rough_pose: rows.PoseRow
    hook: rows.HookRow | None
    public_kit: rows.KitRow
    kit: rows.KitRow


class TrackedShot(NamedTuple):
    key: int
    row: rows.ShotRow
    view: ProjectileView


class News(NamedTuple):
    tick: int
    event: Event
    code: Code
    unseen_code: Code | None  # for what everyone is told, even those too far away to know where


class Broadcast:
    snapshot: Snapshot
    match: rows.MatchRow

    def __init__(self, format: Format, rules: Rules, anonymous: bool) -> None:
        self.format = format
        self.scores: dict[int, rows.ScoreRow] = {}
        self.round: dict[int, rows.RoundRow] = {}
        self.counters: dict[int, rows.CounterRow] = {}
        self.fighters: dict[int, FighterRows] = {}
        self.shots: dict[int, TrackedShot] = {}  # by the projectile's id
        self.things = format.blank.things  # rounded as they are sent
        self.news: list[News] = []
        self._full_health = {role: rules.as_role(role).mode.health for role in ("", *rules.mode.roles)}
        self._anonymous = anonymous
        self._weapons = {name: number for number, name in enumerate(format.weapons)}
        self._players: dict[int, PlayerView] = {}
        self._unrounded_things = self.things
        self._clock = 0
        self._clock_direction = 0
        self._next_key = 0

    def take(self, snapshot: Snapshot) -> bool:
        """Call every tick. True when a frame is due, and the rows are ready for it."""
        if (snapshot.tick - 1) % FRAME_TICKS == 0:
            self.news = []
        self._clock_direction = min(max(snapshot.clock - self._clock, -1), 1)
        self.snapshot = snapshot
        self._clock = snapshot.clock
        # Before and after play a bot looks about, and a person may be loading or have let go of the mouse.
        masked = self._anonymous and snapshot.phase in ("countdown", "over")
        self.news += [self._news(event) for event in snapshot.events if not self._is_telltale(event, masked)]
        if snapshot.tick % FRAME_TICKS:
            return False
        self.match = self._match_row()
        self.scores = {number: self._score_row(player) for number, player in snapshot.players.items()}
        self.round = self.format.standing.round_rows(snapshot.round)
        self.counters = self.format.standing.counter_rows(snapshot.players, snapshot.round)
        self._players = snapshot.players
        self.fighters = {number: self._fighter_rows(view, masked) for number, view in snapshot.fighters.items()}
        self._track_shots()
        self._round_things()
        return True

    def _is_telltale(self, event: Event, masked: bool) -> bool:
        """Whether it would tell a bot from a person, where that is a secret."""
        return (masked and isinstance(event, Did)) or (self._anonymous and isinstance(event, Said))

    def _news(self, event: Event) -> News:
        code = self.format.events.code
        unseen = code(replace(event, x=NOWHERE, y=NOWHERE, by_health=0)) if isinstance(event, Died) else None
        return News(self.snapshot.tick, event, code(event), unseen)

    def _match_row(self) -> rows.MatchRow:
        snapshot = self.snapshot
        return self.format.match.row(
            rows.NO_PLAYER,
            rows.PHASES.index(snapshot.phase),
            self._clock_direction,
            snapshot.clock - self._clock_direction * snapshot.tick,
            snapshot.score.get("red", 0),
            snapshot.score.get("blue", 0),
            sum(1 << player for player in snapshot.winners if player in snapshot.players),
        )

    def _score_row(self, player: PlayerView) -> rows.ScoreRow:
        is_due = self.snapshot.tick % ACCURACY_EVERY == 0 or self.snapshot.phase == "over"
        old = None if is_due else self.scores.get(player.player)
        if old and player is self._players[player.player]:
            return old
        accuracy = old if old and old.shots <= player.shots else player
        return self.format.standing.score_row(player, accuracy.shots, accuracy.hits)

    def _fighter_rows(self, view: FighterView, masked: bool) -> FighterRows:
        poses = self.format.poses
        motion = view.motion
        aim = 0 if masked else round(view.command.aim * POSE_AIMS / AIM_STEPS) % POSE_AIMS
        rough_x, rough_y = _roughly(motion.x, motion.y)
        life = view.life % rows.LIVES
        weapon = self._weapons[view.weapon]
        shots = view.ammo.get(view.weapon, ENDLESS)
        full_health = self._full_health[self.snapshot.players[view.player].role]
        return FighterRows(
            view,
            pose=poses.row(motion.x * POSE_STEPS, motion.y * POSE_STEPS, aim, _stance(motion)),
            rough_pose=poses.row(rough_x * POSE_STEPS, rough_y * POSE_STEPS, 0, 0),
            hook=self._hook_row(motion),
            public_kit=rows.KitRow(life, weapon, int(view.protected), full_health, 0, ENDLESS),
            kit=self.format.kits.row(life, weapon, int(view.protected), view.health, view.armour, shots),
        )

    def _hook_row(self, motion: Motion) -> rows.HookRow | None:
        if motion.hook in (HOOK_FLYING, HOOK_ON_WALL):
            return self.format.hooks.row(motion.hook, motion.hook_x * PLACE_STEPS, motion.hook_y * PLACE_STEPS, 0)
        if motion.hook == HOOK_ON_FIGHTER:
            return rows.HookRow(motion.hook, 0, 0, motion.hook_target)
        return None

    def _round_things(self) -> None:
        things = self.snapshot.things
        places = things.of(Thing)
        # Its exact place would give its carrier's away. A client that sees the carrier draws it there.
        things = things.moved({number: _roughly(places[number].x, places[number].y) for number in things.of(Carried)})
        changes = things.changes_since(self._unrounded_things)
        self._unrounded_things = things
        self.things = self.things.changed(self.format.things.rounded(changes))

    def _track_shots(self) -> None:
        """A shot's row stays as it is for as long as the shot flies as expected, so it is sent only once."""
        before = self.shots
        self.shots = {}
        used = {shot.key for shot in before.values()}
        for view in self.snapshot.projectiles:
            if old := before.get(view.id):
                row = old.row if self._still_holds(old.row, view) else self._shot_row(view)
                self.shots[view.id] = TrackedShot(old.key, row, view)
            elif len(used) < MAX_SHOTS:
                key = self._free_key(used)
                used.add(key)
                self.shots[view.id] = TrackedShot(key, self._shot_row(view), view)

    def _still_holds(self, row: rows.ShotRow, view: ProjectileView) -> bool:
        now = self.snapshot.tick
        expected = self.format.shot_at(row, now, now)
        is_fresh = now - stated_at(row, now) < TRACK_TICKS - FRAME_TICKS
        return is_fresh and math.hypot(expected.x - view.x, expected.y - view.y) < TRACK_SLACK

    def _free_key(self, used: set[int]) -> int:
        key = self._next_key
        while key in used:
            key = (key + 1) % MAX_SHOTS
        self._next_key = (key + 1) % MAX_SHOTS
        return key

    def _shot_row(self, view: ProjectileView) -> rows.ShotRow:
        return self.format.shots.row(
            view.owner,
            self._weapons[view.weapon],
            view.x * PLACE_STEPS,
            view.y * PLACE_STEPS,
            view.vx * SPEED_STEPS,
            view.vy * SPEED_STEPS,
            self.snapshot.tick % TRACK_TICKS // FRAME_TICKS,
        )


def _stance(motion: Motion) -> int:
    stance = 0
    if motion.on_ground:
        stance |= rows.ON_GROUND
    if motion.dash_timer:
        stance |= rows.DASHING
    if motion.dashes and not motion.dash_cooldown:
        stance |= rows.DASH_READY
    if motion.air_jumps:
        stance |= rows.AIR_JUMP_LEFT
    return stance


def _roughly(x: float, y: float) -> Point:
    return (x // ROUGH + 0.5) * ROUGH, (y // ROUGH + 0.5) * ROUGH
