"""One fighter as a player pictures them."""

from functools import cache
from typing import Any, NamedTuple

from components.body import Motion
from components.specs.mode import ModeSpec
from components.units import TICK
from components.world.effects import effects_of
from systems.prospects.knowledge import Knowledge

FAR_APART = 10_000.0  # tiles
USUAL_HEALTH = 0.8  # the share of full health that others are taken to have
NO_END = 0.0  # as an effect's seconds


class ImaginedFighter(NamedTuple):
    motion: Motion | None
    health: int
    armour: int = 0
    weapon: str = ""
    effects: tuple[tuple[str, float], ...] = ()  # each with its seconds left
    carried: str = ""
    beside: str = ""  # a kind of thing
    respawns: int = 0  # this and the rest count what has befallen them on this board
    gifts: int = 0
    moves: int = 0


def pictured(mode: ModeSpec, known: Knowledge, player: int) -> ImaginedFighter:
    """Whoever has a life left is on the field."""
    line = known.players[player]
    if line.lives == 0:
        return ImaginedFighter(None, 0)
    effects = tuple(
        (name, NO_END if end is None else max(end - known.tick, 1) * TICK)
        for name, end in effects_of(known.told, player).items()
        if name != line.role
    )
    if known.me and player == known.player:
        return ImaginedFighter(far_away(player), known.me.health, known.me.armour, known.me.weapon, effects)
    health = max(round(USUAL_HEALTH * figure_of(mode, line.role, "health")), 1)
    return ImaginedFighter(far_away(player), health, 0, first_weapon(mode, line.role), effects)


@cache
def far_away(player: int) -> Motion:
    """Far from everyone else, and from any zone."""
    return Motion(-FAR_APART * (player + 1), 0.0, on_ground=1)


def figure_of(mode: ModeSpec, role: str, key: str) -> Any:
    """The role's, or else the mode's."""
    figure = getattr(mode.roles.get(role), key, None)
    return getattr(mode, key) if figure is None else figure


def first_weapon(mode: ModeSpec, role: str) -> str:
    return next(iter(figure_of(mode, role, "weapons")), "")
