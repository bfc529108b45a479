"""Putting a fighter back as it once was."""

import math

import esper

from components.body import HOOK_ON_FIGHTER, HOOK_SPENT, Motion
from components.tiles import NO_LANDING
from components.units import BODY_HALF, Point
from components.world.body import Body
from components.world.health import Health
from components.world.player import Controls, Player
from game.match import Match
from systems.players import player_entities
from systems.roles import figures_for
from systems.spawning import spawn
from systems.world import add

_SEARCH = 8  # tiles


def put_back(match: Match, number: int, motion: Motion, heal: bool = True) -> None:
    """Alive, and with that speed and those moves in hand. At a spawn, if the map has changed to wall there."""
    tick = match.select()
    entity = player_entities()[number]
    player = esper.component_for_entity(entity, Player)
    controls = esper.component_for_entity(entity, Controls)
    if not esper.has_component(entity, Body):
        spawn(tick, entity, player, controls)
    if heal:
        add(entity, Health(figures_for(tick, player).health))
    match.place(number, motion.x, motion.y)
    body = esper.component_for_entity(entity, Body)
    if body.motion.position == motion.position:
        held = controls.command  # so that no button counts as pressed anew
        hook = HOOK_SPENT if motion.hook == HOOK_ON_FIGHTER else motion.hook
        body.motion = motion._replace(jump_count=held.jump, dash_count=held.dash, hook_count=held.hook, hook=hook)
        body.before = body.motion
        body.push_x = 0.0
        body.push_y = 0.0


def footing_near(match: Match, point: Point) -> Point | None:
    """The ground on which one who was dropped there would come to stand, or else the nearest that is safe."""
    terrain = match.arena.layout.terrain
    height, width = terrain.landing_rows.shape
    x, y = (int(figure) for figure in point)
    tiles = [
        (column, row)
        for column in range(max(x - _SEARCH, 0), min(x + _SEARCH + 1, width))
        for row in range(max(y - _SEARCH, 0), min(y + _SEARCH + 1, height))
        if terrain.landing_rows.item(row, column) != NO_LANDING
    ]
    if not tiles:
        return None
    column, row = min(tiles, key=lambda tile: math.dist(tile, (x, y)))
    return column + 0.5, terrain.landing_rows.item(row, column) + BODY_HALF
