"""The living fighters as rows: in sight and out of it, and as others know them and as they know themselves."""

from functools import lru_cache

from components.body import HOOK_FLYING, HOOK_ON_FIGHTER, HOOK_ON_WALL, Motion
from components.command import AIM_STEPS
from components.config import Rules
from components.snapshot import FighterView, Snapshot
from components.units import Point, Team
from components.world.arsenal import ENDLESS
from game.net import rows
from game.net.frames import Format
from game.net.rows import PLACE_STEPS, POSE_AIMS, POSE_STEPS, HookRow, KitRow, Placed, PoseRow

ROUGH = 2  # tiles to which team-mates out of sight, and things that are carried, are placed


class FighterRows:
    """Each table is by player."""

    def __init__(self, format: Format, rules: Rules) -> None:
        self.poses: list[Placed[PoseRow]] = []  # at the body, and again at the tip of a hook that is out
        self.poses_holding: dict[int | None, dict[int, PoseRow]] = {}  # of those whose hooks are in each player
        self.rough_poses: dict[Team, dict[int, PoseRow]] = {}  # of each team
        self.hooks: dict[int, HookRow] = {}
        self.kits: dict[int, KitRow] = {}
        self.public_kits: dict[int, KitRow] = {}
        self._format = format
        self._full_health = {role: rules.as_role(role).mode.health for role in ("", *rules.mode.roles)}
        # These seldom change, and a row that is the same object as before is compared at once.
        self._kit = lru_cache(256)(format.kits.row)
        self._rough_pose = lru_cache(256)(format.poses.row)

    def take(self, snapshot: Snapshot, masked: bool) -> None:
        """If `masked`, no one's aim is told."""
        self.poses = []
        self.poses_holding = {}
        self.rough_poses = {}
        self.hooks = {}
        self.kits = {}
        self.public_kits = {}
        for number, view in snapshot.fighters.items():
            self._add_pose(view, masked)
            self._add_kits(view, snapshot.players[number].role)

    def _add_pose(self, view: FighterView, masked: bool) -> None:
        motion = view.motion
        aim = 0 if masked else round(view.command.aim * POSE_AIMS / AIM_STEPS) % POSE_AIMS
        pose = self._format.poses.row(motion.x * POSE_STEPS, motion.y * POSE_STEPS, aim, _stance(motion))
        self.poses.append((motion.x, motion.y, view.player, pose))
        if motion.hook in (HOOK_FLYING, HOOK_ON_WALL, HOOK_ON_FIGHTER):
            self._add_hook(view.player, motion, pose)
        if view.team:
            x, y = roughly(motion.x, motion.y)
            rough_pose = self._rough_pose(x * POSE_STEPS, y * POSE_STEPS, 0, 0)
            self.rough_poses.setdefault(view.team, {})[view.player] = rough_pose

    def _add_hook(self, player: int, motion: Motion, pose: PoseRow) -> None:
        self.poses.append((motion.hook_x, motion.hook_y, player, pose))
        if motion.hook == HOOK_ON_FIGHTER:
            self.hooks[player] = HookRow(motion.hook, 0, 0, motion.hook_target)
            self.poses_holding.setdefault(motion.hook_target, {})[player] = pose
        else:
            x, y = motion.hook_x * PLACE_STEPS, motion.hook_y * PLACE_STEPS
            self.hooks[player] = self._format.hooks.row(motion.hook, x, y, 0)

    def _add_kits(self, view: FighterView, role: str) -> None:
        life = view.life % rows.LIVES
        weapon = self._format.weapons.index(view.weapon)
        shots = view.ammo.get(view.weapon, ENDLESS)
        self.kits[view.player] = self._kit(life, weapon, view.protected, view.health, view.armour, shots)
        self.public_kits[view.player] = self._kit(life, weapon, view.protected, self._full_health[role], 0, ENDLESS)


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
