"""The places that rules name, as points on the map."""

from components.layout import Area, TeamSpot
from components.tiles import NO_LANDING
from components.units import BODY_HALF, Point
from components.world.player import Player
from systems.modes.zones import boxes_of
from systems.rules.library import ANYWHERE
from systems.spawn_choice import free_place_at, safest_spawn
from systems.tick import Tick

TRIES = 12


def place_for_thing(tick: Tick, name: str) -> Point:
    """In one of a zone's boxes, by chance; or anywhere."""
    arena = tick.arena
    areas = [] if name == ANYWHERE else [arena.zones[name][zone.place] for _, _, zone in boxes_of(name)]
    if areas:
        return _ground_in(tick, tick.random.choice(areas))
    return tick.random.choice(arena.open_spots or [spawn.position for spawn in arena.spawns[""]])


def any_place_in(tick: Tick, name: str) -> Point | None:
    """By chance, in the air or not, where a fighter fits. None if there is no such zone, or little room in it."""
    areas = [tick.arena.zones[name][zone.place] for _, _, zone in boxes_of(name)]
    for _ in range(TRIES if areas else 0):
        area = tick.random.choice(areas)
        x = area.x + tick.random.uniform(-1, 1) * max(area.half_width - BODY_HALF, 0)
        y = area.y + tick.random.uniform(-1, 1) * max(area.half_height - BODY_HALF, 0)
        if tick.arena.physics.fits(x, y):
            return x, y
    return None


def place_for_fighter(tick: Tick, player: Player, name: str) -> Point:
    arena = tick.arena
    zone = arena.rules.mode.zones.get(name)
    passed = player.record.checkpoint
    if zone and zone.in_order:
        x, y = _ground_in(tick, arena.zones[name][passed - 1]) if passed else arena.spawns[""][0].position
    elif zone or name == ANYWHERE:
        x, y = place_for_thing(tick, name)
    else:
        x, y = safest_spawn(tick, player).position
    return free_place_at(tick, TeamSpot(x, y, ""))


def _ground_in(tick: Tick, area: Area) -> Point:
    """The standing place in it that is nearest to its middle; the middle itself, if it has none."""
    layout = tick.arena.layout
    landing_rows = layout.terrain.landing_rows
    row = min(max(int(area.y), 0), layout.height - 1)
    columns = range(max(int(area.x - area.half_width), 0), min(int(area.x + area.half_width) + 1, layout.width))
    for column in sorted(columns, key=lambda column: abs(column + 0.5 - area.x)):
        landing = landing_rows.item(row, column)
        if landing != NO_LANDING and area.holds(column + 0.5, landing + 0.5):
            return column + 0.5, landing + 0.5
    return area.position
