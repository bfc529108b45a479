"""Who is on whose screen, for the measures that judge play from outside."""

from collections.abc import Iterator

from components.snapshot import FighterView, Snapshot
from components.units import VIEW_HEIGHT, VIEW_WIDTH, Point


def enemies_in_view(snapshot: Snapshot, me: FighterView) -> Iterator[Point]:
    """Where each is, from the fighter."""
    for other in snapshot.fighters.values():
        if other is not me and not (me.team and other.team == me.team):
            dx, dy = other.motion.x - me.motion.x, other.motion.y - me.motion.y
            if abs(dx) <= VIEW_WIDTH / 2 and abs(dy) <= VIEW_HEIGHT / 2:
                yield dx, dy
