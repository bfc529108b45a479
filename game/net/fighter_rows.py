"""The living fighters as rows: in sight and out of it, and as others know them and as they know themselves."""

from collections.abc import Mapping
from operator import mul

from components.body import HOOK_FLYING, HOOK_ON_FIGHTER, HOOK_ON_WALL, Motion
from components.command import AIM_STEPS
from components.config import Rules
from components.snapshot import FighterView, Snapshot
from components.units import Point, Team
from components.world.arsenal import ENDLESS
from game.net import rows
from game.net.frames import MOTION_STEPS, Format
from game.net.rows import PLACE_STEPS, POSE_AIMS, POSE_STEPS
from game.net.table_writer import PackedRows, TableWriter
from game.net.viewpoint import Placed

ROUGH = 2  # tiles to which team-mates out of sight, and things that are carried, are placed


class FighterRows:
    def __init__(self, format: Format, writer: TableWriter, rules: Rules) -> None:
        self.placed: list[Placed] = []  # at the body, and again at the tip of a hook that is out
        self.holding: dict[int | None, list[PackedRows]] = {}  # of those whose hooks are in each player
        self.rough: dict[Team, dict[int, PackedRows]] = {}  # by team and player
        self.full_kits: dict[int, PackedRows] = {}  # with health and ammunition
        self._weapons = {name: number for number, name in enumerate(format.weapons)}
        self._full_health = {role: rules.as_role(role).mode.health for role in ("", *rules.mode.roles)}
        self._pack_pose = writer.packer(format.poses)
        self._pack_hook = writer.packer(format.hooks)
        self._pack_kit = writer.packer(format.kits)
        self._pack_own = writer.packer(format.own)
        self._pack_ammo = writer.packer(format.ammo)

    def take(self, snapshot: Snapshot, masked: bool) -> None:
        """If `masked`, no one's aim is told."""
        self.placed = []
        self.holding = {}
        self.rough = {}
        self.full_kits = {}
        for number, view in snapshot.fighters.items():
            public_kit = self._add_kit(view, snapshot.players[number].role)
            self._add_pose(view, public_kit, masked)

    def own(self, player: int, motion: Motion) -> PackedRows:
        return self.full_kits[player] + self._pack_own(0, *map(mul, motion, MOTION_STEPS))

    def ammunition(self, ammo: Mapping[str, int]) -> list[PackedRows]:
        return [self._pack_ammo(self._weapons[weapon], shots) for weapon, shots in ammo.items()]

    def _add_kit(self, view: FighterView, role: str) -> PackedRows:
        """Returns it as other players know it."""
        player = view.player
        life = view.life % rows.LIVES
        weapon = self._weapons[view.weapon]
        shots = view.ammo.get(view.weapon, ENDLESS)
        self.full_kits[player] = self._pack_kit(player, life, weapon, view.protected, view.health, view.armour, shots)
        return self._pack_kit(player, life, weapon, view.protected, self._full_health[role], 0, ENDLESS)

    def _add_pose(self, view: FighterView, kit: PackedRows, masked: bool) -> None:
        player = view.player
        motion = view.motion
        aim = 0 if masked else round(view.command.aim * POSE_AIMS / AIM_STEPS) % POSE_AIMS
        seen = kit + self._pack_pose(player, motion.x * POSE_STEPS, motion.y * POSE_STEPS, aim, _stance(motion))
        if motion.hook in (HOOK_FLYING, HOOK_ON_WALL, HOOK_ON_FIGHTER):
            seen += self._hook(player, motion)
            self.placed.append((motion.hook_x, motion.hook_y, player, seen))
        self.placed.append((motion.x, motion.y, player, seen))
        if motion.hook == HOOK_ON_FIGHTER:
            self.holding.setdefault(motion.hook_target, []).append(seen)
        if view.team:
            x, y = roughly(motion.x, motion.y)
            rough_pose = self._pack_pose(player, x * POSE_STEPS, y * POSE_STEPS, 0, 0)
            self.rough.setdefault(view.team, {})[player] = kit + rough_pose

    def _hook(self, player: int, motion: Motion) -> PackedRows:
        if motion.hook == HOOK_ON_FIGHTER:
            return self._pack_hook(player, motion.hook, 0, 0, motion.hook_target)
        return self._pack_hook(player, motion.hook, motion.hook_x * PLACE_STEPS, motion.hook_y * PLACE_STEPS, 0)


def roughly(x: float, y: float) -> Point:
    return (x // ROUGH + 0.5) * ROUGH, (y // ROUGH + 0.5) * ROUGH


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
