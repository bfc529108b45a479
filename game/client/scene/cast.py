"""All the fighters in view, and the flags that they carry."""

from collections import deque
from math import pi, sin, tau

from components.body import HOOK_FLYING, HOOK_ON_FIGHTER, HOOK_ON_WALL
from components.command import aim_radians
from components.config import Rules
from components.snapshot import FighterView, PlayerView, Snapshot
from components.specs.weapon import WeaponSpec
from components.units import Point
from game.client.scene import props
from game.client.scene.atlas import Atlas, pose
from game.client.scene.colours import Tint, crest, fighter_colour, tint
from game.client.scene.gpu import Bounds
from game.client.scene.motion import LEAP, motion_before, position
from game.client.scene.puppet import Puppet
from game.client.scene.sketch import Sketch
from game.client.scene.sprites import SPARE_GUN

HOOK_OUT = (HOOK_FLYING, HOOK_ON_WALL, HOOK_ON_FIGHTER)


REMAINS_TIME = 0.9


def _hook_tip(previous: Snapshot, current: Snapshot, fighter: FighterView, alpha: float) -> Point | None:
    now = fighter.motion
    if now.hook not in HOOK_OUT:
        return None
    if now.hook == HOOK_ON_FIGHTER and (victim := position(previous, current, now.hook_target, alpha)):
        return victim
    then = motion_before(previous, fighter)
    x, y = (then.hook_x, then.hook_y) if then.hook in HOOK_OUT and then.hook_count == now.hook_count else then[:2]
    return x + (now.hook_x - x) * alpha, y + (now.hook_y - y) * alpha


def _aim(previous: Snapshot, fighter: FighterView, alpha: float) -> float:
    now = aim_radians(fighter.command.aim)
    then = aim_radians(previous.fighters.get(fighter.player, fighter).command.aim)
    return now - ((now - then + pi) % tau - pi) * (1 - alpha)


class Cast:
    def __init__(self, atlas: Atlas, rules: Rules) -> None:
        self._atlas = atlas
        self._parts = {name: atlas.get(name).packed for name in props.FIGHTER_SPRITES}
        self._guns = {name: (atlas.get(spec.sprite, SPARE_GUN), spec) for name, spec in rules.weapons.items()}
        self._spare_gun = (atlas.get(SPARE_GUN), WeaponSpec())
        self._puppets: dict[int, Puppet] = {}
        self._dressed_as: dict[int, PlayerView | None] = {}
        self._remains: deque[tuple[float, float, float, float, float, Tint, bytes]] = deque(maxlen=48)

    def puppet(self, snapshot: Snapshot, player: int) -> Puppet:
        """Online, a player may be named who is no longer listed. They get plain clothes."""
        listed = snapshot.players.get(player)
        puppet = self._puppets.get(player)
        if puppet is None or listed is not self._dressed_as[player]:
            self._dressed_as[player] = listed
            who = listed or PlayerView(player, "", "", "")
            puppet = self._puppets[player] = puppet or Puppet(player)
            puppet.dress(tint(fighter_colour(who)), crest(who.team, player))
        return puppet

    def draw(
        self,
        out: Sketch,
        previous: Snapshot,
        current: Snapshot,
        alpha: float,
        clock: tuple[float, float],
        bounds: Bounds,
        viewer: int | None,
        own_aim: float | None,
    ) -> None:
        """`clock` is the time, and the time since the last frame. The viewer is drawn last, over the others."""
        now, dt = clock
        left, bottom, right, top = bounds
        parts = self._parts
        for player in sorted(current.fighters, key=lambda other: other == viewer):
            fighter = current.fighters[player]
            puppet = self.puppet(current, player)
            then = motion_before(previous, fighter)
            motion = fighter.motion
            at = x, y = then.x + (motion.x - then.x) * alpha, then.y + (motion.y - then.y) * alpha
            puppet.draw_hook(
                out, parts, at, _hook_tip(previous, current, fighter, alpha), motion.hook != HOOK_FLYING, now
            )
            if left < x < right and bottom < y < top:
                aim = own_aim if player == viewer and own_aim is not None else _aim(previous, fighter, alpha)
                puppet.draw_gun(out, parts, *self._guns.get(fighter.weapon, self._spare_gun), at, aim, now)
                puppet.draw_body(out, parts, fighter, at, aim, now, dt)

    def scatter(self, puppet: Puppet, x: float, y: float, now: float) -> None:
        """Throws a dead fighter's crest and boots in the air."""
        for index, (part, colour) in enumerate(puppet.belongings()):
            vx, vy = 6 * sin(x * 7 + index * 2.1), 15 - 3 * index
            self._remains.append((now, x, y, vx, vy, colour, self._parts[part]))

    def draw_remains(self, out: Sketch, now: float) -> None:
        while self._remains and now - self._remains[0][0] >= REMAINS_TIME:
            self._remains.popleft()
        for since, x, y, vx, vy, colour, part in self._remains:
            t = now - since
            size = props.FIGHTER_SIZE * min((REMAINS_TIME - t) * 5, 1)
            out.sprites.append(
                pose(x + vx * t, y + (vy - 19 * t) * t, -vx * t * 2, 0, size, size, 0, 0, *colour, 1) + part
            )

    def draw_flags(self, out: Sketch, previous: Snapshot, current: Snapshot, alpha: float, bounds: Bounds) -> None:
        for flag in current.flags:
            x = flag.x
            y = flag.y - 0.4
            lean = 0.0
            side = 1
            if not (bounds[0] < x < bounds[2] and bounds[1] < y < bounds[3]):
                continue
            if flag.carrier is not None and (at := position(previous, current, flag.carrier, alpha)):
                trail = self.puppet(current, flag.carrier).trail
                x = at[0]
                y = at[1] - 0.2
                lean = -0.2 * trail
                side = 1 if trail > 0 else -1
            elif flag.state == "dropped":
                then = next((old for old in previous.flags if old.team == flag.team), flag)
                if abs(then.x - flag.x) + abs(then.y - flag.y) < LEAP:
                    x, y = x - (flag.x - then.x) * (1 - alpha), y - (flag.y - then.y) * (1 - alpha)
                lean = -0.22
            out.sprites += props.flag(self._atlas, flag.team, x, y, lean, side)
