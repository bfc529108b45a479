"""Where things are, `alpha` of the way from the previous tick to the current one."""

from math import pi, tau

from components.body import HOOK_FLYING, HOOK_ON_FIGHTER, HOOK_ON_WALL, Motion, has_leapt
from components.command import aim_radians
from components.snapshot import FighterView, Snapshot
from components.things import Things
from components.units import Point
from components.world.thing import Thing

LEAP = 6.0  # tiles in one tick; more than this is a teleport or a reload, not movement
HOOK_OUT = (HOOK_FLYING, HOOK_ON_WALL, HOOK_ON_FIGHTER)


def _motion_before(previous: Snapshot, fighter: FighterView) -> Motion:
    """The fighter's motion a tick ago; or the present one if they have only just appeared there."""
    before = previous.fighters.get(fighter.player)
    now = fighter.motion
    if before is None or before.life != fighter.life:
        return now
    return now if has_leapt(before.motion, now) else before.motion


def position_between(previous: Snapshot, fighter: FighterView, alpha: float) -> Point:
    then = _motion_before(previous, fighter)
    now = fighter.motion
    return then.x + (now.x - then.x) * alpha, then.y + (now.y - then.y) * alpha


def position(previous: Snapshot, current: Snapshot, player: int, alpha: float) -> Point | None:
    """Where a player is drawn, or None if they are dead or out of sight."""
    fighter = current.fighters.get(player)
    return None if fighter is None else position_between(previous, fighter, alpha)


def aim_between(previous: Snapshot, fighter: FighterView, alpha: float) -> float:
    """In radians. It turns the short way round."""
    before = previous.fighters.get(fighter.player, fighter)
    then = aim_radians(before.command.aim)
    now = aim_radians(fighter.command.aim)
    turn = (now - then + pi) % tau - pi
    return now - turn * (1 - alpha)


def hook_tip(previous: Snapshot, current: Snapshot, fighter: FighterView, alpha: float) -> Point | None:
    """None while the hook is in."""
    now = fighter.motion
    if now.hook not in HOOK_OUT:
        return None
    if now.hook == HOOK_ON_FIGHTER and now.hook_target in current.fighters:
        return position_between(previous, current.fighters[now.hook_target], alpha)
    then = _motion_before(previous, fighter)
    same_throw = then.hook in HOOK_OUT and then.hook_count == now.hook_count
    x, y = (then.hook_x, then.hook_y) if same_throw else then.position
    return x + (now.hook_x - x) * alpha, y + (now.hook_y - y) * alpha


def thing_place_before(previous: Things, current: Things, number: int) -> Point:
    """Where a thing slides from. One that has just appeared, gone or been sent home is at its place at once."""
    now = current.of(Thing)[number]
    then = previous.of(Thing).get(number)
    if then is None or then == now or then.kind != now.kind:
        return now.x, now.y
    is_far = abs(now.x - then.x) + abs(now.y - then.y) >= LEAP
    if is_far or previous.components_of(number) != current.components_of(number):
        return now.x, now.y
    return then.x, then.y
