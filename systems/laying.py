"""Things that weapons leave: how they appear, and how long they stay their owner's."""

import esper

from components.layout import ThingSpot
from components.seen import PlayerNumber
from components.units import ticks
from components.world.body import Body
from components.world.drops import Expires
from components.world.laid import HOP, Laid
from components.world.owner import Owner
from components.world.projectile import Projectile
from systems.players import player_entities, players
from systems.things import make_thing, room_for_a_body
from systems.tick import Tick
from systems.world import add, destroy, query

LAYING_WORK = 150  # in the steps of systems/workload.py


def lay(tick: Tick, shot: Projectile) -> None:
    """The shot becomes its thing. One with a body flies on, and one that has left the map is lost."""
    spec = shot.spec
    if spec.leaves not in tick.arena.kinds or shot.owner not in players() or tick.is_forecast:
        return
    if shot.y < 0 or tick.arena.layout.terrain.kind_at(shot.x, shot.y).blocks:  # a reload may have put a wall there
        return
    fighter = player_entities()[shot.owner]
    tick.work.spend(shot.owner, LAYING_WORK)
    earlier = [entity for entity, laid in query(Laid) if laid.fighter == fighter and laid.weapon == shot.weapon]
    for entity in earlier[: max(len(earlier) + 1 - spec.most_left, 0)]:
        destroy(entity)
    has_body = tick.arena.kinds[spec.leaves].components.body
    x, y = room_for_a_body(tick, shot.x, shot.y) if has_body else (shot.x, shot.y)
    entity = make_thing(tick, ThingSpot(x, y, spec.leaves))
    owner = Owner(PlayerNumber(shot.owner), players()[shot.owner].team)
    add(entity, owner, Laid(fighter, shot.weapon, shot.shot), Expires(tick.now + ticks(spec.left_for)))
    if body := esper.try_component(entity, Body):
        body.push_x = shot.vx
        body.push_y = shot.vy + HOP


class Disowning(esper.Processor):
    """Clears away what was left by anyone who has since gone, or changed sides."""

    def process(self, tick: Tick) -> None:
        for entity, (laid, owner) in query(Laid, Owner):
            if player_entities().get(owner.player) != laid.fighter or players()[owner.player].team != owner.team:
                destroy(entity)
