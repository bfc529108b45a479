"""Shows the player's own fighter a tick ahead of the rest, so that a key shows in the very next frame.

Anyone else is drawn between the last two snapshots, which is up to a tick late. The own fighter is drawn between where
each of those two would take it. Whatever a forecast misses, such as a blast, is thus made up smoothly in the next tick.
"""

from components.body import Motion, has_leapt
from components.command import PRESS_WRAP, Command
from components.config import Rules
from components.snapshot import FighterView, Snapshot
from components.tiles import Terrain
from components.world.effects import EffectBook, effects_of
from systems.movement.physics import Physics
from systems.moving import NO_KEYS, begin_step

NO_PUSH = (0.0, 0.0)


def with_new_keys(obeyed: Command, given: Command, now: Command) -> Command:
    """`obeyed` is what became of `given`, whose presses a server or a takeover counts from another number."""
    return now._replace(
        jump=(obeyed.jump + now.jump - given.jump) % PRESS_WRAP,
        dash=(obeyed.dash + now.dash - given.dash) % PRESS_WRAP,
        hook=(obeyed.hook + now.hook - given.hook) % PRESS_WRAP,
    )


class OwnForecast:
    """Importing this loads numba."""

    def __init__(self, rules: Rules, terrain: Terrain) -> None:
        self._physics = Physics(terrain, rules.tuning)
        self._effects = EffectBook(rules.effects)

    def ahead(
        self, previous: Snapshot, current: Snapshot, own: FighterView, keys: Command
    ) -> tuple[Snapshot, Snapshot]:
        """The two snapshots to draw between, if the next tick is given `keys`."""
        before = previous.fighters.get(own.player)
        start = self._moved(previous, before, own.command) if before and before.life == own.life else own.motion
        end = self._moved(current, own, keys)
        if has_leapt(own.motion, end):  # a teleport waits for its event, at which the camera cuts
            end = own.motion
        return _with_motion(previous, own, start), _with_motion(current, own, end)

    def _moved(self, snapshot: Snapshot, fighter: FighterView, command: Command) -> Motion:
        physics = self._physics
        player = fighter.player
        effect = self._effects.at(snapshot.tick + 1, effects_of(snapshot.things, player))
        if waiting := begin_step(physics, snapshot.phase, player, fighter.motion, command, NO_PUSH, effect):
            return waiting
        if command.hook & 1:
            for other in snapshot.fighters.values():
                if other.player != player:
                    physics.enter(other.player, Motion(*other.motion.position), NO_KEYS)
        physics.step()
        motion, _feats = physics.outcome(player)
        return motion


def _with_motion(snapshot: Snapshot, fighter: FighterView, motion: Motion) -> Snapshot:
    return snapshot._replace(fighters={**snapshot.fighters, fighter.player: fighter._replace(motion=motion)})
