"""The world between two frames, as the views that a snapshot is made of."""

from collections.abc import Mapping

from components.body import HOOK_IDLE, Motion
from components.command import AIM_STEPS, Command
from components.layout import Layout
from components.snapshot import FighterView, FlagView, PlayerView, ProjectileView
from components.units import TEAMS, TICK_RATE
from game.net import frames
from game.net.frames import PICKUP_GROUP, PLACE_STEPS, POSE_AIMS, POSE_STEPS, Format, Frame, stated_at
from game.net.messages import Look

FURTHEST_GUESS = 2  # ticks that movement is carried on past the newest frame
UNNAMED = Look("", "#cccccc", "")  # until the roster, which travels apart from frames, has come


def players(frame: Frame, looks: Mapping[int, Look]) -> dict[int, PlayerView]:
    views = {}
    for number, (team, *figures) in sorted(frame.tables.scores.items()):
        look = looks.get(number, UNNAMED)
        views[number] = PlayerView(number, look.name, frames.SIDES[team], look.colour, look.bot, *figures)
    return views


def pickups(frame: Frame, layout: Layout) -> tuple[bool, ...]:
    gone = sum(bits << group * PICKUP_GROUP for group, (bits,) in frame.tables.pickups.items())
    return tuple(not gone >> number & 1 for number in range(len(layout.things)))


class ShownMoment:
    """A time among the frames at hand, which are in order."""

    def __init__(self, format: Format, known: Mapping[int, Frame], tick: float) -> None:
        ticks = [*known]
        at = len(ticks) - 1
        while at > 1 and ticks[at - 1] >= tick:
            at -= 1
        self._format = format
        self._before = known[ticks[max(at - 1, 0)]]
        self._after = known[ticks[at]]
        self._tick = min(max(tick, self._before.tick), self._after.tick + FURTHEST_GUESS)
        self._span = self._after.tick - self._before.tick or 1
        self._share = (self._tick - self._before.tick) / self._span
        self._nearest = self._before if self._share < 0.5 else self._after

    def fighters(self, players: Mapping[int, PlayerView]) -> dict[int, FighterView]:
        return {number: self._fighter(players[number]) for number in self._nearest.tables.poses if number in players}

    def projectiles(self) -> list[ProjectileView]:
        shots = []
        for key, row in self._after.tables.shots.items():
            frame = self._after
            if self._tick < stated_at(row, frame.tick) - 1:  # it has yet to be fired, or to bounce
                if key not in self._before.tables.shots:
                    continue
                frame = self._before
                row = self._before.tables.shots[key]
            flight = self._format.shot_at(row, frame.tick, self._tick)
            shots.append(ProjectileView(key, row[0], self._format.weapons[row[1]], *flight))
        return shots

    def flags(self, newest: Frame, fighters: Mapping[int, FighterView]) -> tuple[FlagView, ...]:
        flags = []
        for team, (state, carrier, x, y, recall_at) in sorted(newest.tables.flags.items()):
            place = x / PLACE_STEPS, y / PLACE_STEPS
            old = self._before.tables.flags.get(team)
            new = self._after.tables.flags.get(team)
            if carrier in fighters:
                place = fighters[carrier].motion.position
            elif old and new and old[0] == new[0] == state:
                place = self._between(old[2], new[2]) / PLACE_STEPS, self._between(old[3], new[3]) / PLACE_STEPS
            holder = None if carrier < 0 else carrier
            flags.append(FlagView(TEAMS[team], *place, frames.FLAG_STATES[state], holder, recall_at))
        return tuple(flags)

    def _between(self, old: float, new: float) -> float:
        return old + (new - old) * self._share

    def _fighter(self, player: PlayerView) -> FighterView:
        number = player.player
        near = self._nearest.tables
        before = self._before.tables
        after = self._after.tables
        life, weapon_number, protected, health, armour, shots = near.kits[number]
        old = new = near.poses[number]
        if number in before.poses and number in after.poses and before.kits[number][0] == after.kits[number][0]:
            old = before.poses[number]
            new = after.poses[number]
        stance = near.poses[number][3]
        per_step = TICK_RATE / self._span / POSE_STEPS
        on_ground = stance & frames.ON_GROUND
        dashing = int(stance & frames.DASHING > 0)
        vx, vy = (new[0] - old[0]) * per_step, 0.0 if on_ground else (new[1] - old[1]) * per_step
        hook, hook_x, hook_y, target = near.hooks.get(number, (HOOK_IDLE, 0, 0, 0))
        motion = Motion(
            self._between(old[0], new[0]) / POSE_STEPS,
            self._between(old[1], new[1]) / POSE_STEPS,
            vx,
            vy,
            hook_x / PLACE_STEPS,
            hook_y / PLACE_STEPS,
            on_ground=on_ground,
            air_jumps=int(stance & frames.AIR_JUMP_LEFT > 0),
            dashes=int(stance & frames.DASH_READY > 0),
            dash_timer=dashing,
            dash_x=dashing * _direction(vx),
            dash_y=dashing * _direction(vy),
            hook=hook,
            hook_target=target,
        )
        turn = (new[2] - old[2] + POSE_AIMS // 2) % POSE_AIMS - POSE_AIMS // 2
        aim = round((old[2] + turn * min(self._share, 1)) * AIM_STEPS / POSE_AIMS) % AIM_STEPS
        weapon = self._format.weapons[weapon_number]
        ammo = {weapon: shots} if weapon else {}
        command = Command(_direction(vx), aim=aim)
        return FighterView(number, player.team, life, motion, command, health, armour, weapon, ammo, bool(protected))


def _direction(speed: float) -> int:
    return (speed > 2) - (speed < -2)
