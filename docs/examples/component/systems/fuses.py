import esper
from components.world.fuse import Fuse

from systems.things import use_up
from systems.tick import Tick
from systems.world import query


class Fuses(esper.Processor):
    """Burns each fuse down, and uses its thing up at the end."""

    def process(self, tick: Tick) -> None:
        for entity, fuse in query(Fuse):
            fuse.ticks_left -= 1
            if fuse.ticks_left <= 0:
                use_up(tick, entity)
