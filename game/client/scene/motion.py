"""Where things are between two ticks."""

from components.body import Motion
from components.snapshot import FighterView, Snapshot
from components.units import Point

LEAP = 6.0  # tiles in one tick; more than this is a respawn or a reload, not movement


def motion_before(previous: Snapshot, fighter: FighterView) -> Motion:
    """The fighter's motion a tick ago; or the present one if they have only just appeared there."""
    before = previous.fighters.get(fighter.player)
    now = fighter.motion
    if before is None or before.life != fighter.life:
        return now
    then = before.motion
    return then if abs(now.x - then.x) < LEAP and abs(now.y - then.y) < LEAP else now


def position(previous: Snapshot, current: Snapshot, player: int, alpha: float) -> Point | None:
    """Where a fighter is drawn, or None if they are dead or out of sight."""
    fighter = current.fighters.get(player)
    if fighter is None:
        return None
    then = motion_before(previous, fighter)
    now = fighter.motion
    return then.x + (now.x - then.x) * alpha, then.y + (now.y - then.y) * alpha
