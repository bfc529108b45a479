"""Players by their number, which is how commands, events and shots name them."""

from typing import Any, TypeVar

import esper

from components.scoreboard import PlayerView
from components.world.body import Body
from components.world.player import Player
from systems.sight import are_friends
from systems.world import kept_until_change, query

Component = TypeVar("Component")


@kept_until_change(Player)
def players() -> dict[int, Player]:
    return {player.number: player for _, player in query(Player)}


@kept_until_change(Player)
def player_entities() -> dict[int, int]:
    return {player.number: entity for entity, player in query(Player)}


def part_of(number: int, kind: type[Component]) -> Component | None:
    """A player's component, unless they lack it or have left."""
    entity = player_entities().get(number)
    return None if entity is None else esper.try_component(entity, kind)


def fighter_positions() -> dict[int, tuple[float, float]]:
    return {player.number: body.motion.position for _, (player, body) in query(Player, Body)}


def are_enemies(one: int, other: int) -> bool:
    present = players()
    if one == other or one not in present or other not in present:
        return False
    return not are_friends(present[one].team, present[other].team)


def tally(player: Player, figure: str) -> None:
    """Adds one to a figure on the player's line of the scoreboard."""
    figures: list[Any] = list(player.record)  # `_replace` is slow on so long a line, and this is done at every shot
    figures[PlayerView._fields.index(figure)] += 1
    player.record = PlayerView._make(figures)
